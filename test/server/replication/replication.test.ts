import assert from "node:assert/strict";
import fc from "fast-check";
import { seeded, Wander } from "../../../loadtest/world/wander.ts";
import { SLOW_PERIOD } from "../../../src/server/replication/scene.ts";
import { CELL_MARGIN_TILES, CELL_TILES, SURE_SIGHT_TILES } from "../../../src/world/interest.ts";
import { centreOf, TICK_RATE, UNITS_PER_TILE } from "../../../src/world/units.ts";
import { openZone, push, tick, WiredClient } from "./wired-client.ts";

const SIDE = 80;
const FURTHEST_SIGHT_TILES = 2 * (CELL_TILES + CELL_MARGIN_TILES);
const RUNS = Number(process.env.REPLICATION_RUNS ?? 25);

const asSent = (sessionId, { x, y, facing, anim }) => ({ name: `Né ${sessionId}`, x, y, facing, anim });
const join = (zone, sessionId, place) => zone.addPlayer(sessionId, `Né ${sessionId}`, place);

function addCrowd(zone, count, { x, y }, tiles, prefix) {
  const random = seeded(count);
  const scatter = () => Math.floor(random() * tiles * UNITS_PER_TILE);
  return Array.from({ length: count }, (_, index) => ({
    player: join(zone, `${prefix}-${index}`, { x: x + scatter(), y: y + scatter() }),
    wander: new Wander(index),
  }));
}

function stir(crowd) {
  for (const { player, wander } of crowd) {
    wander.next();
    push(player, wander.dx, wander.dy);
  }
}

function assertSeesTruth(zone, client) {
  const { camera } = zone.viewers.get(client.sessionId);
  const expected = {};
  const seen = client.players;
  for (const sessionId of Object.keys(zone.positions())) {
    const { walker } = zone.players.get(sessionId);
    const tiles = Math.max(Math.abs(walker.x - camera.x), Math.abs(walker.y - camera.y)) / UNITS_PER_TILE;
    const mayBeSeen = tiles <= FURTHEST_SIGHT_TILES && sessionId in seen;
    if (tiles < SURE_SIGHT_TILES || mayBeSeen) expected[sessionId] = asSent(sessionId, walker);
  }
  assert.deepEqual(seen, expected);
}

describe("replication", () => {
  const { warn, error } = console;
  // The decoder reports a bad patch there, and carries on.
  before(() => Object.assign(console, { warn: assert.fail, error: assert.fail }));
  after(() => Object.assign(console, { warn, error }));

  it("leaves every stock client with the server's state in its view, whatever happened before", () => {
    const axis = fc.constantFrom(-1, 0, 1);
    const action = fc.record({
      kind: fc.constantFrom(
        "join",
        "join",
        "spectate",
        "walk",
        "walk",
        "jump",
        "drop",
        "return",
        "leave",
        "crowd",
        "thin",
      ),
      who: fc.nat(),
      column: fc.nat(SIDE - 21),
      row: fc.nat(SIDE - 41),
      dx: axis,
      dy: axis,
      ticks: fc.constantFrom(0, 0, 1, 2, 5, 14),
    });
    const script = fc.array(action, { minLength: 15, maxLength: 40 });
    const property = fc.property(fc.constantFrom(0, -40, 900_000), script, (origin, actions) => {
      const zone = openZone(SIDE, origin);
      const clients = [];
      const crowd = [];
      for (const [number, { kind, who, column, row, dx, dy, ticks }] of actions.entries()) {
        const place = centreOf(origin + column, origin + row);
        const client = clients[who % clients.length];
        const player = zone.players.get(client?.sessionId);
        if (kind === "join" || kind === "spectate") {
          if (kind === "join") join(zone, `s${number}`, place);
          else zone.addSpectator(`s${number}`, place);
          clients.push(new WiredClient(zone, `s${number}`));
        } else if (kind === "crowd") {
          if (crowd.length < 200) crowd.push(...addCrowd(zone, 190, place, 1 + (who % 20), `c${number}`));
        } else if (kind === "thin") {
          for (const { player } of crowd.splice(who % 100)) zone.remove(player.sessionId);
        } else if (kind === "jump") {
          if (player) player.walker.placeAt(place);
          else if (client) zone.watch(client.sessionId, place);
        } else if (client && kind === "leave") {
          zone.remove(clients.splice(clients.indexOf(client), 1)[0].sessionId);
        } else if (client && kind !== "walk") {
          zone.suspend(client.sessionId);
          client.isAway = kind === "drop";
          if (!client.isAway) zone.resume(client.sessionId);
          if (!client.isAway) client.connect();
        }

        for (let count = 0; count < ticks; count++) {
          if (player && !client.isAway) client.steer(dx, dy);
          if (who % 4 > 0) stir(crowd);
          tick(zone);
          for (const { sessionId, room } of clients.filter(
            ({ isAway, sessionId }) => !isAway && zone.players.has(sessionId),
          )) {
            const own = asSent(sessionId, zone.players.get(sessionId).walker);
            assert.deepEqual(room.state.players.get(sessionId).toJSON(), own, "its own body is never late");
          }
        }
      }
      // Three ticks for the walks to end, and then one slow period.
      tick(zone, 3 + SLOW_PERIOD);
      for (const client of clients) if (!client.isAway) assertSeesTruth(zone, client);
    });
    fc.assert(property, { seed: 1, numRuns: RUNS });
  });

  it("does not flicker for someone who paces on a cell border", () => {
    const zone = openZone(SIDE);
    join(zone, "far", centreOf(1, 1));
    const pacer = join(zone, "pacer", centreOf(2 * CELL_TILES - 2, 1));
    const far = new WiredClient(zone, "far");
    for (let count = 0; count < 150; count++) {
      push(pacer, count % 30 < 15 ? 1 : -1, 0);
      tick(zone);
      assert.ok(far.players.pacer);
    }
  });

  it("sends a keepalive a second to someone with nothing new, which acknowledges their inputs", () => {
    const zone = openZone(SIDE);
    join(zone, "still", centreOf(1, 1));
    const far = join(zone, "far", centreOf(70, 70));
    tick(zone);
    const still = new WiredClient(zone, "still");
    still.frames = [];
    for (let count = 0; count < 3 * TICK_RATE; count++) {
      still.steer(0, 0);
      push(far, -1, 0);
      tick(zone);
    }
    assert.deepEqual(
      still.frames.map((frame) => frame.length),
      [9, 9, 9],
    );
    assert.equal(still.input.lastProcessed, 3 * TICK_RATE);
  });

  it("keeps 1,000 in one view within 32 KB a second, all at 2 Hz or better and the nearest at full rate", () => {
    const zone = openZone(32);
    const crowd = addCrowd(zone, 998, centreOf(0, 0), 31, "crowd");
    join(zone, "viewer", centreOf(3, 3));
    const neighbour = join(zone, "neighbour", centreOf(3, 3));
    tick(zone);
    const viewer = new WiredClient(zone, "viewer");
    viewer.frames = [];
    const history = [];
    for (let count = 0; count < 2 * TICK_RATE; count++) {
      stir(crowd);
      push(neighbour, count % 2 ? 1 : -1, 0);
      tick(zone);
      history.push(zone.positions());
      assert.equal(viewer.room.state.players.get("neighbour").x, neighbour.walker.x);
    }
    assert.ok(viewer.frames.reduce((bytes, frame) => bytes + frame.length + 4, 0) / 2 <= 32_000);
    const lastHalfSecond = history.slice(-TICK_RATE / 2);
    assert.equal(viewer.room.state.players.size, 1000);
    for (const [id, { x, y }] of Object.entries(viewer.players)) {
      assert.ok(
        lastHalfSecond.some((positions) => positions[id].x === x && positions[id].y === y),
        id,
      );
    }
  });

  it("sends a player their own body every tick, however many stand closer", () => {
    const zone = openZone(32);
    const crowd = addCrowd(zone, 300, centreOf(10, 10), 0.1, "crowd");
    const player = join(zone, "last", centreOf(10, 10));
    const client = new WiredClient(zone, "last");
    for (let count = 0; count < 4; count++) {
      stir(crowd);
      client.steer(1, 0);
      tick(zone);
      assert.equal(client.players.last.x, player.walker.x);
    }
  });

  it("gives no two players one id when the ids go round", () => {
    const zone = openZone(16);
    const resident = join(zone, "resident", centreOf(1, 1));
    const { scene } = zone.replicator;
    for (let count = 0; count < 66_000; count++) {
      const entity = scene.add("", "", resident.walker);
      if (entity.id === resident.entity.id || entity.id > 0xffff) assert.fail(`id ${entity.id}`);
      scene.remove(entity);
      if (count % 1000 === 0) tick(zone);
    }
  });
});
