import { refuse } from "../../shared/result.ts";
import { countOf, type Deck, type DeckEntry, tally } from "../decks/deck.ts";
import { sizeProblems } from "../decks/formats.ts";
import type { CardCount, DeckView } from "./public.ts";
import { DONE, type Done, type Seated, type Table } from "./table.ts";

function countsByName(cards: readonly CardCount[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const { name, count } of cards) counts.set(name, count + (counts.get(name) ?? 0));
  return counts;
}

function namesOf(entries: readonly DeckEntry[]): CardCount[] {
  return entries.map(({ card, count }) => ({ name: card.name, count }));
}

/** The registered cards, with `main` as the main deck and the rest as the sideboard. */
export function deckAfter(deck: Deck, main: readonly CardCount[] | undefined): Deck {
  if (!main) return deck;
  const wanted = countsByName(main);
  const pool = tally([...deck.main, ...deck.sideboard]);
  const part = (countIn: (have: number, want: number) => number): DeckEntry[] =>
    pool
      .map(({ card, count }) => ({ card, count: countIn(count, wanted.get(card.name) ?? 0) }))
      .filter(({ count }) => count > 0);
  return { ...deck, main: part(Math.min), sideboard: part((have, want) => have - want) };
}

export function viewDeck({ name, main, sideboard, commanders }: Deck): DeckView {
  return { name, main: namesOf(main), sideboard: namesOf(sideboard), commanders: commanders.map((card) => card.name) };
}

export function sideboard(table: Table, { seat }: Seated, main: readonly CardCount[]): Done {
  const registered = table.decks.get(seat.id);
  if (table.state.phase !== "sideboarding" || !registered) {
    return refuse("not_sideboarding", "Decks can be changed only between the games of a match.");
  }
  const deck = deckAfter(registered, main);
  const found = countsByName(namesOf(deck.main));
  const [lacking] = [...countsByName(main)].find(([name, count]) => count > (found.get(name) ?? 0)) ?? [];
  if (lacking !== undefined) {
    return refuse("deck_not_legal", `Your deck and sideboard do not hold that many of ${lacking.slice(0, 150)}.`);
  }
  const { format, waiveLegality } = table.state.settings;
  const size = countOf(deck.main) + deck.commanders.length;
  const problems = [...sizeProblems(size, countOf(deck.sideboard), waiveLegality ? "casual" : format)];
  if (problems.length > 0) return refuse("deck_not_legal", problems.map(({ message }) => message).join(" "));
  seat.sideboarded = namesOf(deck.main);
  seat.ready = false;
  return DONE;
}
