import { InputError } from "../../shared/input-error.ts";
import { DOTS_PER_TILE, UNITS_PER_DOT } from "../collision.ts";
import type { Bounds, Point } from "../units.ts";
import { extentOf, type Outline } from "./outline.ts";

/** Absorbs the rounding of rotations, so that an edge on a dot's border claims only the dot inside it. */
const TOLERANCE = 1e-6;
const MAX_WORK = 100_000_000;

/** Bounds the time that one map's shapes may take, however they overlap. */
export class WorkLimit {
  private spent = 0;

  spend(steps: number): void {
    this.spent += steps;
    if (this.spent > MAX_WORK)
      throw new InputError("The map's shapes are too many or too large. Merge them, or split the map.");
  }
}

/** A run of dots on one line, both ends included. */
export type Span = readonly [first: number, last: number];

/**
 * Visits each row of tiles that an outline touches within `clip`, with the spans that it covers on each line of dots.
 * Every dot that it touches counts, so a wall with no thickness is one dot thick. A lone point covers nothing.
 */
export function scan(
  outline: Outline,
  clip: Bounds,
  limit: WorkLimit,
  visit: (row: number, lines: readonly (readonly Span[])[]) => void,
): void {
  const points = outline.points.map(({ x, y }) => ({ x: x / UNITS_PER_DOT, y: y / UNITS_PER_DOT }));
  const { min, max } = extentOf({ ...outline, points });
  if (!(max.x > min.x || max.y > min.y)) return;
  const hasArea = outline.isFilled && max.x - min.x > 2 * TOLERANCE && max.y - min.y > 2 * TOLERANCE;
  const edges = points.map(
    (from, index) => [from, points[index + 1] ?? (outline.isFilled ? points[0] : from) ?? from] as const,
  );

  const [top, bottom] = covered(min.y, max.y);
  const lastRow = Math.min(Math.floor(bottom / DOTS_PER_TILE), clip.top + clip.height - 1);
  for (let row = Math.max(Math.floor(top / DOTS_PER_TILE), clip.top); row <= lastRow; row++) {
    const firstLine = row * DOTS_PER_TILE;
    const near = edges.filter(
      ([from, to]) => Math.max(from.y, to.y) >= firstLine - 1 && Math.min(from.y, to.y) <= firstLine + DOTS_PER_TILE,
    );
    limit.spend(edges.length + near.length * DOTS_PER_TILE);
    visit(
      row,
      Array.from({ length: DOTS_PER_TILE }, (_, offset) => {
        const line = firstLine + offset;
        return line < top || line > bottom ? [] : spansOn(line, near, hasArea);
      }),
    );
  }
}

function spansOn(line: number, edges: readonly (readonly [Point, Point])[], hasArea: boolean): Span[] {
  const spans: Span[] = [];
  const crossings: number[] = [];
  for (const [from, to] of edges) {
    const [high, low] = from.y <= to.y ? [from, to] : [to, from];
    const xAt = (y: number): number => high.x + ((low.x - high.x) * (y - high.y)) / (low.y - high.y);
    if (high.y <= line + 0.5 && low.y > line + 0.5) crossings.push(xAt(line + 0.5));

    const [firstLine, lastLine] = covered(high.y, low.y, hasArea);
    if (line < firstLine || line > lastLine) continue;
    const isLevel = low.y - high.y < TOLERANCE;
    const start = isLevel ? high.x : xAt(Math.max(high.y, line));
    const end = isLevel ? low.x : xAt(Math.min(low.y, line + 1));
    spans.push(covered(Math.min(start, end), Math.max(start, end), hasArea));
  }
  if (hasArea) {
    crossings.sort((a, b) => a - b);
    for (let at = 1; at < crossings.length; at += 2) spans.push(covered(crossings[at - 1] ?? 0, crossings[at] ?? 0));
  }
  return spans.filter(([first, last]) => first <= last);
}

/** The dots that a stretch touches. One of no length on a border takes the dot after it, unless `mayBeEmpty`. */
function covered(from: number, to: number, mayBeEmpty = false): Span {
  const first = Math.floor(from + TOLERANCE);
  const last = Math.ceil(to - TOLERANCE) - 1;
  return [first, mayBeEmpty ? last : Math.max(first, last)];
}
