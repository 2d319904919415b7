import type { DataSource } from "typeorm";
import type { Settings } from "../settings.ts";

const EMPTY_GUEST_DAYS = 90;
const AUDIT_DAYS = 730;

/** Conditions that hold for an account to which no game's table refers. */
async function ownsNothing(source: DataSource): Promise<string[]> {
  const references = await source.query<{ owner: string; column: string }[]>(
    `SELECT conrelid::regclass::text AS owner, quote_ident(attname) AS column
     FROM pg_constraint JOIN pg_attribute ON attrelid = conrelid AND attnum = conkey[1]
     WHERE confrelid = 'accounts'::regclass AND conrelid <> 'logins'::regclass`,
  );
  return references.map(({ owner, column }) => `NOT EXISTS (SELECT FROM ${owner} WHERE ${column} = accounts.id)`);
}

export async function removeExpired(source: DataSource, settings: Settings): Promise<void> {
  const unusedSince = `now() - interval '${EMPTY_GUEST_DAYS} days'`;
  const conditions = [
    `email IS NULL AND external_subject IS NULL AND role = 'player' AND created_at < ${unusedSince}`,
    `NOT EXISTS (SELECT FROM logins WHERE account_id = accounts.id AND last_used_at > ${unusedSince})`,
    ...(await ownsNothing(source)),
  ];
  await source.query(`DELETE FROM accounts WHERE ${conditions.join(" AND ")}`);
  await source.query("DELETE FROM logins WHERE last_used_at < now() - make_interval(secs => $1)", [
    settings.GAME_TOKEN_EXPIRY,
  ]);
  await source.query(`DELETE FROM audit_log WHERE created_at < now() - interval '${AUDIT_DAYS} days'`);
  await source.query("DELETE FROM evictions WHERE created_at < now() - interval '1 hour'");
}
