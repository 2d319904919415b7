import type { DataSource, EntityManager } from "typeorm";
import { z } from "zod";
import type { Role } from "../../../schema/accounts.ts";
import { orderEviction } from "../accounts/evictions.ts";
import { Hash } from "../accounts/hashing.ts";
import { fingerprint, newSecret } from "../accounts/secrets.ts";
import { type AccountRow, AccountTable, AuditTable } from "../accounts/tables.ts";
import { Refused } from "../refused.ts";

export interface Actor {
  /** Null for the command line. */
  readonly id: string | null;
  readonly name: string;
}

export async function audit(
  manager: EntityManager,
  actor: Actor,
  action: string,
  target: string,
  detail: object = {},
): Promise<void> {
  await manager.insert(AuditTable, { adminId: actor.id, adminName: actor.name, action, target, detail });
}

/** By id, then email address, then name. Anyone can take any name, so a name never stands in for the other two. */
export async function findAccount(source: DataSource, who: string): Promise<AccountRow> {
  const where = z.uuid().safeParse(who).success
    ? { id: who }
    : who.includes("@")
      ? { email: who.toLowerCase() }
      : { name: who };
  const [first, ...others] = await source.manager.find(AccountTable, { where, take: 10 });
  if (!first) throw new Refused("not_found", `No account has the id, email address or name "${who}".`, 404);
  if (others.length === 0) return first;
  const ids = [first, ...others].map(({ id }) => id).join(", ");
  throw new Refused("ambiguous", `Several accounts are named "${who}". Give one of their ids: ${ids}.`, 409);
}

/** What an admin or the command line does to accounts. Each act is committed with its line in the audit log. */
export class Moderation {
  constructor(
    private readonly source: DataSource,
    private readonly actor: Actor,
  ) {}

  /** A room knows an account as it was on joining, so one that loses the role must join again. */
  setRole({ id, role: before }: AccountRow, role: Role): Promise<void> {
    return this.#act("set_role", id, { role }, async (manager) => {
      await manager.update(AccountTable, id, { role });
      if (before === "admin" && role !== before)
        await orderEviction(manager, id, "You are no longer an admin. Join again.");
    });
  }

  kick({ id }: AccountRow, reason: string): Promise<void> {
    return this.#act("kick", id, { reason }, (manager) =>
      orderEviction(manager, id, `An admin removed you: ${reason}`),
    );
  }

  ban({ id }: AccountRow, reason: string): Promise<void> {
    return this.#act("ban", id, { reason }, async (manager) => {
      await manager.update(AccountTable, id, { banReason: reason });
      await orderEviction(manager, id, `This account is banned: ${reason}`);
    });
  }

  unban({ id }: AccountRow): Promise<void> {
    return this.#act("unban", id, {}, (manager) => manager.update(AccountTable, id, { banReason: null }));
  }

  async resetPassword({ id, email }: AccountRow, password: string): Promise<void> {
    if (email === null) throw new Refused("not_registered", "That account has no email address to sign in with.");
    const passwordHash = await Hash.make(password);
    await this.#act("reset_password", id, {}, async (manager) => {
      await manager.update(AccountTable, id, { passwordHash });
      await manager.query("DELETE FROM logins WHERE account_id = $1", [id]);
      await orderEviction(manager, id, "Your password was reset. Sign in again.");
    });
  }

  async invite(uses: number): Promise<string> {
    const code = newSecret(9);
    await this.#act("invite", "", { uses }, (manager) =>
      manager.query("INSERT INTO invitations (id, uses_left) VALUES ($1, $2)", [fingerprint(code), uses]),
    );
    return code;
  }

  async #act(
    action: string,
    target: string,
    detail: object,
    change: (manager: EntityManager) => Promise<unknown>,
  ): Promise<void> {
    await this.source.transaction(async (manager) => {
      await change(manager);
      await audit(manager, this.actor, action, target, detail);
    });
  }
}

export const AccountSummary = z.object({
  id: z.uuid(),
  name: z.string(),
  email: z.string().nullable(),
  role: z.string(),
  banReason: z.string().nullable(),
  createdAt: z.date(),
});

/** Newest first. */
export async function searchAccounts(
  source: DataSource,
  { q = "", limit, offset }: { q?: string; limit: number; offset: number },
): Promise<z.infer<typeof AccountSummary>[]> {
  return source.query(
    `SELECT id, name, email, role, ban_reason AS "banReason", created_at AS "createdAt" FROM accounts
     WHERE strpos(lower(name), $1) > 0 OR strpos(email, $1) > 0 OR id::text = $1
     ORDER BY created_at DESC, id LIMIT $2 OFFSET $3`,
    [q.toLowerCase(), limit, offset],
  );
}
