import { z } from "zod";
import { COLORS, RATED_FORMATS } from "../src/mtg/cards/card.ts";
import { Paging } from "./common.ts";

const Colors = z.array(z.enum(COLORS)).readonly();
const Words = z.array(z.string()).readonly();

const Face = z.object({
  name: z.string(),
  manaCost: z.string().optional(),
  colors: Colors,
  supertypes: Words,
  types: Words,
  subtypes: Words,
  text: z.string(),
  power: z.string().optional(),
  toughness: z.string().optional(),
  loyalty: z.string().optional(),
  defense: z.string().optional(),
});

export const Card = z.object({
  id: z.string(),
  name: z.string(),
  layout: z.string(),
  faces: z.array(Face).readonly(),
  manaValue: z.number(),
  colorIdentity: Colors,
  legalities: z
    .partialRecord(z.enum(RATED_FORMATS), z.enum(["legal", "restricted", "banned"]))
    .optional()
    .describe("Absent when legality is unknown. A format that is missing does not allow the card."),
  unread: Words.describe("The lines that the engine does not enforce"),
});
export type Card = z.infer<typeof Card>;

const Printing = z.object({
  set: z.string(),
  number: z.string().optional(),
  rarity: z.string().optional(),
  scryfallId: z.string().optional(),
});

export const CardDetail = Card.extend({ printings: z.array(Printing).readonly() });
export type CardDetail = z.infer<typeof CardDetail>;

export const CardSet = z.object({
  code: z.string(),
  name: z.string(),
  type: z.string().optional(),
  releaseDate: z.string().optional(),
});

export interface Page<Item> {
  readonly items: Item[];
  readonly total: number;
  readonly limit: number;
  readonly offset: number;
}

export function pageShape<Item>(item: z.ZodType<Item>): z.ZodType<Page<Item>> {
  return z.object({ items: z.array(item), total: z.int(), limit: z.int(), offset: z.int() });
}

export function pageOf<Item>(all: readonly Item[], { limit, offset }: z.infer<typeof Paging>): Page<Item> {
  return { items: all.slice(offset, offset + limit), total: all.length, limit, offset };
}

export const CardSearch = Paging.extend({
  q: z.string().max(200).optional().describe("Words of the name, in any order"),
  text: z.string().max(200).optional().describe("A phrase of the rules text"),
  type: z.string().max(100).optional().describe("Supertypes, types and subtypes"),
  identity: z
    .string()
    .regex(/^[WUBRGC]{1,6}$/i, "must be letters from WUBRG, or C for colourless")
    .transform((letters) => COLORS.filter((color) => letters.toUpperCase().includes(color)))
    .optional()
    .describe("The colour identity lies within these colours"),
  format: z.enum(RATED_FORMATS).optional(),
  manaValue: z.coerce.number().min(0).optional(),
  set: z.string().max(20).optional(),
});

export const CatalogueStatus = z.object({
  cards: z.int(),
  imported: z.int().describe("0 while there is only the starter set"),
  importedAt: z.iso.datetime().nullable(),
});
export type CatalogueStatus = z.infer<typeof CatalogueStatus>;

const ImportProgress = z.object({
  phase: z.enum(["reading", "saving"]),
  done: z.number().describe("Bytes while reading, and cards while saving"),
  total: z.number().describe("0 when it is not known"),
});
export type ImportProgress = z.infer<typeof ImportProgress>;

const ImportResult = z.object({
  imported: z.int().describe("The cards in the file"),
  kept: z.int().describe("Those of them that an earlier import had in a newer version"),
  sets: z.int(),
  aliases: z.int(),
  total: z.int().describe("The cards of all imports"),
});
export type ImportResult = z.infer<typeof ImportResult>;

export const ImportState = z.discriminatedUnion("state", [
  z.object({ state: z.literal("idle") }),
  ImportProgress.extend({ state: z.literal("running") }),
  ImportResult.extend({ state: z.literal("done") }),
  z.object({ state: z.literal("failed"), message: z.string() }),
]);
export type ImportState = z.infer<typeof ImportState>;
