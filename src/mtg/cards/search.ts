import type { Color, PrintedCard, RatedFormat } from "./card.ts";
import type { Catalogue } from "./catalogue.ts";
import type { CatalogueEntry } from "./entry.ts";
import { nameKey } from "./names.ts";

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

type Test = (entry: CatalogueEntry) => boolean;

function hasType({ faces }: PrintedCard, matches: (type: string) => boolean): boolean {
  return faces.some((face) => face.types.some(matches) || face.subtypes.some(matches) || face.supertypes.some(matches));
}

/** The cheap tests come first. */
function testsOf({ text, type, identity, format, manaValue, set }: CardQuery): Test[] {
  const tests: Test[] = [];
  if (manaValue !== undefined) tests.push(({ card }) => card.manaValue === manaValue);
  if (format) tests.push(({ card }) => (card.legalities?.[format] ?? "banned") !== "banned");
  if (identity) tests.push(({ card }) => card.colorIdentity.every((color) => identity.includes(color)));
  const code = set?.toUpperCase();
  if (code) tests.push(({ printings }) => printings.some((printing) => printing.set === code));
  for (const word of new Set(type?.toLowerCase().match(/[\p{L}'-]{2,}/gu))) {
    const verdicts = new Map<string, boolean>();
    const matches = (name: string): boolean => {
      if (!verdicts.has(name)) verdicts.set(name, name.toLowerCase().split(" ").includes(word));
      return verdicts.get(name) === true;
    };
    tests.push(({ card }) => hasType(card, matches));
  }
  if (text) {
    const phrase = new RegExp(text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"), "i");
    tests.push(({ card }) => card.faces.some((face) => phrase.test(face.text)));
  }
  return tests;
}

/** The card of that very name comes first, then names that begin so, then the rest, each in alphabetical order. */
export function searchCards(catalogue: Catalogue, query: CardQuery): CatalogueEntry[] {
  const typed = query.q ?? "";
  const start = nameKey(typed);
  const words = [...new Set(typed.split(/\s+/).map(nameKey))].filter((word) => word !== "");
  const tests = testsOf(query);
  const passes: Test = (entry) => tests.every((test) => test(entry));
  const named = catalogue.findEntry(typed);
  const leading = named && passes(named) ? [named] : [];
  const others: CatalogueEntry[] = [];
  for (const { key, entry } of catalogue.listing()) {
    if (entry === named || !words.every((word) => key.includes(word)) || !passes(entry)) continue;
    (key.startsWith(start) ? leading : others).push(entry);
  }
  return leading.concat(others);
}
