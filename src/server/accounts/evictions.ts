import type { DataSource, EntityManager } from "typeorm";
import type { Visitors } from "../hosting/visitors.ts";
import { Refused } from "../refused.ts";
import { sharedRead } from "../storage/shared-read.ts";
import type { Account } from "./logins.ts";

/** Longer than a seat reservation, so that a seat reserved before an eviction cannot outlast it. */
const WINDOW = "45 seconds";

/** Through the database, so that it reaches every process, from the command line too. */
export async function orderEviction(
  manager: EntityManager,
  accountId: string,
  message: string,
  onlyLoginId: string | null = null,
): Promise<void> {
  await manager.query("INSERT INTO evictions (account_id, login_id, message) VALUES ($1, $2, $3)", [
    accountId,
    onlyLoginId,
    message,
  ]);
}

interface Eviction {
  readonly accountId: string;
  readonly loginId: string | null;
  readonly message: string;
  readonly at: number;
}

const readRecent = sharedRead<undefined, Eviction>((source) =>
  source.query(
    `SELECT account_id AS "accountId", login_id AS "loginId", message,
       (extract(epoch FROM created_at) * 1000)::float8 AS at
     FROM evictions WHERE created_at > now() - interval '${WINDOW}'`,
  ),
);

function isMeantFor({ id, loginId, verifiedAt }: Account, eviction: Eviction): boolean {
  return id === eviction.accountId && verifiedAt <= eviction.at && (eviction.loginId ?? loginId) === loginId;
}

/** Acts on the evictions that any process has ordered. */
export class Evictions {
  constructor(
    private readonly source: DataSource,
    private readonly visitors: Visitors,
  ) {}

  /** Disconnects those who joined before a recent eviction of theirs. */
  async apply(): Promise<void> {
    for (const eviction of await readRecent(this.source, undefined)) {
      for (const visitor of this.visitors.of(eviction.accountId)) {
        if (isMeantFor(visitor.account, eviction)) visitor.dismiss("kicked", eviction.message);
      }
    }
  }

  /** For someone who takes a seat, which may have been reserved before an eviction. */
  async refuseIfEvicted(account: Account): Promise<void> {
    const eviction = (await readRecent(this.source, undefined)).find((recent) => isMeantFor(account, recent));
    if (eviction) throw new Refused("kicked", eviction.message, 403);
  }
}
