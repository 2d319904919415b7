import { createSecretKey, randomUUID } from "node:crypto";
import jsonwebtoken from "jsonwebtoken";
import type { DataSource } from "typeorm";
import type { BenchServer } from "./server.ts";

/** Opens a live server's database, as a `tickhall` command does. */
export async function withServerDatabase(
  server: BenchServer,
  use: (database: DataSource) => Promise<unknown>,
): Promise<void> {
  const { parseSettings } = await import("../../src/server/settings.ts");
  const { openDatabase } = await import("../../src/server/storage/database.ts");
  const database = await openDatabase(parseSettings(server.environment), "command");
  await use(database.source).finally(() => database.close());
}

/** Makes accounts in one statement, as another backend's users, and gives a token for each. Signing up takes far longer. */
export async function makeAccounts(server: BenchServer, count: number): Promise<string[]> {
  const subjects = Array.from({ length: count }, () => randomUUID());
  await withServerDatabase(server, (database) =>
    database.query(
      `INSERT INTO accounts (id, name, external_subject)
       SELECT id, 'Bot ' || number, id::text FROM unnest($1::uuid[]) WITH ORDINALITY AS bot (id, number)`,
      [subjects],
    ),
  );
  const key = createSecretKey(server.environment.JWT_SECRET ?? "", "utf8");
  return subjects.map((sub) => jsonwebtoken.sign({ sub }, key, { expiresIn: "1d" }));
}
