import { InputError } from "../../shared/input-error.ts";
import { DOTS_PER_TILE, dotsBetween, OPEN, SOLID, type Collision } from "../collision.ts";
import { indexIn, type Bounds } from "../units.ts";
import type { Outline } from "./outline.ts";
import { scan, type Span, type WorkLimit } from "./raster.ts";

const MAX_MASKS = 500_000;
const FULL_LINE = dotsBetween(0, DOTS_PER_TILE - 1);

/** Masks to lay on tiles, each placed from wherever the stamp is pressed. */
export type Stamp = readonly { readonly column: number; readonly row: number; readonly mask: number }[];

/** Builds a `Collision` from outlines. Tiles that are covered alike share one mask. */
export class ShapeGrid {
  private readonly tiles: Uint32Array;
  private readonly masks: Int32Array[] = [];
  private readonly numbers = new Map<string, number>();
  private readonly unions = new Map<number, number>();

  constructor(
    private readonly bounds: Bounds,
    private readonly limit: WorkLimit,
  ) {
    this.tiles = new Uint32Array(bounds.width * bounds.height);
    this.numberOf(new Int32Array(DOTS_PER_TILE));
    this.numberOf(new Int32Array(DOTS_PER_TILE).fill(FULL_LINE));
  }

  draw(outline: Outline): void {
    this.rasterise(outline, this.bounds, (column, row, mask) => this.cover(column, row, mask));
  }

  /** Rasterises, once, outlines that will be drawn at many tiles. */
  stampOf(outlines: readonly Outline[]): Stamp {
    const { width, height } = this.bounds;
    const reach = { left: -width, top: -height, width: 2 * width, height: 2 * height };
    const stamp: Stamp[number][] = [];
    for (const outline of outlines)
      this.rasterise(outline, reach, (column, row, mask) => stamp.push({ column, row, mask }));
    return stamp;
  }

  press(stamp: Stamp, column: number, row: number): void {
    this.limit.spend(stamp.length);
    for (const part of stamp) this.cover(column + part.column, row + part.row, part.mask);
  }

  finish(): Collision {
    const masks = new Int32Array(this.masks.length * DOTS_PER_TILE);
    this.masks.forEach((mask, number) => masks.set(mask, number * DOTS_PER_TILE));
    const { left, top, width, height } = this.bounds;
    return { left, top, width, height, tiles: this.tiles, masks };
  }

  private rasterise(outline: Outline, clip: Bounds, put: (column: number, row: number, mask: number) => void): void {
    scan(outline, clip, this.limit, (row, lines) => {
      const spans = lines.flat();
      const first = spans.reduce((least, span) => Math.min(least, span[0]), Infinity);
      const last = spans.reduce((most, span) => Math.max(most, span[1]), -Infinity);
      const lastColumn = Math.min(Math.floor(last / DOTS_PER_TILE), clip.left + clip.width - 1);
      // Between one span's end and the next, every tile gets the same mask.
      const ends = new Set(spans.flat().map((dot) => Math.floor(dot / DOTS_PER_TILE)));
      let mask: number | undefined;
      for (let column = Math.max(Math.floor(first / DOTS_PER_TILE), clip.left); column <= lastColumn; column++) {
        if (mask === undefined || ends.has(column) || ends.has(column - 1)) {
          this.limit.spend(spans.length);
          mask = this.numberOf(Int32Array.from(lines, (line) => dotsIn(line, column)));
        }
        this.limit.spend(1);
        if (mask !== OPEN) put(column, row, mask);
      }
    });
  }

  private cover(column: number, row: number, mask: number): void {
    const index = indexIn(this.bounds, column, row);
    if (index >= 0) this.tiles[index] = this.union(this.tiles[index] ?? OPEN, mask);
  }

  private union(under: number, over: number): number {
    if (under === OPEN || under === over || over === SOLID) return over;
    if (under === SOLID) return under;
    const pair = under * MAX_MASKS + over;
    let union = this.unions.get(pair);
    if (union === undefined) {
      this.limit.spend(DOTS_PER_TILE);
      const dots = (mask: number, line: number): number => this.masks[mask]?.[line] ?? 0;
      union = this.numberOf(new Int32Array(DOTS_PER_TILE).map((_, line) => dots(under, line) | dots(over, line)));
      this.unions.set(pair, union);
    }
    return union;
  }

  private numberOf(mask: Int32Array): number {
    const key = mask.join();
    const known = this.numbers.get(key);
    if (known !== undefined) return known;
    if (this.masks.length === MAX_MASKS) {
      throw new InputError(
        `The map's shapes cut tiles in more than ${MAX_MASKS} ways. Snap them to the grid, or split the map.`,
      );
    }
    this.numbers.set(key, this.masks.length);
    return this.masks.push(mask) - 1;
  }
}

function dotsIn(spans: readonly Span[], column: number): number {
  const left = column * DOTS_PER_TILE;
  let dots = 0;
  for (const [first, last] of spans) {
    if (last >= left && first < left + DOTS_PER_TILE) dots |= dotsBetween(first - left, last - left);
  }
  return dots;
}
