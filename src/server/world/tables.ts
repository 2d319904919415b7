import type { EntitySchema } from "typeorm";

export const WORLD_TABLES: EntitySchema[] = [];
