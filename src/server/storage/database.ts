import { readdir } from "node:fs/promises";
import { extname } from "node:path";
import { DataSource, MigrationExecutor, type MigrationInterface } from "typeorm";
import { InputError } from "../../shared/input-error.ts";
import type { Settings } from "../settings.ts";
import { type DatabaseUser, openEmbedded } from "./embedded.ts";
import { TABLES } from "./tables.ts";

export interface Database {
  readonly source: DataSource;
  /** Rejects if the embedded database stops by itself. */
  readonly crashed: Promise<never>;
  close(): Promise<void>;
}

type MigrationClass = new () => MigrationInterface;

const MIGRATION_LOCK = 0x7469636b;

async function loadMigrations(): Promise<MigrationClass[]> {
  const folder = new URL("../../../migrations/", import.meta.url);
  const files = (await readdir(folder)).filter(
    (file) => /^[\w-]+\.\w+$/.test(file) && extname(file) === extname(import.meta.url),
  );
  const modules = await Promise.all(files.map((file) => import(new URL(file, folder).href) as Promise<object>));
  return modules.flatMap((module) => Object.values(module) as MigrationClass[]);
}

/** One transaction under one lock, so that processes that start together migrate once. */
async function migrate(source: DataSource): Promise<void> {
  await source.transaction(async (manager) => {
    await manager.query("SET LOCAL idle_in_transaction_session_timeout = 0");
    await manager.query("SELECT pg_advisory_xact_lock($1)", [MIGRATION_LOCK]);
    const executor = new MigrationExecutor(source, manager.queryRunner);
    const known = new Set(source.migrations.map((migration) => migration.name ?? migration.constructor.name));
    const unknown = (await executor.getExecutedMigrations()).find(({ name }) => !known.has(name));
    if (unknown) {
      throw new InputError(`The database is from a newer Tickhall (it has ${unknown.name}). Upgrade to open it.`);
    }
    await executor.executePendingMigrations();
  });
}

/** PostgreSQL or the embedded database, through the same driver, migrated and ready. */
export async function openDatabase(settings: Settings, user: DatabaseUser): Promise<Database> {
  const url = settings.DATABASE_URL;
  const [embedded, migrations] = await Promise.all([
    url ? undefined : openEmbedded(settings.GAME_DATA_DIR, user),
    loadMigrations(),
  ]);
  const source = new DataSource({
    type: "postgres",
    entities: TABLES,
    migrations,
    installExtensions: false,
    parseInt8: true,
    ...(embedded
      ? { host: embedded.host, port: 5432, username: "postgres", database: "postgres", poolSize: 1, ssl: false }
      : { url, poolSize: 10, connectTimeoutMS: 5000 }),
    // A frozen server must not hold its rows' locks against the one that takes over.
    extra: embedded
      ? { idleTimeoutMillis: 0 }
      : { keepAlive: true, ...(user === "server" && { idle_in_transaction_session_timeout: 5000 }) },
  });
  const close = async (): Promise<void> => {
    if (source.isInitialized) await source.destroy();
    await embedded?.close();
  };
  try {
    await source.initialize().catch((error: Error & { code?: string }) => {
      throw url ? new InputError(`Cannot connect to DATABASE_URL: ${error.message || error.code}`) : error;
    });
    await migrate(source);
  } catch (error) {
    await close();
    throw error;
  }
  return { source, crashed: embedded?.crashed ?? new Promise(() => undefined), close };
}
