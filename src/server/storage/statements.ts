import { randomUUID } from "node:crypto";
import type { Client } from "pg";
import type { DataSource } from "typeorm";

export interface Statement {
  readonly sql: string;
  readonly values: unknown[];
  /** Keeps the plan, which costs more than running it. Only for a plan that no growth of a table can make wrong. */
  readonly name?: string;
  /** Not called when the answer is lost, even though the statement may have taken effect. */
  readonly onRows?: (rows: never[]) => void;
}

/** The embedded database's connections share one session, in which a name must be unique. */
const nameSuffixes = new WeakMap<Client, string>();

/** A statement whose parameters are the columns of `rows`, or none if there are no rows. */
export function forRows(rows: readonly (readonly unknown[])[], sql: string): Statement[] {
  const values = rows[0]?.map((_, column) => rows.map((row) => row[column]));
  return values ? [{ sql, values }] : [];
}

/**
 * Runs statements in one transaction and one round trip: on a busy server every further trip would wait for a turn of
 * the event loop. Once a statement has failed, PostgreSQL refuses the rest and takes the COMMIT for a ROLLBACK.
 */
export async function transact(source: DataSource, statements: readonly Statement[]): Promise<void> {
  const runner = source.createQueryRunner();
  try {
    const client = (await runner.connect()) as Client;
    const { stream } = client.connection;
    const suffix = nameSuffixes.get(client) ?? randomUUID();
    nameSuffixes.set(client, suffix);
    stream.cork();
    const begun = client.query("BEGIN");
    const answers = statements.map(({ sql, values, name }) =>
      client.query<never>({ text: sql, values, name: name && name + suffix }),
    );
    const all = [begun, ...answers, client.query("COMMIT")];
    stream.uncork();
    await Promise.allSettled(all);
    const [, ...results] = await Promise.all(all);
    statements.forEach(({ onRows }, index) => onRows?.(results[index]?.rows as never[]));
  } finally {
    await runner.release();
  }
}
