import type { InputHandle } from "@colyseus/sdk";
import type { WorldInput } from "../../schema/world.ts";
import { TICK_RATE } from "../../src/world/units.ts";

/** A repeatable stream of numbers from 0 to 1. */
export function seeded(seed: number): () => number {
  let state = Math.imul(seed + 1, 0x9e3779b1);
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    const mixed = Math.imul(state ^ (state >>> 15), 0x85ebca6b);
    return (Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35) >>> 0) / 2 ** 32;
  };
}

/** Walks in one of the eight directions for one to three seconds, then picks another. */
export class Wander {
  dx = 0;
  dy = 0;
  private ticksLeft = 0;
  private readonly random: () => number;

  constructor(seed: number) {
    this.random = seeded(seed);
  }

  /** Moves on a tick, and gives whether it picked a direction. */
  next(): boolean {
    if (this.ticksLeft-- > 0) return false;
    const angle = (Math.floor(this.random() * 8) * Math.PI) / 4;
    this.dx = Math.round(Math.cos(angle));
    this.dy = Math.round(Math.sin(angle));
    this.ticksLeft = TICK_RATE * (1 + 2 * this.random());
    return true;
  }

  steer(input: InputHandle<WorldInput>): void {
    this.next();
    input.data.dx = this.dx;
    input.data.dy = this.dy;
    input.send();
  }
}
