import type { Collision } from "../../../../src/world/collision.ts";
import { ANIM, move, type Body } from "../../../../src/world/movement.ts";
import { TICK_MS } from "../../../../src/world/units.ts";
import { between, copyOf, glide } from "./track.ts";

/** The local player: moved at once by the server's own function, and put right by each patch. */
export class Prediction {
  readonly drawn: Body;
  private body: Body;
  private beforeStep: Body;
  private steppedAt = -Infinity;
  private pending: { sequence: number; dx: number; dy: number }[] = [];

  constructor(
    private readonly collision: Collision,
    start: Body,
  ) {
    this.drawn = copyOf(start);
    this.body = copyOf(start);
    this.beforeStep = copyOf(start);
  }

  step(sequence: number, dx: number, dy: number, now: number): void {
    this.pending.push({ sequence, dx, dy });
    this.beforeStep = copyOf(this.body);
    this.steppedAt = now;
    move(this.collision, this.body, dx, dy);
  }

  /** Starts again from the server's word, and replays the inputs that it has not seen yet. */
  reconcile(truth: Body, acknowledged: number): void {
    const predicted = this.body;
    this.pending = this.pending.filter(({ sequence }) => sequence > acknowledged);
    this.body = copyOf(truth);
    for (const { dx, dy } of this.pending) move(this.collision, this.body, dx, dy);
    this.beforeStep.x += this.body.x - predicted.x;
    this.beforeStep.y += this.body.y - predicted.y;
  }

  advance(now: number, elapsedMs: number): void {
    const share = Math.min(1, Math.max(0, (now - this.steppedAt) / TICK_MS));
    const isMoving = this.body.x !== this.beforeStep.x || this.body.y !== this.beforeStep.y;
    const anim = isMoving && now - this.steppedAt < 2 * TICK_MS ? ANIM.walk : ANIM.idle;
    glide(this.drawn, { ...between(this.beforeStep, this.body, share), facing: this.body.facing, anim }, elapsedMs);
  }
}
