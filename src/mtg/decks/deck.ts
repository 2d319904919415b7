import { RATED_FORMATS, type PrintedCard } from "../cards/card.ts";

export const DECK_FORMATS = ["casual", ...RATED_FORMATS] as const;
export type DeckFormat = (typeof DECK_FORMATS)[number];

export const MAX_DECK_CHARACTERS = 200_000;

export interface DeckEntry {
  readonly card: PrintedCard;
  readonly count: number;
}

/** A deck of known cards, ready for a game. */
export interface Deck {
  readonly name: string;
  /** Without the commanders. */
  readonly main: readonly DeckEntry[];
  /** With the companion. */
  readonly sideboard: readonly DeckEntry[];
  readonly commanders: readonly PrintedCard[];
  readonly companion?: PrintedCard;
}

export const PROBLEM_CODES = [
  "unreadable_line",
  "unknown_card",
  "not_a_deck_card",
  "deck_size",
  "sideboard_size",
  "too_many_copies",
  "banned",
  "restricted",
  "not_in_format",
  "commander_missing",
  "commander_not_in_deck",
  "commander_ineligible",
  "commander_pair",
  "color_identity",
  "companion",
  "manual_card",
] as const;

/** A reason why a deck cannot be played. */
export interface DeckProblem {
  readonly code: (typeof PROBLEM_CODES)[number];
  readonly message: string;
  readonly line?: number;
}

/** Something that was skipped or inferred, and that does not stop the deck from being played. */
export interface DeckNote {
  readonly message: string;
  readonly line?: number;
}

export function countOf(entries: readonly { readonly count: number }[]): number {
  return entries.reduce((sum, { count }) => sum + count, 0);
}

/** One element for each copy. */
export function cardsOf(entries: readonly DeckEntry[]): PrintedCard[] {
  return entries.flatMap(({ card, count }) => Array<PrintedCard>(count).fill(card));
}

/** One entry for each card, in the order of first appearance. */
export function tally(entries: readonly DeckEntry[]): DeckEntry[] {
  const byName = new Map<string, DeckEntry>();
  for (const { card, count } of entries)
    byName.set(card.name, { card, count: count + (byName.get(card.name)?.count ?? 0) });
  return [...byName.values()];
}

export function single(card: PrintedCard): DeckEntry {
  return { card, count: 1 };
}

export function allEntriesOf(deck: Deck): DeckEntry[] {
  return tally([...deck.commanders.map(single), ...deck.main, ...deck.sideboard]);
}
