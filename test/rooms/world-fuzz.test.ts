import assert from "node:assert/strict";
import { getMessageBytes, Protocol } from "@colyseus/core";
import fc from "fast-check";
import { until, watch } from "../support/players.ts";
import { useServer } from "../support/server.ts";
import { fuzzRuns, mutationsOf } from "../world/fuzzing.ts";

const message = (type, payload) => Buffer.from(getMessageBytes.raw(Protocol.ROOM_DATA, type, payload));
const chat = message("chat", { text: "hello" });

const SEEDS = [
  Buffer.from("1380018100", "hex"),
  Buffer.from("14030280ff0000", "hex"),
  chat,
  message("watch", { x: 1, y: 2 }),
  Buffer.concat([Buffer.from([Protocol.ROOM_REQUEST, 1]), chat.subarray(1)]),
  Buffer.from([Protocol.PING]),
];

describe("fuzzed frames", () => {
  const server = useServer({ GAME_LOG_LEVEL: "silent" });

  it("are answered or end their own connection, and harm no one else", async () => {
    const bystander = watch(await (await server.guest()).joinOrCreate("world"));
    const client = await server.guest();
    const frame = fc.oneof(fc.uint8Array({ maxLength: 40 }), ...SEEDS.map(mutationsOf));
    const property = fc.asyncProperty(fc.array(frame, { minLength: 1, maxLength: 3 }), async (frames) => {
      const room = watch(await client.joinOrCreate("world"));
      for (const bytes of frames) room.connection.send(bytes);
      await room.leave();
      assert.ok(room.all("error").every(({ code }) => code !== "internal_error"));
      assert.ok(room.all("disconnect").every(({ reason }) => reason === "bad_message"));
    });
    await fc.assert(property, fuzzRuns(15));

    await bystander.request("chat", { text: "still here" });
    await until(() => bystander.state.players.size === 1);
    assert.deepEqual((await server.services.metrics.faults.get()).values, []);
    await bystander.leave();
  });
});
