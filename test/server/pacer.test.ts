import assert from "node:assert/strict";
import { setImmediate as nextTurn } from "node:timers/promises";
import fc from "fast-check";
import { Pacer } from "../../src/server/hosting/pacer.ts";

describe("the pacing of commands", () => {
  it("runs a command at once while the turn has time", () => {
    const pacer = new Pacer(Infinity);
    assert.deepEqual([pacer.run(() => 1), pacer.run(() => 2)], [1, 2]);
  });

  it("lets other work in between once a turn's share is used up", async () => {
    const pacer = new Pacer(0);
    const happened = [];
    const commands = [1, 2, 3].map((number) => pacer.run(() => happened.push(number)));
    for (let turn = 0; turn < commands.length; turn++) happened.push(await nextTurn("other"));
    assert.deepEqual(happened, [1, "other", 2, "other", 3, "other"]);
  });

  it("runs every command once and in order, and gives each its own result", async () => {
    const commands = fc.array(fc.record({ fails: fc.boolean(), arrivesLater: fc.boolean() }), { maxLength: 30 });
    const property = fc.asyncProperty(fc.constantFrom(0, 0.02, Infinity), commands, async (shareMs, plan) => {
      const pacer = new Pacer(shareMs);
      const [ran, results] = [[], []];
      const send = async (index, fails) =>
        pacer.run(() => {
          ran.push(index);
          return fails ? assert.fail() : index;
        });
      for (const [index, { fails, arrivesLater }] of plan.entries()) {
        if (arrivesLater) await nextTurn();
        results.push(send(index, fails).catch(() => "failed"));
      }
      assert.deepEqual(
        await Promise.all(results),
        plan.map(({ fails }, index) => (fails ? "failed" : index)),
      );
      assert.deepEqual(ran, [...plan.keys()]);
    });
    await fc.assert(property, { seed: 1, numRuns: 200 });
  });
});
