import { gunzipSync, gzipSync } from "node:zlib";
import type { CardData, CatalogueEntry } from "../../mtg/cards/entry.ts";
import { nameKey } from "../../mtg/cards/names.ts";
import { identityOf, mergeEntries } from "../../mtg/cards/sources/collector.ts";

/** Few enough that the embedded database saves a part, and a server reads one, in about a millisecond. */
const CARDS_IN_A_PART = 200;

/** Cards as they are stored: gzipped JSON lists, in the catalogue's order, which leaves a server next to nothing to sort. */
export interface PackedCards extends Omit<CardData, "entries"> {
  readonly parts: readonly Uint8Array[];
  readonly count: number;
}

/** A card as text, which takes a fraction of the memory. */
interface Flat {
  readonly key: string;
  readonly json: string;
}

function flatten(entry: CatalogueEntry): Flat {
  return { key: nameKey(entry.card.name), json: JSON.stringify(entry) };
}

function partsOf(cards: Flat[]): Pick<PackedCards, "parts" | "count"> {
  cards.sort((a, b) => (a.key < b.key ? -1 : a.key > b.key ? 1 : 0));
  const parts: Uint8Array[] = [];
  for (let start = 0; start < cards.length; start += CARDS_IN_A_PART) {
    const part = cards.slice(start, start + CARDS_IN_A_PART).map(({ json }) => json);
    // A copy, because the result is a view of a larger buffer, all of which would be sent to the other thread.
    parts.push(new Uint8Array(gzipSync(`[${part.join()}]`, { level: 3 })));
  }
  return { parts, count: cards.length };
}

export function entriesIn(part: Uint8Array): CatalogueEntry[] {
  return JSON.parse(gunzipSync(part).toString()) as CatalogueEntry[];
}

function* entriesOf({ parts }: PackedCards): Generator<CatalogueEntry> {
  for (const part of parts) yield* entriesIn(part);
}

export function packForImport({ entries, sets, aliases }: CardData): PackedCards {
  return { ...partsOf(entries.map(flatten)), sets, aliases };
}

/** `kept` counts the added cards whose earlier text and legality stay. */
export function mergePacked(earlier: PackedCards, added: PackedCards): PackedCards & { kept: number } {
  const cards = new Map<string, Flat>();
  for (const entry of entriesOf(earlier)) cards.set(identityOf(entry.card), flatten(entry));
  let kept = 0;
  for (const fresh of entriesOf(added)) {
    const old = cards.get(identityOf(fresh.card));
    const merged = old && mergeEntries(JSON.parse(old.json) as CatalogueEntry, fresh);
    if (merged?.kept) kept += 1;
    cards.set(identityOf(fresh.card), flatten(merged?.entry ?? fresh));
  }
  const sets = [...new Map([...earlier.sets, ...added.sets].map((set) => [set.code, set])).values()];
  return { ...partsOf([...cards.values()]), sets, aliases: new Map([...earlier.aliases, ...added.aliases]), kept };
}
