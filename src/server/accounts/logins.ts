import { createSecretKey, type KeyObject, randomUUID } from "node:crypto";
import { JWT } from "@colyseus/auth/JWT";
import jsonwebtoken from "jsonwebtoken";
import type { DataSource } from "typeorm";
import { z } from "zod";
import type { User } from "../../../schema/accounts.ts";
import { DisplayName, lineOfText } from "../../../schema/common.ts";
import { Refused } from "../refused.ts";
import type { Settings } from "../settings.ts";
import { sharedRead } from "../storage/shared-read.ts";
import { fingerprint, newSecret } from "./secrets.ts";

/** Who is calling, as the database had it at `verifiedAt`. */
export interface Account extends User {
  /** Null for another backend's token. */
  readonly loginId: string | null;
  /** By the database's clock, in milliseconds. */
  readonly verifiedAt: number;
}

type FoundAccount = Account & { banReason: string | null };

const LocalClaims = z.object({ tickhall_login: z.string() });
const ForeignClaims = z.object({
  sub: z.union([z.int().transform(String), z.string().refine((text) => lineOfText(255).safeParse(text).success)]),
  exp: z.number(),
  name: DisplayName.optional().catch(undefined),
  username: DisplayName.optional().catch(undefined),
});

const ACCOUNT_COLUMNS = `accounts.id, name, email, role, ban_reason AS "banReason",
  (email IS NULL AND external_subject IS NULL) AS anonymous,
  (extract(epoch FROM now()) * 1000)::float8 AS "verifiedAt"`;

const readLogins = sharedRead<string, FoundAccount & { unusedSeconds: number }>((source, loginIds) =>
  source.query(
    `SELECT ${ACCOUNT_COLUMNS}, logins.id AS "loginId", extract(epoch FROM now() - last_used_at)::float8 AS "unusedSeconds"
     FROM logins JOIN accounts ON accounts.id = account_id WHERE logins.id = ANY($1)`,
    [loginIds],
  ),
);

const readForeignAccounts = sharedRead<string, FoundAccount & { subject: string }>((source, subjects) =>
  source.query(
    `SELECT ${ACCOUNT_COLUMNS}, NULL AS "loginId", external_subject AS subject FROM accounts WHERE external_subject = ANY($1)`,
    [subjects],
  ),
);

export function notSignedIn(): Refused {
  return new Refused("not_signed_in", "Sign in first: the token is missing, wrong or has lapsed.", 401);
}

export function refuseIfBanned({ banReason }: { banReason: string | null }): void {
  if (banReason !== null) throw new Refused("banned", `This account is banned: ${banReason}`, 403);
}

function claimsOf(token: string, key: KeyObject | undefined): unknown {
  try {
    return key && jsonwebtoken.verify(token, key, JWT.settings.verify);
  } catch {
    return undefined;
  }
}

/** A token names a login and nothing else. The login can be revoked, and lapses only when it goes unused. */
export class Logins {
  readonly #expirySeconds: number;
  readonly #sharedKey: KeyObject | undefined;
  #storedKey: KeyObject | undefined;

  constructor(
    private readonly source: DataSource,
    settings: Settings,
  ) {
    this.#expirySeconds = settings.GAME_TOKEN_EXPIRY;
    this.#sharedKey = settings.JWT_SECRET ? createSecretKey(settings.JWT_SECRET, "utf8") : undefined;
  }

  /** Makes the server's own key if there is none. Call it again after a restore, which brings another. */
  async loadKey(): Promise<void> {
    const [stored] = await this.source.query<[{ value: string }]>(
      "INSERT INTO secrets VALUES ('jwt', $1) ON CONFLICT (name) DO UPDATE SET value = secrets.value RETURNING value",
      [newSecret(32)],
    );
    this.#storedKey = createSecretKey(stored.value, "utf8");
    JWT.settings.secret = this.#sharedKey ?? this.#storedKey;
  }

  /**
   * Takes a WITH clause that defines `account`, and makes a login for its row, if it has one. The clause may itself
   * create or change the account, so that both happen in one statement.
   */
  async issue(withClause: string, parameters: unknown[]): Promise<string | undefined> {
    const secret = newSecret();
    const made = await this.source.query<unknown[]>(
      `WITH ${withClause} INSERT INTO logins (id, account_id) SELECT $${parameters.length + 1}, id FROM account RETURNING 1`,
      [...parameters, fingerprint(secret)],
    );
    return made.length > 0 ? JWT.sign({ tickhall_login: secret }) : undefined;
  }

  async verify(token: string | undefined): Promise<Account> {
    const found = token ? await this.#find(token) : undefined;
    if (!found) throw notSignedIn();
    refuseIfBanned(found);
    const { banReason, ...account } = found;
    return account;
  }

  async #find(token: string): Promise<FoundAccount | undefined> {
    const sharedClaims = claimsOf(token, this.#sharedKey);
    // The stored key stays good, or setting JWT_SECRET later would cost every guest their account.
    const local = LocalClaims.safeParse(sharedClaims ?? claimsOf(token, this.#storedKey));
    if (local.success) return this.#findLocal(fingerprint(local.data.tickhall_login));
    const foreign = ForeignClaims.safeParse(sharedClaims);
    return foreign.success ? this.#findForeign(foreign.data) : undefined;
  }

  async #findLocal(loginId: string): Promise<FoundAccount | undefined> {
    const found = (await readLogins(this.source, loginId)).find((row) => row.loginId === loginId);
    if (!found) return undefined;
    const { unusedSeconds, ...account } = found;
    if (unusedSeconds > this.#expirySeconds) return undefined;
    // Noting every use would turn each read into a write.
    if (unusedSeconds > this.#expirySeconds / 1000) {
      await this.source.query("UPDATE logins SET last_used_at = now() WHERE id = $1", [loginId]);
    }
    return account;
  }

  async #findForeign(claims: z.infer<typeof ForeignClaims>): Promise<FoundAccount | undefined> {
    const known = await this.#findSubject(claims.sub);
    if (known) return known;
    await this.source.query(
      "INSERT INTO accounts (id, name, external_subject) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING",
      [randomUUID(), claims.name ?? claims.username ?? "Player", claims.sub],
    );
    return this.#findSubject(claims.sub);
  }

  async #findSubject(wanted: string): Promise<FoundAccount | undefined> {
    const found = (await readForeignAccounts(this.source, wanted)).find(({ subject }) => subject === wanted);
    if (!found) return undefined;
    const { subject, ...account } = found;
    return account;
  }
}
