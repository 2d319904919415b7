import { posix } from "node:path";
import { GID_MASK } from "../client-map.ts";
import type { Point } from "../units.ts";
import { NO_PROPERTIES, type Properties, type RawObject, type RawTile, type RawTileset } from "./format.ts";

/** Everything known about one tile, in pixels. */
export interface Tile {
  readonly className: string;
  readonly properties: Properties;
  readonly shapes: readonly RawObject[];
  /** A path from the map's folder. */
  readonly image: string | undefined;
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  readonly offset: Point;
  /** The point of a tile object that its position names, as a fraction of its size. */
  readonly anchor: Point;
  readonly animation: readonly { gid: number; durationMs: number }[] | undefined;
}

interface Tileset {
  readonly firstGid: number;
  readonly path: string | undefined;
  /** Absent when its file could not be read. */
  readonly raw: RawTileset | undefined;
  readonly tiles: ReadonlyMap<number, RawTile>;
}

/** Resolves a path written in the file at `from`. Both are paths from the map's folder. */
export function pathFrom(from: string | undefined, written: string): string {
  const path = written.replaceAll("\\", "/");
  return /^(\/|[a-z]+:)/i.test(path) ? path : posix.join(posix.dirname(from ?? "."), path);
}

export class Tilesets {
  private readonly sets: Tileset[] = [];
  private readonly known = new Map<number, Tile | undefined>();

  add(firstGid: number, raw: RawTileset | undefined, path?: string): void {
    const given = raw?.tiles ?? [];
    const tiles = Array.isArray(given)
      ? given.map((tile) => [tile.id, tile] as const)
      : Object.entries(given).map(([id, tile]) => [Number(id), tile] as const);
    this.sets.push({ firstGid, path, raw, tiles: new Map(tiles) });
    this.sets.sort((a, b) => a.firstGid - b.firstGid);
  }

  firstGidOf(path: string): number | undefined {
    return this.sets.find((set) => set.path === path)?.firstGid;
  }

  /** The tile for a gid, whatever its flip bits. */
  tile(flippedGid: number): Tile | undefined {
    const gid = flippedGid & GID_MASK;
    const known = this.known.get(gid);
    if (known || this.known.has(gid)) return known;
    const set = this.sets.findLast(({ firstGid }) => firstGid <= gid);
    const tile = set && describe(set, gid - set.firstGid);
    this.known.set(gid, tile);
    return tile;
  }
}

function describe({ raw, tiles, path, firstGid }: Tileset, id: number): Tile | undefined {
  if (!raw) return undefined;
  const own = tiles.get(id);
  const image = own?.image ?? raw.image;
  return {
    className: own?.type ?? own?.class ?? "",
    properties: raw.tileproperties[id] ?? own?.properties ?? NO_PROPERTIES,
    shapes: own?.objectgroup?.objects ?? [],
    image: image ? pathFrom(path, image) : undefined,
    ...(own?.image ? ownPicture(raw, own) : placeInSheet(raw, id)),
    offset: raw.tileoffset,
    anchor: anchorFor(raw.objectalignment),
    animation: own?.animation?.map(({ tileid, duration }) => ({ gid: firstGid + tileid, durationMs: duration })),
  };
}

type Picture = Pick<Tile, "x" | "y" | "width" | "height">;

function ownPicture(raw: RawTileset, { x, y, width, height, imagewidth, imageheight }: RawTile): Picture {
  return { x, y, width: width ?? imagewidth ?? raw.tilewidth, height: height ?? imageheight ?? raw.tileheight };
}

function placeInSheet(raw: RawTileset, id: number): Picture {
  const { tilewidth: width, tileheight: height, margin, spacing } = raw;
  const columns = raw.columns || Math.floor(((raw.imagewidth ?? 0) - margin + spacing) / (width + spacing)) || 1;
  const x = margin + (id % columns) * (width + spacing);
  return { x, y: margin + Math.floor(id / columns) * (height + spacing), width, height };
}

function anchorFor(alignment: string): Point {
  if (alignment === "unspecified") return { x: 0, y: 1 };
  return {
    x: alignment.endsWith("left") ? 0 : alignment.endsWith("right") ? 1 : 0.5,
    y: alignment.startsWith("top") ? 0 : alignment.startsWith("bottom") ? 1 : 0.5,
  };
}
