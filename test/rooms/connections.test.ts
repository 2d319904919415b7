import assert from "node:assert/strict";
import { matchMaker } from "@colyseus/core";
import { z } from "zod";
import { stayJoined } from "../../src/sdk/rejoin.ts";
import { refusalOf, until, watch } from "../support/players.ts";
import { hostProbeRoom } from "../support/probe-room.ts";
import { rawHttp, rawSocket } from "../support/raw-socket.ts";
import { useServer } from "../support/server.ts";

const PING = Buffer.of(18);

function withProbeRoom(environment, limits) {
  const server = useServer({ GAME_LOG_LEVEL: "silent", ...environment }, limits);
  before(() => (server.history = hostProbeRoom(server)));
  server.join = async (key) => watch(await (await server.guest("Bo")).joinOrCreate("probe", { key }));
  server.raw = async (key, options) => rawSocket(server, await server.guest("Ada"), "probe", { key }, options);
  return server;
}

describe("connections that misbehave", () => {
  const server = withProbeRoom();
  const offences = {
    "an oversized frame": (socket) => socket.send(Buffer.alloc(17 * 1024, 13)),
    "an empty frame": (socket) => socket.send(Buffer.alloc(0)),
    "an unknown kind of frame": (socket) => socket.send(Buffer.of(7)),
    "a message that does not decode": (socket) => socket.send(Buffer.of(13, 0xa3, ...Buffer.from("add"), 0xdd, 255)),
    "a flood of frames": (socket) => Array.from({ length: 2000 }, () => socket.send(PING)),
    "a flood of WebSocket pings": (socket) => Array.from({ length: 2000 }, () => socket.ping()),
    "a run of unknown messages": (socket) => Array.from({ length: 30 }, () => socket.send(Buffer.of(13, 1))),
  };
  for (const [offence, commit] of Object.entries(offences)) {
    it(`closes on ${offence}, says why, and offers no reconnection`, async () => {
      const key = offence.replace(/\W/g, "-");
      const bystander = await server.join(key);
      const socket = await server.raw(key);
      commit(socket);
      assert.deepEqual(await socket.closed, { code: 4104, reason: "bad_message" });
      assert.ok(socket.frames.at(-1).includes("disconnect"));
      assert.equal(await bystander.request("look"), 0);
      assert.deepEqual(server.history(key).slice(2), ["entered Ada", "left Ada bad_message"]);
    });
  }

  it("evicts a stalled reader, having sent it every frame whole and in order", async () => {
    const socket = await server.raw("stalled");
    const [connection] = matchMaker.getLocalRoomById("probe-stalled").clients;
    socket.pause();
    const reused = Buffer.alloc(64 * 1024);
    let sent = 0;
    while (!connection.reason) connection.raw(reused.fill(++sent));
    assert.ok(connection.socket.bufferedAmount < 2 * server.services.limits.queuedBytes);
    socket.resume();
    assert.deepEqual(await socket.closed, { code: 4102, reason: "too_slow" });
    const received = socket.frames.filter((frame) => frame.length === reused.length);
    assert.equal(received.length, sent - 1);
    received.forEach((frame, index) => assert.ok(frame.equals(reused.fill(index + 1))));
    assert.equal(server.history("stalled")[2], "left Ada too_slow");
  });

  it("bounds the queue in frames as well as bytes", async () => {
    const socket = await server.raw("many");
    const [connection] = matchMaker.getLocalRoomById("probe-many").clients;
    socket.pause();
    while (connection.socket.bufferedAmount === 0) connection.raw(Buffer.alloc(16 * 1024));
    for (let frame = 0; frame <= server.services.limits.queuedFrames; frame++) connection.raw(PING);
    assert.equal(connection.reason, "too_slow");
    socket.terminate();
  });

  it("bounds what is held for a client that has not finished joining", async () => {
    const socket = await server.raw("held", { acknowledge: false });
    const room = matchMaker.getLocalRoomById("probe-held");
    const news = "x".repeat(server.services.limits.queuedBytes / 4);
    for (let count = 0; count < 5; count++) room.broadcast("news", news);
    assert.equal((await socket.closed).reason, "too_slow");
  });

  it("stays joined through a drop in the first seconds and through a restart, until it is kicked", async () => {
    const rooms = [];
    let status;
    const target = { method: "joinOrCreate", room: "probe", options: { key: "rejoin" } };
    stayJoined(await server.guest(), target, {
      onRoom: (room) => rooms.push(watch(room)),
      onStatus: (next) => (status = next),
    });
    await (await until(() => rooms[0])).request("add", { amount: 5 });
    matchMaker.getLocalRoomById("probe-rejoin").clients[0].socket.terminate();
    assert.equal(await (await until(() => rooms[1])).request("look"), 5);
    assert.equal(rooms[1].sessionId, rooms[0].sessionId);
    await server.restart();
    hostProbeRoom(server);
    assert.equal(await (await until(() => rooms[2])).request("look"), 0);
    matchMaker.getLocalRoomById("probe-rejoin").clients[0].disconnect("kicked", "Out.");
    await until(() => status.phase === "ended");
    assert.deepEqual(status.problem, { code: "kicked", message: "Out." });
  });
});

describe("staying joined", () => {
  const server = withProbeRoom({ GAME_MAX_CONNECTIONS: "1" });

  it("goes back to the room that it was matched to, and is matched anew only when that one is gone", async () => {
    const keys = ["first", "second"];
    let isGone = false;
    const options = z.object({}).transform(() => ({ seats: 4, openMs: 0 }));
    server.services.directory.define("probe", { options, locate: () => [keys.shift()] });
    const client = await server.guest();
    const post = client.http.post.bind(client.http);
    client.http.post = (path, ...rest) => post(isGone ? path.replace("probe-first", "probe-missing") : path, ...rest);
    const rooms = [];
    const target = { method: "joinOrCreate", room: "probe" };
    const leave = stayJoined(client, target, { onRoom: (room) => rooms.push(watch(room)) });
    for (const index of [0, 1]) {
      await (await until(() => rooms[index])).request("look");
      isGone = index === 1;
      matchMaker.getLocalRoomById(rooms[index].roomId).abandon();
    }
    await until(() => rooms[2]);
    leave();
    await rooms[2].closed;
    assert.deepEqual(
      rooms.map(({ roomId }) => roomId),
      ["probe-first", "probe-first", "probe-second"],
    );
  });

  it("says that the server is full, and not that the network is down", async () => {
    hostProbeRoom(server);
    await until(() => server.join("crowded").catch(() => undefined));
    let status;
    const target = { method: "joinOrCreate", room: "probe" };
    const leave = stayJoined(await server.guest(), target, { onRoom: watch, onStatus: (next) => (status = next) });
    await until(() => status.phase === "retrying");
    leave();
    assert.match(status.problem.message, /server is full/);
  });
});

describe("seats that are reserved and not taken", () => {
  const server = withProbeRoom({ GAME_UNMETERED_IPS: "", GAME_TRUSTED_PROXIES: "127.0.0.1" });

  it("cannot fill a room from one address, whose later joins wait their turn", async () => {
    const hoarder = await server.guest();
    const request = { body: { key: "hoarded", seats: 12 }, headers: { "x-forwarded-for": "192.0.2.1" } };
    const seats = [];
    const reserve = async () => seats.push((await hoarder.http.post("/matchmake/joinOrCreate/probe", request)).data);
    const reserving = Promise.allSettled(Array.from({ length: 12 }, reserve));
    await until(() => seats.length >= 8);
    assert.equal(await (await server.join("hoarded")).request("look"), 0);
    assert.equal(seats.length, 8);
    for (const seat of seats.slice(0, 4)) watch(await hoarder.consumeSeatReservation(seat));
    await reserving;
    assert.ok(seats.length > 8);
  });
});

describe("heartbeats and handshakes", () => {
  const server = withProbeRoom({}, { heartbeatMs: 300, handshakeMs: 500 });

  it("measures each connection's round trip", async () => {
    await server.join("healthy");
    await until(() => matchMaker.getLocalRoomById("probe-healthy").clients[0].roundTripMs > 0);
  });

  it("drops a silent connection, and holds its seat", async () => {
    const socket = await server.raw("silent", { autoPong: false });
    assert.deepEqual(await socket.closed, { code: 4010, reason: "timed_out" });
    assert.deepEqual(server.history("silent"), ["open", "entered Ada", "dropped Ada"]);
  });

  it("ends a handshake that never finishes, at either layer", async () => {
    const socket = await server.raw("shy", { acknowledge: false });
    const [reply, closed] = await Promise.all([rawHttp(server, "GET / HTTP/1.1\r\nHost:"), socket.closed]);
    assert.match(reply, /^HTTP\/1.1 408/);
    assert.equal(closed.reason, "timed_out");
    assert.equal(server.history("shy")[2], "left Ada timed_out");
  });
});

describe("limits on connections", () => {
  const environment = { GAME_UNMETERED_IPS: "", GAME_TRUSTED_PROXIES: "127.0.0.1", GAME_MAX_CONNECTIONS: "5" };
  const server = withProbeRoom(environment, { perAddress: 3, handshakesPerAddress: 2 });
  const from = (host, options) =>
    server.raw("limited", { headers: { "x-forwarded-for": `192.0.2.${host}` }, ...options });
  const isRefused = async (socket) => assert.deepEqual(await socket.closed, { code: 4101, reason: "server_full" });

  it("holds for handshakes and connections from one address, and for the whole server", async () => {
    const [pending] = [await from(1, { acknowledge: false }), await from(1, { acknowledge: false })];
    await isRefused(await from(1));
    for (let count = 0; count < 3; count++) await from(2);
    assert.equal(await refusalOf(server.join("limited")), 4101);
    pending.close();
    await until(() => server.history("limited").includes("left Ada timed_out"));
    await isRefused(await from(2));
    await until(() => server.join("limited").catch(() => undefined));
  });
});

describe("sockets from one address", () => {
  const server = useServer({ GAME_UNMETERED_IPS: "" }, { socketsPerAddress: 2, handshakeMs: 1000 });

  it("are closed at once past the limit", async () => {
    const replies = await Promise.all([1, 2, 3].map(() => rawHttp(server, "GET /")));
    assert.deepEqual(replies.map((reply) => reply.slice(0, 12)).sort(), ["", "HTTP/1.1 408", "HTTP/1.1 408"]);
  });
});

describe("a simulated network", () => {
  const server = withProbeRoom({
    GAME_SIMULATED_DELAY_MS: "30",
    GAME_SIMULATED_JITTER_MS: "20",
    GAME_SIMULATED_DROP_SECONDS: "2",
  });

  it("delays frames, keeps their order, and drops the connection", async () => {
    const room = await server.join("lag");
    const totals = await Promise.all(Array.from({ length: 20 }, () => room.request("add", { amount: 1 })));
    assert.deepEqual(
      totals,
      Array.from({ length: 20 }, (_, index) => index + 1),
    );
    assert.ok((await new Promise((resolve) => room.ping(resolve))) >= 15);
    assert.equal((await room.closed).code, 1006);
  });
});
