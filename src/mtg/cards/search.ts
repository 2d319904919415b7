import type { Color, RatedFormat } from "./card.ts";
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

/** A card's words in lower case, side by side in memory, which is far quicker to search than the cards themselves. */
interface Row {
  readonly entry: CatalogueEntry;
  readonly key: string;
  readonly types: string;
  readonly text: string;
}

type Test = (row: Row) => boolean;

const indexes = new WeakMap<Catalogue, Row[]>();

function rowsOf(catalogue: Catalogue): Row[] {
  const known = indexes.get(catalogue);
  if (known?.length === catalogue.size) return known;
  const rows = catalogue.listing().map(({ entry, key }) => {
    const { faces } = entry.card;
    const types = ["", ...faces.map(typeLineOf), ""].join(" ").toLowerCase();
    return {
      entry,
      key,
      types,
      text: faces
        .map(({ text }) => text)
        .join("\n")
        .toLowerCase(),
    };
  });
  indexes.set(catalogue, rows);
  return rows;
}

function testsOf({ text, type, identity, format, manaValue, set }: CardQuery): Test[] {
  const tests: Test[] = [];
  for (const word of new Set(type?.toLowerCase().match(/[\p{L}'-]{2,}/gu))) {
    const whole = ` ${word} `;
    tests.push(({ types }) => types.includes(whole));
  }
  const phrase = text?.toLowerCase();
  if (phrase) tests.push((row) => row.text.includes(phrase));
  if (manaValue !== undefined) tests.push(({ entry }) => entry.card.manaValue === manaValue);
  if (format) tests.push(({ entry }) => (entry.card.legalities?.[format] ?? "banned") !== "banned");
  if (identity) tests.push(({ entry }) => entry.card.colorIdentity.every((color) => identity.includes(color)));
  const code = set?.toUpperCase();
  if (code) tests.push(({ entry }) => entry.printings.some((printing) => printing.set === code));
  return tests;
}

/** The card of that very name comes first, then names that begin so, then the rest, each in alphabetical order. */
export function searchCards(catalogue: Catalogue, query: CardQuery): CatalogueEntry[] {
  const typed = query.q ?? "";
  const start = nameKey(typed);
  const words = [...new Set(typed.split(/\s+/).map(nameKey))].filter((word) => word !== "");
  const tests = testsOf(query);
  const named = catalogue.findEntry(typed);
  const leading: CatalogueEntry[] = [];
  const others: CatalogueEntry[] = [];
  for (const row of rowsOf(catalogue)) {
    const { entry, key } = row;
    if ((entry !== named && !words.every((word) => key.includes(word))) || !tests.every((test) => test(row))) continue;
    if (entry === named) leading.unshift(entry);
    else (key.startsWith(start) ? leading : others).push(entry);
  }
  return leading.concat(others);
}
