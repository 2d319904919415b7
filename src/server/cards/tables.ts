import type { EntitySchema } from "typeorm";

export const CARD_TABLES: EntitySchema[] = [];
