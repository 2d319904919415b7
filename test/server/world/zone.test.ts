import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { PlaceKeeper } from "../../../src/server/world/place-keeper.ts";
import { TICK_RATE } from "../../../src/world/units.ts";
import { openZone } from "../replication/wired-client.ts";

describe("a zone's step", () => {
  it("allocates nothing", async () => {
    // In a process of its own, where other tests have not shown the compiler other shapes of object.
    const [loader, script] = ["../../support/typescript.js", "./step-allocation.ts"].map(
      (path) => new URL(path, import.meta.url),
    );
    const flags = ["--expose-gc", "--no-concurrent-recompilation", "--import", loader.href];
    const { stdout } = await promisify(execFile)(process.execPath, [...flags, fileURLToPath(script)]);
    const { bytes, steps, collections, moved } = JSON.parse(stdout);
    assert.deepEqual([collections, moved], [0, true]);
    // The smallest object takes more than 8 bytes, and measuring takes a few hundred.
    assert.ok(bytes < 8 * steps, `${bytes} bytes in ${steps} steps`);
  });
});

describe("chat in a crowd", () => {
  it("is refused past 10,000 deliveries, until time has passed", () => {
    const zone = openZone(16);
    let delivered = 0;
    for (let index = 0; index < 200; index++) {
      zone.replicator.connect(zone.addPlayer(`${index}`, "", { x: 60, y: 60 }).viewer, { raw: () => delivered++ });
    }
    const accepted = Array.from({ length: 200 }, (_, index) => zone.sendAround(`${index}`, new Uint8Array(1)));
    assert.deepEqual([delivered, accepted.indexOf(false)], [10_000, 50]);
    zone.advance(1);
    assert.ok(zone.sendAround("0", new Uint8Array(1)));
  });
});

describe("saving places", () => {
  function keeperOf(count) {
    const commits = [];
    const commit = (places) => new Promise((resolve) => commits.push({ places, resolve }));
    const keeper = new PlaceKeeper("map", { noteSaving() {} }, commit);
    const bodies = Array.from({ length: count }, () => ({ x: 0, y: 0 }));
    bodies.forEach((body, index) => keeper.keep(String(index), body));
    return { keeper, bodies, commits };
  }

  it("saves a walker at least every ten seconds, in batches, and someone who stands still once", async () => {
    const { keeper, bodies, commits } = keeperOf(40);
    const savedAt = bodies.map(() => [0]);
    for (let tick = 1; tick <= 30 * TICK_RATE; tick++) {
      for (const body of bodies.slice(1)) body.x++;
      keeper.saveDue(tick);
      for (const { places, resolve } of commits.splice(0)) {
        assert.ok(places.length >= 4);
        for (const { accountId } of places) savedAt[accountId].push(tick);
        resolve();
        await keeper.settled();
      }
      assert.ok(savedAt.slice(1).every((ticks) => tick - ticks.at(-1) < 10 * TICK_RATE));
    }
    assert.equal(savedAt[0].length, 2);
  });

  it("keeps one save waiting through an outage, and then catches up", async () => {
    const { keeper, bodies, commits } = keeperOf(16);
    for (let tick = 1; tick <= 60 * TICK_RATE; tick++) keeper.saveDue(tick);
    assert.equal(commits.length, 1);
    for (const body of bodies) body.x++;
    commits[0].resolve();
    await keeper.settled();
    keeper.saveDue(61 * TICK_RATE);
    assert.equal(commits[1].places.length, 16);
  });
});
