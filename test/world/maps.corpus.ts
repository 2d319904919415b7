import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { checkMapFile } from "../../src/server/world/map-check.ts";
import { loadMapFile } from "../../src/server/world/map-file.ts";
import { isBlocked } from "../../src/world/collision.ts";
import { move } from "../../src/world/movement.ts";
import { UNITS_PER_TILE } from "../../src/world/units.ts";
import { corpusPath } from "../support/corpus.ts";

describe("real Tiled maps", () => {
  for (const expected of JSON.parse(readFileSync(corpusPath("maps", "expected.json"), "utf8"))) {
    it(expected.file, () => {
      const path = corpusPath("maps", expected.file);
      const { tiles, gidSum, blockedByTiles, spawns, playable, problems } = checkMapFile(path);
      assert.deepEqual([tiles, gidSum, blockedByTiles], [expected.tiles, expected.gidSum, expected.blockedByTiles]);
      assert.equal(playable, expected.orientation === "orthogonal");
      if (!playable) return assert.match(problems.join(), new RegExp(expected.orientation));

      if (expected.itsGamesSpawns) {
        assert.deepEqual(spawns.map(({ x, y }) => [x, y]).sort(), expected.spawnCells.sort());
        assert.doesNotMatch(problems.join(), /spawn/);
      }
      if (expected.itsGamesCollision) assert.doesNotMatch(problems.join(), /no collision/);
      const { collision, starts } = loadMapFile(path);
      assert.ok(starts.every(({ x, y }) => !isBlocked(collision, x, y)));
    });
  }

  it("stops at a wall of zero width", () => {
    const { collision } = loadMapFile(corpusPath("maps", "kaboom", "map.json"));
    const body = { x: 12.5 * UNITS_PER_TILE, y: 5 * UNITS_PER_TILE, facing: 0, anim: 0 };
    assert.ok(!isBlocked(collision, body.x, body.y));
    for (let tick = 0; tick < 20; tick++) move(collision, body, 1, 0);
    assert.ok(Math.abs(body.x / UNITS_PER_TILE - 12.7) < 0.1, `stopped at ${body.x}`);
  });
});
