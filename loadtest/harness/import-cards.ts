import { resolve } from "node:path";
import { InputError } from "../../src/shared/input-error.ts";
import { type CommandRun, runCommand } from "./command.ts";
import type { BenchServer } from "./server.ts";

export function realCardsFile(): string {
  const corpus = process.env.TICKHALL_CORPUS;
  if (!corpus) throw new InputError("Set TICKHALL_CORPUS to the folder that holds cards/AtomicCards.json.gz.");
  return resolve(corpus, "cards", "AtomicCards.json.gz");
}

/** Runs `tickhall cards import` beside a live server. */
export function importCards({ environment }: BenchServer, file: string): Promise<CommandRun> {
  return runCommand(environment, ["cards", "import", file]);
}
