import type { EntityManager } from "typeorm";
import { z } from "zod";

/** A backup is gzipped JSON lines: a header, chunks of rows, and a last line that counts them. */
export const BACKUP_VERSION = 1;

export const Header = z.object({ format: z.literal("tickhall-backup"), version: z.int() });
export const Contents = z.object({ createdAt: z.string(), migrations: z.array(z.string()) });
/** Rows are in PostgreSQL's text form for a record, which keeps every type exactly. */
export const Line = z.union([
  z.object({ table: z.string(), rows: z.array(z.string()) }),
  z.object({ totalRows: z.int() }),
]);

/** These describe the running processes and the schema, and mean nothing elsewhere. */
const NOT_KEPT = ["processes", "leases", "evictions", "migrations"];

/** Quoted names, each table after those that it refers to. */
export async function tablesInOrder(manager: EntityManager): Promise<string[]> {
  const tables = await manager.query<{ name: string; parents: string[] }[]>(
    `SELECT oid::regclass::text AS name,
       ARRAY(SELECT confrelid::regclass::text FROM pg_constraint
             WHERE conrelid = pg_class.oid AND contype = 'f' AND confrelid <> conrelid) AS parents
     FROM pg_class WHERE relkind = 'r' AND relnamespace = current_schema()::regnamespace AND relname <> ALL($1)
     ORDER BY relname`,
    [NOT_KEPT],
  );
  const ordered = new Set<string>();
  const add = (table: string): void => {
    tables.find(({ name }) => name === table)?.parents.forEach(add);
    ordered.add(table);
  };
  tables.forEach(({ name }) => add(name));
  return [...ordered];
}
