import { randomInt } from "node:crypto";
import type { DataSource } from "typeorm";
import type { Deck } from "../../mtg/decks/deck.ts";
import type { TableSettings } from "../../mtg/table/settings.ts";
import { starterDecks } from "../cards/starter.ts";
import { deckForPlay } from "../decks/decks.ts";
import { Refused } from "../refused.ts";

type DeckRules = Pick<TableSettings, "format" | "waiveLegality" | "refuseManual">;

export async function chosenDeck(
  database: DataSource,
  accountId: string,
  deckId: string,
  rules: DeckRules,
): Promise<Deck> {
  const { format, waiveLegality, refuseManual } = rules;
  return (await deckForPlay(database, accountId, deckId, { format, waiveLegality, refuseManual })).deck;
}

/** One of the host's decks, or else a starter deck at random. */
export async function botDeck(
  database: DataSource,
  hostId: string,
  deckId: string | undefined,
  rules: DeckRules,
): Promise<Deck> {
  const starters = starterDecks();
  const starter = rules.format === "casual" || rules.waiveLegality ? starters[randomInt(starters.length)] : undefined;
  const id = deckId ?? starter?.id;
  if (!id) throw new Refused("no_deck", "No starter deck is legal in this format. Give the bot one of your decks.");
  return chosenDeck(database, hostId, id, rules);
}
