import { compileMap } from "../../src/world/map/compile.ts";
import { move } from "../../src/world/movement.ts";

export const TILE = 32;
export const SHEET = { firstgid: 1, image: "sheet.png", columns: 4, tilewidth: TILE, tileheight: TILE };

export const properties = (values) => Object.entries(values).map(([name, value]) => ({ name, value }));

/** A tile layer from rows of text: a dot is empty, a digit is that gid, and anything else is gid 1. */
export function tiles(name, rows, extra = {}) {
  const data = [...rows.join("")].map((letter) => (letter === "." ? 0 : Number(letter) || 1));
  return { type: "tilelayer", name, width: rows[0].length, height: rows.length, data, ...extra };
}

export const objects = (name, list, extra = {}) => ({ type: "objectgroup", name, objects: list, ...extra });

/** A point object in the middle of a tile. */
export const point = (name, column, row, extra = {}) => ({
  name,
  x: (column + 0.5) * TILE,
  y: (row + 0.5) * TILE,
  ...extra,
});

export function tiledMap(width, height, layers, extra = {}) {
  return {
    orientation: "orthogonal",
    width,
    height,
    tilewidth: TILE,
    tileheight: TILE,
    tilesets: [SHEET],
    layers,
    ...extra,
  };
}

/** `files` holds the texts or JSON values that the map refers to, by path. */
export function compile(map, files = {}) {
  const text = (value) => (typeof value === "string" ? value : JSON.stringify(value));
  return compileMap(text(map), (path) => (Object.hasOwn(files, path) ? text(files[path]) : undefined));
}

export function walk(collision, { x, y }, dx, dy, ticks) {
  const body = { x, y, facing: 0, anim: 0 };
  for (let tick = 0; tick < ticks; tick++) move(collision, body, dx, dy);
  return { x: body.x, y: body.y };
}

/** A zstd frame of so many blocks, each of which unpacks to 128 KiB of zeros. */
export function zstdOfRepeats(blocks) {
  const block = (isLast) => [Number(isLast) | 2, 0, 0x10, 0];
  const body = Array.from({ length: blocks }, (_, index) => block(index === blocks - 1)).flat();
  return Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0, 7 << 3].concat(body));
}
