import { randomInt, randomUUID } from "node:crypto";
import { Hash } from "@colyseus/auth/Hash";
import type { EntityManager } from "typeorm";
import type { SignedIn, SignUpOptions, User } from "../../../schema/accounts.ts";
import { Refused } from "../refused.ts";
import type { Services } from "../services.ts";
import type { Account } from "./logins.ts";
import { fingerprint } from "./secrets.ts";

const UNIQUE_VIOLATION = "23505";

async function spendInvitation(manager: EntityManager, code: string | undefined): Promise<void> {
  const [, spent] = await manager.query<[unknown, number]>(
    "UPDATE invitations SET uses_left = uses_left - 1 WHERE id = $1 AND uses_left > 0",
    [fingerprint(code?.trim() ?? "")],
  );
  if (spent === 0) {
    throw new Refused("invite_required", "New accounts need an unused invitation code. Ask the host for one.", 403);
  }
}

async function createAccount(
  { database, logins, settings }: Services,
  options: SignUpOptions,
  credentials?: { email: string; passwordHash: string },
): Promise<SignedIn> {
  const user: User = {
    id: randomUUID(),
    name: options.name ?? `${credentials ? "Player" : "Guest"} ${randomInt(1000, 10_000)}`,
    email: credentials?.email ?? null,
    anonymous: !credentials,
    role: "player",
  };
  return database.transaction(async (manager) => {
    if (settings.GAME_SIGNUP === "invite") await spendInvitation(manager, options.invite);
    await manager.query("INSERT INTO accounts (id, name, email, password_hash) VALUES ($1, $2, $3, $4)", [
      user.id,
      user.name,
      user.email,
      credentials?.passwordHash,
    ]);
    return { user, token: await logins.issue(manager, user.id) };
  });
}

export function createGuest(services: Services, options: SignUpOptions): Promise<SignedIn> {
  return createAccount(services, options);
}

async function upgradeGuest(
  { database, logins }: Services,
  guest: Account,
  name: string,
  { email, passwordHash }: { email: string; passwordHash: string },
): Promise<SignedIn> {
  return database.transaction(async (manager) => {
    const [, upgraded] = await manager.query<[unknown, number]>(
      "UPDATE accounts SET name = $2, email = $3, password_hash = $4 WHERE id = $1 AND email IS NULL",
      [guest.id, name, email, passwordHash],
    );
    if (upgraded === 0) throw new Refused("already_registered", "This guest has just been registered.", 409);
    const user: User = { id: guest.id, name, email, anonymous: false, role: guest.role };
    return { user, token: await logins.issue(manager, guest.id) };
  });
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
    if ((error as { code?: unknown }).code !== UNIQUE_VIOLATION) throw error;
    throw new Refused("email_already_in_use", "That email address already has an account. Sign in instead.", 409);
  }
}
