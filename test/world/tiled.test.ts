import assert from "node:assert/strict";
import { deflateSync, gzipSync } from "node:zlib";
import { InputError } from "../../src/shared/input-error.ts";
import { FLIP_HORIZONTAL, fromRuns } from "../../src/world/client-map.ts";
import { isBlocked } from "../../src/world/collision.ts";
import { mapForClient } from "../../src/world/map/for-client.ts";
import { centreOf } from "../../src/world/units.ts";
import { compile, objects, properties, SHEET, tiledMap, tiles, zstdOfRepeats } from "./fixtures.ts";

const GIDS = [0, 2, (FLIP_HORIZONTAL | 3) >>> 0, 0];
const bytes = Buffer.from(Uint32Array.from(GIDS).buffer);
/** One frame with one stored block (RFC 8878). */
const zstd = Buffer.concat([Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0x20, 16, (16 << 3) | 1, 0, 0]), bytes]);

const packed = (compression, data) => tiles("collision", ["..", ".."], { compression, data: data.toString("base64") });
const refusal = (pattern) => (error) => error instanceof InputError && pattern.test(error.message);

describe("reading Tiled maps", () => {
  const forms = {
    array: tiles("collision", ["..", ".."], { data: GIDS }),
    base64: packed("", bytes),
    zlib: packed("zlib", deflateSync(bytes)),
    gzip: packed("gzip", gzipSync(bytes)),
    zstd: packed("zstd", zstd),
  };
  for (const [form, layer] of Object.entries(forms)) {
    it(`decodes ${form} data, and keeps its flips for the client`, () => {
      const map = compile(tiledMap(2, 2, [layer]));
      assert.equal(map.blockedByTiles, 2);
      const drawn = mapForClient("map", map);
      assert.deepEqual([...fromRuns(drawn.layers[0].gids)], GIDS);
      assert.deepEqual([drawn.images, drawn.tiles[3].x, drawn.tiles[3].y], [["sheet.png"], 64, 0]);
    });
  }

  it("takes an infinite map's bounds from its chunks", () => {
    const chunks = [
      { x: -4, y: -2, width: 2, height: 1, data: [0, 1] },
      { x: 2, y: 0, width: 2, height: 1, data: [0, 0] },
    ];
    const { collision } = compile(
      tiledMap(99, 99, [{ type: "tilelayer", name: "Collisions", chunks }], { infinite: true }),
    );
    assert.deepEqual([collision.left, collision.top, collision.width, collision.height], [-4, -2, 8, 3]);
    const blocked = [-4, -3, -2].map((column) => isBlocked(collision, centreOf(column, -2).x, centreOf(column, -2).y));
    assert.deepEqual(blocked, [false, true, false]);
  });

  it("passes a group's offset, opacity, visibility and role to its layers", () => {
    const inner = { type: "group", offsetx: 16, opacity: 0.5, layers: [tiles("a", ["#.."], { offsetx: 16 })] };
    const hidden = { type: "group", visible: false, layers: [tiles("b", ["..."])] };
    const map = compile(tiledMap(3, 1, [{ type: "group", name: "Collision", layers: [inner] }, hidden]));
    assert.deepEqual([...map.collision.tiles], [0, 1, 0]);
    assert.deepEqual(
      mapForClient("", map).layers.map(({ name, offsetX, opacity }) => [name, offsetX, opacity]),
      [["a", 32, 0.5]],
    );
  });

  const tilesets = {
    "sets/a.tsj": { ...SHEET, tiles: [{ id: 1, properties: properties({ Collides: true }) }] },
    "sets/old.json": { ...SHEET, tileproperties: { 1: { SOLID: "true" } } },
    "sets/a.tsx": `<?xml version="1.0"?><tileset name="1" tilewidth="32" tileheight="32" columns="4"><image source="sheet.png"/>
      <tile id="1"><properties><property name="ge_collide" type="bool" value="true"/></properties></tile></tileset>`,
  };
  for (const source of Object.keys(tilesets)) {
    it(`reads the external tileset ${source}`, () => {
      const reference = { firstgid: 3, source: source.replace("/", "\\") };
      const map = compile(tiledMap(3, 1, [tiles("ground", ["345"])], { tilesets: [reference] }), tilesets);
      assert.deepEqual([...map.collision.tiles], [0, 1, 0]);
      assert.deepEqual(mapForClient("", map).images, ["sets/sheet.png"]);
    });
  }

  it("applies JSON and XML templates, with their own tile numbers, under what an object overrides", () => {
    const files = {
      ...tilesets,
      "things/crate.tj": {
        object: { gid: 2, width: 32, height: 32 },
        tileset: { firstgid: 1, source: "../sets/a.tsj" },
      },
      "things/wall.tx": `<template><object width="32" height="32">
        <properties><property name="solid" type="bool" value="true"/></properties></object></template>`,
    };
    const placed = objects("things", [
      { template: "things/crate.tj", x: 0, y: 32 },
      { template: "things/wall.tx", x: 64, y: 0, width: 64 },
      { template: "things/wall.tx", x: 128, y: 0, properties: properties({ solid: false }) },
      { template: "gone.tj", x: 0, y: 0 },
    ]);
    const map = compile(tiledMap(5, 1, [placed]), files);
    assert.deepEqual([...map.collision.tiles], [1, 0, 1, 1, 0]);
    assert.match([...map.warnings].join(), /template "gone.tj" is missing/);
  });

  it("refuses data that would decompress past its layer", () => {
    const bombs = [packed("zlib", deflateSync(Buffer.alloc(2 ** 22))), packed("zstd", zstdOfRepeats(100_000))];
    const hugeWindow = Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0, 20 << 3, (16 << 3) | 3, 0, 0, 0]);
    for (const layer of [...bombs, packed("zstd", hugeWindow)]) {
      assert.throws(() => compile(tiledMap(2, 2, [layer])), refusal(/larger than the layer/));
    }
  });

  it("names the cause when a file is no map, or is past a limit", () => {
    const nested = (depth) => ({ type: "group", layers: depth ? [nested(depth - 1)] : [] });
    const giant = { type: "tilelayer", width: 4096, height: 4096, data: "" };
    const farApart = [0, 5000].map((x) => ({ x, y: 0, width: 1, height: 1, data: [1] }));
    for (const [map, pattern] of [
      ['<?xml version="1.0"?><map/>', /\.tmx.*Export As/],
      ["{", /not valid UTF-8 JSON/],
      [SHEET, /"layers"/],
      [tiledMap(2, 2, [tiles("short", ["..", "."])]), /"short" does not hold the 4 tiles/],
      [tiledMap(1, 1, [tiles("odd", ["."], { data: ["1"] })]), /index 0/],
      [tiledMap(2, 2, [packed("lzma", bytes)]), /"lzma" compression/],
      [tiledMap(4097, 1, []), /limit is 4096×4096/],
      [tiledMap(1, 1, [{ type: "tilelayer", chunks: farApart }], { infinite: true }), /5001×1/],
      [tiledMap(1, 1, Array(5).fill(giant)), /cells in all/],
      [tiledMap(1, 1, [nested(70)]), /nested/],
    ]) {
      assert.throws(() => compile(map), refusal(pattern), String(pattern));
    }
  });
});
