import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { packagePath } from "../../../src/server/package.ts";
import { checkMapFile } from "../../../src/server/world/map-check.ts";
import { tickhall } from "../../support/cli.ts";
import { temporaryDirectory } from "../../support/data-directory.ts";
import { objects, point, properties, tiledMap, tiles } from "../../world/fixtures.ts";

function saved(text) {
  const path = join(temporaryDirectory(), "map.tmj");
  writeFileSync(path, text);
  return path;
}

describe("tickhall map check", () => {
  it("finds nothing wrong with the bundled maps, which lead to each other", () => {
    const [starter, wilds] = ["starter.tmj", "wilds.tmj"].map((name) =>
      checkMapFile(packagePath("content", "maps", name)),
    );
    assert.deepEqual(
      [starter, wilds].flatMap((map) => [...map.problems, ...map.warnings]),
      [],
    );
    assert.deepEqual([starter.width, starter.height, starter.spawns.length], [30, 20, 6]);
    assert.deepEqual([starter.exits[0].map, wilds.exits[0].map], ["wilds.tmj", "starter.tmj"]);
  });

  it("fails with the figures that it has, and what to do", async () => {
    const map = tiledMap(2, 1, [tiles("ground", ["12"])], { tilesets: [{ firstgid: 1, source: "gone.tsx" }] });
    const result = await tickhall(["map", "check", saved(JSON.stringify(map)), "--json"]);
    const { width, height, gidSum, blockedByTiles, spawns, problems } = result.json();
    assert.deepEqual([result.code, width, height, gidSum, blockedByTiles, spawns], [1, 2, 1, 3, 0, []]);
    assert.match(problems.join("\n"), /"gone.tsx" is missing. Put.*\n.*no collision. Add.*\n.*no spawn.* Add/);
  });

  it("warns of missing images and broken exits, in a file with a byte order mark", () => {
    const exit = (target) => point("", 0, 0, { properties: properties({ exit: target }) });
    const map = tiledMap(2, 1, [tiles("collision", [".#"]), objects("spawn", [exit("gone"), exit("map#cellar")])]);
    const { problems, warnings } = checkMapFile(saved(`\uFEFF${JSON.stringify(map)}`));
    assert.deepEqual(problems, []);
    assert.match(warnings.join("\n"), /"sheet.png" is missing.*\n.*"gone".*\n.*"map#cellar"/);
  });

  it("reports a path that is no file", () => {
    assert.match(checkMapFile(temporaryDirectory()).problems[0], /no file at/);
  });
});
