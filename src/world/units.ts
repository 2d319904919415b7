export const TICK_RATE = 20;
export const TICK_MS = 1000 / TICK_RATE;

/** Chosen so that both steps below are whole numbers and a map of 546 tiles still fits 16 bits. */
export const UNITS_PER_TILE = 120;

/** Four tiles a second. */
export const STRAIGHT_STEP = 24;
/** On each axis. 17√2 is 24.04, which is 0.17% from a straight step. */
export const DIAGONAL_STEP = 17;

/** A body is a square that reaches this far from its position. It is wider than a step, so it can skip no wall. */
export const BODY_REACH = 36;

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A rectangle of tiles. */
export interface Bounds {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

export function tileOf(units: number): number {
  return Math.floor(units / UNITS_PER_TILE);
}

export function centreOf(column: number, row: number): Point {
  return { x: (column + 0.5) * UNITS_PER_TILE, y: (row + 0.5) * UNITS_PER_TILE };
}

/** A tile's place in a row-major grid over `bounds`, or -1 outside them. */
export function indexIn(bounds: Bounds, column: number, row: number): number {
  const x = column - bounds.left;
  const y = row - bounds.top;
  return x >= 0 && y >= 0 && x < bounds.width && y < bounds.height ? y * bounds.width + x : -1;
}

export function centreOfIndex(bounds: Bounds, index: number): Point {
  return centreOf(bounds.left + (index % bounds.width), bounds.top + Math.floor(index / bounds.width));
}
