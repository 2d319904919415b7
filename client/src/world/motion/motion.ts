import type { InputHandle, Room } from "@colyseus/sdk";
import type { WorldInput, WorldState } from "../../../../schema/world.ts";
import type { Collision } from "../../../../src/world/collision.ts";
import type { Body } from "../../../../src/world/movement.ts";
import { TICK_MS } from "../../../../src/world/units.ts";
import { Prediction } from "./prediction.ts";
import { Track } from "./track.ts";

/** After a stall in the page, no more steps than this are made up for. */
const MAX_STEPS_AT_ONCE = 4;
/** The server's clock is judged from the patches of about this long. */
const CLOCK_MEMORY_MS = 1000;

export interface Direction {
  readonly dx: number;
  readonly dy: number;
}

export interface Figure {
  readonly name: string;
  readonly drawn: Readonly<Body>;
}

/** Turns a room's patches and the player's intent into positions to draw. It takes all time from `now`. */
export class Motion {
  /** By session id, the local player among them. */
  readonly figures = new Map<string, Figure>();
  patches = 0;

  private readonly tracks = new Map<string, Track>();
  private readonly input: InputHandle<WorldInput>;
  private prediction: Prediction | undefined;
  /** Local time less server time, for a patch of average delay. */
  private clockOffset = 0;
  private patchTime = -Infinity;
  private nextStepAt = 0;
  private wasMoving = false;
  private drawnAt: number | undefined;

  constructor(
    readonly room: Room<unknown, WorldState>,
    private readonly collision: Collision,
    private readonly now: () => number,
  ) {
    this.input = room.input<WorldInput>();
    room.onStateChange(this.takePatch);
    this.takePatch();
  }

  get own(): Readonly<Body> | undefined {
    return this.prediction?.drawn;
  }

  /** The most positions that any other player has waiting. */
  get bufferDepth(): number {
    const serverTime = this.now() - this.clockOffset;
    return Math.max(0, ...[...this.tracks.values()].map((track) => track.depthAt(serverTime)));
  }

  /** Call it often. It sends one input a tick while there is a direction, and one more to stop. */
  steer({ dx, dy }: Direction): void {
    const now = this.now();
    const isMoving = dx !== 0 || dy !== 0;
    this.nextStepAt = Math.max(this.nextStepAt, this.wasMoving ? now - MAX_STEPS_AT_ONCE * TICK_MS : now);
    while (this.prediction && this.nextStepAt <= now && (isMoving || this.wasMoving)) {
      Object.assign(this.input.data, { dx, dy });
      const sequence = this.input.send();
      if (sequence > 0) this.prediction.step(sequence, dx, dy, this.nextStepAt);
      this.wasMoving = isMoving;
      this.nextStepAt += TICK_MS;
    }
  }

  /** Brings every figure to the present frame. */
  advance(): void {
    const now = this.now();
    const elapsedMs = now - (this.drawnAt ?? now);
    this.drawnAt = now;
    this.prediction?.advance(now, elapsedMs);
    for (const track of this.tracks.values()) track.advance(now - this.clockOffset, elapsedMs);
  }

  dispose(): void {
    this.room.onStateChange.remove(this.takePatch);
  }

  private readonly takePatch = (): void => {
    const { state, sessionId: ownId, clock } = this.room;
    const time = clock.lastServerTime();
    const weight = Math.min(1, (time - this.patchTime) / CLOCK_MEMORY_MS);
    this.clockOffset += (this.now() - time - this.clockOffset) * weight;
    this.patchTime = time;
    this.patches++;

    for (const sessionId of this.figures.keys()) {
      if (state.players.has(sessionId)) continue;
      this.figures.delete(sessionId);
      this.tracks.delete(sessionId);
    }
    state.players.forEach((player, sessionId) => {
      if (!this.figures.has(sessionId)) {
        const source = sessionId === ownId ? new Prediction(this.collision, player) : new Track(player, time);
        if (source instanceof Track) this.tracks.set(sessionId, source);
        else this.prediction = source;
        this.figures.set(sessionId, { name: player.name, drawn: source.drawn });
      }
      if (sessionId === ownId) this.prediction?.reconcile(player, this.input.lastProcessed);
      else this.tracks.get(sessionId)?.record(player, time);
    });
  };
}
