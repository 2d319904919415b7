import { isBlocked, OPEN, type Collision } from "../collision.ts";
import type { ReadText } from "../tiled/linked-files.ts";
import { namesIn, type Findings, type TiledMap } from "../tiled/model.ts";
import { readTiledMap } from "../tiled/read-map.ts";
import { tileOf, type Point } from "../units.ts";
import { findExits, type Exits } from "./exits.ts";
import { middleOfLargestRegion } from "./open-region.ts";
import { WorkLimit } from "./raster.ts";
import { findMarkers, standingPlace, type Marker } from "./spawns.ts";
import { buildWalls } from "./walls.ts";

const MAX_WALLED_SPAWNS_LISTED = 10;

/** What the simulation needs of a map. Positions are in units. */
export interface WorldMap {
  readonly collision: Collision;
  readonly exits: Exits;
  /** Where newcomers stand: the usable spawns, or else the middle of the largest open region. */
  readonly starts: readonly Point[];
  readonly markers: readonly Marker[];
}

export interface CompiledMap extends WorldMap, Findings {
  readonly tiled: TiledMap;
  readonly blockedByTiles: number;
  /** Why nobody can play on it, if that is so. */
  readonly fatalProblem: string | undefined;
}

/** Throws an `InputError` when the text cannot be read as a map, and otherwise gives all that it could work out. */
export function compileMap(text: string, read: ReadText): CompiledMap {
  const findings: Findings = { problems: new Set(), warnings: new Set() };
  const tiled = readTiledMap(text, read, findings);
  const limit = new WorkLimit();
  const { collision, blockedByTiles } = buildWalls(tiled, limit);
  const markers = findMarkers(tiled);

  checkNamedLayers(tiled, findings);
  if (collision.tiles.every((mask) => mask === OPEN)) {
    findings.problems.add(
      'The map has no collision. Add a layer named "collision", give tiles a true "collides" property, ' +
        'or list layers in the map property "collisionLayers".',
    );
  }
  const starts = usableSpawns(collision, markers, findings);
  const fallback = starts.length === 0 && middleOfLargestRegion(tiled, collision);
  if (fallback) starts.push(fallback);

  const fatalProblem = whyUnplayable(tiled, starts);
  if (fatalProblem) findings.problems.add(fatalProblem);
  return {
    ...findings,
    tiled,
    collision,
    blockedByTiles,
    markers,
    starts,
    exits: findExits(tiled, limit),
    fatalProblem,
  };
}

/** Where a player may stand on arriving by the named entry. None if the map has no such place. */
export function placesNamed(map: WorldMap, entry: string): Point[] {
  const name = entry.toLowerCase();
  return map.markers
    .filter((marker) => marker.name.toLowerCase() === name)
    .flatMap((marker) => standingPlace(map.collision, marker) ?? []);
}

/** The place that `lot` picks among those with the entry's name, or else among the starts. */
export function arrivalPlace(map: WorldMap, entry: string, lot: number): Point {
  const named = entry === "" ? [] : placesNamed(map, entry);
  return startingPlace(map, named[lot % named.length], lot);
}

/** A saved position, unless the map has since put a wall there. Otherwise the start that `lot` picks. */
export function startingPlace(map: WorldMap, saved: Point | undefined, lot: number): Point {
  if (saved && !isBlocked(map.collision, saved.x, saved.y)) return saved;
  const start = map.starts[lot % map.starts.length];
  if (!start) throw new RangeError("The map has nowhere to stand.");
  return start;
}

function usableSpawns(collision: Collision, markers: readonly Marker[], { problems }: Findings): Point[] {
  const spawns = markers.filter((marker) => marker.isSpawn);
  if (spawns.length === 0) {
    problems.add(
      'The map has no spawn, so players start in its largest open region. Add a point object named "spawn".',
    );
  }
  let walled = 0;
  return spawns.flatMap((spawn) => {
    const place = standingPlace(collision, spawn);
    if (!place && ++walled <= MAX_WALLED_SPAWNS_LISTED) {
      const tile = `${tileOf(spawn.x)}, ${tileOf(spawn.y)}`;
      problems.add(`The spawn "${spawn.name}" at tile ${tile} is in a wall or off the map. Move it to open ground.`);
    }
    return place ?? [];
  });
}

function checkNamedLayers(map: TiledMap, { problems }: Findings): void {
  const labels = new Set(map.layers.flatMap((layer) => layer.labels.map((label) => label.trim().toLowerCase())));
  for (const property of ["collisionLayers", "spawnLayers", "aboveLayers"]) {
    for (const name of namesIn(map, property).filter((name) => !labels.has(name))) {
      problems.add(`The map property "${property}" names "${name}", which is not a layer. Correct the name.`);
    }
  }
}

function whyUnplayable({ orientation }: TiledMap, starts: readonly Point[]): string | undefined {
  if (orientation !== "orthogonal") {
    return `The map is ${orientation}, and only orthogonal maps can be played. Change Orientation under Map > Map Properties in Tiled.`;
  }
  return starts.length === 0 ? "The map has nowhere to stand. Remove the collision from some of its tiles." : undefined;
}
