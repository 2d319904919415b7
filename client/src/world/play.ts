import type { Room } from "@colyseus/sdk";
import type { Application } from "pixi.js";
import type { WorldServerMessages } from "../../../schema/world-messages.ts";
import type { WorldState } from "../../../schema/world.ts";
import type { ClientMap } from "../../../src/world/client-map.ts";
import { centreOf, STRAIGHT_STEP, TICK_MS, type Point } from "../../../src/world/units.ts";
import { toastFailure } from "../ui/toasts.tsx";
import type { ZoneArt } from "./drawing/art.ts";
import { Scene } from "./drawing/scene.ts";
import { Motion, type Direction } from "./motion/motion.ts";
import type { Steering } from "./steering.ts";

const STEER_EVERY_MS = 10;
const SPECTATOR_SPEED = (3 * STRAIGHT_STEP) / TICK_MS;
const WATCH_EVERY_MS = 400;

/** A spectator's camera, which flies over the map and tells the server where it is. */
class FreeCamera {
  private toldAt = -Infinity;
  private told: Point | undefined;

  constructor(
    private readonly room: Room,
    private readonly map: ClientMap,
    private place: Point,
  ) {}

  fly({ dx, dy }: Direction, elapsedMs: number, now: number): Point {
    const { left, top, width, height } = this.map;
    const [least, most] = [centreOf(left, top), centreOf(left + width - 1, top + height - 1)];
    const x = Math.min(Math.max(this.place.x + dx * SPECTATOR_SPEED * elapsedMs, least.x), most.x);
    const y = Math.min(Math.max(this.place.y + dy * SPECTATOR_SPEED * elapsedMs, least.y), most.y);
    this.place = { x, y };
    if (
      (this.told?.x !== x || this.told.y !== y) &&
      now - this.toldAt > WATCH_EVERY_MS &&
      this.room.connection.isOpen
    ) {
      [this.told, this.toldAt] = [this.place, now];
      this.room.request("watch", this.place).catch(toastFailure);
    }
    return this.place;
  }
}

/** Plays one room on the stage until the signal aborts. */
export function play(
  stage: Application,
  room: Room<unknown, WorldState>,
  art: ZoneArt,
  steering: Steering,
  signal: AbortSignal,
): Motion {
  const { map } = art;
  const { ticker } = stage;
  const motion = new Motion(room, art.collision, () => performance.now());
  const scene = new Scene(stage, art);
  const [anyone] = motion.figures.values();
  const camera = new FreeCamera(
    room,
    map,
    anyone?.drawn ?? centreOf(map.left + map.width / 2, map.top + map.height / 2),
  );

  const steer = (): void => motion.steer(steering.direction);
  const frame = (): void => {
    const now = performance.now();
    steer();
    motion.advance();
    scene.draw(motion, motion.own ?? camera.fly(steering.direction, ticker.deltaMS, now), now);
    // For tests and tools that measure what is really drawn.
    stage.canvas.dispatchEvent(new CustomEvent("drawn", { detail: { now, figures: motion.figures } }));
  };
  // Inputs keep their own time, so that a slow frame rate does not bunch them up.
  const timer = setInterval(steer, STEER_EVERY_MS);
  steering.listen(signal, steer);
  ticker.add(frame);
  const stopListening = room.onMessage("chat", ({ sessionId, text }: WorldServerMessages["chat"]) =>
    scene.people.say(sessionId, text, performance.now()),
  );

  signal.addEventListener("abort", () => {
    clearInterval(timer);
    stopListening();
    motion.dispose();
    ticker.remove(frame);
    scene.destroy();
  });
  return motion;
}
