import type { Bounds, Point } from "../units.ts";
import type { Properties, RawObject } from "./format.ts";
import type { Tilesets } from "./tilesets.ts";

/** A layer with what it inherits from its groups already applied. */
interface LayerBase {
  readonly name: string;
  /** Its own name and class, and those of the groups around it. */
  readonly labels: readonly string[];
  readonly properties: Properties;
  readonly visible: boolean;
  readonly opacity: number;
  readonly tint: string | undefined;
  /** In pixels. */
  readonly offset: Point;
}

export interface TileLayer extends LayerBase, Bounds {
  readonly kind: "tiles";
  readonly gids: Uint32Array;
}

export interface ObjectLayer extends LayerBase {
  readonly kind: "objects";
  readonly isSortedByY: boolean;
  /** With their templates applied. */
  readonly objects: readonly RawObject[];
}

export interface ImageLayer extends LayerBase {
  readonly kind: "image";
  readonly image: string;
}

export type Layer = TileLayer | ObjectLayer | ImageLayer;
export type LayerHeader = LayerBase;

/** A Tiled map with every variant of the format resolved. */
export interface TiledMap extends Bounds {
  readonly orientation: string;
  readonly tileWidth: number;
  readonly tileHeight: number;
  readonly backgroundColor: string | undefined;
  readonly properties: Properties;
  readonly layers: readonly Layer[];
  readonly tilesets: Tilesets;
}

/** What is wrong with a map, each with what to do about it. Problems fail `map check`, and warnings do not. */
export interface Findings {
  readonly problems: Set<string>;
  readonly warnings: Set<string>;
}

export function forEachTile(layer: TileLayer, visit: (gid: number, column: number, row: number) => void): void {
  const { gids, left, top, width } = layer;
  for (let index = 0; index < gids.length; index++) {
    const gid = gids[index];
    if (gid) visit(gid, left + (index % width), top + Math.floor(index / width));
  }
}

/** Remembers an answer for each gid, since a layer repeats a few of them many times. */
export function perGid<Answer>(work: (gid: number) => Answer): (gid: number) => Answer {
  const answers = new Map<number, { answer: Answer }>();
  return (gid) => {
    let known = answers.get(gid);
    if (!known) answers.set(gid, (known = { answer: work(gid) }));
    return known.answer;
  };
}

/** Whether a map property, which lists names with commas between, names this layer or one of its groups. */
export function isNamedBy(map: TiledMap, property: string, layer: Layer): boolean {
  return namesIn(map, property).some((name) => layer.labels.some((label) => label.trim().toLowerCase() === name));
}

export function namesIn(map: TiledMap, property: string): string[] {
  const value = map.properties.get(property.toLowerCase());
  if (typeof value !== "string") return [];
  return value
    .split(/[,;\n]/)
    .map((name) => name.trim().toLowerCase())
    .filter(Boolean);
}
