import { Canvas } from "./canvas.js";
import { PROPS } from "./props.js";
import { flowers, grass, path, TILE, water } from "./terrain.js";

/** The art is drawn at 16 pixels a tile and saved at twice that. */
export const SCALE = 2;
const COLUMNS = 16;
const ROWS = 10;

/** The first tile of each row of terrain. Path and water tiles are numbered by their corners. */
export const FIRST = { grass: 0, flowers: 8, path: COLUMNS, water: 2 * COLUMNS };

/** Where each prop's top left tile is on the sheet. */
const PLACES = { oak: [0, 4], maple: [2, 4], pine: [4, 4], cottage: [6, 4], well: [11, 4], bridge: [13, 4] };
Object.keys(PROPS)
  .filter((name) => !PLACES[name])
  .forEach((name, column) => (PLACES[name] = [column, 9]));

/** The tiles of a prop, each with its place within it. */
export function tilesOf(name) {
  const { canvas, rowsAbove = 0 } = PROPS[name];
  const [left, top] = PLACES[name];
  const columns = canvas.width / TILE;
  return Array.from({ length: (columns * canvas.height) / TILE }, (_, index) => {
    const [column, row] = [index % columns, Math.floor(index / columns)];
    return { column, row, id: (top + row) * COLUMNS + left + column, isAbove: row < rowsAbove };
  });
}

export function tilesetImage() {
  const sheet = new Canvas(COLUMNS * TILE, ROWS * TILE);
  const put = (id, canvas) => sheet.paste(canvas, (id % COLUMNS) * TILE, Math.floor(id / COLUMNS) * TILE);
  for (let seed = 0; seed < 8; seed++) put(FIRST.grass + seed, grass(seed));
  ["ffffff", "f08a9b", "a9b8f5", "fbe582"].forEach((petal, seed) => put(FIRST.flowers + seed, flowers(petal, seed)));
  for (let corners = 0; corners < 16; corners++) {
    put(FIRST.path + corners, path(corners));
    for (const frame of [0, 1]) put(FIRST.water + frame * COLUMNS + corners, water(corners, frame));
  }
  for (const [name, { canvas }] of Object.entries(PROPS)) put(tilesOf(name)[0].id, canvas);
  return sheet;
}

function shapes(list) {
  const objects = list.map(({ x, y, width, height, ellipse }, index) => {
    return { id: index + 1, x: x * SCALE, y: y * SCALE, width: width * SCALE, height: height * SCALE, ellipse };
  });
  return { type: "objectgroup", name: "", draworder: "index", opacity: 1, visible: true, x: 0, y: 0, objects };
}

export function tilesetFile(image) {
  const half = TILE / 2;
  const waters = Array.from({ length: 15 }, (_, index) => {
    const id = FIRST.water + index + 1;
    const wet = [0, 1, 2, 3].filter((bit) => ((index + 1) >> bit) & 1);
    return {
      id,
      animation: [id, id + COLUMNS].map((tileid) => ({ tileid, duration: 600 })),
      objectgroup: shapes(wet.map((bit) => ({ x: (bit & 1) * half, y: (bit >> 1) * half, width: half, height: half }))),
    };
  });
  // A prop's whole shape hangs on its bottom left tile.
  const props = Object.entries(PROPS)
    .filter(([, { shape }]) => shape)
    .map(([name, { shape }]) => {
      const { id, row } = tilesOf(name).findLast(({ column }) => column === 0);
      return { id, type: name, objectgroup: shapes([{ ...shape, y: shape.y - row * TILE }]) };
    });
  const size = TILE * SCALE;
  return {
    ...{ type: "tileset", version: "1.10", name: "meadow", tilewidth: size, tileheight: size, margin: 0, spacing: 0 },
    ...{ image, imagewidth: COLUMNS * size, imageheight: ROWS * size, columns: COLUMNS, tilecount: COLUMNS * ROWS },
    tiles: [...waters, ...props].sort((a, b) => a.id - b.id),
  };
}
