import { InputQueue } from "./input-queue.ts";
import type { WorldMap } from "./map/compile.ts";
import { exitAt, type Exit } from "./map/exits.ts";
import { ANIM, FACING, move, type Body } from "./movement.ts";
import type { Point } from "./units.ts";

/** An input that is only late should not make the walk stutter for everyone else. */
const TICKS_UNTIL_IDLE = 3;

/** A player's body in a zone. */
export class Walker implements Body {
  x = 0;
  y = 0;
  facing: number = FACING.down;
  anim: number = ANIM.idle;
  readonly inputs = new InputQueue();
  /** Whether the last step applied an input that asked to move, even into a wall. */
  triedToMove = false;

  private readonly map: WorldMap;
  private exitUnderfoot: Exit | undefined;
  private ticksWithoutInput = 0;

  constructor(map: WorldMap, start: Point) {
    this.map = map;
    this.placeAt(start);
  }

  /** Arriving on an exit does not take it: that needs a step off and back on. */
  placeAt({ x, y }: Point): void {
    this.x = x | 0;
    this.y = y | 0;
    this.exitUnderfoot = exitAt(this.map.exits, x, y);
  }

  /** Advances one tick without allocating, and gives the exit that the walker stepped onto, if any. */
  step(isServerLate = false): Exit | undefined {
    this.inputs.startTick(isServerLate);
    this.triedToMove = false;
    if (this.anim === ANIM.walk && ++this.ticksWithoutInput >= TICKS_UNTIL_IDLE) this.anim = ANIM.idle;

    for (let input = this.inputs.take(); input; input = this.inputs.take()) {
      move(this.map.collision, this, input.dx, input.dy);
      this.ticksWithoutInput = 0;
      this.triedToMove ||= input.dx !== 0 || input.dy !== 0;

      const before = this.exitUnderfoot;
      this.exitUnderfoot = exitAt(this.map.exits, this.x, this.y);
      if (this.exitUnderfoot && this.exitUnderfoot !== before) return this.exitUnderfoot;
    }
    return undefined;
  }
}
