import assert from "node:assert/strict";
import fc from "fast-check";
import { MAX_CREDIT } from "../../../src/world/input-queue.ts";
import { centreOf } from "../../../src/world/units.ts";
import { Walker } from "../../../src/world/walker.ts";
import { openZone } from "../replication/wired-client.ts";

describe("a zone whose server has stalled", () => {
  function walking() {
    const zone = openZone(100);
    const { inputs } = zone.addPlayer("walker", "Ada", { x: centreOf(1), y: centreOf(1) }).walker;
    const send = (count) => Array.from({ length: count }, () => inputs.push(inputs.newest + 1, 1, 0));
    return { zone, send, waiting: () => inputs.newest - inputs.acknowledged };
  }

  for (const ticks of [2, 5, 6, 9, 40]) {
    it(`leaves a steady walker no backlog after ${ticks} ticks`, () => {
      const { zone, send, waiting } = walking();
      zone.advance(ticks);
      send(ticks + 1);
      zone.advance(1);
      assert.equal(waiting(), 0);
    });
  }

  it("does not let the extra steps be kept for later", () => {
    const { zone, send, waiting } = walking();
    for (const ticks of [40, 1, 1]) zone.advance(ticks);
    send(MAX_CREDIT + 2);
    zone.advance(1);
    assert.equal(waiting(), 2);
  });
});

describe("a zone that passes over players at rest", () => {
  it("moves them just as if each were stepped on every tick", () => {
    const turn = fc.record({
      who: fc.nat(2),
      inputs: fc.array(fc.constantFrom(-1, 0, 1), { maxLength: 12 }),
      reconnects: fc.boolean(),
      ticks: fc.nat(12),
    });
    const seen = ({ x, anim, inputs }) => [x, anim, inputs.acknowledged];
    const property = fc.property(fc.array(turn, { maxLength: 20 }), (turns) => {
      const zone = openZone(100);
      const start = { x: centreOf(50), y: centreOf(50) };
      const pairs = [0, 1, 2].map((who) => [zone.addPlayer(`${who}`, "", start).walker, new Walker(zone.map, start)]);
      for (const { who, inputs, reconnects, ticks } of turns) {
        if (reconnects) {
          zone.suspend(`${who}`);
          zone.resume(`${who}`);
          pairs[who][1].inputs.restart();
        }
        for (const { inputs: queue } of pairs[who]) for (const dx of inputs) queue.push(queue.newest + 1, dx, 0);
        for (let tick = 0; tick < ticks; tick++) {
          zone.advance(1);
          for (const [walker, alone] of pairs) {
            alone.step();
            assert.deepEqual(seen(walker), seen(alone));
          }
        }
      }
    });
    fc.assert(property, { seed: 1, numRuns: 100 });
  });
});
