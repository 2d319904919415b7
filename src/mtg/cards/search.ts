import type { Color, PrintedCard, RatedFormat } from "./card.ts";
import type { Catalogue } from "./catalogue.ts";
import type { CatalogueEntry } from "./entry.ts";
import { nameKey } from "./names.ts";
import { typeLineOf } from "./type-line.ts";

/** Every part that is given must match. */
export interface CardQuery {
  /** Words of the name, in any order. */
  readonly q?: string;
  /** A phrase of the rules text. */
  readonly text?: string;
  /** Supertypes, types and subtypes. */
  readonly type?: string;
  /** The card's colour identity lies within these colours. */
  readonly identity?: readonly Color[];
  readonly format?: RatedFormat;
  readonly manaValue?: number;
  readonly set?: string;
}

/** By place in the listing: each card's words in lower case, made when they are first searched. */
interface Words {
  readonly types: (string | undefined)[];
  readonly text: (string | undefined)[];
}

type Test = (entry: CatalogueEntry, place: number) => boolean;

const CARDS_BETWEEN_YIELDS = 256;

const wordsByCatalogue = new WeakMap<Catalogue, Words>();

function wordsOf(catalogue: Catalogue): Words {
  const known = wordsByCatalogue.get(catalogue);
  if (known?.text.length === catalogue.size) return known;
  const words = { types: new Array<string>(catalogue.size), text: new Array<string>(catalogue.size) };
  wordsByCatalogue.set(catalogue, words);
  return words;
}

function typesOf({ faces }: PrintedCard): string {
  return ["", ...faces.map(typeLineOf), ""].join(" ").toLowerCase();
}

function textOf({ faces }: PrintedCard): string {
  return faces
    .map(({ text }) => text)
    .join("\n")
    .toLowerCase();
}

function testsOf({ text, type, identity, format, manaValue, set }: CardQuery, words: Words): Test[] {
  const tests: Test[] = [];
  for (const word of new Set(type?.toLowerCase().match(/[\p{L}'-]{2,}/gu))) {
    const whole = ` ${word} `;
    tests.push(({ card }, place) => (words.types[place] ??= typesOf(card)).includes(whole));
  }
  const phrase = text?.toLowerCase();
  if (phrase) tests.push(({ card }, place) => (words.text[place] ??= textOf(card)).includes(phrase));
  if (manaValue !== undefined) tests.push(({ card }) => card.manaValue === manaValue);
  if (format) tests.push(({ card }) => (card.legalities?.[format] ?? "banned") !== "banned");
  if (identity) tests.push(({ card }) => card.colorIdentity.every((color) => identity.includes(color)));
  const code = set?.toUpperCase();
  if (code) tests.push(({ printings }) => printings.some((printing) => printing.set === code));
  return tests;
}

/**
 * The card of that very name comes first, then names that begin so, then the rest, each in alphabetical order.
 * It yields now and then, to share the processor.
 */
export function* searchCards(catalogue: Catalogue, query: CardQuery): Generator<void, CatalogueEntry[]> {
  const typed = query.q ?? "";
  const start = nameKey(typed);
  const words = [...new Set(typed.split(/\s+/).map(nameKey))].filter((word) => word !== "");
  const tests = testsOf(query, wordsOf(catalogue));
  const named = catalogue.findEntry(typed);
  const leading: CatalogueEntry[] = [];
  const others: CatalogueEntry[] = [];
  const listing = catalogue.listing();
  const consider = ({ entry, key }: (typeof listing)[number], place: number): void => {
    if (entry !== named && !words.every((word) => key.includes(word))) return;
    if (!tests.every((test) => test(entry, place))) return;
    if (entry === named) leading.unshift(entry);
    else (key.startsWith(start) ? leading : others).push(entry);
  };
  for (let first = 0; first < listing.length; first += CARDS_BETWEEN_YIELDS) {
    yield listing.slice(first, first + CARDS_BETWEEN_YIELDS).forEach((row, index) => consider(row, first + index));
  }
  return leading.concat(others);
}
