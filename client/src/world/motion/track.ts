import { ANIM, type Body } from "../../../../src/world/movement.ts";
import { STRAIGHT_STEP, TICK_MS, UNITS_PER_TILE } from "../../../../src/world/units.ts";

/** Others are drawn this far in the past, so that there is nearly always a later position to move toward. */
export const DELAY_MS = 100;
const MAX_DELAY_MS = 600;
const MAX_EXTRAPOLATION_MS = 100;
/** How fast the delay may change, as a share of passing time. */
const DELAY_SLEW = 0.25;
/** What is left of an added delay after each update that comes in time. */
const DELAY_DECAY = 0.95;
const TIME_CORRECTION = 0.15;
const MAX_SAMPLES = 64;

/** Further than anyone walks between two updates: an exit, and not a step. */
export const TELEPORT_UNITS = 4 * UNITS_PER_TILE;
/** Units a millisecond. Corrections are walked off at no more than this. */
const TOP_SPEED = (1.5 * STRAIGHT_STEP) / TICK_MS;

interface Sample extends Body {
  readonly time: number;
}

export function copyOf({ x, y, facing, anim }: Body): Body {
  return { x, y, facing, anim };
}

/** Moves what is drawn toward where it should be, so that no correction shows as a jump. */
export function glide(drawn: Body, target: Body, elapsedMs: number): void {
  const distance = Math.hypot(target.x - drawn.x, target.y - drawn.y);
  const share = distance === 0 || distance > TELEPORT_UNITS ? 1 : Math.min(1, (TOP_SPEED * elapsedMs) / distance);
  drawn.x += (target.x - drawn.x) * share;
  drawn.y += (target.y - drawn.y) * share;
  drawn.facing = target.facing;
  drawn.anim = share < 1 ? ANIM.walk : target.anim;
}

export function between(from: Body, to: Body, share: number): Body {
  const isMoving = from.x !== to.x || from.y !== to.y;
  const { facing, anim } = isMoving ? { facing: to.facing, anim: ANIM.walk } : from;
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share, facing, anim };
}

/** An input that reaches the server late makes a tick with no step, and later one with two. This spaces them evenly. */
function evenTime(last: Sample, distance: number, time: number): number {
  const expected = last.time + Math.ceil(distance / STRAIGHT_STEP - 0.1) * TICK_MS;
  const isSteady = last.anim === ANIM.walk && distance > 0 && Math.abs(time - expected) < 2 * TICK_MS;
  return isSteady ? expected + (time - expected) * TIME_CORRECTION : Math.max(time, last.time + 1);
}

/** Another player's recent positions, on the server's clock, and where to draw them. */
export class Track {
  readonly drawn: Body;
  private samples: Sample[];
  private newest: Sample;
  private delayMs = DELAY_MS;
  private wantedDelayMs = DELAY_MS;

  constructor(body: Body, time: number) {
    this.drawn = copyOf(body);
    this.samples = [(this.newest = { ...copyOf(body), time })];
  }

  /** How many positions are waiting to be drawn. */
  depthAt(serverTime: number): number {
    return this.samples.filter(({ time }) => time > serverTime - this.delayMs).length;
  }

  record(body: Body, time: number): void {
    const last = this.newest;
    const distance = Math.hypot(body.x - last.x, body.y - last.y);
    if (distance === 0 && body.facing === last.facing && body.anim === last.anim) return;

    if (distance > TELEPORT_UNITS) {
      this.samples = [];
    } else if (last.anim === ANIM.idle) {
      // They stood still until just now, and did not creep here since the last update.
      const setOutAt = time - Math.max(1, distance / STRAIGHT_STEP) * TICK_MS;
      if (setOutAt > last.time) this.samples.push({ ...last, time: setOutAt });
    } else if (distance > 0) {
      // Far players in a crowd, and those on a jittery line, come with gaps and must be drawn further behind.
      const needed = Math.min(time - last.time + TICK_MS, MAX_DELAY_MS);
      this.wantedDelayMs = Math.max(needed, DELAY_MS + (this.wantedDelayMs - DELAY_MS) * DELAY_DECAY);
    }
    this.samples.push((this.newest = { ...copyOf(body), time: evenTime(last, distance, time) }));
    if (this.samples.length > MAX_SAMPLES) this.samples.shift();
  }

  advance(serverTime: number, elapsedMs: number): void {
    const slew = DELAY_SLEW * elapsedMs;
    this.delayMs += Math.min(slew, Math.max(-slew, this.wantedDelayMs - this.delayMs));
    glide(this.drawn, this.at(serverTime - this.delayMs), elapsedMs);
  }

  private at(time: number): Body {
    while (this.samples.length > 2 && (this.samples[1]?.time ?? time) < time) this.samples.shift();
    const [from, to] = this.samples;
    if (!from || !to || to.time <= from.time) return this.newest;
    if (time >= to.time && to.anim === ANIM.idle) return to;
    const reached = Math.min(Math.max(time, from.time), to.time + MAX_EXTRAPOLATION_MS);
    return between(from, to, (reached - from.time) / (to.time - from.time));
  }
}
