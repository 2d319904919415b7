import { parentPort, workerData } from "node:worker_threads";
import type { ImportState } from "../../../schema/cards.ts";
import { InputError } from "../../shared/input-error.ts";
import type { Settings } from "../settings.ts";
import { openDatabase } from "../storage/database.ts";
import { importCards } from "./import.ts";
import { readCardSource, type OnProgress } from "./source.ts";

const REPORT_EVERY_MS = 200;

const settings = workerData as Settings;
const post = (state: ImportState): void => parentPort?.postMessage(state);
let reportedAt = 0;
const onProgress: OnProgress = (progress) => {
  if (performance.now() - reportedAt < REPORT_EVERY_MS) return;
  reportedAt = performance.now();
  post({ state: "running", ...progress });
};

try {
  const added = await readCardSource(settings.GAME_CARDS_URL, onProgress);
  const database = await openDatabase(settings, "command");
  const result = await importCards(database.source, added, { onProgress }).finally(() => database.close());
  post({ state: "done", ...result });
} catch (error) {
  if (!(error instanceof InputError)) throw error;
  post({ state: "failed", message: error.message });
}
