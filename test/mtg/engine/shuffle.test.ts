import assert from "node:assert/strict";
import { shuffled } from "../../../src/mtg/engine/state/random.ts";
import { SEED } from "./boards.ts";

describe("shuffling", () => {
  it("gives every order about equally often", () => {
    const random = { seed: SEED, used: 0 };
    const counts = new Map();
    for (let round = 0; round < 4800; round++) {
      const order = shuffled(random, [..."abcd"]).join("");
      counts.set(order, (counts.get(order) ?? 0) + 1);
    }
    assert.equal(counts.size, 24);
    // With 23 degrees of freedom, a fair shuffle passes this 999 times in 1,000.
    assert.ok([...counts.values()].reduce((sum, count) => sum + (count - 200) ** 2 / 200, 0) < 49.7);
  });

  it("depends on the seed's last bit as on any other, and on nothing else", () => {
    const deck = Array.from({ length: 60 }, (_, index) => index);
    const orderFor = (seed) => shuffled({ seed, used: 0 }, deck);
    assert.deepEqual(orderFor(SEED), orderFor(SEED));
    assert.notDeepEqual(orderFor(SEED), orderFor(`${SEED.slice(0, -1)}4`));
  });
});
