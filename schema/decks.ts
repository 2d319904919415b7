import { z } from "zod";
import { COLORS } from "../src/mtg/cards/card.ts";
import { typedCardShape } from "../src/mtg/cards/typed-card.ts";
import { DECK_FORMATS, MAX_DECK_CHARACTERS, PROBLEM_CODES } from "../src/mtg/decks/deck.ts";
import { Card } from "./cards.ts";
import { lineOfText, Paging } from "./common.ts";

const Format = z.enum(DECK_FORMATS);
const Names = z.array(z.string()).readonly();

export const DeckUpload = z.object({
  name: lineOfText(100).optional().describe("By default the name in the file"),
  text: z.string().max(MAX_DECK_CHARACTERS).describe("The content of a deck file of any kind"),
  format: Format.optional().describe("By default Commander if the list looks like that, and otherwise casual"),
  commanders: z.array(lineOfText(300)).max(2).default([]).describe("Overrides the file's commanders"),
  customCards: z
    .array(typedCardShape)
    .max(100)
    .default([])
    .describe("Cards that the catalogue lacks, for tables that waive legality"),
});
export type DeckUpload = z.infer<typeof DeckUpload>;

/** The rules of the table at which a deck is to be played. */
export const DeckRulesQuery = z.object({
  format: Format.optional().describe("By default the deck's own"),
  waiveLegality: z.stringbool().optional(),
  refuseManual: z.stringbool().optional(),
});

const Status = z.enum(["FINAL", "DRAFT"]).describe("FINAL when the deck is legal");
export const DeckListQuery = Paging.extend({ ...DeckRulesQuery.shape, status: Status.optional() });

const DeckReport = z.object({
  format: Format,
  legal: z.boolean(),
  main: z.int(),
  sideboard: z.int(),
  commanders: z.int(),
  unknown: z
    .array(z.object({ name: z.string(), line: z.int(), count: z.int(), suggestion: z.string().optional() }))
    .readonly(),
  unknownLegality: Names,
  manual: Names,
  commanderChoices: Names,
  problems: z
    .array(z.object({ code: z.enum(PROBLEM_CODES), message: z.string(), line: z.int().optional() }))
    .readonly(),
  notes: z.array(z.object({ message: z.string(), line: z.int().optional() })).readonly(),
});

export const DeckCheck = DeckReport.extend({
  name: z.string(),
  cards: z.array(z.object({ section: z.enum(["commander", "main", "sideboard"]), count: z.int(), card: Card })),
});
export type DeckCheck = z.infer<typeof DeckCheck>;

export const DeckDetail = DeckCheck.extend({ id: z.string(), status: Status, source: DeckUpload });
export type DeckDetail = z.infer<typeof DeckDetail>;

export const DeckSummary = z.object({
  id: z.string(),
  name: z.string(),
  description: z.string().optional(),
  format: Format,
  status: Status,
  size: z.int(),
  colors: z.array(z.enum(COLORS)),
  commanders: Names,
  manual: z.int().describe("How many of its different cards are not wholly enforced"),
  problem: z.string().optional().describe("The first reason against it"),
});
export type DeckSummary = z.infer<typeof DeckSummary>;
