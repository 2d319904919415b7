import { hash } from "node:crypto";
import type { PrintedCard } from "../../mtg/cards/card.ts";
import type { CheckedDeck } from "../../mtg/decks/check.ts";
import { allEntriesOf } from "../../mtg/decks/deck.ts";
import { VERSION } from "../package.ts";

const KEY_CHARACTERS = 11;

/** Whether each of a deck's cards is wholly enforced. Compiling them all again would make a list of decks take seconds. */
export type Verdicts = Readonly<Record<string, boolean>>;

const keys = new WeakMap<PrintedCard, string>();

/** Changes with whatever can change how a card compiles: its wording, or the release. */
export function verdictKeyOf(card: PrintedCard): string {
  const key =
    keys.get(card) ??
    hash("sha256", JSON.stringify([VERSION, card.layout, card.faces]), "base64url").slice(0, KEY_CHARACTERS);
  keys.set(card, key);
  return key;
}

export function verdictsOn({ deck, report }: CheckedDeck): Verdicts {
  const manual = new Set(report.manual);
  return Object.fromEntries(allEntriesOf(deck).map(({ card }) => [verdictKeyOf(card), !manual.has(card.name)]));
}
