import { DataSource } from "typeorm";
import { InputError } from "../../shared/input-error.ts";
import type { Settings } from "../settings.ts";
import { type DatabaseUser, openEmbedded } from "./embedded.ts";
import { isMigrated, loadMigrations, Migrator } from "./migrations.ts";
import { TABLES } from "./tables.ts";

export interface Database {
  readonly source: DataSource;
  close(): Promise<void>;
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
    extra: {
      pipeline: true,
      // A frozen server must not hold its rows' locks against the one that takes over.
      ...(embedded
        ? { idleTimeoutMillis: 0 }
        : { keepAlive: true, ...(user === "server" && { idle_in_transaction_session_timeout: 5000 }) }),
    },
  });
  const close = async (): Promise<void> => {
    if (source.isInitialized) await source.destroy();
    await embedded?.close();
  };
  try {
    await source.initialize().catch((error: Error & { code?: string }) => {
      throw url ? new InputError(`Cannot connect to DATABASE_URL: ${error.message || error.code}`) : error;
    });
    if (!(await isMigrated(source)))
      await source.transaction(async (manager) => (await Migrator.within(manager)).applyPending());
  } catch (error) {
    await close();
    throw error;
  }
  return { source, close };
}
