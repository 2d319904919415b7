import { dirname, resolve } from "node:path";
import { InputError } from "../../shared/input-error.ts";
import { GID_MASK } from "../../world/client-map.ts";
import { OPEN } from "../../world/collision.ts";
import { placesNamed, type CompiledMap } from "../../world/map/compile.ts";
import type { Exit } from "../../world/map/exits.ts";
import { mapForClient } from "../../world/map/for-client.ts";
import { forEachTile } from "../../world/tiled/model.ts";
import { tileOf, type Point } from "../../world/units.ts";
import { isFile, loadMapFile, withMapExtensions } from "./map-file.ts";

/** Positions are in tiles. A figure that could not be worked out is null. */
export interface MapReport {
  readonly width: number | null;
  readonly height: number | null;
  readonly origin: Point | null;
  readonly tiles: number | null;
  readonly gidSum: number | null;
  readonly blockedByTiles: number | null;
  /** Cells that any wall touches, shapes and objects included. */
  readonly blocked: number | null;
  readonly spawns: readonly Point[];
  /** Where the first player will stand. */
  readonly start: Point | null;
  readonly exits: readonly Exit[];
  readonly playable: boolean;
  readonly problems: readonly string[];
  readonly warnings: readonly string[];
}

export function checkMapFile(path: string): MapReport {
  const map = tryToLoad(path);
  if (map instanceof InputError) {
    return {
      ...{ width: null, height: null, origin: null, tiles: null, gidSum: null, blockedByTiles: null, blocked: null },
      ...{ spawns: [], start: null, exits: [], playable: false, problems: [map.message], warnings: [] },
    };
  }

  let tiles = 0;
  let gidSum = 0;
  for (const layer of map.tiled.layers.filter((layer) => layer.kind === "tiles")) {
    forEachTile(layer, (gid) => {
      tiles++;
      gidSum += gid & GID_MASK;
    });
  }
  const toTile = ({ x, y }: Point): Point => ({ x: tileOf(x), y: tileOf(y) });
  const { left, top, width, height } = map.tiled;
  return {
    ...{ width, height, origin: { x: left, y: top }, tiles, gidSum, blockedByTiles: map.blockedByTiles },
    blocked: map.collision.tiles.reduce((count, mask) => count + Number(mask !== OPEN), 0),
    spawns: map.markers.filter((marker) => marker.isSpawn).map(toTile),
    start: map.starts[0] ? toTile(map.starts[0]) : null,
    exits: map.exits.targets,
    playable: map.fatalProblem === undefined,
    problems: [...map.problems],
    warnings: [...map.warnings, ...missingImages(path, map), ...brokenExits(path, map)],
  };
}

function tryToLoad(path: string): CompiledMap | InputError {
  try {
    return loadMapFile(path);
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

function missingImages(path: string, map: CompiledMap): string[] {
  return mapForClient(path, map)
    .images.filter((image) => !isFile(resolve(dirname(path), image)))
    .map((image) => `The image "${image}" is missing, so it will not be drawn. Put it at that path from the map.`);
}

function brokenExits(path: string, map: CompiledMap): string[] {
  const loaded = new Map<string, CompiledMap | InputError>([[path, map]]);
  return map.exits.targets.flatMap(({ map: written, entry }) => {
    const file = written === "" ? path : withMapExtensions(resolve(dirname(path), written)).find(isFile);
    if (!file) return `An exit leads to "${written}", which is not a map file. Give a path from this map's folder.`;
    if (entry === "") return [];
    const target = loaded.get(file) ?? tryToLoad(file);
    loaded.set(file, target);
    if (target instanceof InputError) return `An exit leads to "${written}", which cannot be read: ${target.message}`;
    if (placesNamed(target, entry).length > 0) return [];
    return `An exit leads to "${written}#${entry}", but no object of that name is on open ground there. Add one.`;
  });
}
