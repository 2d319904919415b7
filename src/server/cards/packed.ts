import type { CardData, CatalogueEntry } from "../../mtg/cards/entry.ts";
import { nameKey } from "../../mtg/cards/names.ts";
import { identityOf } from "../../mtg/cards/sources/collector.ts";
import type { SetsAndAliases } from "./storage.ts";

/** A file's cards between reading and saving: JSON outside the heap, which V8 lets grow to several times what it holds. */
export interface PackedCards extends SetsAndAliases {
  readonly bytes: Uint8Array<ArrayBuffer>;
  /** Where in `bytes` each card is, by identity. */
  readonly entries: ReadonlyMap<string, readonly [start: number, end: number]>;
}

export function packForImport({ entries, sets, aliases }: CardData): PackedCards {
  // In the catalogue's own order, which leaves a server next to nothing to sort.
  const keyed = entries
    .map((entry) => ({ entry, key: nameKey(entry.card.name) }))
    .sort((a, b) => (a.key < b.key ? -1 : 1));
  const bytes = Buffer.allocUnsafeSlow(
    entries.reduce((sum, entry) => sum + Buffer.byteLength(JSON.stringify(entry)), 0),
  );
  const places = new Map<string, [number, number]>();
  let end = 0;
  for (const { entry } of keyed)
    places.set(identityOf(entry.card), [end, (end += bytes.write(JSON.stringify(entry), end))]);
  return { bytes, entries: places, sets, aliases };
}

export function unpack({ bytes, entries }: PackedCards, identity: string): CatalogueEntry | undefined {
  const place = entries.get(identity);
  return place && (JSON.parse(Buffer.from(bytes.buffer).toString("utf8", ...place)) as CatalogueEntry);
}
