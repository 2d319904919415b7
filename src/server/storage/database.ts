import { DataSource } from "typeorm";
import { InputError } from "../../shared/input-error.ts";
import type { Settings } from "../settings.ts";
import { type DatabaseUser, openEmbedded } from "./embedded.ts";
import { isMigrated, loadMigrations, Migrator } from "./migrations.ts";
import { TABLES } from "./tables.ts";

export interface Database {
  readonly source: DataSource;
  /** A connection for the rooms' commits alone, so that they never queue behind a burst of requests. */
  readonly committer: DataSource;
  close(): Promise<void>;
}

/** PostgreSQL or the embedded database, through the same driver, migrated and ready. */
export async function openDatabase(settings: Settings, user: DatabaseUser): Promise<Database> {
  const url = settings.DATABASE_URL;
  const [embedded, migrations] = await Promise.all([
    url ? undefined : openEmbedded(settings.GAME_DATA_DIR, user),
    loadMigrations(),
  ]);
  const options = {
    type: "postgres",
    installExtensions: false,
    parseInt8: true,
    ...(embedded
      ? { host: embedded.host, port: 5432, username: "postgres", database: "postgres", ssl: false }
      : { url, connectTimeoutMS: 5000 }),
    extra: {
      pipeline: true,
      // A frozen server must not hold its rows' locks against the one that takes over.
      ...(embedded
        ? { idleTimeoutMillis: 0 }
        : { keepAlive: true, ...(user === "server" && { idle_in_transaction_session_timeout: 5000 }) }),
    },
  } as const;
  const source = new DataSource({ ...options, entities: TABLES, migrations, poolSize: embedded ? 1 : 9 });
  const committer = user === "server" ? new DataSource({ ...options, poolSize: 1 }) : source;
  const close = async (): Promise<void> => {
    for (const each of [committer, source]) if (each.isInitialized) await each.destroy();
    await embedded?.close();
  };
  try {
    for (const each of new Set([source, committer])) {
      await each.initialize().catch((error: Error & { code?: string }) => {
        throw url ? new InputError(`Cannot connect to DATABASE_URL: ${error.message || error.code}`) : error;
      });
    }
    if (!(await isMigrated(source)))
      await source.transaction(async (manager) => (await Migrator.within(manager)).applyPending());
  } catch (error) {
    await close();
    throw error;
  }
  return { source, committer, close };
}
