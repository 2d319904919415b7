import type { EntitySchema } from "typeorm";

export const MTG_TABLES: EntitySchema[] = [];
