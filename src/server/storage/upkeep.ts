// What PostgreSQL's background processes do, of which the embedded database has none.
import type { DataSource } from "typeorm";

const FEW_DEAD_ROWS = 200;
const DEAD_SHARE = 0.2;

/** Without it the space of changed or deleted rows is never reused. */
async function vacuumWornTables(source: DataSource): Promise<void> {
  const worn = await source.query<{ name: string }[]>(
    `SELECT relid::regclass::text AS name FROM pg_stat_user_tables
     WHERE n_dead_tup > ${FEW_DEAD_ROWS} + ${DEAD_SHARE} * n_live_tup`,
  );
  // One at a time, so that the games' saves get their turns between.
  for (const { name } of worn) await source.query(`VACUUM ${name}`);
}

/** Without one the write-ahead log grows for as long as the server runs, and a crash replays all of it. */
async function checkpointIfDue(source: DataSource): Promise<void> {
  const due = await source.query<unknown[]>(
    `SELECT FROM pg_control_checkpoint()
     WHERE pg_current_wal_lsn() - redo_lsn > pg_size_bytes(current_setting('max_wal_size'))
        OR checkpoint_time < now() - current_setting('checkpoint_timeout')::interval`,
  );
  if (due.length > 0) await source.query("CHECKPOINT");
}

/** Transaction ids wrap round after two billion, and PostgreSQL stops before then unless old rows have been frozen. */
async function freezeOldTables(source: DataSource): Promise<void> {
  const isOld = (id: string): string => `age(${id}) > current_setting('vacuum_freeze_table_age')::int`;
  if ((await source.query<unknown[]>(`SELECT FROM pg_database WHERE ${isOld("datfrozenxid")}`)).length === 0) return;
  const old = await source.query<{ name: string }[]>(
    `SELECT oid::regclass::text AS name FROM pg_class WHERE relkind IN ('r', 't') AND ${isOld("relfrozenxid")}`,
  );
  for (const { name } of old) await source.query(`VACUUM (FREEZE) ${name}`);
  // The templates cannot be opened from here. They were frozen when they were made, and are never written to.
  await source.query(
    `UPDATE pg_database SET datfrozenxid = own.datfrozenxid FROM pg_database AS own
     WHERE own.datname = current_database() AND pg_database.datistemplate`,
  );
  await source.query("VACUUM (ONLY_DATABASE_STATS)");
}

export async function keepUpEmbedded(source: DataSource): Promise<void> {
  await checkpointIfDue(source);
  await vacuumWornTables(source);
  await freezeOldTables(source);
}
