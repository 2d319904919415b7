import { InputError } from "../../shared/input-error.ts";
import { DOTS_PER_TILE } from "../collision.ts";
import type { Properties } from "../tiled/format.ts";
import { forEachTile, perGid, type TiledMap } from "../tiled/model.ts";
import { indexIn, tileOf, UNITS_PER_TILE, type Bounds } from "../units.ts";
import { extentOf, objectOutline } from "./outline.ts";
import { scan, type WorkLimit } from "./raster.ts";

const MAX_TARGETS = 65_535;

export interface Exit {
  /** A path from this map's folder, or nothing for this same map. */
  readonly map: string;
  /** The object or layer to arrive at, or nothing for any spawn. */
  readonly entry: string;
}

export interface Exits extends Bounds {
  readonly targets: readonly Exit[];
  /** For each tile, 0 or one more than an index into `targets`. */
  readonly tiles: Uint16Array;
}

export function exitAt(exits: Exits, x: number, y: number): Exit | undefined {
  if (exits.targets.length === 0) return undefined;
  const number = exits.tiles[indexIn(exits, tileOf(x), tileOf(y))];
  return number ? exits.targets[number - 1] : undefined;
}

/** An `exit` or `exitUrl` property on an object, a tile or a layer makes an exit of every tile that it touches. */
export function findExits(map: TiledMap, limit: WorkLimit): Exits {
  const { left, top, width, height } = map;
  const tiles = new Uint16Array(width * height);
  const numbers = new Map<string, number>();

  const numberFor = (...sources: (Properties | undefined)[]): number => {
    const target = sources
      .flatMap((properties) => [properties?.get("exit"), properties?.get("exiturl")])
      .find((value): value is string => typeof value === "string" && value.trim() !== "")
      ?.trim();
    if (target === undefined) return 0;
    if (!numbers.has(target)) numbers.set(target, numbers.size + 1);
    if (numbers.size > MAX_TARGETS) throw new InputError(`The map's exits lead to more than ${MAX_TARGETS} places.`);
    return numbers.get(target) ?? 0;
  };
  const mark = (number: number, column: number, row: number): void => {
    if (number) tiles[indexIn(map, column, row)] = number;
  };

  for (const layer of map.layers) {
    if (layer.kind === "tiles") {
      const numberOfTile = perGid((gid) => numberFor(map.tilesets.tile(gid)?.properties, layer.properties));
      const across = Math.round(layer.offset.x / map.tileWidth);
      const down = Math.round(layer.offset.y / map.tileHeight);
      forEachTile(layer, (gid, column, row) => mark(numberOfTile(gid), column + across, row + down));
    } else if (layer.kind === "objects") {
      for (const object of layer.objects) {
        const number = numberFor(object.properties, map.tilesets.tile(object.gid ?? 0)?.properties, layer.properties);
        if (!number) continue;
        const outline = objectOutline(map, layer, object);
        const { min, max } = extentOf(outline);
        if (max.x - min.x + max.y - min.y < UNITS_PER_TILE) mark(number, tileOf(min.x), tileOf(min.y));
        scan(outline, map, limit, (row, lines) => {
          for (const [first, last] of lines.flat()) {
            const firstColumn = Math.max(Math.floor(first / DOTS_PER_TILE), left);
            const lastColumn = Math.min(Math.floor(last / DOTS_PER_TILE), left + width - 1);
            if (firstColumn > lastColumn) continue;
            limit.spend(1 + ((lastColumn - firstColumn) >> 5));
            tiles.fill(number, indexIn(map, firstColumn, row), indexIn(map, lastColumn, row) + 1);
          }
        });
      }
    }
  }
  return { left, top, width, height, tiles, targets: [...numbers.keys()].map(parseTarget) };
}

function parseTarget(target: string): Exit {
  const [map = "", ...entry] = target.split("#");
  return { map: map.replaceAll("\\", "/"), entry: entry.join("#") };
}
