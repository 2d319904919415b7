import type { EntitySchema } from "typeorm";

export const HERO_TABLES: EntitySchema[] = [];
