import type { Cell } from "../../world/interest.ts";
import { UNITS_PER_TILE, type Bounds, type Point } from "../../world/units.ts";
import { Bytes } from "./bytes.ts";
import type { Entity } from "./entity.ts";
import type { StateWriter } from "./wire.ts";

const BLOCK_TILES = 2;
/** In blocks. It must stay within SURE_SIGHT_TILES, or a client would be sent a player that it does not have. */
const REACH = 4;

/** In a crowd, the movers closest to a viewer, encoded once for all who stand in the same small block. */
export class NearTier {
  private readonly blocks = new Map<number, Entity[]>();
  private readonly chunks = new Map<number, { cell: Cell<Entity>; bytes: Bytes }[]>();
  private readonly spare: Bytes[] = [];
  private readonly columns: number;
  private readonly nearestFirst: number[];

  constructor(
    private readonly writer: StateWriter,
    private readonly bounds: Bounds,
    /** Those who changed this tick. */
    private readonly movers: readonly Entity[],
  ) {
    this.columns = Math.ceil(bounds.width / BLOCK_TILES) + REACH;
    const steps = Array.from({ length: 2 * REACH + 1 }, (_, index) => index - REACH);
    this.nearestFirst = steps
      .flatMap((y) => steps.map((x) => ({ distance: Math.hypot(x, y), offset: y * this.columns + x })))
      .sort((a, b) => a.distance - b.distance)
      .map(({ offset }) => offset);
  }

  /** About `budget` bytes of records. The budget must be the same for all who look from one cell in one tick. */
  around(place: Point, cell: Cell<Entity>, budget: number): Bytes {
    if (this.chunks.size === 0) for (const mover of this.movers) listAt(this.blocks, this.blockOf(mover)).push(mover);

    const block = this.blockOf(place);
    const chunks = listAt(this.chunks, block);
    const known = chunks.find((chunk) => chunk.cell === cell);
    if (known) return known.bytes;

    const bytes = this.spare.pop() ?? new Bytes();
    this.fill(bytes, block, budget);
    chunks.push({ cell, bytes });
    return bytes;
  }

  endTick(): void {
    if (this.chunks.size === 0) return;
    for (const chunks of this.chunks.values()) for (const { bytes } of chunks) this.spare.push(bytes);
    this.chunks.clear();
    this.blocks.clear();
  }

  private fill(bytes: Bytes, block: number, budget: number): void {
    bytes.offset = 0;
    for (const offset of this.nearestFirst) {
      for (const mover of this.blocks.get(block + offset) ?? []) {
        if (bytes.offset >= budget) return;
        // This viewer may have missed the mover's last few changes.
        this.writer.update(bytes, mover.id, mover, mover.changedLately);
      }
    }
  }

  private blockOf({ x, y }: Point): number {
    const column = ((x / UNITS_PER_TILE - this.bounds.left) / BLOCK_TILES) | 0;
    return (((y / UNITS_PER_TILE - this.bounds.top) / BLOCK_TILES) | 0) * this.columns + column;
  }
}

function listAt<Item>(lists: Map<number, Item[]>, key: number): Item[] {
  let list = lists.get(key);
  if (!list) lists.set(key, (list = []));
  return list;
}
