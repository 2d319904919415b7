import type { Cell, ViewListener } from "../../world/interest.ts";
import { TICK_RATE, type Bounds, type Point } from "../../world/units.ts";
import { Bytes } from "./bytes.ts";
import type { Entity } from "./entity.ts";
import { Scene, SLOW_PERIOD } from "./scene.ts";
import { StateWriter } from "./wire.ts";

/** A view whose changes take more bytes than this in one tick is a crowd. */
const CROWD_BYTES = 1200;
/** What a crowd's near players may take, however many far ones there are. */
const MIN_NEAR_BYTES = 120;
/** With more than twenty times this many idle viewers, keepalives come less than once a second. */
const MAX_KEEPALIVES_PER_TICK = 25;

export interface Link {
  /** The frame's bytes are reused as soon as this returns. */
  raw(frame: Uint8Array): void;
}

/** Someone who is sent the state: a player, or a spectator without an entity. */
export class Viewer {
  /** Set from its full state until its connection ends. */
  link: Link | undefined = undefined;
  /** The cell around which it has every entity. */
  cell: Cell<Entity> | undefined = undefined;
  /** The last input processed, which every frame carries. */
  acknowledged = 0;
  /** Send a frame this tick even if nothing changed. */
  isOwedFrame = false;
  sentAt = 0;
  /** It may have missed changes, and so needs the slow records, until this tick. */
  behindUntil = 0;

  constructor(
    /** Where it looks from. */
    public camera: Point,
    readonly entity?: Entity,
  ) {}
}

/** Sends each viewer the state around it. A change is encoded once, and patches are joined from shared chunks. */
export class Replicator {
  readonly writer: StateWriter;
  readonly scene: Scene;
  /** The server's time, as the next frames will give it. */
  timeMs = 0;

  private readonly viewers = new Set<Viewer>();
  private readonly frames = new Bytes();
  private tick = 0;

  private readonly viewChanges: ViewListener<Entity> = {
    appeared: (entity) => this.writer.add(this.frames, entity.introduction, entity),
    vanished: (entity) => this.writer.remove(this.frames, entity.id),
  };

  constructor(map: string, bounds: Bounds) {
    this.writer = new StateWriter(map, bounds);
    this.scene = new Scene(this.writer, bounds);
  }

  /** Gives the viewer's full state, which must be sent at once. Patches then go to `link`. */
  connect(viewer: Viewer, link: Link): Uint8Array {
    const cell = (viewer.cell = this.cellOf(viewer));
    viewer.link = link;
    viewer.sentAt = this.tick;
    this.viewers.add(viewer);

    this.frames.offset = 0;
    this.writer.startFullState(this.frames, this.timeMs, viewer.acknowledged);
    for (const seen of cell.around) for (const entity of seen.members) this.viewChanges.appeared(entity);
    // A newcomer is published on the next tick, but needs itself at once. Adding it twice changes nothing.
    if (viewer.entity && !viewer.entity.cell) this.viewChanges.appeared(viewer.entity);
    return this.frames.view();
  }

  disconnect(viewer: Viewer): void {
    viewer.link = viewer.cell = undefined;
    this.viewers.delete(viewer);
  }

  publish(): void {
    const { frames, scene } = this;
    const tick = ++this.tick;
    scene.startTick(tick);
    const keepalivePeriod = Math.max(TICK_RATE, Math.ceil(this.viewers.size / MAX_KEEPALIVES_PER_TICK));
    let keepalives = 0;

    for (const viewer of this.viewers) {
      const cell = this.cellOf(viewer);
      const { stirredAt, shuffledAt } = scene.newsOf(cell);
      const hasViewChanged = cell !== viewer.cell || shuffledAt === tick;
      const isKeptAlive = tick - viewer.sentAt >= keepalivePeriod && keepalives++ < MAX_KEEPALIVES_PER_TICK;
      const isOwed = viewer.isOwedFrame || isKeptAlive;
      if (!hasViewChanged && stirredAt !== tick && !isOwed) continue;

      frames.offset = 0;
      this.writer.startPatch(frames, this.timeMs, viewer.acknowledged);
      const empty = frames.offset;
      if (hasViewChanged) scene.grid.compareViews(viewer.cell ?? cell, cell, this.viewChanges);
      viewer.cell = cell;
      if (stirredAt === tick) this.writeNews(viewer, cell);
      if (frames.offset > empty || isOwed) this.post(viewer);
    }
    scene.endTick();
  }

  private cellOf({ entity, camera, cell }: Viewer): Cell<Entity> {
    return entity?.cell ?? this.scene.grid.cellFor(camera.x, camera.y, cell);
  }

  private post(viewer: Viewer): void {
    viewer.sentAt = this.tick;
    viewer.isOwedFrame = false;
    viewer.link?.raw(this.frames.view());
  }

  private writeNews(viewer: Viewer, cell: Cell<Entity>): void {
    const { frames, scene, tick } = this;
    let fastBytes = 0;
    for (const seen of cell.around) fastBytes += scene.newsOf(seen).fast.offset;
    const isCrowd = fastBytes > CROWD_BYTES;
    if (isCrowd) viewer.behindUntil = tick + SLOW_PERIOD;

    const start = frames.offset;
    for (const seen of cell.around) {
      const { fast, slow } = scene.newsOf(seen);
      if (!isCrowd) frames.append(fast.data, fast.offset);
      if (tick < viewer.behindUntil) frames.append(slow.data, slow.offset);
    }
    if (isCrowd) {
      const near = scene.near.around(
        viewer.camera,
        cell,
        Math.max(MIN_NEAR_BYTES, CROWD_BYTES - (frames.offset - start)),
      );
      frames.append(near.data, near.offset);
      const { entity } = viewer;
      if (entity?.changed) this.writer.update(frames, entity.id, entity, entity.changed);
    }
  }
}
