import { InterestGrid, type Cell } from "../../world/interest.ts";
import type { Body } from "../../world/movement.ts";
import type { Bounds } from "../../world/units.ts";
import { Bytes } from "./bytes.ts";
import { Entity } from "./entity.ts";
import { NearTier } from "./near-tier.ts";
import { copyChanges, FIRST_PLAYER_ID, LAST_SHORT_ID, type StateWriter } from "./wire.ts";

/** Far players in a crowd are sent once in this many ticks: a little over 2 Hz. */
export const SLOW_PERIOD = 9;

/** What one cell's occupants did, encoded once for everyone who sees the cell. */
export class CellNews {
  /** This tick's changes. */
  readonly fast = new Bytes();
  /** All recent changes of those whose turn it is. */
  readonly slow = new Bytes();
  /** The last tick on which there was news in sight of this cell, and in the cell itself. */
  stirredAt = -1;
  writtenAt = -1;
  /** The last tick on which someone entered or left a cell in sight. */
  shuffledAt = -1;
}

/** Every entity of a zone, and this tick's news of them. */
export class Scene {
  readonly grid: InterestGrid<Entity>;
  readonly near: NearTier;

  private readonly entities = new Map<number, Entity>();
  private readonly removed: Entity[] = [];
  private readonly movers: Entity[] = [];
  private readonly flushed: Entity[] = [];
  private readonly news: CellNews[] = [];
  private readonly written: CellNews[] = [];
  private lastId = FIRST_PLAYER_ID - 1;

  constructor(
    private readonly writer: StateWriter,
    bounds: Bounds,
  ) {
    this.grid = new InterestGrid(bounds);
    this.near = new NearTier(writer, bounds, this.movers);
  }

  add(key: string, name: string, body: Body): Entity {
    // Ids go round in turn, because a reconnecting client still holds those of players who have left.
    const highest = Math.max(LAST_SHORT_ID, 2 * this.entities.size);
    do this.lastId = this.lastId >= highest ? FIRST_PLAYER_ID : this.lastId + 1;
    while (this.entities.has(this.lastId));

    const entity = new Entity(this.lastId, body, this.writer.introduction(this.lastId, key, name));
    copyChanges(body, entity);
    this.entities.set(entity.id, entity);
    return entity;
  }

  remove(entity: Entity): void {
    entity.isHidden = true;
    this.removed.push(entity);
  }

  newsOf(cell: Cell<Entity>): CellNews {
    while (this.news.length <= cell.index) this.news.push(new CellNews());
    return this.news[cell.index] as CellNews;
  }

  /** Takes in what the bodies did since the last tick, and encodes each change once. */
  startTick(tick: number): void {
    for (const entity of this.entities.values()) {
      const changed = (entity.changed = copyChanges(entity.body, entity));
      if (changed !== 0 || entity.isHidden !== (entity.cell === undefined)) this.relocate(entity, tick);
      const { cell, id } = entity;
      if (!cell) continue;

      entity.changedLately |= changed;
      if (changed !== 0) {
        this.writer.update(this.writeIn(cell, tick).fast, id, entity, changed);
        this.movers.push(entity);
      }
      if (entity.changedLately !== 0 && (tick + id) % SLOW_PERIOD === 0) {
        this.writer.update(this.writeIn(cell, tick).slow, id, entity, entity.changedLately);
        this.flushed.push(entity);
      }
    }
  }

  endTick(): void {
    for (const news of this.written) news.fast.offset = news.slow.offset = 0;
    for (const entity of this.flushed) entity.changedLately = 0;
    for (const entity of this.removed) this.entities.delete(entity.id);
    this.written.length = this.flushed.length = this.removed.length = this.movers.length = 0;
    this.near.endTick();
    this.grid.settle();
  }

  private relocate(entity: Entity, tick: number): void {
    const from = entity.cell;
    const to = entity.isHidden ? undefined : this.grid.cellFor(entity.x, entity.y, from);
    if (to === from) return;
    this.grid.place(entity, to);
    for (const cell of [...(from?.around ?? []), ...(to?.around ?? [])]) this.newsOf(cell).shuffledAt = tick;
  }

  private writeIn(cell: Cell<Entity>, tick: number): CellNews {
    const news = this.newsOf(cell);
    if (news.writtenAt !== tick) {
      news.writtenAt = tick;
      this.written.push(news);
      for (const neighbour of cell.around) this.newsOf(neighbour).stirredAt = tick;
    }
    return news;
  }
}
