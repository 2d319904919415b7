import assert from "node:assert/strict";
import { isBlocked } from "../../src/world/collision.ts";
import { arrivalPlace, startingPlace } from "../../src/world/map/compile.ts";
import { exitAt } from "../../src/world/map/exits.ts";
import { BODY_REACH, centreOf } from "../../src/world/units.ts";
import { Walker } from "../../src/world/walker.ts";
import { compile, objects, point, properties, SHEET, tiledMap, tiles } from "./fixtures.ts";

describe("spawns", () => {
  it("are found by name, class, property and layer, on objects and tiles", () => {
    const layers = [
      objects("things", [
        point("Spawn Point", 0, 0),
        point("", 1, 0, { class: "PlayerStart" }),
        point("Player", 2, 0),
        point("door", 3, 0, { properties: properties({ start: true }) }),
        point("player house", 8, 0, { properties: properties({ start: false }) }),
      ]),
      objects("SpawnPoints", [point("", 4, 0)]),
      tiles("start", [".....#..."]),
      tiles("ground", ["111111211"]),
      tiles("Doors", [".......#."]),
    ];
    const tilesets = [{ ...SHEET, tiles: [{ id: 1, type: "spawner" }] }];
    const { starts } = compile(tiledMap(9, 1, layers, { tilesets, properties: properties({ spawnLayers: "doors" }) }));
    assert.deepEqual(
      starts,
      [0, 1, 2, 3, 4, 5, 6, 7].map((column) => centreOf(column, 0)),
    );
  });

  it("are nudged off a wall that they touch, and reported when inside one", () => {
    const spawns = objects("spawns", [{ x: 31, y: 16 }, point("buried", 1, 0)]);
    const map = compile(tiledMap(3, 1, [tiles("collision", [".#."]), spawns]));
    assert.equal(map.starts.length, 1);
    assert.ok(!isBlocked(map.collision, map.starts[0].x, map.starts[0].y) && map.starts[0].x <= 120 - BODY_REACH);
    assert.match([...map.problems].join(), /"buried" at tile 1, 0 is in a wall/);
  });

  it("fall back to the largest open region that has ground", () => {
    const fence = objects("collide", [{ x: 64, y: 0, width: 0, height: 32 }]);
    const map = compile(
      tiledMap(12, 1, [tiles("ground", ["111111......"]), tiles("collision", [".....#......"]), fence]),
    );
    assert.deepEqual(map.starts, [centreOf(3, 0)]);
    assert.match([...map.problems].join(), /no spawn/);
    assert.match(compile(tiledMap(1, 1, [tiles("collision", ["#"])])).fatalProblem, /nowhere to stand/);
  });

  it("give way to a saved place or a named entry, unless that is now a wall", () => {
    const map = compile(
      tiledMap(3, 1, [tiles("collision", [".#."]), objects("", [point("spawn", 0, 0), point("Back", 2, 0)])]),
    );
    assert.deepEqual(startingPlace(map, centreOf(2, 0), 0), centreOf(2, 0));
    assert.deepEqual(startingPlace(map, centreOf(1, 0), 0), centreOf(0, 0));
    assert.deepEqual(startingPlace(map, centreOf(9, 9), 0), centreOf(0, 0));
    assert.deepEqual(arrivalPlace(map, "back", 0), centreOf(2, 0));
    assert.deepEqual(arrivalPlace(map, "unknown", 0), centreOf(0, 0));
  });
});

describe("exits", () => {
  const map = compile(
    tiledMap(5, 1, [
      tiles("doors", ["#...."], { properties: properties({ exitUrl: "../town.json#gate" }) }),
      objects("", [{ x: 96, y: 0, width: 64, height: 32, properties: properties({ exit: "cave.tmj" }) }]),
    ]),
  );

  it("come from layers and objects", () => {
    const cave = { map: "cave.tmj", entry: "" };
    const found = [0, 1, 2, 3, 4].map((column) => exitAt(map.exits, centreOf(column, 0).x, 60));
    assert.deepEqual(found, [{ map: "../town.json", entry: "gate" }, undefined, undefined, cave, cave]);
  });

  it("are taken once on stepping in, and not by arriving on one", () => {
    const walker = new Walker(map, centreOf(3, 0));
    const taken = [1, 1, -1, -1, -1, -1, -1, 1, 1, 1].map((dx, index) => {
      walker.inputs.push(index + 1, dx, 0);
      return walker.step() ? "exit" : ".";
    });
    assert.equal(taken.join(""), ".......exit..");
  });
});
