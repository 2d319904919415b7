import type { EntitySchema } from "typeorm";
import { DeckTable } from "../decks/tables.ts";

/** The cards and sets are read and written in bulk, in plain SQL. */
export const CARD_TABLES: EntitySchema[] = [DeckTable];
