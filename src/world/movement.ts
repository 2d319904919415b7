import { isBlocked, type Collision } from "./collision.ts";
import { DIAGONAL_STEP, STRAIGHT_STEP } from "./units.ts";

/** The values of `facing`, which are also the rows of the character sheet. */
export const FACING = { down: 0, left: 1, right: 2, up: 3 } as const;
export const ANIM = { idle: 0, walk: 1 } as const;

export interface Body {
  x: number;
  y: number;
  facing: number;
  anim: number;
}

/** Applies one input, where `dx` and `dy` are -1, 0 or 1. The server moves with it and clients predict with it. */
export function move(collision: Collision, body: Body, dx: number, dy: number): void {
  const step = dx !== 0 && dy !== 0 ? DIAGONAL_STEP : STRAIGHT_STEP;
  const across = dx === 0 ? 0 : clearance(collision, body, dx, 0, step);
  body.x = (body.x + dx * across) | 0;
  const along = dy === 0 ? 0 : clearance(collision, body, 0, dy, step);
  body.y = (body.y + dy * along) | 0;

  if (dx !== 0) body.facing = dx < 0 ? FACING.left : FACING.right;
  else if (dy !== 0) body.facing = dy < 0 ? FACING.up : FACING.down;
  body.anim = across + along > 0 ? ANIM.walk : ANIM.idle;
}

/** How much of a step along one axis is free, so that a body stops flush against a wall. */
function clearance(collision: Collision, body: Body, dx: number, dy: number, step: number): number {
  let free = 0;
  let blocked = step + 1;
  for (let tried = step; tried > free; tried = (free + blocked) >> 1) {
    if (isBlocked(collision, (body.x + dx * tried) | 0, (body.y + dy * tried) | 0)) blocked = tried;
    else free = tried;
  }
  return free;
}
