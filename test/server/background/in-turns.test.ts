import assert from "node:assert/strict";
import { inTurns } from "../../../src/server/background/in-turns.ts";

function holdThread(ms) {
  for (const until = performance.now() + ms; performance.now() < until;);
}

describe("jobs in turns", () => {
  it("finish beside busy games, and only one runs in each turn of the event loop, also after a rest", async () => {
    const STEPS = 15;
    let loop = 0;
    let games = setImmediate(function play() {
      loop++;
      holdThread(1);
      games = setImmediate(play);
    });
    const loopsUsed = [];
    function* job(name) {
      for (let step = 0; step < STEPS; step++) {
        if (step > 0) loopsUsed.push(loop);
        yield holdThread(3);
      }
      return name;
    }
    const names = ["a", "b", "c"];
    const results = await Promise.all(names.map((name) => inTurns(job(name)))).finally(() => clearImmediate(games));
    assert.deepEqual(results, names);
    assert.equal(new Set(loopsUsed).size, names.length * (STEPS - 1));
  });
});
