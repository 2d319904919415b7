import type { WatchCommand } from "../../../schema/world-messages.ts";
import { QUEUE_LENGTH } from "../../world/input-queue.ts";
import type { WorldMap } from "../../world/map/compile.ts";
import type { Exit } from "../../world/map/exits.ts";
import { ANIM } from "../../world/movement.ts";
import { TICK_MS, TICK_RATE, UNITS_PER_TILE, type Point } from "../../world/units.ts";
import { Walker } from "../../world/walker.ts";
import { Replicator, Viewer } from "../replication/replicator.ts";
import { InputReader } from "../replication/wire.ts";
import type { Entity } from "../replication/entity.ts";

/** A crowd that all talks at once would otherwise cost the square of its size. */
const DELIVERIES_PER_TICK = 500;
const DELIVERIES_PER_SECOND = DELIVERIES_PER_TICK * TICK_RATE;

export interface Player {
  readonly sessionId: string;
  readonly walker: Walker;
  readonly entity: Entity;
  readonly viewer: Viewer;
  readonly wake: () => void;
}

export interface ZoneListener {
  tookExit(player: Player, exit: Exit): void;
  flooded(player: Player): void;
}

/** One map and those in it: the simulation joined to its replication, with no socket, clock or database. */
export class Zone {
  readonly replicator: Replicator;
  readonly players = new Map<string, Player>();
  readonly viewers = new Map<string, Viewer>();
  ticks = 0;

  /** The players who are connected and not at rest, in a list because stepping through a map allocates. */
  private readonly awake: Player[] = [];
  private deliveriesLeft = DELIVERIES_PER_SECOND;
  private wasLate = false;

  constructor(
    readonly name: string,
    readonly map: WorldMap,
    private readonly listener: ZoneListener,
  ) {
    this.replicator = new Replicator(name, map.collision);
  }

  addPlayer(sessionId: string, name: string, start: Point): Player {
    const walker = new Walker(this.map, start);
    const entity = this.replicator.scene.add(sessionId, name, walker);
    const wake = (): void => void this.awake.push(player);
    const player: Player = { sessionId, walker, entity, viewer: new Viewer(walker, entity), wake };
    this.players.set(sessionId, player);
    this.viewers.set(sessionId, player.viewer);
    player.wake();
    return player;
  }

  addSpectator(sessionId: string, camera: Point): void {
    this.viewers.set(sessionId, new Viewer(camera));
  }

  /** Its connection ended. A player vanishes for the others, and keeps their place. */
  suspend(sessionId: string): void {
    const viewer = this.viewers.get(sessionId);
    if (viewer) this.replicator.disconnect(viewer);
    const player = this.players.get(sessionId);
    if (!player || player.entity.isHidden) return;
    player.entity.isHidden = true;
    player.walker.inputs.restart();
    player.viewer.acknowledged = 0;
    const index = this.awake.indexOf(player);
    if (index >= 0) this.drop(index);
  }

  resume(sessionId: string): void {
    const player = this.players.get(sessionId);
    if (!player?.entity.isHidden) return;
    player.entity.isHidden = false;
    player.wake();
  }

  remove(sessionId: string): void {
    this.suspend(sessionId);
    const player = this.players.get(sessionId);
    if (player) this.replicator.scene.remove(player.entity);
    this.players.delete(sessionId);
    this.viewers.delete(sessionId);
  }

  /** A reader for a new connection's input frames. A spectator has none. */
  inputReaderFor(sessionId: string): InputReader | undefined {
    const player = this.players.get(sessionId);
    return player && new InputReader(player.walker.inputs);
  }

  /** Points a spectator's camera. Gives false if there is no such player to follow. */
  watch(sessionId: string, target: WatchCommand): boolean {
    const spectator = this.viewers.get(sessionId);
    const camera = "sessionId" in target ? this.players.get(target.sessionId)?.walker : this.withinMap(target);
    if (spectator && camera) spectator.camera = camera;
    return camera !== undefined;
  }

  /** Sends a frame to a player and to all who can see them, unless the zone has lately sent too many such. */
  sendAround(sessionId: string, frame: Uint8Array): boolean {
    if (this.deliveriesLeft <= 0) return false;
    const origin = this.viewers.get(sessionId)?.cell;
    for (const { cell, link } of this.viewers.values()) {
      if (!cell?.sees(origin)) continue;
      link?.raw(frame);
      this.deliveriesLeft--;
    }
    return true;
  }

  /** Where the connected players stand, by session id. */
  positions(): Record<string, Point> {
    const connected = [...this.players.values()].filter(({ entity }) => !entity.isHidden);
    return Object.fromEntries(connected.map(({ sessionId, walker: { x, y } }) => [sessionId, { x, y }]));
  }

  /** Moves time on by some ticks, and allocates nothing. */
  advance(ticks: number): void {
    this.ticks += ticks;
    this.deliveriesLeft = Math.min(DELIVERIES_PER_SECOND, this.deliveriesLeft + ticks * DELIVERIES_PER_TICK);
    this.replicator.timeMs = this.ticks * TICK_MS;
    // What arrived during a stall is read only after the tick that ends it.
    const isLate = ticks > 1 || this.wasLate;
    this.wasLate = ticks > 1;
    // After a long stall, more steps than this would find every queue empty.
    for (let step = Math.min(ticks, QUEUE_LENGTH); step > 0; step--) this.step(isLate);
  }

  private step(isLate: boolean): void {
    // Backwards, because the listener may remove the player.
    for (let index = this.awake.length - 1; index >= 0; index--) {
      const player = this.awake[index] as Player;
      const { walker, viewer } = player;
      const exit = walker.step(isLate);
      viewer.acknowledged = walker.inputs.acknowledged;
      if (walker.triedToMove) viewer.isOwedFrame = true;
      if (walker.inputs.isFlooding) this.listener.flooded(player);
      else if (exit) this.listener.tookExit(player, exit);
      else if (!isLate && walker.anim === ANIM.idle && walker.inputs.isAtRest) {
        walker.inputs.onNextInput = player.wake;
        this.drop(index);
      }
    }
  }

  private drop(index: number): void {
    const last = this.awake.pop();
    if (last && index < this.awake.length) this.awake[index] = last;
  }

  private withinMap({ x, y }: Point): Point {
    const { left, top, width, height } = this.map.collision;
    const clamp = (units: number, first: number, count: number): number =>
      Math.min(Math.max(Math.floor(units), first * UNITS_PER_TILE), (first + count) * UNITS_PER_TILE - 1);
    return { x: clamp(x, left, width), y: clamp(y, top, height) };
  }
}
