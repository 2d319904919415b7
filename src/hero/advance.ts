import { nextBuffChangeAt, updateBuffs } from "./buffs.ts";
import { fightUntil, nextBlowAt, startFight } from "./combat.ts";
import {
  beginAdventure,
  pitchCamp,
  rejoinRoad,
  restByTheRoad,
  restInTheWilds,
  resumeAdventure,
  roamTheWilds,
} from "./excursions.ts";
import { type Activity, type Fight, type Hero, NEVER } from "./hero.ts";
import { settle } from "./movement.ts";
import { rewardVictory } from "./rewards.ts";
import { after, type Simulation } from "./simulation.ts";
import { heal } from "./stats.ts";
import { continueTour, enterTown, finishTownRest, leaveTown, visitNpc } from "./towns.ts";
import { meetMerchant, resumeRoad } from "./travel.ts";

type Step = (simulation: Simulation) => void;

const SURPRISES: Record<Hero["surprise"], Step> = {
  encounter: startFight,
  adventure: beginAdventure,
  merchant: meetMerchant,
};

function followRoad(simulation: Simulation): void {
  const { hero } = simulation;
  if (hero.time >= hero.arrivesAt) enterTown(simulation);
  else SURPRISES[hero.surprise](simulation);
}

/** What each activity does when the hero arrives or its timer runs out. */
const WHEN_DUE: Record<Activity, Step> = {
  road: followRoad,
  merchant: resumeRoad,
  roadside_out: pitchCamp,
  roadside_wild: restByTheRoad,
  roadside_return: rejoinRoad,
  adventure_out: resumeAdventure,
  adventure_wild: roamTheWilds,
  adventure_rest: restInTheWilds,
  adventure_return: rejoinRoad,
  town_rest: finishTownRest,
  tour_to_npc: visitNpc,
  tour_at_npc: continueTour,
  tour_to_center: leaveTown,
  tour_linger: leaveTown,
};

/** Takes up what a fight or a death interrupted. */
function carryOn(simulation: Simulation): void {
  const { hero, tuning } = simulation;
  hero.safeUntil = hero.time + tuning.EncounterCooldown;
  if (hero.activity === "adventure_wild") resumeAdventure(simulation);
  else resumeRoad(simulation);
}

export function revive(simulation: Simulation): void {
  const { hero, tuning } = simulation;
  hero.reviveAt = NEVER;
  heal(simulation, tuning.ReviveHp);
  simulation.emit?.("hero_revived", { hp: hero.hp });
  simulation.log?.("revival", "Rose again.");
  carryOn(simulation);
}

function endFight(simulation: Simulation, fight: Fight): void {
  const { hero, tuning } = simulation;
  hero.fight = null;
  if (hero.hp > 0) {
    rewardVictory(simulation, fight);
    return carryOn(simulation);
  }
  hero.reviveAt = after(simulation, tuning.AutoReviveAfterMs);
  hero.totals.deaths++;
  simulation.emit?.("hero_died", { killedBy: fight.enemy.name });
  simulation.log?.("death", `Fell to ${fight.enemy.name}.`);
}

function nextActionAt(hero: Hero): number {
  return hero.fight ? nextBlowAt(hero.fight) : Math.min(hero.wakeAt, hero.arrivesAt, hero.reviveAt);
}

function actUntil(simulation: Simulation, until: number): void {
  const { hero } = simulation;
  for (let dueAt = nextActionAt(hero); dueAt <= until; dueAt = nextActionAt(hero)) {
    const { fight } = hero;
    hero.time = dueAt;
    if (fight) {
      if (fightUntil(simulation, fight, until)) endFight(simulation, fight);
    } else if (hero.hp === 0) {
      revive(simulation);
    } else {
      settle(simulation);
      WHEN_DUE[hero.activity](simulation);
    }
  }
  hero.time = until;
}

/** Runs the hero forward to the last combat tick at or before `time`, jumping from event to event. An earlier time does nothing. */
export function advance(simulation: Simulation, time: number): void {
  const { hero, tuning } = simulation;
  const until = time - (time % tuning.CombatTickRate);
  if (until <= hero.time) return;
  for (let changeAt = nextBuffChangeAt(hero); changeAt <= until; changeAt = nextBuffChangeAt(hero)) {
    actUntil(simulation, changeAt);
    updateBuffs(simulation);
  }
  actUntil(simulation, until);
}

/** Before this time the hero only walks on. */
export function nextEventAt(hero: Hero): number {
  return Math.min(nextActionAt(hero), nextBuffChangeAt(hero));
}

/** The next time at which a watcher would see something change, a step included. */
export function nextChangeAt({ hero, tuning: { MovementTickRate } }: Simulation): number {
  const stepAt =
    hero.arrivesAt === NEVER ? NEVER : hero.time + MovementTickRate - ((hero.time - hero.movedAt) % MovementTickRate);
  return Math.min(stepAt, nextEventAt(hero));
}
