import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import type { Catalogue } from "../mtg/cards/catalogue.ts";
import type { Entrant } from "../mtg/engine/index.ts";
import { entrantOf, isWhollyEnforced } from "../mtg/simulation/simulate.ts";
import { InputError } from "../shared/input-error.ts";
import { checkDeckArgument } from "./catalogue.ts";
import { printable } from "./output.ts";

const DECK_FILE = /\.(txt|dek|dck|dec|cod|mwdeck|csv)$/i;

async function readDeck(argument: string, catalogue: Catalogue): Promise<Entrant> {
  const { deck, report } = await checkDeckArgument(argument, catalogue);
  if (report.unknown.length === 0) return { ...entrantOf(deck), name: argument };
  throw new InputError(`${argument} has unknown cards. Run "tickhall deck check" on it, or "tickhall cards import".`);
}

/** The decks under a folder whose every card is known and enforced. */
async function readFolder(folder: string, catalogue: Catalogue): Promise<Entrant[]> {
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((file) => DECK_FILE.test(file));
  const decks: Entrant[] = [];
  for (const file of files.sort()) {
    try {
      decks.push(await readDeck(join(folder, file), catalogue));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
  }
  const enforced = decks.filter((deck) => deck.deck.length >= 20 && isWhollyEnforced(deck));
  if (enforced.length === 0) throw new InputError(`${folder} has no deck whose cards are all known and enforced.`);
  console.error(printable(`${folder}: using the ${enforced.length} wholly enforced decks of ${files.length}.`));
  return enforced;
}

export function isFolder(argument: string): boolean {
  return existsSync(argument) && statSync(argument).isDirectory();
}

/** Each source is a deck file, a starter deck's id or a folder. */
export async function readDecks(sources: readonly string[], catalogue: Catalogue): Promise<Entrant[]> {
  const read = sources.map((source) => (isFolder(source) ? readFolder : readDeck)(source, catalogue));
  return (await Promise.all<Entrant | Entrant[]>(read)).flat();
}
