import { Option, type Command } from "commander";
import type { CheckedDeck, DeckReport } from "../mtg/decks/check.ts";
import { DECK_FORMATS, type DeckFormat } from "../mtg/decks/deck.ts";
import { EXPORT_KINDS, exportDeck, type ExportKind } from "../mtg/decks/export.ts";
import { titleOf } from "../mtg/decks/formats.ts";
import { cardsOption, checkDeckArgument, hasImportedCards, loadCatalogue, type CatalogueOptions } from "./catalogue.ts";
import { EXIT_FAILED_CHECK, printable, report, type OutputOptions } from "./output.ts";

interface ReadOptions extends CatalogueOptions, OutputOptions {
  readonly format?: DeckFormat;
  readonly commander?: string[];
}

type Verdict = Omit<DeckReport, "problems" | "notes"> & { name: string; problems: string[]; notes: string[] };

function readingADeck(command: Command): Command {
  const format = new Option("--format <format>", "by default commander if the list looks like that, or else casual");
  const choose = format.choices(DECK_FORMATS).parseArg;
  return command
    .argument("<file>", "a deck file of any kind, or a starter deck such as starter-forge-riot")
    .addOption(format.argParser((text, previous) => choose?.(text.toLowerCase(), previous)))
    .option("--commander <name>", "pick a commander (repeatable)", (name, earlier: string[] = []) => [...earlier, name])
    .addOption(cardsOption());
}

async function read(file: string, options: ReadOptions): Promise<CheckedDeck & { verdict: Verdict }> {
  const catalogue = await loadCatalogue(options);
  const checked = await checkDeckArgument(file, catalogue, { format: options.format, commanders: options.commander });
  const problems = checked.report.problems.map(({ message }) => message);
  const notes = checked.report.notes.map(({ message }) => message);
  if (checked.report.unknown.length > 0 && !hasImportedCards(catalogue)) {
    notes.push("Only the starter cards are known. Run `tickhall cards import` to get the rest.");
  }
  return { ...checked, verdict: { name: checked.deck.name, ...checked.report, problems, notes } };
}

function describe(verdict: Verdict): string[] {
  const { name, format, legal, main, sideboard, commanders, unknownLegality } = verdict;
  const section = (title: string, lines: readonly string[]): string[] =>
    lines.length > 0 ? ["", `${title}:`, ...lines.map((line) => `  ${line}`)] : [];
  const standing = !legal ? "not legal" : unknownLegality.length > 0 ? "legal, as far as is known," : "legal";
  return [
    `${name} is ${standing} in ${titleOf(format)}. Main deck: ${main}, sideboard: ${sideboard}, commanders: ${commanders}.`,
    ...section("Problems", verdict.problems),
    ...section("Pick a commander with --commander", commanders === 0 ? verdict.commanderChoices : []),
    ...section("Legality unknown", unknownLegality),
    ...section("Played partly by hand", verdict.manual),
    ...section("Notes", verdict.notes),
  ];
}

export function define(command: Command): void {
  readingADeck(command.command("check"))
    .description("read a deck file and give every reason against it")
    .option("--json", "print one JSON value")
    .action(async (file: string, options: ReadOptions) => {
      const { verdict } = await read(file, options);
      report(options, verdict, describe);
      if (!verdict.legal) process.exitCode = EXIT_FAILED_CHECK;
    });

  readingADeck(command.command("export"))
    .description("print a deck as text or as a Cockatrice file")
    .addOption(new Option("--as <kind>", "the kind of file").choices(EXPORT_KINDS).default("text"))
    .action(async (file: string, options: ReadOptions & { as: ExportKind }) => {
      const checked = await read(file, options);
      process.stdout.write(exportDeck(checked, options.as));
      for (const { message } of [...checked.list.problems, ...checked.list.notes]) console.error(printable(message));
      if (checked.list.problems.length > 0) process.exitCode = EXIT_FAILED_CHECK;
    });
}
