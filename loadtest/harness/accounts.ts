import { createSecretKey, randomUUID } from "node:crypto";
import jsonwebtoken from "jsonwebtoken";
import type { BenchServer } from "./server.ts";

/** Makes accounts in one statement, as another backend's users, and gives a token for each. Signing up takes far longer. */
export async function makeAccounts({ environment }: BenchServer, count: number): Promise<string[]> {
  const { parseSettings } = await import("../../src/server/settings.ts");
  const { openDatabase } = await import("../../src/server/storage/database.ts");
  const subjects = Array.from({ length: count }, () => randomUUID());
  const database = await openDatabase(parseSettings(environment), "command");
  await database.source
    .query(
      `INSERT INTO accounts (id, name, external_subject)
       SELECT id, 'Bot ' || number, id::text FROM unnest($1::uuid[]) WITH ORDINALITY AS bot (id, number)`,
      [subjects],
    )
    .finally(() => database.close());
  const key = createSecretKey(environment.JWT_SECRET ?? "", "utf8");
  return subjects.map((sub) => jsonwebtoken.sign({ sub }, key, { expiresIn: "1d" }));
}
