import assert from "node:assert/strict";
import { distanceBetween } from "../../src/hero/roads.ts";
import { viewOf } from "../../src/hero/view.ts";
import { content, HOUR, QUIET, watchedHero } from "./support.ts";

describe("a hero on the road", () => {
  it("takes a one-tile step every 500 ms", () => {
    const { simulation, run } = watchedHero(QUIET);
    const walked = () => distanceBetween({ x: 0, y: 0 }, viewOf(simulation)).toFixed(6);
    const distances = [400, 100, 400, 100].map((ms) => (run(ms), Number(walked())));
    assert.deepEqual(distances, [0, 1, 1, 2]);
  });

  it("walks the whole chain and back", () => {
    const { next } = watchedHero(QUIET);
    const chain = ["Willowdale", "Thornwatch", "Ashengard", "Redcliff", "Boghollow", "Cinderkeep", "Starfall"];
    const expected = [...chain.slice(1), ...chain.toReversed().slice(1), "Thornwatch"];
    assert.deepEqual(
      expected.map(() => next("town_enter").townName),
      expected,
    );
  });

  it("follows waypoints that lie 20 tiles apart, give or take the jitter of 2", () => {
    for (const { from, to, waypoints } of content.atlas.roads) {
      const parts = waypoints.length - 1;
      assert.ok(Math.abs(distanceBetween(from, to) / parts - 20) < 1);
      const offsets = waypoints
        .flatMap(({ x, y }, index) => [
          x - from.x - ((to.x - from.x) * index) / parts,
          y - from.y - ((to.y - from.y) * index) / parts,
        ])
        .map(Math.abs);
      assert.ok(Math.max(...offsets) > 1 && Math.max(...offsets) <= 2.01);
    }
  });

  it("rests 5 to 10 seconds in a town, as announced, and is then given the next road", () => {
    const { hero, simulation, next, events } = watchedHero({ ...QUIET, TownTourChance: 0 });
    for (let visit = 0; visit < 20; visit++) {
      const { restDurationMs, townId } = next("town_enter");
      const arrivedAt = hero.time;
      const { state, currentTownId } = viewOf(simulation);
      assert.deepEqual([state, currentTownId], ["resting", townId]);
      next("town_exit");
      assert.ok(restDurationMs >= 5000 && restDurationMs <= 10_000);
      assert.equal(hero.time - arrivedAt, restDurationMs);
      assert.equal(events.at(-1).type, "route_assigned");
    }
  });

  it("meets an enemy on 4% of the steps that follow the 15 s cooldown", () => {
    const towns = content.atlas.towns.map((town) => ({ ...town, x: town.x * 70, y: 0 }));
    const tuning = { ...QUIET, EncounterChancePerTick: 0.04, LowHpThreshold: 0, HeroBaseHp: 1e6, WaypointSpacing: 100 };
    const { run, all } = watchedHero(tuning, { towns });
    run(20 * HOUR);
    const ends = all("combat_end");
    const gaps = all("combat_start")
      .slice(1)
      .map((start, index) => start.time - ends[index].time);
    const meanSteps = gaps.reduce((sum, gap) => sum + (gap - 15_000) / 500, 0) / gaps.length;
    assert.equal(Math.min(...gaps), 15_500);
    assert.ok(Math.abs(meanSteps - 25) < 2, `${meanSteps}`);
  });

  it("changes pace with Rush from the next step, without a jump", () => {
    const { simulation, run, send } = watchedHero(QUIET);
    run(1200);
    const before = viewOf(simulation);
    send("activate_buff", { buffType: "rush" });
    assert.equal(distanceBetween(before, viewOf(simulation)), 0);
    run(300);
    assert.equal(distanceBetween(before, viewOf(simulation)).toFixed(3), "1.500");
  });
});
