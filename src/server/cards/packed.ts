import { gunzipSync, gzipSync } from "node:zlib";
import { LRUCache } from "lru-cache";
import type { CardData, CatalogueEntry } from "../../mtg/cards/entry.ts";
import { nameKey } from "../../mtg/cards/names.ts";
import { identityOf, mergeEntries } from "../../mtg/cards/sources/collector.ts";

/** Few enough that the embedded database saves a part, and a server reads one, in about a millisecond. */
const CARDS_IN_A_PART = 200;
const PARTS_OPEN = 4;

/** Cards as they are stored: gzipped JSON lists, in the catalogue's order, which leaves a server next to nothing to sort. */
export interface PackedCards extends Omit<CardData, "entries"> {
  readonly parts: readonly Uint8Array[];
  readonly count: number;
}

function packPart(entries: readonly CatalogueEntry[]): Uint8Array {
  // A copy, because the result is a view of a larger buffer, all of which would be sent to the other thread.
  return new Uint8Array(gzipSync(JSON.stringify(entries), { level: 3 }));
}

function partsOf(entries: Iterable<CatalogueEntry>): Pick<PackedCards, "parts" | "count"> {
  const parts: Uint8Array[] = [];
  const waiting: CatalogueEntry[] = [];
  let count = 0;
  for (const entry of entries) {
    count++;
    if (waiting.push(entry) === CARDS_IN_A_PART) parts.push(packPart(waiting.splice(0)));
  }
  if (waiting.length > 0) parts.push(packPart(waiting));
  return { parts, count };
}

function inOrder<Item extends { readonly key: string }>(items: Item[]): Item[] {
  return items.sort((a, b) => (a.key < b.key ? -1 : a.key > b.key ? 1 : 0));
}

export function entriesIn(part: Uint8Array): CatalogueEntry[] {
  return JSON.parse(gunzipSync(part).toString()) as CatalogueEntry[];
}

export function packForImport({ entries, sets, aliases }: CardData): PackedCards {
  const sorted = inOrder(entries.map((entry) => ({ key: nameKey(entry.card.name), entry })));
  return { ...partsOf(sorted.map(({ entry }) => entry)), sets, aliases };
}

/** Where a card is, and its key there. */
interface Place {
  readonly key: string;
  readonly part: Uint8Array;
  readonly index: number;
}

/** By identity. */
function placesIn({ parts }: PackedCards): Map<string, Place> {
  const places = new Map<string, Place>();
  for (const part of parts)
    entriesIn(part).forEach(({ card }, index) =>
      places.set(identityOf(card), { key: nameKey(card.name), part, index }),
    );
  return places;
}

/** `kept` counts the added cards whose earlier text and legality stay. Both are in order, so few parts are open at once. */
export function mergePacked(earlier: PackedCards, added: PackedCards): PackedCards & { kept: number } {
  const [olds, news] = [placesIn(earlier), placesIn(added)];
  const open = new LRUCache<Uint8Array, CatalogueEntry[]>({ max: PARTS_OPEN, memoMethod: (part) => entriesIn(part) });
  const entryAt = (place: Place | undefined): CatalogueEntry | undefined => place && open.memo(place.part)[place.index];
  let kept = 0;
  function* merged(): Generator<CatalogueEntry> {
    for (const { identity } of inOrder(
      [...new Map([...olds, ...news])].map(([identity, { key }]) => ({ identity, key })),
    )) {
      const [old, fresh] = [entryAt(olds.get(identity)), entryAt(news.get(identity))];
      const both = old && fresh && mergeEntries(old, fresh);
      if (both?.kept) kept += 1;
      yield both?.entry ?? ((fresh ?? old) as CatalogueEntry);
    }
  }
  const cards = partsOf(merged());
  const sets = [...new Map([...earlier.sets, ...added.sets].map((set) => [set.code, set])).values()];
  return { ...cards, sets, aliases: new Map([...earlier.aliases, ...added.aliases]), kept };
}
