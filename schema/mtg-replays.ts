import { z } from "zod";
import { DECK_FORMATS } from "../src/mtg/decks/deck.ts";
import type { TableView } from "../src/mtg/engine/index.ts";
import type { LogEntry } from "../src/mtg/table/public.ts";
import { Paging } from "./common.ts";

export const ReplaySummary = z.object({
  id: z.string(),
  roomId: z.string(),
  name: z.string(),
  format: z.enum(DECK_FORMATS),
  players: z.array(z.string()).describe("Names, by seat"),
  winners: z.array(z.int()).readonly(),
  turns: z.int(),
  frames: z.int(),
  open: z.boolean().describe("Whether it shows every hand"),
  startedAt: z.iso.datetime(),
  finishedAt: z.iso.datetime(),
  seat: z.int().optional().describe("The caller's seat, if they played"),
});
export type ReplaySummary = z.infer<typeof ReplaySummary>;

export const ReplayListQuery = Paging.extend({
  scope: z.enum(["mine", "public"]).default("mine").describe("Public games are those that anyone could have watched"),
});

export const ReplayFramesQuery = z.object({
  from: z.coerce.number().int().min(0).default(0),
  limit: z.coerce.number().int().min(1).max(100).default(20),
});

export const ReplayFrame = z.object({
  index: z.int(),
  board: z.looseObject({}).describe("A TableView") as unknown as z.ZodType<TableView>,
  log: z.array(z.looseObject({})).describe("What led to it from the frame before") as unknown as z.ZodType<LogEntry[]>,
});
export type ReplayFrame = z.infer<typeof ReplayFrame>;

export const ReplayVerdict = z.object({
  verified: z.boolean(),
  moves: z.int().describe("How many moves gave the stored events"),
  problem: z.string().optional(),
});
export type ReplayVerdict = z.infer<typeof ReplayVerdict>;
