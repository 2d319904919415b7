import { readFile } from "node:fs/promises";
import type { Command } from "commander";
import { z } from "zod";
import { Answer } from "../../schema/mtg-messages.ts";
import { TABLE_FORMAT } from "../mtg/table/journal.ts";
import { type FaultReport, reproduce } from "../mtg/table/recorded-game.ts";
import { InputError } from "../shared/input-error.ts";
import { EXIT_FAILED_CHECK, type OutputOptions, report } from "./output.ts";

const Outline = z.looseObject({
  format: z.int(),
  setup: z.looseObject({
    seed: z.string(),
    cards: z.array(z.unknown()),
    seats: z.array(z.unknown()),
    rules: z.looseObject({}),
  }),
  moves: z.array(z.looseObject({ kind: z.enum(["answer", "concede", "manual", "limit"]), answer: Answer.optional() })),
});

function readReport(file: string, text: string): FaultReport {
  let fault;
  try {
    fault = Outline.parse(JSON.parse(text));
  } catch {
    throw new InputError(`${file} is not a report from /api/admin/faults.`);
  }
  if (fault.format > TABLE_FORMAT) throw new InputError(`${file} comes from a newer version of Tickhall.`);
  return fault as unknown as FaultReport;
}

export function defineReproduce(command: Command): void {
  command
    .description("Run the moves of an engine fault's report again. Exits with 1 if the engine still fails")
    .argument("<file>", "a report from /api/admin/faults")
    .option("--json", "print one JSON value")
    .action(async (file: string, options: OutputOptions) => {
      const outcome = reproduce(readReport(file, await readFile(file, "utf8")));
      if (!outcome.ok) throw new InputError(`The report's game no longer plays out: ${outcome.message}`);
      const error = outcome.value;
      report(options, { fails: error !== undefined, error }, () => [error ?? "The engine no longer fails."]);
      if (error) process.exitCode = EXIT_FAILED_CHECK;
    });
}
