import type { PrintedCard } from "./card.ts";

export interface Printing {
  /** The set's code, in upper case. */
  readonly set: string;
  /** Absent when the source only lists the card's sets. */
  readonly number?: string;
  readonly rarity?: string;
  readonly scryfallId?: string;
}

export interface CardSet {
  readonly code: string;
  readonly name: string;
  readonly type?: string;
  readonly releaseDate?: string;
}

/** A card with what the catalogue knows about it beyond the rules. */
export interface CatalogueEntry {
  readonly id: string;
  readonly card: PrintedCard;
  readonly printings: readonly Printing[];
  /** The date of the file that the card's text and legality came from, when the file states one. */
  readonly asOf?: string;
}

/** Everything that a card file, or all the imports so far, hold. */
export interface CardData {
  readonly entries: readonly CatalogueEntry[];
  readonly sets: readonly CardSet[];
  /** Alternative name to card name. */
  readonly aliases: ReadonlyMap<string, string>;
}
