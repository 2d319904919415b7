import assert from "node:assert/strict";
import { once } from "node:events";
import { WebSocket } from "ws";
import { packagePath } from "../../src/server/package.ts";
import { loadMapFile } from "../../src/server/world/map-file.ts";
import { isBlocked } from "../../src/world/collision.ts";
import { STRAIGHT_STEP, TICK_MS } from "../../src/world/units.ts";
import { until, watch } from "../support/players.ts";
import { useServer } from "../support/server.ts";

const hex = (text) => Buffer.from(text.replaceAll(" ", ""), "hex");
const repeated = (count, frameFor) => Array.from({ length: count }, (_, index) => frameFor(index));

/** Frames that a changed client might send, all heading up, and whether they must cost it the connection. */
const CHEATS = {
  "a flood of inputs": [repeated(300, () => hex("13 81ff")), true],
  "a huge step": [repeated(8, () => hex("13 8180")), false],
  "one sequence number over and over": [repeated(100, () => hex("14 01 0281ff")), false],
  "sequence numbers that leap ahead": [repeated(9, (index) => hex(`14 ce0000000${index + 1} 0281ff`)), false],
  "a thousand inputs in one frame": [[hex(`14 01 0281ff ${"00".repeat(1000)}`)], true],
  "a field that inputs do not have": [[hex("13 82ff")], true],
  "an oversized frame": [[Buffer.alloc(100_000, 0x13)], true],
  "a state patch of its own": [[hex("0f ff02 810000")], true],
  "unknown messages": [repeated(30, () => hex("0d a4 6d6f7665")), true],
};

describe("a cheat in the world", () => {
  const server = useServer(
    { GAME_LOG_LEVEL: "silent" },
    { handshakeMs: 1000, heartbeatMs: 600, unansweredHeartbeats: 50 },
  );
  const { collision } = loadMapFile(packagePath("content", "maps", "starter.tmj"));
  let observer;
  before(async () => {
    observer = watch(await (await server.guest()).joinOrCreate("world", { spectator: true }));
    await until(() => observer.state.players);
  });

  for (const [name, [frames, isFatal]] of Object.entries(CHEATS)) {
    it(`gains nothing by ${name}`, async () => {
      const client = await server.guest();
      const startedAt = performance.now();
      const room = watch(await client.joinOrCreate("world"));
      const seen = await until(() => observer.state.players.get(room.sessionId));
      const startY = seen.y;
      for (const frame of frames) room.connection.send(frame);

      if (isFatal) assert.equal((await room.next("disconnect")).reason, "bad_message");
      else await until(() => seen.y < startY).then(() => room.leave());
      await until(() => !observer.state.players.has(room.sessionId));
      const ticksInTheRoom = (performance.now() - startedAt) / TICK_MS + 1;
      assert.ok(startY - seen.y <= ticksInTheRoom * STRAIGHT_STEP);
      assert.ok(!isBlocked(collision, seen.x, seen.y));
    });
  }

  it("gains nothing by a handshake that never ends", async () => {
    const { data: seat } = await (await server.guest()).http.post("/matchmake/joinOrCreate/world", { body: {} });
    const socket = new WebSocket(
      `${server.url.replace("http", "ws")}/${seat.processId}/${seat.roomId}?sessionId=${seat.sessionId}`,
    );
    const closed = once(socket, "close");
    await once(socket, "message");
    const seen = await until(() => observer.state.players.get(seat.sessionId));
    const startY = seen.y;
    socket.send(hex("13 81ff"));
    assert.equal(String((await closed)[1]), "timed_out");
    await until(() => !observer.state.players.has(seat.sessionId));
    assert.equal(seen.y, startY);
  });
});
