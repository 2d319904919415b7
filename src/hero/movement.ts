import { triesUntilSuccess } from "./dice.ts";
import { type Activity, ACTIVITIES, NEVER } from "./hero.ts";
import { distanceBetween, type Point, pointAt } from "./roads.ts";
import type { Simulation } from "./simulation.ts";

/** The distance covered in one movement tick. */
export function strideOf({ stats, tuning }: Simulation): number {
  return (stats.moveSpeed * tuning.MovementTickRate) / 1000;
}

function stepsTaken({ hero, tuning }: Simulation): number {
  return hero.arrivesAt === NEVER ? 0 : Math.floor((hero.time - hero.movedAt) / tuning.MovementTickRate);
}

/** A place, with the distance covered on the road. */
export interface Whereabouts extends Point {
  along: number;
}

function takeSteps(simulation: Simulation, steps: number, place: Whereabouts): void {
  const { hero, road } = simulation;
  const walked = steps * strideOf(simulation);
  if (hero.activity === "road") {
    place.along = Math.min(road.distance, place.along + walked);
    const { x, y } = pointAt(road, place.along);
    place.x = x;
    place.y = y;
  } else {
    const dx = hero.targetX - place.x;
    const dy = hero.targetY - place.y;
    const share = Math.min(1, walked / Math.sqrt(dx * dx + dy * dy));
    place.x += dx * share;
    place.y += dy * share;
  }
}

/** Where the hero is now. It is worked out from the start of the walk, so a long walk costs no more than a step. */
export function positionOf(simulation: Simulation): Whereabouts {
  const { x, y, along } = simulation.hero;
  const place = { x, y, along };
  const steps = stepsTaken(simulation);
  if (steps > 0) takeSteps(simulation, steps, place);
  return place;
}

/** Writes the steps taken so far into the hero. Only an event or an accepted command may do so. */
export function settle(simulation: Simulation): void {
  const steps = stepsTaken(simulation);
  if (steps === 0) return;
  takeSteps(simulation, steps, simulation.hero);
  simulation.hero.movedAt += steps * simulation.tuning.MovementTickRate;
}

/** Works out the arrival of a settled hero at the present speed. */
export function planArrival(simulation: Simulation): void {
  const { hero, road, tuning } = simulation;
  const remaining =
    hero.activity === "road"
      ? road.distance - hero.along
      : distanceBetween(hero, { x: hero.targetX, y: hero.targetY }) - tuning.ExcursionArrivalEpsilonWorld;
  hero.arrivesAt = hero.movedAt + Math.max(1, Math.ceil(remaining / strideOf(simulation))) * tuning.MovementTickRate;
}

export function walkTo(simulation: Simulation, { x, y }: Point): void {
  const { hero } = simulation;
  hero.targetX = x;
  hero.targetY = y;
  hero.movedAt = hero.time;
  planArrival(simulation);
}

/** Starts an activity, standing still, and announces any excursion that this ends, starts or moves on. */
export function begin({ hero, emit }: Simulation, activity: Activity, wakeAt = NEVER): void {
  const previous = hero.activity;
  hero.activity = activity;
  hero.wakeAt = wakeAt;
  hero.arrivesAt = NEVER;
  if (!emit || previous === activity) return;

  const left = ACTIVITIES[previous].excursionKind;
  const { excursionKind: kind, excursionPhase, townTourPhase, restKind = null } = ACTIVITIES[activity];
  const phase = excursionPhase ?? townTourPhase;
  if (left && left !== kind) emit("excursion_end", { kind: left });
  if (kind && left !== kind) emit("excursion_start", { kind });
  if (kind && phase) emit("excursion_phase", { kind, phase, restKind });
}

/** The movement tick, later than `from`, on which a roll made on every tick first succeeds. */
export function firstSuccessAfter({ hero, tuning }: Simulation, from: number, chancePerTick: number): number {
  const skipped = Math.max(0, Math.floor((from - hero.time) / tuning.MovementTickRate));
  return Math.min(NEVER, hero.time + (skipped + triesUntilSuccess(hero.dice, chancePerTick)) * tuning.MovementTickRate);
}
