import { isBlocked, SOLID, UNITS_PER_DOT, type Collision } from "../collision.ts";
import { isTrue, type Properties, type RawObject } from "../tiled/format.ts";
import {
  forEachTile,
  isNamedBy,
  perGid,
  type Layer,
  type ObjectLayer,
  type TiledMap,
  type TileLayer,
} from "../tiled/model.ts";
import { BODY_REACH, centreOf, indexIn, tileOf, UNITS_PER_TILE, type Point } from "../units.ts";
import { extentOf, objectOutline, toUnits } from "./outline.ts";

/** A layer with more spawn tiles than this gives an even sample of them. */
const MAX_SPAWNS_PER_LAYER = 20_000;
const SPAWN_WORDS = /spawn|start(?!er)/i;

/** A named place or a spawn, in units. */
export interface Marker extends Point {
  readonly name: string;
  readonly isSpawn: boolean;
}

export function findMarkers(map: TiledMap): Marker[] {
  return map.layers.flatMap((layer) => {
    if (layer.kind === "tiles") return tileMarkers(map, layer);
    return layer.kind === "objects" ? layer.objects.flatMap((object) => objectMarker(map, layer, object)) : [];
  });
}

function saysSpawn(names: readonly (string | undefined)[], properties: Properties | undefined): boolean {
  const flags = [...(properties ?? [])].filter(([, value]) => isTrue(value)).map(([name]) => name);
  return [...names, ...flags].some((name) => name !== undefined && SPAWN_WORDS.test(name));
}

function isSpawnLayer(map: TiledMap, layer: Layer): boolean {
  return saysSpawn(layer.labels, layer.properties) || isNamedBy(map, "spawnLayers", layer);
}

function tileMarkers(map: TiledMap, layer: TileLayer): Marker[] {
  const wholeLayer = isSpawnLayer(map, layer);
  const isSpawn = perGid((gid) => {
    const tile = map.tilesets.tile(gid);
    return wholeLayer || saysSpawn([tile?.className], tile?.properties);
  });
  let count = 0;
  forEachTile(layer, (gid) => (count += Number(isSpawn(gid))));
  if (count === 0) return [];

  const stride = Math.ceil(count / MAX_SPAWNS_PER_LAYER);
  const offset = toUnits(map, layer.offset)({ x: 0, y: 0 });
  const markers: Marker[] = [];
  let seen = 0;
  forEachTile(layer, (gid, column, row) => {
    if (!isSpawn(gid) || seen++ % stride !== 0) return;
    const { x, y } = centreOf(column, row);
    markers.push({ name: layer.name, isSpawn: true, x: Math.floor(x + offset.x), y: Math.floor(y + offset.y) });
  });
  return markers;
}

function objectMarker(map: TiledMap, layer: ObjectLayer, object: RawObject): Marker[] {
  const tile = map.tilesets.tile(object.gid ?? 0);
  const names = [object.name, object.type || object.class || tile?.className];
  const isSpawn =
    names.some((name) => name?.trim().toLowerCase() === "player") ||
    saysSpawn(names, object.properties) ||
    saysSpawn([], tile?.properties) ||
    isSpawnLayer(map, layer);
  if (!isSpawn && !object.name) return [];
  const { min, max } = extentOf(objectOutline(map, layer, object));
  if (min.x > max.x) return [];
  return [
    {
      name: object.name || layer.name,
      isSpawn,
      x: Math.floor((min.x + max.x) / 2),
      y: Math.floor((min.y + max.y) / 2),
    },
  ];
}

const NUDGE_STEPS = Array.from(
  { length: (2 * BODY_REACH) / UNITS_PER_DOT + 1 },
  (_, step) => step * UNITS_PER_DOT - BODY_REACH,
);
const NUDGES = NUDGE_STEPS.flatMap((y) => NUDGE_STEPS.map((x) => ({ x, y }))).sort(
  (a, b) => Math.hypot(a.x, a.y) - Math.hypot(b.x, b.y),
);

/** The nearest position at which a body fits and still touches the point, so that it is never moved through a wall. */
export function standingPlace(collision: Collision, { x, y }: Point): Point | undefined {
  const isDeepInWall =
    collision.tiles[indexIn(collision, tileOf(x), tileOf(y))] === SOLID &&
    x % UNITS_PER_TILE !== 0 &&
    y % UNITS_PER_TILE !== 0;
  const nudge = isDeepInWall ? undefined : NUDGES.find((nudge) => !isBlocked(collision, x + nudge.x, y + nudge.y));
  return nudge && { x: x + nudge.x, y: y + nudge.y };
}
