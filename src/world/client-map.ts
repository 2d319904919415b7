import type { Collision } from "./collision.ts";
import type { Bounds, Point } from "./units.ts";

/** The high bits of a gid, as in Tiled. The diagonal flip is applied first. */
export const FLIP_HORIZONTAL = 0x80000000;
export const FLIP_VERTICAL = 0x40000000;
export const FLIP_DIAGONAL = 0x20000000;
export const GID_MASK = 0x0fffffff;

/** A run-length coded grid: a count, a value, a count, a value… */
export type Runs = readonly number[];

/** How to draw one tile. Sizes and offsets are in pixels. */
export interface ClientTile {
  /** An index into `images`. */
  readonly image: number;
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  /** In a tile layer, a tile's bottom left corner sits on its cell's, moved by this much. */
  readonly offsetX: number;
  readonly offsetY: number;
  readonly animation?: readonly { readonly gid: number; readonly durationMs: number }[];
}

/** A tile placed freely: stretched to its size, and turned clockwise in degrees about its top left corner at x, y. */
export interface ClientSprite extends Point {
  readonly gid: number;
  readonly width: number;
  readonly height: number;
  readonly rotation: number;
}

interface ClientLayerBase {
  readonly name: string;
  readonly offsetX: number;
  readonly offsetY: number;
  readonly opacity: number;
  readonly tint?: string | undefined;
  /** Whether it is drawn over the players. */
  readonly above: boolean;
}

export type ClientLayer = ClientLayerBase &
  (
    | (Bounds & { readonly kind: "tiles"; readonly gids: Runs })
    | { readonly kind: "sprites"; readonly sprites: readonly ClientSprite[] }
    | { readonly kind: "image"; readonly image: number }
  );

/** A map ready to draw and to predict on, whatever form of Tiled file it came from. */
export interface ClientMap extends Bounds {
  readonly name: string;
  readonly tileWidth: number;
  readonly tileHeight: number;
  readonly backgroundColor?: string | undefined;
  /** URL paths. One whose file the server lacks answers 404. */
  readonly images: readonly string[];
  /** Every tile in use, by its gid without the flip bits. */
  readonly tiles: Readonly<Record<number, ClientTile>>;
  /** The visible layers, from the bottom up. */
  readonly layers: readonly ClientLayer[];
  readonly collision: { readonly tiles: Runs; readonly masks: Runs };
}

export function toRuns(values: Uint32Array | Int32Array): Runs {
  const runs: number[] = [];
  for (let start = 0, end = 1; start < values.length; start = end++) {
    const value = values[start] ?? 0;
    while (end < values.length && values[end] === value) end++;
    runs.push(end - start, value);
  }
  return runs;
}

export function fromRuns(runs: Runs): Uint32Array {
  const values = new Uint32Array(runs.reduce((total, count, at) => (at % 2 === 0 ? total + count : total), 0));
  for (let at = 0, start = 0; at < runs.length; at += 2)
    values.fill(runs[at + 1] ?? 0, start, (start += runs[at] ?? 0));
  return values;
}

/** What `move` needs. */
export function collisionOf({ left, top, width, height, collision }: ClientMap): Collision {
  return {
    left,
    top,
    width,
    height,
    tiles: fromRuns(collision.tiles),
    masks: new Int32Array(fromRuns(collision.masks)),
  };
}
