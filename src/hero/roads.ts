import { InputError } from "../shared/input-error.ts";
import type { Town } from "./content.ts";
import { rollBetween, seededDice } from "./dice.ts";
import type { Tuning } from "./tuning.ts";

const MAX_WAYPOINTS_PER_ROAD = 500;

export interface Point {
  x: number;
  y: number;
}

/** A road as it is stored. Each pair of neighbouring towns has two, one in each direction. */
export interface RoadPlan {
  readonly id: number;
  readonly fromTownId: number;
  readonly toTownId: number;
  readonly waypoints: readonly Point[];
}

export interface Segment extends Readonly<Point> {
  readonly index: number;
  /** The direction, as a unit vector. */
  readonly dx: number;
  readonly dy: number;
  /** How far along the road the segment starts. */
  readonly start: number;
  readonly length: number;
}

export interface Road extends RoadPlan {
  readonly from: Town;
  readonly to: Town;
  readonly distance: number;
  readonly segments: readonly [Segment, ...Segment[]];
}

export interface Atlas {
  /** In the order of the chain. */
  readonly towns: readonly Town[];
  readonly roads: readonly [Road, ...Road[]];
}

export function distanceBetween(from: Point, to: Point): number {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  return Math.sqrt(dx * dx + dy * dy);
}

function neighbours<Each>(list: readonly Each[]): [Each, Each][] {
  return list.slice(1).map((next, index) => [list[index] as Each, next]);
}

function measure(plan: RoadPlan, towns: readonly Town[]): Road {
  let distance = 0;
  const [first, ...rest] = neighbours(plan.waypoints).map(([from, to], index): Segment => {
    const length = distanceBetween(from, to);
    const start = distance;
    distance += length;
    return { index, x: from.x, y: from.y, dx: (to.x - from.x) / length, dy: (to.y - from.y) / length, start, length };
  });
  const from = towns.find((town) => town.id === plan.fromTownId);
  const to = towns.find((town) => town.id === plan.toTownId);
  if (!first || !from || !to) throw new InputError(`Road ${plan.id} does not join two towns.`);
  return { ...plan, from, to, distance, segments: [first, ...rest] };
}

export function atlasOf(towns: readonly Town[], plans: readonly RoadPlan[]): Atlas {
  const [first, ...rest] = plans.map((plan) => measure(plan, towns));
  if (!first) throw new InputError("The hero's map has no roads.");
  return { towns, roads: [first, ...rest] };
}

function jitteredLine(from: Town, to: Town, { WaypointSpacing, WaypointJitter }: Tuning): Point[] {
  const dice = seededDice(`road ${from.id} ${to.id}`);
  const parts = Math.max(1, Math.round(distanceBetween(from, to) / WaypointSpacing));
  if (parts >= MAX_WAYPOINTS_PER_ROAD) {
    throw new InputError(
      `The road from ${from.name} to ${to.name} needs more than ${MAX_WAYPOINTS_PER_ROAD} waypoints. Raise WaypointSpacing.`,
    );
  }
  const between = (start: number, end: number, part: number): number =>
    Math.round((start + ((end - start) * part) / parts + rollBetween(dice, -WaypointJitter, WaypointJitter)) * 100) /
    100;
  const inner = Array.from({ length: parts - 1 }, (_, index) => ({
    x: between(from.x, to.x, index + 1),
    y: between(from.y, to.y, index + 1),
  }));
  return [{ x: from.x, y: from.y }, ...inner, { x: to.x, y: to.y }];
}

/** Joins the towns in a chain. The same towns always give the same roads. */
export function layRoads(towns: readonly Town[], tuning: Tuning): Atlas {
  const plans = neighbours(towns).flatMap(([from, to], index) => {
    const waypoints = jitteredLine(from, to, tuning);
    return [
      { id: index * 2 + 1, fromTownId: from.id, toTownId: to.id, waypoints },
      { id: index * 2 + 2, fromTownId: to.id, toTownId: from.id, waypoints: waypoints.toReversed() },
    ];
  });
  return atlasOf(towns, plans);
}

/** Onward along the chain, and back the same way at either end. */
export function roadAfter({ roads }: Atlas, arrivedBy: Road): Road {
  const exits = roads.filter((road) => road.fromTownId === arrivedBy.toTownId);
  return exits.find((road) => road.toTownId !== arrivedBy.fromTownId) ?? exits[0] ?? roads[0];
}

export function segmentAt({ segments }: Road, along: number): Segment {
  for (let index = segments.length - 1; index > 0; index--) {
    const segment = segments[index] as Segment;
    if (segment.start <= along) return segment;
  }
  return segments[0];
}

export function pointAt(road: Road, along: number): Point {
  const { x, y, dx, dy, start } = segmentAt(road, along);
  return { x: x + dx * (along - start), y: y + dy * (along - start) };
}

/** How far along the road its nearest point lies. */
export function nearestAlong(road: Road, point: Point): number {
  let nearest = 0;
  let shortest = Infinity;
  for (const { x, y, dx, dy, start, length } of road.segments) {
    const into = Math.min(length, Math.max(0, (point.x - x) * dx + (point.y - y) * dy));
    const gap = distanceBetween(point, { x: x + dx * into, y: y + dy * into });
    if (gap < shortest) {
      shortest = gap;
      nearest = start + into;
    }
  }
  return nearest;
}

/** NPCs stand in a ring inside their town. */
export function npcPosition(town: Town, index: number, { TownRadius }: Tuning): Point {
  const angle = (2 * Math.PI * index) / town.npcs.length - 2;
  const offset = (unit: number): number => Math.round(unit * TownRadius * 4) / 10;
  return { x: town.x + offset(Math.cos(angle)), y: town.y + offset(Math.sin(angle)) };
}
