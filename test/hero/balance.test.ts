import assert from "node:assert/strict";
import { advance } from "../../src/hero/advance.ts";
import { playAttentively } from "../../src/hero/attentive-player.ts";
import { newHero } from "../../src/hero/setup.ts";
import { content, DAY, HOUR, MINUTE } from "./support.ts";

describe("the bundled tuning", () => {
  it("gives every new hero a win within a minute and a level within five", () => {
    for (let seed = 0; seed < 500; seed++) {
      const simulation = newHero(content, String(seed));
      advance(simulation, MINUTE);
      assert.ok(simulation.hero.totals.kills > 0, `seed ${seed}`);
      advance(simulation, 5 * MINUTE);
      assert.ok(simulation.hero.level > 1, `seed ${seed}`);
    }
  });

  it("has an unattended hero gain levels every week, and die now and then", () => {
    const simulation = newHero(content, "weeks");
    const { hero } = simulation;
    for (let week = 1; week <= 6; week++) {
      const {
        level,
        totals: { deaths },
      } = hero;
      advance(simulation, week * 7 * DAY);
      assert.ok(hero.level >= level + 7, `week ${week}`);
      assert.ok(hero.totals.deaths > deaths && hero.totals.deaths < deaths + 28, `week ${week}`);
    }
  });

  it("gives an attentive player at least twice the XP", () => {
    const [idle, attended] = [advance, playAttentively].map((play) => {
      const simulation = newHero(content, "attention");
      play(simulation, 8 * HOUR);
      return simulation.hero.totals.xpGained;
    });
    assert.ok(attended > 2 * idle, `${attended} against ${idle}`);
  });
});
