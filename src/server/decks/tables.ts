import { EntitySchema } from "typeorm";
import type { TypedCard } from "../../mtg/cards/typed-card.ts";
import type { DeckFormat } from "../../mtg/decks/deck.ts";
import type { Verdicts } from "./verdicts.ts";

/** A deck is kept as its owner wrote it and read again at each use, so that a later import can only improve it. */
export interface DeckRow {
  id: string;
  accountId: string;
  name: string;
  format: DeckFormat;
  text: string;
  commanders: string[];
  customCards: TypedCard[];
  verdicts: Verdicts | null;
  updatedAt: Date;
}

export const DeckTable = new EntitySchema<DeckRow>({
  name: "mtg_decks",
  columns: {
    id: { type: "uuid", primary: true },
    accountId: { name: "account_id", type: "uuid" },
    name: { type: "text" },
    format: { type: "text" },
    text: { type: "text" },
    commanders: { type: "json" },
    customCards: { name: "custom_cards", type: "json" },
    verdicts: { type: "json", nullable: true },
    updatedAt: { name: "updated_at", type: "timestamptz" },
  },
});
