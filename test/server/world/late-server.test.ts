import assert from "node:assert/strict";
import { MAX_CREDIT } from "../../../src/world/input-queue.ts";
import { centreOf } from "../../../src/world/units.ts";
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
