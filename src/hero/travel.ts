import { NEVER } from "./hero.ts";
import { begin, firstSuccessAfter, walkTo } from "./movement.ts";
import type { HeroEvents } from "./events.ts";
import { type Point, segmentAt } from "./roads.ts";
import { pick, roll, rollBetween } from "./dice.ts";
import { after, type Simulation } from "./simulation.ts";
import { hasHealth, priceOf } from "./stats.ts";

export function routeOf({ road, stats }: Simulation): HeroEvents["route_assigned"] {
  return { roadId: road.id, waypoints: road.waypoints, destinationTownId: road.toTownId, speed: stats.moveSpeed };
}

/** A place in the forest, to one side of the road and a little ahead. */
export function forestAttractor({ hero, road }: Simulation, depth: number): Point {
  const { dx, dy } = segmentAt(road, hero.along);
  const aside = roll(hero.dice) < 0.5 ? depth : -depth;
  const ahead = rollBetween(hero.dice, 0, depth / 3);
  return { x: hero.x - dy * aside + dx * ahead, y: hero.y + dx * aside + dy * ahead };
}

function beginRoadsideRest(simulation: Simulation): void {
  simulation.hero.totals.excursions++;
  begin(simulation, "roadside_out");
  walkTo(simulation, forestAttractor(simulation, simulation.tuning.RoadsideDepthWorldUnits));
}

/** Rolls what the road brings next, and when. Nothing happens inside a town's radius. */
function planSurprise(simulation: Simulation): void {
  const { hero, road, stats, tuning } = simulation;
  const leavesTownAt = hero.time + ((tuning.TownRadius - hero.along) / stats.moveSpeed) * 1000;
  const entersTownAt = hero.time + ((road.distance - tuning.TownRadius - hero.along) / stats.moveSpeed) * 1000;
  const encounterAt = firstSuccessAfter(
    simulation,
    Math.max(leavesTownAt, hero.safeUntil),
    tuning.EncounterChancePerTick,
  );
  const adventureAt = firstSuccessAfter(simulation, leavesTownAt, tuning.AdventureChancePerTick);
  const merchantAt = firstSuccessAfter(simulation, leavesTownAt, tuning.MerchantChancePerTick);
  const firstAt = Math.min(encounterAt, adventureAt, merchantAt);

  if (hero.time === 0 && encounterAt !== NEVER) {
    // A new player should not have to wait for luck to see a fight.
    hero.surprise = "encounter";
    hero.wakeAt = Math.min(encounterAt, after(simulation, tuning.FirstEncounterWithinMs));
  } else if (firstAt < entersTownAt) {
    hero.surprise = firstAt === encounterAt ? "encounter" : firstAt === adventureAt ? "adventure" : "merchant";
    hero.wakeAt = firstAt;
  }
}

/** Carries on from the hero's place on the road: toward the next town, or aside to rest when badly hurt. */
export function resumeRoad(simulation: Simulation): void {
  begin(simulation, "road");
  if (!hasHealth(simulation, simulation.tuning.LowHpThreshold)) return beginRoadsideRest(simulation);
  walkTo(simulation, simulation.road.to);
  planSurprise(simulation);
}

export function merchantOffer(simulation: Simulation): HeroEvents["npc_encounter"] {
  const { hero, content, tuning } = simulation;
  const { id, name, dialogues } = content.merchant;
  // A copy of the dice: the greeting is the same each time it is asked for, and changes nothing.
  const dialogue = pick({ ...hero.dice }, dialogues);
  return {
    npcId: id,
    npcName: name,
    role: "wandering_merchant",
    dialogue,
    cost: priceOf(simulation, tuning.AlmsPrice),
  };
}

export function meetMerchant(simulation: Simulation): void {
  begin(simulation, "merchant", after(simulation, simulation.tuning.MerchantWaitMs));
  simulation.emit?.("npc_encounter", merchantOffer(simulation));
}
