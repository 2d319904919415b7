import { readdir } from "node:fs/promises";
import { extname } from "node:path";
import { type DataSource, type EntityManager, MigrationExecutor, type MigrationInterface } from "typeorm";
import { InputError } from "../../shared/input-error.ts";

type MigrationClass = new () => MigrationInterface;

const MIGRATION_LOCK = 0x7469636b;

export async function loadMigrations(): Promise<MigrationClass[]> {
  const folder = new URL("../../../migrations/", import.meta.url);
  const files = (await readdir(folder)).filter((file) => file.slice(file.indexOf(".")) === extname(import.meta.url));
  const modules = await Promise.all(files.map((file) => import(new URL(file, folder).href) as Promise<object>));
  return modules.flatMap((module) => Object.values(module) as MigrationClass[]);
}

function namesKnownTo({ migrations }: DataSource): string[] {
  return migrations.map((migration) => migration.name ?? migration.constructor.name);
}

/** One statement and no transaction, so that a command does not keep a server's games from the embedded database. */
export async function isMigrated(source: DataSource): Promise<boolean> {
  const applied = await source.query<{ name: string }[]>("SELECT name FROM migrations").catch(() => []);
  const known = namesKnownTo(source);
  return applied.length === known.length && applied.every(({ name }) => known.includes(name));
}

/** Changes the tables inside one transaction, under a lock, so that processes that start together migrate once. */
export class Migrator {
  private constructor(
    private readonly executor: MigrationExecutor,
    private readonly known: readonly string[],
  ) {}

  static async within(manager: EntityManager): Promise<Migrator> {
    await manager.query("SET LOCAL idle_in_transaction_session_timeout = 0");
    await manager.query("SELECT pg_advisory_xact_lock($1)", [MIGRATION_LOCK]);
    const known = namesKnownTo(manager.dataSource);
    const migrator = new Migrator(new MigrationExecutor(manager.dataSource, manager.queryRunner), known);
    migrator.refuseUnknown(await migrator.applied(), "The database");
    return migrator;
  }

  async applied(): Promise<string[]> {
    return (await this.executor.getExecutedMigrations()).map(({ name }) => name);
  }

  refuseUnknown(names: readonly string[], what: string): void {
    const unknown = names.find((name) => !this.known.includes(name));
    if (unknown) throw new InputError(`${what} is from a newer Tickhall (it has ${unknown}). Upgrade to open it.`);
  }

  async applyPending(): Promise<void> {
    await this.executor.executePendingMigrations();
  }

  /** Leaves empty tables, as they were when exactly these migrations had run. */
  async resetTo(names: readonly string[]): Promise<void> {
    while ((await this.applied()).length > 0) await this.executor.undoLastMigration();
    for (const migration of await this.executor.getPendingMigrations())
      if (names.includes(migration.name)) await this.executor.executeMigration(migration);
  }
}
