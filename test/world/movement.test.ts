import assert from "node:assert/strict";
import fc from "fast-check";
import { isBlocked } from "../../src/world/collision.ts";
import { MAX_CREDIT, QUEUE_LENGTH } from "../../src/world/input-queue.ts";
import { ANIM, FACING } from "../../src/world/movement.ts";
import { BODY_REACH, centreOf, STRAIGHT_STEP, TICK_RATE, UNITS_PER_TILE } from "../../src/world/units.ts";
import { Walker } from "../../src/world/walker.ts";
import { compile, objects, point, tiledMap, tiles, walk } from "./fixtures.ts";

const DIRECTIONS = [-1, 0, 1].flatMap((dx) => [-1, 0, 1].map((dy) => [dx, dy])).filter(([dx, dy]) => dx || dy);
const field = compile(tiledMap(100, 100, [objects("", [point("spawn", 50, 50)])]));

describe("movement", () => {
  it("goes four tiles a second, within 0.5%, in all eight directions", () => {
    const start = centreOf(50, 50);
    for (const [dx, dy] of DIRECTIONS) {
      const end = walk(field.collision, start, dx, dy, 10 * TICK_RATE);
      const tilesPerSecond = Math.hypot(end.x - start.x, end.y - start.y) / UNITS_PER_TILE / 10;
      assert.ok(Math.abs(tilesPerSecond / 4 - 1) < 0.005, `${dx}, ${dy}: ${tilesPerSecond}`);
    }
  });

  it("stops flush against a wall, slides along it, and fits through a gap of one tile", () => {
    const { collision } = compile(tiledMap(4, 4, [tiles("collision", ["..#.", "..#.", "....", "..#."])]));
    assert.deepEqual(walk(collision, centreOf(0, 0), 1, 0, 20), { x: 240 - BODY_REACH, y: 60 });
    assert.deepEqual(walk(collision, centreOf(0, 0), 1, 1, 60), { x: 480 - BODY_REACH, y: 480 - BODY_REACH });
  });

  it("does not slip between tiles that touch at a corner", () => {
    const { collision } = compile(tiledMap(2, 2, [tiles("collision", [".#", "#."])]));
    assert.deepEqual(walk(collision, centreOf(0, 0), 1, 1, 20), { x: 120 - BODY_REACH, y: 120 - BODY_REACH });
  });

  it("is exact at every corner of the largest map, far on either side of the origin", () => {
    const [side, none] = [4096, new Uint32Array(4096 ** 2)];
    for (const origin of [-1_000_000, -2048, 0, 1_000_000]) {
      const collision = { left: origin, top: origin, width: side, height: side, tiles: none, masks: new Int32Array() };
      const near = (sign) => origin + (sign < 0 ? 2 : side - 3);
      const edge = (sign) => (origin + (sign < 0 ? 0 : side)) * UNITS_PER_TILE - sign * BODY_REACH;
      for (const [dx, dy] of DIRECTIONS.filter(([dx, dy]) => dx && dy)) {
        assert.deepEqual(walk(collision, centreOf(near(dx), near(dy)), dx, dy, 30), { x: edge(dx), y: edge(dy) });
      }
    }
  });

  it("never crosses a wall of no thickness, at any angle", () => {
    const direction = fc.constantFrom(...DIRECTIONS);
    const property = fc.property(
      fc.integer({ min: 64, max: 256 }),
      fc.array(direction, { minLength: 20 }),
      (foot, turns) => {
        const wall = {
          x: 160,
          y: 0,
          polyline: [
            { x: 0, y: 0 },
            { x: foot - 160, y: 320 },
          ],
        };
        const { collision } = compile(tiledMap(10, 10, [objects("collision", [wall, point("spawn", 0, 5)])]));
        let place = centreOf(0, 5);
        for (const [dx, dy] of turns) {
          place = walk(collision, place, dx, dy, 25);
          assert.ok(!isBlocked(collision, place.x, place.y));
          assert.ok(place.x < 600 + ((foot - 160) * place.y) / 320);
        }
      },
    );
    fc.assert(property, { seed: 1, numRuns: 30 });
  });
});

describe("a walker's inputs", () => {
  const start = centreOf(1, 50);
  const stepsTaken = (walker) => (walker.x - start.x) / STRAIGHT_STEP;

  it("apply in order, without the stale and the repeated", () => {
    const walker = new Walker(field, start);
    for (const [sequence, dx, dy] of [
      [1, 1, 0],
      [1, 1, 0],
      [3, 0, 1],
      [2, -1, 0],
    ])
      walker.inputs.push(sequence, dx, dy);
    walker.step();
    assert.deepEqual([walker.inputs.acknowledged, walker.facing, walker.anim], [1, FACING.right, ANIM.walk]);
    for (let tick = 0; tick < 5; tick++) walker.step();
    assert.deepEqual([walker.x - start.x, walker.y - start.y], [STRAIGHT_STEP, STRAIGHT_STEP]);
    assert.deepEqual([walker.inputs.acknowledged, walker.facing, walker.anim], [3, FACING.down, ANIM.idle]);
  });

  it("catch up at once after jitter", () => {
    const walker = new Walker(field, start);
    for (let tick = 0; tick < 3; tick++) walker.step();
    for (const sequence of [1, 2, 3, 4]) walker.inputs.push(sequence, 1, 0);
    walker.step();
    assert.equal(stepsTaken(walker), 4);
  });

  it("gain no speed from any pattern", () => {
    const input = fc.tuple(fc.integer({ min: -3, max: 1000 }), fc.constantFrom(0, 1, 127));
    const tick = fc.record({ inputs: fc.array(input, { maxLength: 2 * QUEUE_LENGTH }), reconnects: fc.boolean() });
    const property = fc.property(fc.array(tick, { size: "medium" }), (ticks) => {
      const walker = new Walker(field, start);
      const leads = [0];
      for (const { inputs, reconnects } of ticks) {
        if (reconnects) walker.inputs.restart();
        for (const [jump, dx] of inputs) walker.inputs.push(walker.inputs.newest + jump, dx, 0);
        walker.step();
        const lead = stepsTaken(walker) - leads.length;
        assert.ok(lead <= 0, "never ahead of someone who walked all along");
        assert.ok(lead - Math.min(...leads) < MAX_CREDIT, "nor more than the credit ahead over any stretch");
        leads.push(lead);
      }
    });
    fc.assert(property, { seed: 1, numRuns: 50 });
  });

  it("forgive a nine-second stall, and not a steady excess", () => {
    const floodsWith = (inputsAt) => {
      const { inputs } = new Walker(field, start);
      for (let tick = 0; tick < 60 * TICK_RATE && !inputs.isFlooding; tick++) {
        for (let count = inputsAt(tick); count > 0; count--) inputs.push(inputs.newest + 1, 1, 0);
        inputs.startTick();
        while (inputs.take());
      }
      return inputs.isFlooding;
    };
    assert.equal(
      floodsWith((tick) => (tick === 0 ? 9 * TICK_RATE : 1)),
      false,
    );
    assert.equal(
      floodsWith(() => 2),
      true,
    );
  });
});
