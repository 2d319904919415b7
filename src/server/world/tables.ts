import { EntitySchema } from "typeorm";

/** Where an account last stood on one map, in units. */
export interface Place {
  accountId: string;
  map: string;
  x: number;
  y: number;
  savedAtMs: number;
}

export const PlaceTable = new EntitySchema<Place>({
  name: "world_places",
  columns: {
    accountId: { name: "account_id", type: "uuid", primary: true },
    map: { type: "text", primary: true },
    x: { type: "integer" },
    y: { type: "integer" },
    savedAtMs: { name: "saved_at_ms", type: "bigint" },
  },
});

export const WORLD_TABLES: EntitySchema[] = [PlaceTable];
