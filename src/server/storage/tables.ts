import type { EntitySchema } from "typeorm";
import { ACCOUNT_TABLES } from "../accounts/tables.ts";
import { CARD_TABLES } from "../cards/tables.ts";
import { HERO_TABLES } from "../hero/tables.ts";
import { MTG_TABLES } from "../mtg/tables.ts";
import { WORLD_TABLES } from "../world/tables.ts";

export const TABLES: EntitySchema[] = [
  ...ACCOUNT_TABLES,
  ...WORLD_TABLES,
  ...HERO_TABLES,
  ...CARD_TABLES,
  ...MTG_TABLES,
];
