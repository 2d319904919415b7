import type { DataSource, EntityManager } from "typeorm";
import type { Visitors } from "../hosting/visitors.ts";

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

/** Disconnects those who joined before a recent eviction of theirs. */
export async function applyEvictions(source: DataSource, visitors: Visitors): Promise<void> {
  const recent = await source.query<{ account_id: string; login_id: string | null; message: string; at: number }[]>(
    `SELECT account_id, login_id, message, (extract(epoch FROM created_at) * 1000)::float8 AS at
     FROM evictions WHERE created_at > now() - interval '${WINDOW}'`,
  );
  for (const eviction of recent) {
    for (const visitor of visitors.of(eviction.account_id)) {
      const { verifiedAt, loginId } = visitor.account;
      const isMeant = verifiedAt <= eviction.at && (eviction.login_id ?? loginId) === loginId;
      if (isMeant) visitor.dismiss("kicked", eviction.message);
    }
  }
}
