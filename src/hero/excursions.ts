import { startFight } from "./combat.ts";
import { roll } from "./dice.ts";
import { NEVER } from "./hero.ts";
import { begin, firstSuccessAfter, walkTo } from "./movement.ts";
import { nearestAlong, pointAt } from "./roads.ts";
import { after, afterBetween, type Simulation } from "./simulation.ts";
import { hasHealth, heal } from "./stats.ts";
import { forestAttractor, resumeRoad } from "./travel.ts";

const REST_PULSE_MS = 1000;

function walkBack(simulation: Simulation, activity: "roadside_return" | "adventure_return"): void {
  begin(simulation, activity);
  walkTo(simulation, pointAt(simulation.road, simulation.hero.along));
}

export function returnFromRoadside(simulation: Simulation): void {
  walkBack(simulation, "roadside_return");
}

export function returnFromAdventure(simulation: Simulation): void {
  simulation.hero.along = nearestAlong(simulation.road, simulation.hero);
  walkBack(simulation, "adventure_return");
}

export function rejoinRoad(simulation: Simulation): void {
  const { hero } = simulation;
  hero.x = hero.targetX;
  hero.y = hero.targetY;
  resumeRoad(simulation);
}

export function pitchCamp(simulation: Simulation): void {
  const { hero, tuning } = simulation;
  hero.excursionEndsAt = afterBetween(simulation, tuning.RoadsideRestMinMs, tuning.RoadsideRestMaxMs);
  begin(simulation, "roadside_wild", after(simulation, REST_PULSE_MS));
}

export function restByTheRoad(simulation: Simulation): void {
  const { hero, tuning } = simulation;
  heal(simulation, tuning.RoadsideRestHpPerS);
  if (hero.time >= hero.excursionEndsAt || hasHealth(simulation, tuning.RoadsideRestExitHp))
    returnFromRoadside(simulation);
  else hero.wakeAt = Math.min(hero.excursionEndsAt, after(simulation, REST_PULSE_MS));
}

export function beginAdventure(simulation: Simulation): void {
  const { hero, road, tuning } = simulation;
  hero.totals.excursions++;
  hero.excursionEndsAt = afterBetween(simulation, tuning.AdventureDurationMinMs, tuning.AdventureDurationMaxMs);
  simulation.log?.("adventure", `Left the road to ${road.to.name} to explore the wilds.`);
  begin(simulation, "adventure_out");
  walkTo(simulation, forestAttractor(simulation, tuning.AdventureDepthWorldUnits));
}

function wander(simulation: Simulation): void {
  const { hero, tuning } = simulation;
  const retargetAt = afterBetween(simulation, tuning.AdventureWanderRetargetMinMs, tuning.AdventureWanderRetargetMaxMs);
  begin(simulation, "adventure_wild", Math.min(retargetAt, hero.encounterAt, hero.excursionEndsAt));
  const angle = 2 * Math.PI * roll(hero.dice);
  const reach = tuning.AdventureWanderRadius * Math.sqrt(roll(hero.dice));
  walkTo(simulation, { x: hero.x + Math.cos(angle) * reach, y: hero.y + Math.sin(angle) * reach });
}

/** Decides what comes next in the wilds: on getting there, and after a fight, a rest or a revival. */
export function resumeAdventure(simulation: Simulation): void {
  const { hero, tuning } = simulation;
  if (hero.time >= hero.excursionEndsAt) return returnFromAdventure(simulation);
  if (!hasHealth(simulation, tuning.LowHpThreshold)) {
    return begin(simulation, "adventure_rest", after(simulation, REST_PULSE_MS));
  }
  hero.encounterAt = firstSuccessAfter(simulation, hero.safeUntil, tuning.EncounterChancePerTick);
  wander(simulation);
}

export function roamTheWilds(simulation: Simulation): void {
  const { hero } = simulation;
  if (hero.time >= hero.excursionEndsAt) returnFromAdventure(simulation);
  else if (hero.time >= hero.encounterAt) startFight(simulation);
  else if (hero.time >= hero.wakeAt) wander(simulation);
  else hero.arrivesAt = NEVER;
}

export function restInTheWilds(simulation: Simulation): void {
  const { hero, tuning } = simulation;
  heal(simulation, tuning.AdventureRestHpPerS);
  if (hasHealth(simulation, tuning.AdventureRestTargetHp)) resumeAdventure(simulation);
  else hero.wakeAt = after(simulation, REST_PULSE_MS);
}
