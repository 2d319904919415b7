import type { CardData } from "../../mtg/cards/entry.ts";
import { nameKey } from "../../mtg/cards/names.ts";
import { identityOf } from "../../mtg/cards/sources/collector.ts";
import type { SetsAndAliases } from "./storage.ts";

/** A file's cards between reading and saving. As JSON they take a third of the memory. */
export interface PackedCards extends SetsAndAliases {
  /** By identity. */
  readonly entries: ReadonlyMap<string, string>;
}

export function packForImport({ entries, sets, aliases }: CardData): PackedCards {
  // In the catalogue's own order, which leaves a server next to nothing to sort.
  const keyed = entries
    .map((entry) => ({ entry, key: nameKey(entry.card.name) }))
    .sort((a, b) => (a.key < b.key ? -1 : 1));
  return { entries: new Map(keyed.map(({ entry }) => [identityOf(entry.card), JSON.stringify(entry)])), sets, aliases };
}
