import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { Option, type Command } from "commander";
import { RATED_FORMATS, type RatedFormat } from "../mtg/cards/card.ts";
import type { Catalogue } from "../mtg/cards/catalogue.ts";
import { allEntriesOf, tally } from "../mtg/decks/deck.ts";
import {
  isLegalIn,
  rankGaps,
  shareOf,
  sharesByFormat,
  type Gap,
  type Share,
  type Weighed,
} from "../mtg/oracle/coverage.ts";
import { InputError } from "../shared/input-error.ts";
import { cardsOption, checkDeckArgument, hasImportedCards, loadCatalogue, type CatalogueOptions } from "./catalogue.ts";
import { numberBetween, report, type OutputOptions } from "./output.ts";

interface CoverageOptions extends OutputOptions, CatalogueOptions {
  readonly format?: RatedFormat;
  readonly decks?: string;
  readonly matching?: string;
  readonly top: number;
  readonly examples: number;
}

interface Coverage {
  readonly all: Share;
  readonly formats: Record<RatedFormat, Share>;
  readonly ranking: readonly Gap[];
  readonly notes: readonly string[];
}

async function copiesIn(folder: string, catalogue: Catalogue, notes: string[]): Promise<Weighed[]> {
  const copies: Weighed[] = [];
  const files = (await readdir(folder, { recursive: true, withFileTypes: true })).filter((entry) => entry.isFile());
  for (const path of files.map((file) => join(file.parentPath, file.name)).sort()) {
    try {
      const { deck, report: checked } = await checkDeckArgument(path, catalogue, { skipSuggestions: true });
      copies.push(...allEntriesOf(deck));
      if (checked.unknown.length > 0) notes.push(`${path}: ${checked.unknown.length} unknown cards are not counted.`);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      notes.push(`${path} is skipped: ${error.message}`);
    }
  }
  if (copies.length === 0) throw new InputError(`${folder} has no deck with a known card.`);
  return tally(copies);
}

async function measure(options: CoverageOptions): Promise<Coverage> {
  const { format, decks, matching = "" } = options;
  const catalogue = await loadCatalogue(options);
  const notes = hasImportedCards(catalogue)
    ? []
    : ["Only the starter set is loaded. `tickhall cards import` adds the real cards."];
  const cards = decks
    ? await copiesIn(decks, catalogue, notes)
    : [...catalogue.cards()].map((card) => ({ card, count: 1 }));
  const ranking = rankGaps(format ? cards.filter(({ card }) => isLegalIn(format, card)) : cards)
    .filter(({ construct }) => construct.includes(matching))
    .slice(0, options.top)
    .map((gap) => ({ ...gap, examples: gap.examples.slice(0, options.examples) }));
  return { all: shareOf(cards), formats: sharesByFormat(cards), ranking, notes };
}

function describe({ all, formats, ranking, notes }: Coverage): string[] {
  const shares = Object.entries({ all, ...formats }).filter(([, { cards }]) => cards > 0);
  return [
    ...shares.map(
      ([name, { cards, enforced }]) =>
        `${name.padEnd(10)} ${((100 * enforced) / cards).toFixed(1).padStart(5)}%  ${enforced} of ${cards} enforced`,
    ),
    ...(ranking.length > 0 ? ["", "Unlocks  Blocks  Unread construct (▸ is where reading stopped)"] : []),
    ...ranking.flatMap(({ unlocks, blocks, construct, examples }) => [
      `${String(unlocks).padStart(7)} ${String(blocks).padStart(7)}  ${construct}`,
      ...examples.map(({ card, line }) => `${" ".repeat(19)}${card}: ${line}`),
    ]),
    ...notes,
  ];
}

export function define(command: Command): void {
  command
    .addOption(new Option("--format <format>", "rank only the cards that are legal in it").choices(RATED_FORMATS))
    .option("--decks <folder>", "count the copies in a folder of decks, in place of each card once")
    .option("--matching <text>", "rank only the constructs that contain this")
    .option("--top <count>", "constructs to show", numberBetween(0, 100_000), 20)
    .option("--examples <count>", "lines to show for each", numberBetween(0, 1000), 1)
    .addOption(cardsOption())
    .option("--json", "print one JSON value")
    .action(async (options: CoverageOptions) => report(options, await measure(options), describe));
}
