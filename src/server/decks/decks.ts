import type { DataSource } from "typeorm";
import { z } from "zod";
import type { DeckUpload } from "../../../schema/decks.ts";
import type { Catalogue } from "../../mtg/cards/catalogue.ts";
import { checkDeckList, type CheckedDeck, type DeckOptions, MAX_SUGGESTIONS } from "../../mtg/decks/check.ts";
import { readDeckList } from "../../mtg/decks/read.ts";
import { compileCard } from "../../mtg/oracle/compile.ts";
import { InputError } from "../../shared/input-error.ts";
import { mapInTurns, takeTurn } from "../background/in-turns.ts";
import { currentCatalogue } from "../cards/current.ts";
import { starterDecks } from "../cards/starter.ts";
import { Refused } from "../refused.ts";
import { DeckTable } from "./tables.ts";

const MAX_REASONS_IN_MESSAGE = 30;

export type TableRules = Pick<
  DeckOptions,
  "format" | "waiveLegality" | "refuseManual" | "skipSuggestions" | "verdictOn"
>;

export function deckNotFound(): Refused {
  return new Refused("deck_not_found", "You have no deck with that id.", 404);
}

/** A starter deck, or one of the account's own. Nobody learns whether another's id exists. */
export async function findDeck(database: DataSource, accountId: string | undefined, id: string): Promise<DeckUpload> {
  const starter = starterDecks().find((deck) => deck.id === id);
  if (starter) return { text: starter.text, commanders: [], customCards: [] };
  const row =
    accountId && z.uuid().safeParse(id).success && (await database.manager.findOneBy(DeckTable, { id, accountId }));
  if (!row) throw deckNotFound();
  const { name, text, format, commanders, customCards } = row;
  return { name, text, format, commanders, customCards };
}

export async function checkUpload(
  upload: DeckUpload,
  catalogue: Catalogue,
  rules: TableRules = {},
): Promise<CheckedDeck> {
  try {
    const list = readDeckList(upload.text, catalogue);
    const unknown = rules.skipSuggestions ? [] : list.cards.filter(({ card }) => !card).slice(0, MAX_SUGGESTIONS);
    // The two slow parts of a check remember their results, so they are done first, a little at a time.
    await mapInTurns(list.cards, ({ card }) => card && (rules.verdictOn?.(card) ?? compileCard(card)));
    await mapInTurns(unknown, ({ name }) => catalogue.suggest(name));
    await takeTurn();
    return checkDeckList(list, catalogue, { ...upload, ...rules, format: rules.format ?? upload.format });
  } catch (error) {
    throw error instanceof InputError ? new Refused("unreadable_deck", error.message) : error;
  }
}

/** The deck that a seat will play, under a table's rules. Refuses with every reason against it. */
export async function deckForPlay(
  database: DataSource,
  accountId: string | undefined,
  deckId: string,
  rules: TableRules,
): Promise<CheckedDeck> {
  const checked = await checkUpload(
    await findDeck(database, accountId, deckId),
    await currentCatalogue(database),
    rules,
  );
  const reasons = checked.report.problems.map(({ message }) => message);
  if (reasons.length === 0) return checked;
  const untold = reasons.splice(MAX_REASONS_IN_MESSAGE).length;
  throw new Refused("deck_not_legal", [...reasons, ...(untold > 0 ? [`And ${untold} more.`] : [])].join(" "));
}
