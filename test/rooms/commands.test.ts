import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { matchMaker, Protocol, ResponseStatus } from "@colyseus/core";
import { unpack } from "msgpackr";
import { z } from "zod";
import { refusalOf, until, watch } from "../support/players.ts";
import { hostProbeRoom } from "../support/probe-room.ts";
import { rawSocket } from "../support/raw-socket.ts";
import { useServer } from "../support/server.ts";

describe("the rooms' common base: commands and faults", () => {
  const server = useServer({ GAME_LOG_LEVEL: "silent" });
  let history;
  before(() => (history = hostProbeRoom(server)));
  const join = async (key, options) => watch(await (await server.guest()).joinOrCreate("probe", { key, ...options }));

  it("rejects a request with a code and a message, and answers a send with `error`", async () => {
    const room = await join("refusals");
    await assert.rejects(room.request("refuse"), { reason: { code: "not_now", message: "Not now." } });
    room.send("refuse");
    assert.deepEqual(await room.next("error"), { code: "not_now", message: "Not now." });
  });

  it("validates every message, and changes nothing for a bad one", async () => {
    const room = await join("shapes");
    await assert.rejects(room.request("add", { amount: "1" }), ({ reason }) => /^add: amount/.test(reason.message));
    room.send("add", { amount: 0.5 });
    room.send("no_such_message");
    assert.deepEqual(
      [(await room.next("error")).code, (await room.next("error", 1)).code],
      ["bad_message", "bad_message"],
    );
    assert.equal(await room.request("look"), 0);
  });

  it("refuses an unknown request like an unknown message, and counts it", async () => {
    const room = await join("unknown");
    await assert.rejects(room.request("nothing"), {
      reason: { code: "bad_message", message: 'There is no message "nothing".' },
    });
    await Promise.allSettled(Array.from({ length: server.services.limits.badMessages }, () => room.request(7)));
    assert.equal((await room.closed).reason, "bad_message");
  });

  it("refuses a request that does not decode in its own words, and counts it", async () => {
    const socket = await rawSocket(server, await server.guest(), "probe", { key: "garbled" });
    const request = Buffer.of(Protocol.ROOM_REQUEST, 1, 0xa3, ...Buffer.from("add"), 0xdd, 255);
    const { badMessages } = server.services.limits;
    for (let sent = 0; sent <= badMessages; sent++) socket.send(request);
    assert.equal((await socket.closed).reason, "bad_message");
    const answers = socket.frames.filter(([code]) => code === Protocol.ROOM_RESPONSE);
    const refusal = { code: "bad_message", message: "add: the payload is not MessagePack." };
    assert.deepEqual(
      answers.map((frame) => [frame[2], unpack(frame.subarray(3))]),
      Array(badMessages + 1).fill([ResponseStatus.REJECTED, refusal]),
    );
  });

  it("keeps the room open, whatever a message is named and however its check fails", async () => {
    const [watcher, bystander] = [await join("sturdy", { spectator: true }), await join("sturdy")];
    matchMaker.getLocalRoomById(watcher.roomId).command(
      "link",
      z.string().transform((text) => new URL(text)),
      () => 0,
    );
    watcher.send("*", { toString: 1 });
    assert.equal(await refusalOf(watcher.request("*", { toString: 1 })), "bad_message");
    assert.equal(await refusalOf(watcher.request("link", "no link")), "internal_error");
    assert.equal(await bystander.request("add", { amount: 1 }), 1);
  });

  it("lets spectators look and not act", async () => {
    const room = await join("watched", { spectator: true });
    assert.equal(await refusalOf(room.request("add", { amount: 1 })), "spectator");
    assert.equal(await room.request("look"), 0);
  });

  it("answers a command that throws with a refusal that tells nothing, and carries on", async () => {
    const room = await join("throwing");
    await assert.rejects(
      room.request("throw"),
      ({ reason }) => reason.code === "internal_error" && !/secret/.test(reason.message),
    );
    room.send("throw");
    assert.equal((await room.next("error")).code, "internal_error");
    assert.equal(await room.request("add", { amount: 2 }), 2);
  });

  it("closes a room whose tick throws, unsaved, and touches no other", async () => {
    const [broken, bystander] = [await join("broken"), await join("bystander")];
    broken.send("throw_in_tick");
    assert.equal((await broken.closed).reason, "room_closed");
    assert.equal(await bystander.request("add", { amount: 1 }), 1);
    assert.equal(await (await join("broken")).request("look"), 0);
    assert.deepEqual(history("broken"), ["open", "entered Ada", "left Ada room_closed", "open", "entered Ada"]);
  });

  it("runs commands in order, each after the last one's commit", async () => {
    const room = await join("ordered");
    const order = [];
    const saving = room.request("save", { name: randomUUID() }).then(() => order.push("save"));
    await Promise.all([saving, room.request("look").then(() => order.push("look"))]);
    assert.deepEqual(order, ["save", "look"]);
  });

  it("fails only the room whose row is bad, in a batch from many", async () => {
    const rooms = await Promise.all(["a", "b", "c", "d"].map((key) => join(`batch-${key}`)));
    const names = [randomUUID(), "jwt", randomUUID(), randomUUID()];
    const outcomes = await Promise.allSettled(rooms.map((room, index) => room.request("save", { name: names[index] })));
    assert.deepEqual(
      outcomes.map(({ status }) => status),
      ["fulfilled", "rejected", "fulfilled", "fulfilled"],
    );
    const saved = await server.services.database.query("SELECT FROM secrets WHERE name = ANY($1) AND value = name", [
      names,
    ]);
    assert.equal(saved.length, 3);
  });

  it("ticks with no patch timer beside it, and counts steps on the monotonic clock", async () => {
    const room = matchMaker.getLocalRoomById((await join("clock")).roomId);
    assert.equal(room.patchRate, null);
    const steps = [];
    room.tick = (count) => steps.push(count);
    const realNow = Date.now;
    Date.now = () => realNow() + 3_600_000;
    await until(() => steps.length > 3).finally(() => (Date.now = realNow));
    assert.ok(Math.max(...steps) < 1000);
  });

  it("accepts no write from a process that has lost its leases, and opens the room afresh", async () => {
    const room = await join("fenced");
    const name = randomUUID();
    await server.services.database.query("DELETE FROM processes");
    await assert.rejects(room.request("save", { name }));
    assert.equal((await room.closed).reason, "room_closed");
    assert.deepEqual(await server.services.database.query("SELECT FROM secrets WHERE name = $1", [name]), []);
    const again = await until(() => join("fenced").catch(() => undefined));
    await again.request("save", { name });
    assert.ok(!history("fenced").includes("saved"));
  });
});
