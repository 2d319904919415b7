import assert from "node:assert/strict";
import { viewOf } from "../../client/src/world/drawing/camera.ts";
import { Motion } from "../../client/src/world/motion/motion.ts";
import { Track } from "../../client/src/world/motion/track.ts";
import { seeded } from "../../loadtest/world/wander.ts";
import { ANIM } from "../../src/world/movement.ts";
import { centreOf, STRAIGHT_STEP, TICK_MS } from "../../src/world/units.ts";
import { openZone, tick, WiredClient } from "../server/replication/wired-client.ts";

const FRAME_MS = 16;
const STRIDE = (STRAIGHT_STEP * FRAME_MS) / TICK_MS;

/** Ada walks east for four seconds and Bo watches, on a fake clock. Gives the x at which each drew her in every frame. */
function walkOver(delayMs, jitterMs, seed) {
  const zone = openZone(64);
  const random = seeded(seed);
  const lines = [];
  let now = 0;
  const delayed = (deliver) => {
    const line = [];
    lines.push(line);
    return (frame) =>
      line.push({ at: now + delayMs + (2 * random() - 1) * jitterMs, send: deliver.bind(null, Buffer.from(frame)) });
  };
  const { walker } = zone.addPlayer("ada", "Ada", centreOf(10, 10));
  zone.addPlayer("bo", "Bo", centreOf(18, 10));
  tick(zone);
  const [ada, bo] = ["ada", "bo"].map((sessionId) => {
    const client = new WiredClient(zone, sessionId);
    client.raw = delayed(client.raw.bind(client));
    client.room.connection.send = delayed(client.room.connection.send);
    return new Motion(client.room, zone.map.collision, () => now);
  });

  const drawn = { own: [], other: [] };
  for (now = 1; now < 7000; now++) {
    if (now % 10 === 3) ada.steer({ dx: now > 1000 && now < 5000 ? 1 : 0, dy: 0 });
    for (const line of lines) while (line[0]?.at <= now) line.shift().send();
    if (now % TICK_MS === 0) tick(zone);
    if (now % FRAME_MS !== 0) continue;
    for (const motion of [ada, bo]) motion.advance();
    drawn.own.push(ada.own.x);
    drawn.other.push(bo.figures.get("ada").drawn.x);
  }
  return { ...drawn, end: walker.x };
}

const stridesOf = (trail) => trail.slice(1).map((x, index) => (x - trail[index]) / STRIDE);

describe("what the world's screen draws", () => {
  it("is an even walk for both players at 100 ms delay and 20 ms jitter", () => {
    const { own, other, end } = walkOver(100, 20, 3);
    assert.equal(end, centreOf(10, 10).x + 80 * STRAIGHT_STEP);
    assert.ok(own[Math.ceil(1020 / FRAME_MS)] > own[0], "the own walk starts before the server has heard of it");
    for (const trail of [own, other]) {
      assert.equal(trail.at(-1), end);
      const strides = stridesOf(trail);
      assert.ok(Math.min(...strides) >= 0, "never backwards");
      const underWay = strides.slice(Math.floor(1600 / FRAME_MS), Math.floor(4900 / FRAME_MS));
      assert.ok(
        Math.min(...underWay) > 0.6 && Math.max(...strides) < 1.4,
        `${Math.min(...underWay)} to ${Math.max(...strides)}`,
      );
    }
  });

  const walking = (x) => ({ x, y: 0, facing: 0, anim: ANIM.walk });

  it("is an even walk for a far player in a crowd, who is sent every 450 ms", () => {
    const track = new Track(walking(0), 0);
    const trail = [];
    for (let now = 1; now < 6000; now++) {
      if (now % 450 === 0) track.record(walking((now / TICK_MS) * STRAIGHT_STEP), now);
      if (now % FRAME_MS !== 0) continue;
      track.advance(now, FRAME_MS);
      if (now > 3000) trail.push(track.drawn.x);
    }
    assert.ok(stridesOf(trail).every((stride) => Math.abs(stride - 1) < 0.01));
  });

  it("guesses no more than two steps ahead when patches stop", () => {
    const track = new Track(walking(0), 0);
    track.record(walking(STRAIGHT_STEP), TICK_MS);
    for (let now = 0; now < 2000; now += FRAME_MS) track.advance(now, FRAME_MS);
    assert.equal(track.drawn.x, 3 * STRAIGHT_STEP);
  });

  it("is seen through a camera on whole pixels, which stops at the edges", () => {
    const map = { left: -50, top: 0, width: 100, height: 5, tileWidth: 32, tileHeight: 32 };
    const look = (x) => viewOf(map, { x, y: 0 }, { width: 1281, height: 800 }, 1);
    assert.deepEqual([look(-6000).left, look(6000).left + look(6000).width], [-1600, 1600]);
    assert.equal(look(0).top, (160 - 400) / 2, "a map smaller than the screen is centred");
    for (let x = 0; x < 40; x++) assert.ok(Number.isInteger(look(x).left * look(x).zoom));
  });
});
