import assert from "node:assert/strict";
import { getMessageBytes, Protocol } from "@colyseus/core";
import { ChatCommand, WatchCommand } from "../../../schema/world-messages.ts";
import { centreOf } from "../../../src/world/units.ts";
import { openZone, tick, WiredClient } from "./wired-client.ts";

const hex = (bytes) => Buffer.from(bytes).toString("hex");
const golden = (text) => text.replaceAll(" ", "");

/** These are the bytes in docs/protocol-world.md. A change here breaks clients, and needs a new PROTOCOL_VERSION. */
describe("the world's bytes on the wire", () => {
  function joined(origin = 0) {
    const zone = openZone(16, origin);
    const { walker } = zone.addPlayer("a", "Ada", centreOf(origin + 1, origin + 1));
    tick(zone);
    return { zone, walker, client: new WiredClient(zone, "a") };
  }

  it("full state", () => {
    const { client } = joined();
    const frame =
      "8e 32000000 00000000 80a56669656c64 817800 8201 ff01 8002a16102 ff02 80a3416461 81b400 82b400 8300 8400";
    assert.equal(hex(client.frames.at(-1)), golden(frame));
    const players = { a: { name: "Ada", x: 180, y: 180, facing: 0, anim: 0 } };
    assert.deepEqual(client.room.state.toJSON(), { map: "field", unitsPerTile: 120, players });
  });

  it("inputs, and the patches that answer them", () => {
    const { zone, client } = joined();
    for (const [dx, dy, input, patch] of [
      [1, 0, "13 8001 8100", "8f 64000000 01000000 ff02 81cc00 8302 8401"],
      [1, 0, "13", "8f 96000000 02000000 ff02 81e400"],
      [1, -1, "13 81ff", "8f c8000000 03000000 ff02 81f500 82a300"],
    ]) {
      client.steer(dx, dy);
      tick(zone);
      assert.deepEqual([hex(client.lastInput), hex(client.frames.at(-1))], [golden(input), golden(patch)]);
    }
    assert.deepEqual(client.players.a, { name: "Ada", x: 245, y: 163, facing: 2, anim: 1 });
    assert.equal(client.input.lastProcessed, 3);
  });

  it("inputs that repeat the last few, each of which applies once", () => {
    const { zone, client, walker } = joined();
    for (const dx of [1, 1, -1, -1, -1]) {
      client.steer(dx, 0, "unreliable");
      tick(zone);
    }
    assert.equal(hex(client.lastInput), golden("14 03 0280ff 00 00"));
    assert.deepEqual([walker.x, client.input.lastProcessed], [180 - 24, 5]);
  });

  it("a player who comes and goes, and a keepalive", () => {
    const { zone, client } = joined();
    zone.addPlayer("b", "Bo", centreOf(2, 1));
    tick(zone);
    zone.remove("b");
    tick(zone, 21);
    const frames = [
      "8f 64000000 00000000 ff01 8003a16203 ff03 80a2426f 812c01 82b400 8300 8400",
      "8f 96000000 00000000 ff01 4003",
      "8f 7e040000 00000000",
    ];
    assert.deepEqual(client.frames.slice(-3).map(hex), frames.map(golden));
    assert.deepEqual(Object.keys(client.players), ["a"]);
  });

  it("positions that are negative, or past 16 bits", () => {
    for (const [origin, ending] of [
      [-10, "8104fc 8204fc 8300 8400"],
      [-1000, "81f42bfeff 82f42bfeff 8300 8400"],
    ]) {
      const { client, walker } = joined(origin);
      assert.equal(hex(client.frames.at(-1)).slice(-golden(ending).length), golden(ending));
      assert.equal(client.players.a.x, walker.x);
    }
  });

  for (const [type, payload, bytes, shape] of [
    ["chat", { text: "hi" }, "0d a463686174 d47240 91a474657874 a26869", ChatCommand],
    ["watch", { x: 1, y: 2 }, "0d a57761746368 d47240 92a178a179 0102", WatchCommand],
    [
      "chat",
      { sessionId: "a", name: "Ada", text: "hi" },
      "0d a463686174 de0003 a973657373696f6e4964 a161 a46e616d65 a3416461 a474657874 a26869",
    ],
    ["exit", { map: "b.tmj" }, "0d a465786974 de0001 a36d6170 a5622e746d6a"],
  ]) {
    it(`the message ${type} from the ${shape ? "client" : "server"}`, () => {
      const { client } = joined();
      if (shape) client.room.send(type, shape.parse(payload));
      assert.equal(
        hex(shape ? client.lastInput : getMessageBytes.raw(Protocol.ROOM_DATA, type, payload)),
        golden(bytes),
      );
      let received;
      client.room.onMessage(type, (message) => (received = message));
      client.raw(Buffer.from(golden(bytes), "hex"));
      assert.deepEqual(received, payload);
    });
  }
});
