import { parentPort, workerData } from "node:worker_threads";
import type { ImportProgress } from "../../../schema/cards.ts";
import { packForImport, type PackedCards } from "./packed.ts";
import { readCardSource } from "./source.ts";

export type ReaderMessage = { progress: ImportProgress } | { cards: PackedCards } | { failure: string };

const post = (message: ReaderMessage): void =>
  parentPort?.postMessage(message, "cards" in message ? [message.cards.bytes.buffer] : []);

await readCardSource(workerData as string, (progress) => post({ progress })).then(
  (data) => post({ cards: packForImport(data) }),
  (error: Error) => post({ failure: error.message }),
);
