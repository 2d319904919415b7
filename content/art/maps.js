import { deflateSync } from "node:zlib";
import { blend, noise } from "./canvas.js";
import { TILE } from "./terrain.js";
import { FIRST, SCALE, tilesOf } from "./tileset.js";

const SIZE = TILE * SCALE;

/** A map under construction. `isWater` and `isPath` are asked about the corners of tiles. */
class Landscape {
  constructor(width, height, isWater, isPath) {
    Object.assign(this, { width, height, objects: [], taken: new Set() });
    this.layers = Object.fromEntries(
      ["ground", "props", "above"].map((name) => [name, new Uint32Array(width * height)]),
    );
    this.eachTile((x, y) => {
      const corners = (isIn) =>
        [0, 1, 2, 3].reduce((bits, bit) => bits | (isIn(x + (bit & 1), y + (bit >> 1)) << bit), 0);
      const [wet, trodden] = [corners(isWater), corners(isPath)];
      const meadow = noise(x, y, 1) > 0.94 ? FIRST.flowers + noise(x, y, 2) * 4 : FIRST.grass + noise(x, y, 2) * 8;
      this.set("ground", x, y, wet ? FIRST.water + wet : trodden ? FIRST.path + trodden : Math.floor(meadow));
      if (wet || trodden) this.taken.add(`${x},${y}`);
    });
  }

  eachTile(visit) {
    for (let y = 0; y < this.height; y++) for (let x = 0; x < this.width; x++) visit(x, y);
  }

  set(layer, x, y, id) {
    if (x >= 0 && y >= 0 && x < this.width && y < this.height) this.layers[layer][y * this.width + x] = id + 1;
  }

  put(name, x, y) {
    for (const { column, row, id, isAbove } of tilesOf(name)) {
      this.set(isAbove ? "above" : "props", x + column, y + row, id);
      this.taken.add(`${x + column},${y + row}`);
    }
  }

  putIfFree(name, x, y) {
    if (tilesOf(name).every(({ column, row }) => !this.taken.has(`${x + column},${y + row}`))) this.put(name, x, y);
  }

  /** Planks, over water that blocks no one. */
  bridge(left, right, top) {
    for (let x = left; x <= right; x++) {
      this.put("bridge", x, top);
      for (let y = top; y < top + 3; y++) {
        const id = this.layers.ground[y * this.width + x] - 1;
        // A water tile's second frame has no collision shape.
        if (id >= FIRST.water) this.set("ground", x, y, id + 16);
      }
    }
  }

  point(name, x, y) {
    this.objects.push({ name, point: true, x: (x + 0.5) * SIZE, y: (y + 0.5) * SIZE, width: 0, height: 0 });
  }

  exit(target, x, y) {
    const properties = [{ name: "exit", type: "string", value: target }];
    this.objects.push({ name: "", x: x * SIZE, y: y * SIZE, width: SIZE, height: 3 * SIZE, properties });
  }

  toTiled() {
    const { width, height } = this;
    const common = { opacity: 1, visible: true, x: 0, y: 0 };
    const layers = Object.entries(this.layers).map(([name, gids]) => {
      const data = deflateSync(gids, { level: 9 }).toString("base64");
      return { ...common, type: "tilelayer", name, width, height, encoding: "base64", compression: "zlib", data };
    });
    const objects = this.objects.map((object, index) => ({
      id: index + 1,
      type: "",
      rotation: 0,
      visible: true,
      ...object,
    }));
    layers.push({ ...common, type: "objectgroup", name: "places", draworder: "topdown", objects });
    return {
      ...{ type: "map", version: "1.10", orientation: "orthogonal", renderorder: "right-down", infinite: false },
      ...{ width, height, tilewidth: SIZE, tileheight: SIZE, nextlayerid: 5, nextobjectid: objects.length + 1 },
      tilesets: [{ firstgid: 1, source: "tilesets/meadow.tsj" }],
      layers: layers.map((layer, index) => ({ id: index + 1, ...layer })),
    };
  }
}

/** Pairs of numbers, from "x,y x,y". */
const places = (text) => text.split(" ").map((pair) => pair.split(",").map(Number));

export function starterMap() {
  const isPond = (x, y) => Math.hypot((x - 6) / 3.7, (y - 15.6) / 2.3) < 1 || Math.hypot(x - 9, y - 17) < 1.5;
  const isPath = (x, y) =>
    (x >= 7 && (y === 10 || y === 11)) ||
    Math.hypot((x - 15) / 4.4, (y - 10.5) / 3.2) < 1 ||
    (y >= 7 && y <= 10 && [7, 8, 22, 23].includes(x)) ||
    (y >= 11 && y <= 16 && (x === 15 || x === 16)) ||
    (y === 16 && x >= 15 && x <= 20);
  const land = new Landscape(30, 20, isPond, isPath);
  const props = {
    cottage: "5,2 20,2",
    well: "14,6",
    oak: "0,0 2,-1 11,0 17,-1 26,0 0,6 28,5 12,16 28,13 26,17",
    pine: "4,-2 13,-1 15,0 28,-1 0,3 0,10 0,17 28,17 28,2",
    maple: "2,8 11,3 17,17",
    fence: "21,13 22,13 23,13 24,13 25,13 21,18 22,18 23,18 24,18 25,18",
    rock: "11,14 3,12 26,14 18,4 2,18",
    bush: "4,6 10,6 19,6 22,15 24,15 23,16 25,16",
    barrel: "25,6 25,5",
    crate: "26,6 3,5",
    stump: "19,14 5,11",
    sign: "27,8",
    mushrooms: "2,3 14,4 15,18 27,16",
  };
  for (const [name, where] of Object.entries(props)) for (const [x, y] of places(where)) land.put(name, x, y);
  for (const [x, y] of places("13,10 16,10 14,11 17,11 12,11 18,10")) land.point("spawn", x, y);
  land.point("east gate", 27, 10);
  land.exit("wilds.tmj#west gate", 29, 9);
  return land.toTiled();
}

function hills(x, y, scale, seed) {
  const [column, row] = [Math.floor(x / scale), Math.floor(y / scale)];
  const corners = [0, 1, 2, 3].map((bit) => noise(column + (bit & 1), row + (bit >> 1), seed));
  const ease = (part) => part * part * (3 - 2 * part);
  return blend(corners, ease(x / scale - column), ease(y / scale - row));
}

export function wildsMap() {
  const side = 256;
  const lanes = [32, 96, 160, 224];
  const toLane = (at) => Math.min(...lanes.map((lane) => Math.abs(at - lane - 0.5)));
  const riverAt = (y) => 62 + Math.round(Math.sin(y / 13) * 6 * Math.min(1, Math.max(0, toLane(y) - 3) / 10));
  const isRiver = (x, y) => Math.abs(x - riverAt(y)) <= 2;
  const isLake = (x, y) =>
    hills(x, y, 18, 1) * 0.8 + hills(x, y, 6, 2) * 0.2 > 0.72 + Math.max(0, 12 - Math.min(toLane(x), toLane(y))) * 0.04;
  const isPath = (x, y) => toLane(x) < 1 || toLane(y) < 1 || Math.hypot(toLane(x), toLane(y)) < 4.2;
  const land = new Landscape(side, side, (x, y) => isRiver(x, y) || isLake(x, y), isPath);

  for (const y of lanes) {
    land.bridge(59, 64, y - 1);
    for (const x of lanes) {
      land.put("cottage", x - 9, y - 8);
      land.put("cottage", x + 5, y - 8);
      land.put("well", x + 5, y + 4);
      land.put("sign", x - 5, y + 3);
      land.put("barrel", x + 10, y - 4);
      land.point("spawn", x, y);
    }
  }
  land.eachTile((x, y) => {
    const forest = hills(x, y, 14, 3);
    const kind = hills(x, y, 24, 4) + noise(x, y, 5) * 0.3;
    if (noise(x, y, 6) < (forest - 0.42) * 0.7)
      land.putIfFree(kind > 0.8 ? "pine" : kind > 0.36 ? "oak" : "maple", x, y);
    else if (noise(x, y, 7) < 0.02)
      land.putIfFree(["rock", "bush", "stump", "mushrooms"][Math.floor(noise(x, y, 8) * 4)], x, y);
  });
  land.point("west gate", 2, 96);
  land.exit("starter.tmj#east gate", 0, 95);
  return land.toTiled();
}
