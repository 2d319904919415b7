import { randomBytes } from "node:crypto";
import { createWriteStream } from "node:fs";
import { rename, rm } from "node:fs/promises";
import { pipeline } from "node:stream/promises";
import { createGzip } from "node:zlib";
import type { DataSource, EntityManager } from "typeorm";
import { BACKUP_VERSION, tablesInOrder } from "./format.ts";

const CHUNK_BYTES = 256 * 1024;

/** Sizes each fetch by the last, since a row may be a login or a whole replay. */
async function* chunksOf(manager: EntityManager, cursor: string): AsyncGenerator<string[]> {
  for (let count = 8; ;) {
    const rows = (await manager.query<{ row: string }[]>(`FETCH ${count} FROM ${cursor}`)).map(({ row }) => row);
    if (rows.length === 0) return;
    yield rows;
    const bytes = rows.reduce((sum, row) => sum + row.length, 0);
    count = Math.min(4 * count, Math.ceil((rows.length * CHUNK_BYTES) / bytes));
  }
}

/**
 * Writes everything as it stood at one moment, and returns the number of rows. The cursors outlive their transaction,
 * so the embedded database's one session is free for the games while the file is written.
 */
export async function writeBackup(source: DataSource, file: string): Promise<number> {
  const runner = source.createQueryRunner();
  const { manager } = runner;
  const label = randomBytes(6).toString("hex");
  const draft = `${file}.${label}.part`;
  const cursors = new Map<string, string>();
  let totalRows = 0;
  try {
    for (const table of await tablesInOrder(manager)) cursors.set(table, `backup_${label}_${cursors.size}`);
    const applied = await manager.query<{ name: string }[]>("SELECT name FROM migrations ORDER BY id");
    const migrations = applied.map(({ name }) => name);
    // One round trip, in which rows are only copied. They are turned into text, which is slower, as they are fetched.
    const declarations = [...cursors].map(
      ([table, cursor]) => `DECLARE ${cursor} CURSOR WITH HOLD FOR SELECT whole AS row FROM ${table} AS whole`,
    );
    await manager.query(["SET TRANSACTION ISOLATION LEVEL REPEATABLE READ", ...declarations].join(";"));
    const line = (value: object): string => `${JSON.stringify(value)}\n`;
    async function* lines(): AsyncGenerator<string> {
      yield line({ format: "tickhall-backup", version: BACKUP_VERSION, createdAt: new Date(), migrations });
      for (const [table, cursor] of cursors) {
        for await (const rows of chunksOf(manager, cursor)) {
          totalRows += rows.length;
          yield line({ table, rows });
        }
      }
      yield line({ totalRows });
    }
    // Only its owner may read it: it holds password hashes and the games' seeds.
    await pipeline(lines, createGzip(), createWriteStream(draft, { mode: 0o600, flush: true }));
    await rename(draft, file);
    return totalRows;
  } finally {
    await rm(draft, { force: true });
    for (const cursor of cursors.values()) await manager.query(`CLOSE ${cursor}`).catch(() => undefined);
    await runner.release();
  }
}
