import { BODY_REACH, UNITS_PER_TILE, type Bounds } from "./units.ts";

/** A tile is divided into this many dots each way, so that a row of dots is one small integer. */
export const DOTS_PER_TILE = 30;
export const UNITS_PER_DOT = UNITS_PER_TILE / DOTS_PER_TILE;

export const OPEN = 0;
export const SOLID = 1;

export interface Collision extends Bounds {
  /** For each tile, row by row: `OPEN`, `SOLID` or the number of another mask. */
  readonly tiles: Uint32Array;
  /** `DOTS_PER_TILE` rows for each mask. Bit 0 of a row is its leftmost dot. */
  readonly masks: Int32Array;
}

/** The bits from `first` to `last`, of those that lie within a tile. */
export function dotsBetween(first: number, last: number): number {
  return (-1 >>> (31 - Math.min(last, DOTS_PER_TILE - 1))) & (-1 << Math.max(first, 0));
}

/** Whether a body at this position would overlap a wall or the map's edge. */
export function isBlocked(collision: Collision, x: number, y: number): boolean {
  const fromLeft = x - collision.left * UNITS_PER_TILE - BODY_REACH;
  const fromTop = y - collision.top * UNITS_PER_TILE - BODY_REACH;
  const toRight = fromLeft + 2 * BODY_REACH - 1;
  const toBottom = fromTop + 2 * BODY_REACH - 1;
  if (fromLeft < 0 || fromTop < 0) return true;
  if (toRight >= collision.width * UNITS_PER_TILE || toBottom >= collision.height * UNITS_PER_TILE) return true;

  const left = (fromLeft / UNITS_PER_DOT) | 0;
  const right = (toRight / UNITS_PER_DOT) | 0;
  const top = (fromTop / UNITS_PER_DOT) | 0;
  const bottom = (toBottom / UNITS_PER_DOT) | 0;
  for (let row = (top / DOTS_PER_TILE) | 0; row * DOTS_PER_TILE <= bottom; row++) {
    for (let column = (left / DOTS_PER_TILE) | 0; column * DOTS_PER_TILE <= right; column++) {
      const mask = collision.tiles[row * collision.width + column] ?? SOLID;
      if (mask === OPEN) continue;
      if (mask === SOLID) return true;
      const body = dotsBetween(left - column * DOTS_PER_TILE, right - column * DOTS_PER_TILE);
      const lastLine = Math.min(bottom - row * DOTS_PER_TILE, DOTS_PER_TILE - 1);
      for (let line = Math.max(top - row * DOTS_PER_TILE, 0); line <= lastLine; line++) {
        if (((collision.masks[mask * DOTS_PER_TILE + line] ?? 0) & body) !== 0) return true;
      }
    }
  }
  return false;
}
