import { z } from "zod";
import { LOG_KINDS } from "../src/hero/events.ts";
import type { Npc, Town } from "../src/hero/content.ts";
import type { Point, RoadPlan } from "../src/hero/roads.ts";
import type { AwaySummary } from "../src/hero/summary.ts";
import type { HeroView } from "../src/hero/view.ts";
import { DisplayName, Paging } from "./common.ts";

/** The fields of `state.hero`, with what only the owner is told. */
export interface HeroJson extends HeroView {
  name: string;
  roomId: string;
  allowSpectators: boolean;
  /** What has happened since the owner last watched. */
  away: AwaySummary;
}

export interface HeroMap {
  towns: (Omit<Town, "npcs"> & { radius: number; npcs: (Omit<Npc, "dialogue"> & Point)[] })[];
  roads: (RoadPlan & { distance: number })[];
  movementTickMs: number;
}

export const HeroName = z.object({ name: DisplayName });

export const AdventureLogQuery = Paging.extend({ before: z.coerce.number().int().min(1).optional() });
export type AdventureLogQuery = z.infer<typeof AdventureLogQuery>;

export const AdventureLog = z.object({
  entries: z.array(z.object({ id: z.int(), at: z.iso.datetime(), kind: z.enum(LOG_KINDS), message: z.string() })),
  /** Pass it as `before` for the next page. Null on the last. */
  nextBefore: z.int().nullable(),
});
export type AdventureLog = z.infer<typeof AdventureLog>;
