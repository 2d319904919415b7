import type { Content } from "./content.ts";
import { rollBetween } from "./dice.ts";
import type { Emit, Log } from "./events.ts";
import type { Hero } from "./hero.ts";
import type { Road } from "./roads.ts";
import type { Stats } from "./stats.ts";
import type { Tuning } from "./tuning.ts";

/** A hero in play: the saved state, the rules' data, what follows from the two, and who is listening. */
export interface Simulation {
  readonly hero: Hero;
  readonly content: Content;
  readonly tuning: Tuning;
  road: Road;
  stats: Stats;
  /** Call these with `?.`, so that no payload is built while nobody listens. */
  emit: Emit | undefined;
  log: Log | undefined;
}

/** The combat tick nearest to `ms` from now, and never the present one. */
export function after({ hero, tuning }: Simulation, ms: number): number {
  return hero.time + Math.max(1, Math.round(ms / tuning.CombatTickRate)) * tuning.CombatTickRate;
}

export function afterBetween(simulation: Simulation, leastMs: number, mostMs: number): number {
  return after(simulation, rollBetween(simulation.hero.dice, leastMs, mostMs));
}
