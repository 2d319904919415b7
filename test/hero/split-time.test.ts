import assert from "node:assert/strict";
import fc from "fast-check";
import { advance } from "../../src/hero/advance.ts";
import { perform } from "../../src/hero/commands.ts";
import { seededDice } from "../../src/hero/dice.ts";
import { readSave, SAVE_VERSION } from "../../src/hero/save.ts";
import { newHero, resumeHero } from "../../src/hero/setup.ts";
import { milestoneOf } from "../../src/hero/summary.ts";
import { recap, viewOf } from "../../src/hero/view.ts";
import { content, HOUR, MINUTE, randomCommand } from "./support.ts";

function restored({ hero }) {
  const stored = JSON.stringify({ version: SAVE_VERSION, hero, epoch: 0, seen: milestoneOf(hero) });
  return resumeHero(content, readSave(JSON.parse(stored)).value.hero);
}

const stretch = fc.record({
  ms: fc.oneof(fc.nat(2000), fc.nat(MINUTE), fc.nat(20 * MINUTE)),
  online: fc.boolean(),
  saved: fc.boolean(),
  commanded: fc.boolean(),
});

describe("a hero's time", () => {
  it("gives the same hero however it is split into online, offline and saved stretches", () => {
    const savedDuring = new Set();
    fc.assert(
      fc.property(fc.string(), fc.array(stretch, { minLength: 20, maxLength: 40 }), (seed, stretches) => {
        const whole = newHero(content, seed);
        let split = newHero(content, seed);
        const dice = seededDice(seed);
        let time = 0;
        for (const { ms, online, saved, commanded } of stretches) {
          time += ms;
          split.emit = split.log = online ? () => {} : undefined;
          if (online) for (let tick = split.hero.time; tick < time; tick += 100) advance(split, tick);
          advance(split, time);
          viewOf(split);
          recap(split, () => {});
          if (saved) {
            savedDuring.add(split.hero.fight ? "fight" : split.hero.activity);
            split = restored(split);
          }
          if (commanded) {
            const command = randomCommand(dice, split);
            advance(whole, time);
            assert.deepEqual(perform(split, ...command), perform(whole, ...command));
          }
        }
        advance(whole, time);
        assert.deepEqual(split.hero, whole.hero);
      }),
      { seed: 4, numRuns: Number(process.env.HERO_SPLIT_RUNS ?? 80) },
    );
    for (const moment of ["fight", "adventure_wild", "adventure_return", "roadside_wild", "tour_to_npc", "merchant"]) {
      assert.ok(savedDuring.has(moment), moment);
    }
  });

  it("stands still when the clock steps back", () => {
    const simulation = newHero(content, "clock");
    advance(simulation, HOUR);
    const before = structuredClone(simulation.hero);
    advance(simulation, MINUTE);
    assert.deepEqual(simulation.hero, before);
  });
});
