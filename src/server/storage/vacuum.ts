import type { DataSource } from "typeorm";

const FEW_DEAD_ROWS = 200;
const DEAD_SHARE = 0.2;

/** The embedded database has no autovacuum, and would never reuse the space of changed or deleted rows. */
export async function vacuumWornTables(source: DataSource): Promise<void> {
  const worn = await source.query<{ name: string }[]>(
    `SELECT relid::regclass::text AS name FROM pg_stat_user_tables
     WHERE n_dead_tup > ${FEW_DEAD_ROWS} + ${DEAD_SHARE} * n_live_tup`,
  );
  // One at a time, so that the games' saves get their turns between.
  for (const { name } of worn) await source.query(`VACUUM ${name}`);
}
