import assert from "node:assert/strict";
import { Redis } from "ioredis";
import { tickhall } from "../support/cli.ts";
import { HeroLedger, LEDGER_SETTINGS, TableLedger } from "../support/ledgers.ts";
import { clientFor, guest, refusalOf, until, watch } from "../support/players.ts";
import { spawnServer } from "../support/process.ts";
import { freePort, newPostgres, startRedis } from "../support/services.ts";

describe("three processes on Redis and PostgreSQL", () => {
  const [hero, table] = [new HeroLedger(), new TableLedger()];
  let environment;
  let redis;
  let servers;
  const start = (port) =>
    spawnServer({ ...environment, GAME_SERVER_PORT: String(port), GAME_PUBLIC_ADDRESS: `127.0.0.1:${port}` });
  const get = async (index, path) => (await fetch(servers[index].url + path)).json();
  const portOf = (room) => new URL(room.connection.transport.ws.url).port;
  const hostOf = (room) => servers.findIndex(({ port }) => port === portOf(room));
  const playOn = async (index) => {
    await Promise.all([hero.join(servers[index].url), table.join(servers[index].url)]);
    await Promise.all([hero.playSome(3), table.playSome()]);
  };

  before(async () => {
    redis = await startRedis();
    environment = { ...(await newPostgres()), ...LEDGER_SETTINGS, REDIS_URL: redis.url, GAME_ZONE_CAPACITY: "2" };
    // Together, on an empty database, so that they race to migrate it.
    servers = await Promise.all([await freePort(), await freePort(), await freePort()].map(start));
  });
  after(() => Promise.all(servers.map((server) => server.stop())));

  it("shares accounts, matchmaking, the lobby and status", async () => {
    const ada = await guest(servers[0].url);
    const lobby = watch(await clientFor(servers[2].url, ada.auth.token).joinOrCreate("lobby"));
    const made = watch(await ada.create("mtg"));
    const joined = watch(await (await guest(servers[1].url)).joinById(made.roomId));
    assert.equal(portOf(joined), servers[0].port);
    await until(() => lobby.state.tables?.has(made.roomId));
    // Each process hears of the others at its own heartbeat.
    for (const index of [1, 2]) await until(async () => (await get(index, "/api/status")).games.mtg?.players === 2);
    assert.equal((await get(1, "/api/status")).processes, 3);
    assert.deepEqual(
      (await get(2, "/api/rooms?name=mtg")).map(({ roomId }) => roomId),
      [made.roomId],
    );
    await Promise.all([lobby, made, joined].map((room) => room.leave()));
  });

  it("gives a hero one room, however many processes are asked at once", async () => {
    const { token } = (await guest(servers[0].url)).auth;
    const seats = await Promise.all(
      servers.map(({ url }) => clientFor(url, token).http.post("/matchmake/joinOrCreate/excursion")),
    );
    assert.equal(new Set(seats.map(({ data }) => data.processId)).size, 1);
  });

  it("opens another copy of a full zone, and lets a second login take over from another process", async () => {
    const clients = await Promise.all(servers.map(({ url }) => guest(url)));
    const rooms = [];
    for (const client of clients) rooms.push(watch(await client.joinOrCreate("world")));
    assert.deepEqual(rooms.map(hostOf), [0, 0, 2]);
    rooms.push(watch(await clients[0].joinOrCreate("world")));
    assert.equal(rooms[3].roomId, rooms[2].roomId);
    assert.equal((await rooms[0].closed).reason, "signed_in_elsewhere");
    await Promise.all(rooms.slice(1).map((room) => room.leave()));
  });

  it("carries bans and admin actions to the process that has the player", async () => {
    const [admin, troll] = [await guest(servers[0].url), await guest(servers[1].url)];
    await tickhall(["user", "grant", admin.user.id], environment);
    const room = watch(await troll.create("mtg"));
    await admin.http.post(`/api/admin/rooms/${room.roomId}/spectators`, { body: { allowed: false } });
    await until(() => room.state.settings?.spectators === false);
    await admin.http.post(`/api/admin/accounts/${troll.user.id}/ban`, { body: {} });
    assert.equal((await room.closed).reason, "kicked");
    assert.equal(await refusalOf(clientFor(servers[2].url, troll.auth.token).joinOrCreate("world")), 403);
  });

  it("resumes a dead process's games on another", async () => {
    await playOn(0);
    await servers[0].kill();
    const killedAt = performance.now();
    await playOn(1);
    console.log(`Resumed ${Math.round(performance.now() - killedAt)} ms after the kill`);
    assert.deepEqual([hero.rooms[0], table.rooms[0]].map(hostOf), [1, 1]);
    servers[0] = await start(servers[0].port);
  });

  it("fences a process that was frozen: on waking it overwrites nothing, and removes no listing", async () => {
    const [staleHero] = hero.rooms;
    servers[1].child.kill("SIGSTOP");
    const staleDrink = staleHero.request("use_potion", { commandId: "stale" }, { timeout: 60_000 }).then(
      () => "acknowledged",
      () => "not acknowledged",
    );
    await playOn(2).finally(() => servers[1].child.kill("SIGCONT"));
    assert.equal(await staleDrink, "not acknowledged");
    await staleHero.closed;
    await until(
      async () => (await get(1, "/healthz")).status === "ok" && (await get(2, "/api/status")).processes === 3,
    );

    const inspector = new Redis(redis.url);
    const listings = await inspector
      .hmget("roomcaches", staleHero.roomId, table.roomId)
      .finally(() => inspector.disconnect());
    assert.deepEqual(
      listings.map((listing) => JSON.parse(listing).publicAddress),
      Array(2).fill(`127.0.0.1:${servers[2].port}`),
    );
    await playOn(1);
    assert.deepEqual([hero.rooms[0], table.rooms[0]].map(hostOf), [2, 2]);
  });

  it("plays on while Redis is away, and lists its rooms again when Redis is back and empty", async () => {
    await redis.stop();
    await until(async () => (await get(0, "/healthz")).status === "redis_unavailable");
    await Promise.all([hero.playSome(3), table.playSome()]);
    assert.ok(hero.connected && table.connected);
    await redis.start();
    for (const index of [0, 1, 2]) await until(async () => (await get(index, "/healthz")).status === "ok");
    await until(async () => (await get(0, "/api/rooms?name=mtg")).some(({ roomId }) => roomId === table.roomId));
    await playOn(0);
    assert.deepEqual([hero.rooms[0], table.rooms[0]].map(hostOf), [2, 2]);
  });

  it("loses nothing in a rolling restart", async () => {
    for (const index of [2, 0, 1]) {
      const [exitCode] = await Promise.all([servers[index].stop(), hero.play(), table.play()]);
      assert.equal(exitCode, 0);
      assert.equal((await hero.rooms[0].closed).reason, "shutting_down");
      await playOn((index + 1) % 3);
      servers[index] = await start(servers[index].port);
    }
  });
});
