import type { Hero, Totals } from "./hero.ts";

export type Milestone = Pick<Hero, "time" | "level" | "totals">;

/** What happened while the owner was away. */
export interface AwaySummary extends Totals {
  awayMs: number;
  previousLevel: number;
  level: number;
}

export function milestoneOf({ time, level, totals }: Hero): Milestone {
  return { time, level, totals: { ...totals } };
}

export function summarySince(seen: Milestone, hero: Hero): AwaySummary {
  const gained = { ...hero.totals };
  for (const key of Object.keys(gained) as (keyof Totals)[]) gained[key] -= seen.totals[key];
  return { awayMs: hero.time - seen.time, previousLevel: seen.level, level: hero.level, ...gained };
}
