import { FLIP_DIAGONAL, FLIP_HORIZONTAL, FLIP_VERTICAL } from "../client-map.ts";
import type { RawObject } from "../tiled/format.ts";
import type { ObjectLayer, TiledMap } from "../tiled/model.ts";
import type { Tile } from "../tiled/tilesets.ts";
import { UNITS_PER_TILE, type Point } from "../units.ts";

/** A filled polygon, or a line through the points. */
export interface Outline {
  readonly points: readonly Point[];
  readonly isFilled: boolean;
}

const POINTS_PER_QUARTER_TURN = 16;

export function transform(outline: Outline, change: (point: Point) => Point): Outline {
  return { points: outline.points.map(change), isFilled: outline.isFilled };
}

export function rectangle(width: number, height: number): Outline {
  const points = [
    { x: 0, y: 0 },
    { x: width, y: 0 },
    { x: width, y: height },
    { x: 0, y: height },
  ];
  return { points, isFilled: true };
}

/** A rectangle with elliptic corners, which covers both ellipses and capsules. */
function rounded(width: number, height: number, radiusX: number, radiusY: number): Outline {
  const points = [0, 1, 2, 3].flatMap((quarter) =>
    Array.from({ length: POINTS_PER_QUARTER_TURN + 1 }, (_, step) => {
      const angle = ((quarter + step / POINTS_PER_QUARTER_TURN) * Math.PI) / 2;
      return {
        x: (quarter === 0 || quarter === 3 ? width - radiusX : radiusX) + radiusX * Math.cos(angle),
        y: (quarter < 2 ? height - radiusY : radiusY) + radiusY * Math.sin(angle),
      };
    }),
  );
  return { points, isFilled: true };
}

function ownOutline({ polygon, polyline, ellipse, capsule, width = 0, height = 0 }: RawObject): Outline {
  if (polygon) return { points: polygon, isFilled: true };
  if (polyline) return { points: polyline, isFilled: false };
  if (ellipse) return rounded(width, height, width / 2, height / 2);
  if (capsule) return rounded(width, height, Math.min(width, height) / 2, Math.min(width, height) / 2);
  return rectangle(width, height);
}

/** Takes a point from an object's own frame to that of whatever holds it. */
export function placeBy({ x = 0, y = 0, rotation = 0 }: RawObject): (point: Point) => Point {
  const cos = Math.cos((rotation * Math.PI) / 180);
  const sin = Math.sin((rotation * Math.PI) / 180);
  return (point) => ({ x: x + point.x * cos - point.y * sin, y: y + point.x * sin + point.y * cos });
}

/** A tile's collision shapes after the gid's flips, as fractions of the size at which it is drawn. */
export function tileShapes(tile: Tile, gid: number): Outline[] {
  return tile.shapes.map((shape) =>
    transform(transform(ownOutline(shape), placeBy(shape)), (point) => {
      const upright = { x: point.x / (tile.width || 1), y: point.y / (tile.height || 1) };
      const { x, y } = gid & FLIP_DIAGONAL ? { x: upright.y, y: upright.x } : upright;
      return { x: gid & FLIP_HORIZONTAL ? 1 - x : x, y: gid & FLIP_VERTICAL ? 1 - y : y };
    }),
  );
}

/** Where a tile object is drawn, in its own frame. */
export function spriteBox(map: TiledMap, object: RawObject): Point & { width: number; height: number } {
  const tile = map.tilesets.tile(object.gid ?? 0);
  const width = object.width || (tile?.width ?? map.tileWidth);
  const height = object.height || (tile?.height ?? map.tileHeight);
  if (!tile) return { x: 0, y: -height, width, height };
  return {
    x: (tile.offset.x / (tile.width || 1) - tile.anchor.x) * width,
    y: (tile.offset.y / (tile.height || 1) - tile.anchor.y) * height,
    width,
    height,
  };
}

export function toUnits(map: TiledMap, offset: Point): (pixel: Point) => Point {
  return ({ x, y }) => ({
    x: ((x + offset.x) * UNITS_PER_TILE) / map.tileWidth,
    y: ((y + offset.y) * UNITS_PER_TILE) / map.tileHeight,
  });
}

/** An object's outline on the map, in units. For a tile object, `part` picks one of `tileShapes`. */
export function objectOutline(map: TiledMap, layer: ObjectLayer, object: RawObject, part = rectangle(1, 1)): Outline {
  const box = object.gid ? spriteBox(map, object) : undefined;
  const own = box
    ? transform(part, ({ x, y }) => ({ x: box.x + x * box.width, y: box.y + y * box.height }))
    : ownOutline(object);
  return transform(transform(own, placeBy(object)), toUnits(map, layer.offset));
}

export function extentOf({ points }: Outline): { min: Point; max: Point } {
  const min = { x: Infinity, y: Infinity };
  const max = { x: -Infinity, y: -Infinity };
  for (const { x, y } of points) {
    min.x = Math.min(min.x, x);
    min.y = Math.min(min.y, y);
    max.x = Math.max(max.x, x);
    max.y = Math.max(max.y, y);
  }
  return { min, max };
}
