import assert from "node:assert/strict";
import { deflateSync } from "node:zlib";
import fc from "fast-check";
import { InputError } from "../../src/shared/input-error.ts";
import { isBlocked } from "../../src/world/collision.ts";
import { mapForClient } from "../../src/world/map/for-client.ts";
import { compile, objects, point, properties, SHEET, tiledMap, tiles, zstdOfRepeats } from "./fixtures.ts";
import { fuzzRuns, mutationsOf } from "./fuzzing.ts";

const shapes = [
  { x: 3, y: 4, width: 20, height: 9, rotation: 30, ellipse: true },
  {
    x: 40,
    y: 40,
    polygon: [
      { x: 0, y: 0 },
      { x: 20, y: 5 },
      { x: 4, y: 30 },
    ],
  },
];
const packed = (compression, data) => ({ compression, data: data.toString("base64") });

const MAP = tiledMap(
  4,
  3,
  [
    tiles("ground", ["1234", "5678", "1111"], { offsetx: 3 }),
    tiles("collision", ["....", "....", "...."], packed("zlib", deflateSync(new Uint32Array(12).fill(1, 10)))),
    { type: "tilelayer", name: "start", chunks: [{ x: 0, y: 0, width: 2, height: 1, data: [0, 2] }] },
    { type: "group", name: "boundaries", layers: [objects("", [...shapes, { template: "a.tx", x: 64, y: 32 }])] },
    objects("", [point("spawn", 3, 0), { ...shapes[0], properties: properties({ exit: "b#c" }) }]),
    { type: "imagelayer", image: "sky.png" },
  ],
  {
    infinite: false,
    tilesets: [
      { ...SHEET, tiles: [{ id: 0, objectgroup: { objects: shapes }, animation: [{ tileid: 1, duration: 9 }] }] },
      { firstgid: 5, source: "a.tsx" },
    ],
  },
);
const FILES = {
  "a.tx": '<template><tileset firstgid="1" source="a.tsx"/><object gid="2" width="8" height="8"/></template>',
  "a.tsx": `<tileset tilewidth="32" tileheight="32" columns="2"><image source="a.png"/><tile id="1"><objectgroup>
    <object x="1" y="2"><polygon points="0,0 9,0 9,9"/></object></objectgroup></tile></tileset>`,
};

function* slotsOf(value) {
  for (const [key, inner] of Object.entries(value)) {
    yield [value, key];
    if (inner && typeof inner === "object") yield* slotsOf(inner);
  }
}

function compilesOrExplains(map, files) {
  try {
    const compiled = compile(map, files);
    assert.ok(compiled.fatalProblem || compiled.starts.length > 0);
    assert.ok(compiled.starts.every(({ x, y }) => Number.isInteger(x + y) && !isBlocked(compiled.collision, x, y)));
    JSON.stringify(mapForClient("", compiled));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
}

describe("fuzzed map files compile, or are refused with a message", () => {
  it("the map that they start from compiles", () => {
    assert.deepEqual([...compile(MAP, FILES).problems], []);
  });

  it("with odd values", () => {
    const odd = fc.constantFrom(
      0,
      -1,
      0.5,
      1e-300,
      300,
      1e9,
      -1e9,
      2 ** 32 - 1,
      1e300,
      true,
      "",
      "__proto__",
      null,
      [],
      {},
    );
    const edits = fc.array(fc.tuple(fc.nat(), fc.oneof(odd, odd, fc.integer(), fc.jsonValue({ maxDepth: 1 }))), {
      maxLength: 3,
    });
    const property = fc.property(edits, (changes) => {
      const map = JSON.parse(JSON.stringify(MAP));
      const slots = [...slotsOf(map)];
      for (const [pick, value] of changes) Reflect.set(...slots[pick % slots.length], value);
      compilesOrExplains(map, FILES);
    });
    fc.assert(property, fuzzRuns(100));
  });

  it("with damaged text", () => {
    const texts = { map: JSON.stringify(MAP), ...FILES };
    const damaged = fc.oneof(
      ...Object.entries(texts).map(([name, text]) =>
        mutationsOf(Buffer.from(text)).map((bytes) => ({ ...texts, [name]: `${bytes}` })),
      ),
    );
    fc.assert(
      fc.property(damaged, (files) => compilesOrExplains(files.map, files)),
      fuzzRuns(50),
    );
  });

  it("with damaged zstd data", () => {
    const layerOf = (data) => tiles("a", ["."], packed("zstd", data));
    const property = fc.property(mutationsOf(zstdOfRepeats(2)), (data) =>
      compilesOrExplains(tiledMap(1, 1, [layerOf(data)]), {}),
    );
    fc.assert(property, fuzzRuns(50));
  });
});
