import assert from "node:assert/strict";
import { REFUSALS } from "../../src/hero/commands.ts";
import { ACTIVITIES } from "../../src/hero/hero.ts";
import { COMMAND_SHAPES } from "../../schema/hero-messages.ts";
import { GOLDEN_EVENTS } from "./golden-messages.ts";
import { soak } from "./soak.ts";
import { DAY } from "./support.ts";

const DAYS = Number(process.env.HERO_SOAK_DAYS ?? 1000);

describe("the hero soak", () => {
  it(`holds the invariants for ${DAYS} hero-days, and reaches every state, phase, message and refusal`, () => {
    const reached = new Set();
    // Short lives are poor and long ones are strong: each reaches what the other cannot.
    for (let days = 0, seed = 0; days < DAYS; seed++) {
      const life = Math.min(DAYS - days, seed % 10 === 0 ? 30 : 2);
      soak(String(seed), life * DAY, reached);
      days += life;
    }
    const expected = [
      ...["walking", "fighting", "dead", "resting", "in_town", "pendingReturnAfterCombat", "force_return"],
      ...[ACTIVITIES, GOLDEN_EVENTS, COMMAND_SHAPES, REFUSALS].flatMap(Object.keys),
    ];
    assert.deepEqual(
      expected.filter((each) => !reached.has(each)),
      [],
    );
  }).timeout(0);
});
