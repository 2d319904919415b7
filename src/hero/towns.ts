import { roll } from "./dice.ts";
import type { HeroEvents } from "./events.ts";
import { begin, walkTo } from "./movement.ts";
import { offersOf } from "./quests.ts";
import { npcPosition, roadAfter } from "./roads.ts";
import { after, afterBetween, type Simulation } from "./simulation.ts";
import { heal } from "./stats.ts";
import { resumeRoad, routeOf } from "./travel.ts";

/** Tells a listener about the town that the hero is in, and the quests on offer there. */
export function announceTown(simulation: Simulation): void {
  const { hero, road, emit } = simulation;
  if (!emit) return;
  const { id: townId, name: townName, biome, npcs } = road.to;
  const arrival: HeroEvents["town_enter"] = {
    townId,
    townName,
    biome,
    npcs: npcs.map(({ id, name, type }) => ({ id, name, type })),
    restDurationMs: hero.activity === "town_rest" ? hero.wakeAt - hero.time : 0,
  };
  emit("town_enter", arrival);
  for (const offer of npcs.flatMap((npc) => offersOf(simulation, npc))) emit("quest_available", offer);
}

export function enterTown(simulation: Simulation): void {
  const { hero, road, tuning } = simulation;
  hero.totals.townVisits++;
  if (!hero.visitedTownIds.includes(road.to.id)) hero.visitedTownIds.push(road.to.id);
  begin(simulation, "town_rest", afterBetween(simulation, tuning.TownRestMin, tuning.TownRestMax));
  simulation.log?.("town", `Reached ${road.to.name}.`);
  announceTown(simulation);
}

/** Leaves by the next road, unless the player is still talking to someone. */
export function leaveTown(simulation: Simulation): void {
  const { hero, content } = simulation;
  if (hero.time < hero.lingerUntil) return begin(simulation, "tour_linger", hero.lingerUntil);
  const road = roadAfter(content.atlas, simulation.road);
  simulation.road = road;
  hero.roadId = road.id;
  hero.along = 0;
  hero.x = road.from.x;
  hero.y = road.from.y;
  begin(simulation, "road");
  simulation.emit?.("town_exit", {});
  simulation.emit?.("route_assigned", routeOf(simulation));
  resumeRoad(simulation);
}

function walkToStop(simulation: Simulation, stop: number): void {
  const { hero, road, tuning } = simulation;
  const isOver = stop >= road.to.npcs.length;
  hero.tourStop = stop;
  begin(simulation, isOver ? "tour_to_center" : "tour_to_npc");
  walkTo(simulation, isOver ? road.to : npcPosition(road.to, stop, tuning));
}

export function finishTownRest(simulation: Simulation): void {
  const { hero, tuning } = simulation;
  heal(simulation, tuning.TownRestHeal);
  if (roll(hero.dice) >= tuning.TownTourChance) return leaveTown(simulation);
  hero.totals.excursions++;
  walkToStop(simulation, 0);
}

export function visitNpc(simulation: Simulation): void {
  begin(simulation, "tour_at_npc", after(simulation, simulation.tuning.TownNpcVisitMs));
}

export function continueTour(simulation: Simulation): void {
  walkToStop(simulation, simulation.hero.tourStop + 1);
}
