import type { DataSource } from "typeorm";
import { Refused } from "../server/refused.ts";
import { loadSettings, type Settings } from "../server/settings.ts";
import { openDatabase } from "../server/storage/database.ts";
import { InputError } from "../shared/input-error.ts";

/** Opens the configured database for one command, beside a running server or without one. */
export async function withDatabase<Value>(
  use: (source: DataSource, settings: Settings) => Promise<Value>,
): Promise<Value> {
  const settings = loadSettings();
  const database = await openDatabase(settings, "command");
  try {
    return await use(database.source, settings);
  } catch (error) {
    throw error instanceof Refused ? new InputError(error.message) : error;
  } finally {
    await database.close();
  }
}
