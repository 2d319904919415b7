import { open } from "node:fs/promises";
import { createInterface } from "node:readline";
import { pipeline } from "node:stream";
import { createGunzip } from "node:zlib";
import { type DataSource, type EntityManager, QueryFailedError } from "typeorm";
import { InputError } from "../../shared/input-error.ts";
import { Migrator } from "../storage/migrations.ts";
import { BACKUP_VERSION, Contents, Header, Line, tablesInOrder } from "./format.ts";

async function* jsonLines(file: string): AsyncGenerator<unknown> {
  const input = pipeline((await open(file)).createReadStream(), createGunzip(), () => undefined);
  try {
    for await (const line of createInterface({ input })) yield JSON.parse(line);
  } catch (error) {
    throw new InputError(`${file} is damaged, or is not a Tickhall backup: ${(error as Error).message}`);
  } finally {
    input.destroy();
  }
}

async function loadRows(manager: EntityManager, lines: AsyncGenerator<unknown>): Promise<number> {
  const tables = await tablesInOrder(manager);
  // A migration may have seeded rows that the backup has too.
  for (const table of tables.toReversed()) await manager.query(`DELETE FROM ${table}`);
  let loaded = 0;
  let promised: number | undefined;
  for await (const value of lines) {
    const line = Line.safeParse(value).data;
    if (line && "totalRows" in line) {
      promised = line.totalRows;
      continue;
    }
    if (!line || !tables.includes(line.table)) throw new InputError("The backup holds a table that is not Tickhall's.");
    await manager.query(`INSERT INTO ${line.table} OVERRIDING SYSTEM VALUE SELECT * FROM unnest($1::${line.table}[])`, [
      line.rows,
    ]);
    loaded += line.rows.length;
  }
  if (promised !== loaded) throw new InputError("The backup is cut short.");
  return loaded;
}

async function advanceSequences(manager: EntityManager): Promise<void> {
  const columns = await manager.query<{ owner: string; name: string; sequence: string | null }[]>(
    `SELECT quote_ident(table_name) AS owner, quote_ident(column_name) AS name,
       pg_get_serial_sequence(format('%I.%I', table_schema, table_name), column_name) AS sequence
     FROM information_schema.columns WHERE table_schema = current_schema()`,
  );
  for (const { owner, name, sequence } of columns) {
    if (sequence) await manager.query(`SELECT setval($1, max(${name})) FROM ${owner}`, [sequence]);
  }
}

/**
 * Replaces everything, in one transaction, and returns the number of rows. A running server loses its leases by it,
 * so it closes its rooms unsaved and opens them again from the restored data.
 */
export async function restoreBackup(source: DataSource, file: string, { replace = false }): Promise<number> {
  const lines = jsonLines(file);
  try {
    const { value: first } = await lines.next();
    const header = Header.safeParse(first).data;
    if (header && header.version > BACKUP_VERSION) {
      throw new InputError(`The backup is from a newer Tickhall (format ${header.version}). Upgrade to open it.`);
    }
    const contents = Contents.safeParse(first).data;
    if (!header || !contents) throw new InputError(`${file} is not a Tickhall backup.`);
    return await source.transaction(async (manager) => {
      const migrator = await Migrator.within(manager);
      migrator.refuseUnknown(contents.migrations, "The backup");
      await manager.query("LOCK TABLE processes, accounts");
      if (!replace && (await manager.query<unknown[]>("SELECT FROM accounts LIMIT 1")).length > 0) {
        throw new InputError("The database already has accounts. Add --replace to discard them for the backup's.");
      }
      await migrator.resetTo(contents.migrations);
      const loaded = await loadRows(manager, lines);
      await advanceSequences(manager);
      await migrator.applyPending();
      return loaded;
    });
  } catch (error) {
    throw error instanceof QueryFailedError ? new InputError(`Nothing was restored: ${error.message}`) : error;
  } finally {
    await lines.return(undefined);
  }
}
