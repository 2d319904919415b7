import assert from "node:assert/strict";
import { FLIP_DIAGONAL, FLIP_HORIZONTAL, FLIP_VERTICAL } from "../../src/world/client-map.ts";
import { DOTS_PER_TILE } from "../../src/world/collision.ts";
import { compile, objects, properties, SHEET, TILE, tiledMap, tiles } from "./fixtures.ts";

/** The map as text, sampled four times each way in every tile. */
function picture({ collision: { width, height, tiles, masks } }) {
  const dot = (sample) => Math.floor((((sample % 4) + 0.5) * DOTS_PER_TILE) / 4);
  const isWall = (x, y) => (masks[tiles[(y >> 2) * width + (x >> 2)] * DOTS_PER_TILE + dot(y)] >> dot(x)) & 1;
  const row = (y) => Array.from({ length: 4 * width }, (_, x) => (isWall(x, y) ? "#" : ".")).join("");
  return Array.from({ length: 4 * height }, (_, y) => row(y)).join(" ");
}

const corners = (...pairs) => pairs.map(([x, y]) => ({ x, y }));

describe("walls", () => {
  const shapes = {
    "a rectangle": [{ x: 8, y: 8, width: 32, height: 16 }, "........ .####... .####... ........"],
    "a turned rectangle": [{ x: 32, y: 0, width: 24, height: 8, rotation: 90 }, "...#.... ...#.... ...#.... ........"],
    "an ellipse": [{ x: 0, y: 0, width: 32, height: 32, ellipse: true }, ".##..... ####.... ####.... .##....."],
    "a concave polygon": [
      { x: 0, y: 0, polygon: corners([0, 0], [8, 0], [8, 24], [56, 24], [56, 0], [64, 0], [64, 32], [0, 32]) },
      "#......# #......# #......# ########",
    ],
    "a polyline, which is not filled": [
      { x: 4, y: 3.5, polyline: corners([-0.5, 0], [-0.5, 25], [40, 25]) },
      "#....... #....... #....... ######..",
    ],
    "a rectangle of no width": [{ x: 12.5, y: 0, width: 0, height: 24 }, ".#...... .#...... .#...... ........"],
    "a tile object, which stands on its position": [
      { gid: 1, x: 40, y: 24, width: 16, height: 16 },
      "........ .....##. .....##. ........",
    ],
    "a point, which blocks nothing": [{ x: 4, y: 4, point: true }, "........ ........ ........ ........"],
    "a shape far larger than the map": [
      { x: -1e8, y: -1e8, width: 2e8, height: 2e8 },
      "######## ######## ######## ########",
    ],
  };
  for (const [name, [object, expected]] of Object.entries(shapes)) {
    it(`follow ${name}`, () => {
      const map = compile(tiledMap(2, 1, [objects("Boundaries", [object])]));
      assert.equal(picture(map), expected);
      assert.equal(map.blockedByTiles, 0);
    });
  }

  const tileset = { ...SHEET, tiles: [{ id: 0, objectgroup: { objects: [{ x: 0, y: 0, width: 16, height: 8 }] } }] };

  it("follow a tile's own shape through its flips", () => {
    const data = [0, FLIP_HORIZONTAL, FLIP_VERTICAL, FLIP_DIAGONAL | FLIP_HORIZONTAL].map((flips) => (flips | 1) >>> 0);
    const map = compile(tiledMap(4, 1, [tiles("ground", ["...."], { data })], { tilesets: [tileset] }));
    assert.equal(picture(map), "##....##.......# ...............# ................ ........##......");
    assert.equal(map.blockedByTiles, 0);
  });

  it("stretch a tile object's shape with it, and stand a tall tile on its cell", () => {
    const stretched = objects("decor", [{ gid: 1, x: 0, y: TILE, width: 2 * TILE, height: TILE }]);
    assert.equal(
      picture(compile(tiledMap(2, 1, [stretched], { tilesets: [tileset] }))),
      "####.... ........ ........ ........",
    );
    const tall = compile(tiledMap(1, 2, [tiles("trees", [".", "1"])], { tilesets: [{ ...tileset, tileheight: 48 }] }));
    assert.equal(picture(tall), ".... .... ##.. .... .... .... .... ....");
  });

  it("count each cell once, from layer names, layer properties and the map's own list", () => {
    const layers = [
      tiles("House-COLLISIONS", ["##..."]),
      tiles("walls", [".##.."], { properties: { Solid: true } }),
      tiles("Water", ["...#."]),
      tiles("grass", ["#####"], { properties: properties({ collides: false }) }),
    ];
    const map = compile(tiledMap(5, 1, layers, { properties: properties({ collisionLayers: "water, lava" }) }));
    assert.equal(map.blockedByTiles, 4);
    assert.match([...map.problems].join(), /"lava", which is not a layer/);
  });
});
