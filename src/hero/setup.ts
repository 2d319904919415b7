import type { Content } from "./content.ts";
import { seededDice } from "./dice.ts";
import { type Hero, isDead, isInTown, NEVER } from "./hero.ts";
import { begin } from "./movement.ts";
import { distanceBetween, pointAt, type Road } from "./roads.ts";
import type { Simulation } from "./simulation.ts";
import { statsOf } from "./stats.ts";
import { resumeRoad } from "./travel.ts";

function simulationOf(hero: Hero, content: Content, road: Road): Simulation {
  return {
    hero,
    content,
    tuning: content.tuning,
    road,
    stats: statsOf(hero, content),
    emit: undefined,
    log: undefined,
  };
}

/** A level 1 hero, setting out from the first town. The seed decides everything that the player does not. */
export function newHero(content: Content, seed: string): Simulation {
  const { tuning, atlas } = content;
  const [road] = atlas.roads;
  const { x, y } = road.from;
  const hero: Hero = {
    time: 0,
    dice: seededDice(seed),
    level: 1,
    xp: 0,
    hp: 0,
    gold: tuning.StartingGold,
    potions: Math.min(tuning.StartingPotions, tuning.MaxPotions),
    weapon: null,
    armor: null,
    buffs: [],
    spentCharges: [],
    chargesRefillAt: NEVER,
    quests: [],
    activity: "road",
    wakeAt: NEVER,
    fight: null,
    reviveAt: NEVER,
    x,
    y,
    movedAt: 0,
    targetX: x,
    targetY: y,
    arrivesAt: NEVER,
    roadId: road.id,
    along: 0,
    surprise: "encounter",
    safeUntil: 0,
    encounterAt: NEVER,
    excursionEndsAt: NEVER,
    tourStop: 0,
    lingerUntil: 0,
    visitedTownIds: [road.from.id],
    totals: {
      kills: 0,
      eliteKills: 0,
      deaths: 0,
      townVisits: 0,
      excursions: 0,
      xpGained: 0,
      goldGained: 0,
      itemsFound: 0,
      potionsFound: 0,
      questsClaimed: 0,
    },
  };
  const simulation = simulationOf(hero, content, road);
  hero.hp = simulation.stats.maxHp;
  resumeRoad(simulation);
  return simulation;
}

function fitsRoad(hero: Hero, road: Road, { tuning }: Content): boolean {
  if (isInTown(hero)) return distanceBetween(hero, road.to) <= tuning.TownRadius;
  return (
    hero.activity !== "road" || distanceBetween(hero, pointAt(road, hero.along)) <= tuning.ExcursionArrivalEpsilonWorld
  );
}

/** Puts a saved hero back in play. If the operator has since changed the content, the hero is fitted to it. */
export function resumeHero(content: Content, hero: Hero): Simulation {
  const { roads } = content.atlas;
  const saved = roads.find((road) => road.id === hero.roadId && fitsRoad(hero, road, content));
  const road = saved ?? roads.reduce((a, b) => (distanceBetween(hero, b.from) < distanceBetween(hero, a.from) ? b : a));
  const simulation = simulationOf(hero, content, road);
  hero.hp = Math.min(hero.hp, simulation.stats.maxHp);
  hero.quests = hero.quests.filter(({ id }) => content.quests.some((quest) => quest.id === id));
  if (!saved) {
    Object.assign(hero, { roadId: road.id, along: 0, x: road.from.x, y: road.from.y });
    begin(simulation, "road");
    if (!hero.fight && !isDead(hero)) resumeRoad(simulation);
  }
  return simulation;
}
