import { existsSync } from "node:fs";
import { readFile, stat } from "node:fs/promises";
import { Option } from "commander";
import { Catalogue } from "../mtg/cards/catalogue.ts";
import { checkDeck, type CheckedDeck, type DeckOptions } from "../mtg/decks/check.ts";
import { MAX_DECK_CHARACTERS } from "../mtg/decks/deck.ts";
import { currentCatalogue } from "../server/cards/current.ts";
import { readCardSource } from "../server/cards/source.ts";
import { starterCards, starterCatalogue, starterDecks } from "../server/cards/starter.ts";
import { loadSettings } from "../server/settings.ts";
import { InputError } from "../shared/input-error.ts";

export interface CatalogueOptions {
  readonly cards?: readonly string[];
}

/** For every command that calls `loadCatalogue`. */
export function cardsOption(): Option {
  return new Option("--cards <file>", "use a card file in place of the imported cards (repeatable)").argParser(
    (file, earlier: string[] = []) => [...earlier, file],
  );
}

/** The imported cards and the starter set. A command that only reads never creates a database. */
export async function loadCatalogue({ cards }: CatalogueOptions = {}): Promise<Catalogue> {
  if (cards) return new Catalogue(...(await Promise.all(cards.map((file) => readCardSource(file)))), starterCards());
  const settings = loadSettings();
  if (!settings.DATABASE_URL && !existsSync(settings.GAME_DATA_DIR)) return starterCatalogue();
  // Loaded only here, so that a command that needs no database does not wait for its driver.
  const { withDatabase } = await import("./with-database.ts");
  return withDatabase(currentCatalogue);
}

export function hasImportedCards(catalogue: Catalogue): boolean {
  return catalogue.size > starterCards().entries.length;
}

async function deckText(argument: string): Promise<string> {
  const starter = existsSync(argument) ? undefined : starterDecks().find(({ id }) => id === argument);
  if (starter) return starter.text;
  const file = await stat(argument);
  if (file.isDirectory() || file.size > MAX_DECK_CHARACTERS * 3) {
    throw new InputError(`${argument} is ${file.isDirectory() ? "a folder" : "too large"}, so it is not a deck file.`);
  }
  return readFile(argument, "utf8");
}

/** Checks the deck that an argument names: a file, or a starter deck such as `starter-forge-riot`. */
export async function checkDeckArgument(
  argument: string,
  catalogue: Catalogue,
  options?: DeckOptions,
): Promise<CheckedDeck> {
  return checkDeck(await deckText(argument), catalogue, options);
}
