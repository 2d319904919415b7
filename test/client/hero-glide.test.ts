import assert from "node:assert/strict";
import { Glide } from "../../client/src/hero/scene/glide.ts";

describe("the drawn hero", () => {
  it("moves a little on every frame, though its steps come at 2 Hz and unevenly", () => {
    const glide = new Glide(500);
    const arrivals = [0, 500, 1040, 1500, 2030, 2500, 3010];
    const drawn = [];
    for (let now = 0; now < 3400; now += 16) {
      glide.moveTo({ x: arrivals.findLastIndex((at) => at <= now), y: 0, speed: 2 }, now);
      if (now > 500) drawn.push(glide.at(now).x);
    }
    for (const [index, x] of drawn.slice(1).entries()) assert.ok(x - drawn[index] > 0.02 && x - drawn[index] < 0.04);
  });

  it("glides over two tiles of drift, and snaps beyond that", () => {
    const placeAfter = (x) => {
      const glide = new Glide(500);
      glide.moveTo({ x: 0, y: 0, speed: 0 }, 0);
      glide.moveTo({ x, y: 0, speed: 0 }, 1000);
      return glide.at(1000).x;
    };
    assert.deepEqual([placeAfter(2), placeAfter(2.1)], [0, 2.1]);
  });
});
