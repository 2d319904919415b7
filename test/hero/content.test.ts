import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { advance } from "../../src/hero/advance.ts";
import { newHero, resumeHero } from "../../src/hero/setup.ts";
import { loadContent, contentWith } from "../../src/server/hero/content-files.ts";
import { digestOf } from "../../src/shared/digest.ts";
import { tickhall } from "../support/cli.ts";
import { content, HOUR } from "./support.ts";

describe("hero content", () => {
  let folder;
  beforeEach(() => (folder = mkdtempSync(join(tmpdir(), "hero-content-"))));
  afterEach(() => rmSync(folder, { recursive: true }));

  it("takes single tuning keys from an operator's folder, as an editor on Windows saves them", () => {
    writeFileSync(join(folder, "Tuning.JSON"), '\uFEFF{\r\n"BaseMoveSpeed": 3\r\n}');
    assert.deepEqual(loadContent(folder).tuning, { ...content.tuning, BaseMoveSpeed: 3 });
  });

  const [wolf] = content.enemies;
  const [first, second] = content.atlas.towns;
  for (const [file, text, cause] of [
    ["tuning.json", "{,}", /tuning.json is not JSON/],
    ["tuning.json", "[]", /tuning.json: .*expected object/],
    ["tuning.json", '{"BaseMoveSped": 3}', /tuning.json: .*BaseMoveSped/],
    ["tuning.json", '{"BaseMoveSpeed": 0}', /tuning.json: BaseMoveSpeed: Too small/],
    ["tuning.json", '{"TownRestMin": 20000}', /TownRestMin: is above TownRestMax/],
    ["tunning.json", "{}", /tunning.json is not a hero content file/],
    ["tuning.yaml", "", /holds none of tuning.json/],
    [
      "enemies.json",
      JSON.stringify([wolf, wolf]),
      /type wolf is used twice[^]*no enemy lives in Ashengard[^]*spider is not in enemies/,
    ],
    ["debuffs.json", "[]", /Grey Wolf inflicts bleed, which is not in debuffs.json/],
    ["towns.json", JSON.stringify([first, { ...second, x: 0, y: 0 }]), /position 0, 0 is used twice/],
  ]) {
    it(`names the cause: ${cause.source.slice(0, 50)}`, () => {
      writeFileSync(join(folder, file), text);
      assert.throws(() => loadContent(folder), { name: "InputError", message: cause });
    });
  }

  it("keeps a saved hero playing after the map under it has changed", () => {
    const towns = [first, { ...second, x: 50, y: 50 }];
    const smaller = contentWith({ towns, quests: [], tuning: { HeroBaseHp: 50 } });
    for (let seed = 0; seed < 40; seed++) {
      const old = newHero(content, String(seed));
      advance(old, HOUR / 2);
      const {
        level,
        totals: { townVisits },
      } = old.hero;
      const moved = resumeHero(smaller, old.hero);
      assert.ok(moved.hero.level === level && moved.hero.hp <= moved.stats.maxHp);
      advance(moved, 3 * HOUR);
      assert.ok(moved.hero.totals.townVisits > townVisits + 10);
    }
  });

  it("is simulated by the command line to the same digest as here", async () => {
    writeFileSync(join(folder, "tuning.json"), '{"EliteChance": 0.1}');
    const { code, json } = await tickhall([
      "hero",
      "simulate",
      "--hours",
      "2",
      "--seed",
      "7",
      "--content",
      folder,
      "--json",
    ]);
    const simulation = newHero(loadContent(folder), "7");
    advance(simulation, 2 * HOUR);
    const { hero } = simulation;
    const { level, kills, townsVisited, digest } = json();
    assert.deepEqual([code, level, kills, townsVisited, digest], [0, hero.level, hero.totals.kills, 7, digestOf(hero)]);
  });
});
