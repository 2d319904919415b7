import { checkDeck } from "../../src/mtg/decks/check.ts";
import { starterCatalogue, starterDecks } from "../../src/server/cards/starter.ts";

/** The five bundled decks as `Deck`s, without a database. */
export function resolvedStarterDecks() {
  const catalogue = starterCatalogue();
  return starterDecks().map(({ text }) => checkDeck(text, catalogue).deck);
}
