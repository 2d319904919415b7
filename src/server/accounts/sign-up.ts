import { randomInt, randomUUID } from "node:crypto";
import type { SignedIn, SignUpOptions, User } from "../../../schema/accounts.ts";
import { Refused } from "../refused.ts";
import type { Services } from "../services.ts";
import { isUniqueViolation } from "../storage/errors.ts";
import { Hash } from "./hashing.ts";
import type { Account } from "./logins.ts";
import { fingerprint } from "./secrets.ts";

async function createAccount(
  { logins, settings, storage }: Services,
  options: SignUpOptions,
  credentials?: { email: string; passwordHash: string },
): Promise<SignedIn> {
  storage.refuseIfLow();
  const user: User = {
    id: randomUUID(),
    name: options.name ?? `${credentials ? "Player" : "Guest"} ${randomInt(1000, 10_000)}`,
    email: credentials?.email ?? null,
    anonymous: !credentials,
    role: "player",
  };
  const invitation = settings.GAME_SIGNUP === "invite" ? fingerprint(options.invite?.trim() ?? "") : null;
  const token = await logins.issue(
    `spent AS (UPDATE invitations SET uses_left = uses_left - 1 WHERE id = $5 AND uses_left > 0 RETURNING 1),
     account AS (INSERT INTO accounts (id, name, email, password_hash)
                 SELECT $1, $2, $3, $4 WHERE $5 IS NULL OR EXISTS (SELECT FROM spent) RETURNING id)`,
    [user.id, user.name, user.email, credentials?.passwordHash, invitation],
  );
  if (token) return { user, token };
  throw new Refused("invite_required", "New accounts need an unused invitation code. Ask the host for one.", 403);
}

export function createGuest(services: Services, options: SignUpOptions): Promise<SignedIn> {
  return createAccount(services, options);
}

async function upgradeGuest(
  { logins }: Services,
  guest: Account,
  name: string,
  { email, passwordHash }: { email: string; passwordHash: string },
): Promise<SignedIn> {
  const token = await logins.issue(
    "account AS (UPDATE accounts SET name = $2, email = $3, password_hash = $4 WHERE id = $1 AND email IS NULL RETURNING id)",
    [guest.id, name, email, passwordHash],
  );
  if (!token) throw new Refused("already_registered", "This guest has just been registered.", 409);
  return { user: { id: guest.id, name, email, anonymous: false, role: guest.role }, token };
}

/** A caller who is a guest keeps their account, and with it everything that they have. */
export async function register(
  services: Services,
  caller: Account | undefined,
  { email, password, options = {} }: { email: string; password: string; options?: SignUpOptions },
): Promise<SignedIn> {
  const credentials = { email, passwordHash: await Hash.make(password) };
  try {
    return await (caller?.anonymous
      ? upgradeGuest(services, caller, options.name ?? caller.name, credentials)
      : createAccount(services, options, credentials));
  } catch (error) {
    if (!isUniqueViolation(error)) throw error;
    throw new Refused("email_already_in_use", "That email address already has an account. Sign in instead.", 409);
  }
}
