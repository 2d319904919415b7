import type { Point } from "../../../../src/hero/roads.ts";

const MAX_DRIFT_TILES = 2;
/** A little longer than a step, so that a late patch does not stop the walk. */
const SLACK = 1.12;

/** Turns the server's steps into a position for every frame. */
export class Glide {
  private from: Point | undefined;
  private to: Point = { x: NaN, y: NaN };
  private startedAt = 0;

  constructor(private readonly stepMs: number) {}

  /** Drift is the distance that one step at `speed` does not explain. */
  moveTo({ x, y, speed }: Point & { speed: number }, now: number): void {
    if (x === this.to.x && y === this.to.y) return;
    const drawn = this.at(now);
    const drift = Math.hypot(x - drawn.x, y - drawn.y) - (speed * this.stepMs) / 1000;
    this.from = drift <= MAX_DRIFT_TILES ? drawn : undefined;
    this.to = { x, y };
    this.startedAt = now;
  }

  at(now: number): Point {
    const { from = this.to, to } = this;
    const share = Math.min(1, (now - this.startedAt) / (this.stepMs * SLACK));
    return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
  }
}
