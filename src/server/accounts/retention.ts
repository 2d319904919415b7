import type { DataSource } from "typeorm";
import type { Settings } from "../settings.ts";

const EMPTY_GUEST_DAYS = 90;
const AUDIT_DAYS = 730;
const DAY_SECONDS = 24 * 60 * 60;
/** The embedded database runs one statement at a time, so each is kept short enough for game saves to slip between. */
const ROWS_AT_ONCE = 500;

/** Not NOT EXISTS, which may be planned as a join that reads the whole table. */
function noRowIn(table: string, condition: string): string {
  return `(SELECT true FROM ${table} WHERE ${condition} LIMIT 1) IS NULL`;
}

/** Conditions that hold for an account to which no game's table refers. */
async function ownsNothing(source: DataSource): Promise<string[]> {
  const references = await source.query<{ owner: string; column: string }[]>(
    `SELECT conrelid::regclass::text AS owner, quote_ident(attname) AS column
     FROM pg_constraint JOIN pg_attribute ON attrelid = conrelid AND attnum = conkey[1]
     WHERE confrelid = 'accounts'::regclass AND conrelid <> 'logins'::regclass`,
  );
  return references.map(({ owner, column }) => noRowIn(owner, `${column} = accounts.id`));
}

async function removeEmptyGuests(source: DataSource): Promise<void> {
  const unusedSince = `now() - interval '${EMPTY_GUEST_DAYS} days'`;
  const conditions = [
    `email IS NULL AND external_subject IS NULL AND role = 'player' AND created_at < ${unusedSince}`,
    noRowIn("logins", `account_id = accounts.id AND last_used_at > ${unusedSince}`),
    ...(await ownsNothing(source)),
  ];
  for (let after: string | undefined = "00000000-0000-0000-0000-000000000000"; after;) {
    const [last]: { id: string }[] = await source.query(
      `WITH seen AS (SELECT id FROM accounts WHERE id > $1 ORDER BY id LIMIT ${ROWS_AT_ONCE}),
         gone AS (DELETE FROM accounts WHERE id = ANY (ARRAY(SELECT id FROM seen)) AND ${conditions.join(" AND ")})
       SELECT id FROM seen ORDER BY id DESC LIMIT 1`,
      [after],
    );
    after = last?.id;
  }
}

/** The order makes it use the column's index, which the embedded database has no statistics to choose by. */
async function removeOlder(source: DataSource, table: string, column: string, seconds: number): Promise<void> {
  for (let removed = ROWS_AT_ONCE; removed === ROWS_AT_ONCE;) {
    [, removed] = await source.query<[unknown, number]>(
      `DELETE FROM ${table} WHERE id = ANY (ARRAY(
         SELECT id FROM ${table} WHERE ${column} < now() - make_interval(secs => $1) ORDER BY ${column} LIMIT ${ROWS_AT_ONCE}))`,
      [seconds],
    );
  }
}

export async function removeExpired(source: DataSource, settings: Settings): Promise<void> {
  await removeEmptyGuests(source);
  await removeOlder(source, "logins", "last_used_at", settings.GAME_TOKEN_EXPIRY);
  await removeOlder(source, "audit_log", "created_at", AUDIT_DAYS * DAY_SECONDS);
  await removeOlder(source, "evictions", "created_at", 60 * 60);
}
