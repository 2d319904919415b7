import assert from "node:assert/strict";
import { once } from "node:events";
import fc from "fast-check";
import { WebSocket, WebSocketServer } from "ws";
import { QuickSocket } from "../../src/server/connections/quick-socket.ts";
import { until } from "../support/players.ts";

/** A masked frame, as a client writes it. */
function frameOf(payload, firstByte = 0x82, mask = [1, 2, 3, 4]) {
  return Buffer.from([
    firstByte,
    0x80 | payload.length,
    ...mask,
    ...[...payload].map((byte, at) => byte ^ mask[at & 3]),
  ]);
}

describe("the socket's short cuts", () => {
  let server, client, socket, tcp;
  before(async () => {
    server = new WebSocketServer({ host: "127.0.0.1", port: 0, WebSocket: QuickSocket });
    await once(server, "listening");
    client = new WebSocket(`ws://127.0.0.1:${server.address().port}`);
    [[socket, { socket: tcp }]] = await Promise.all([once(server, "connection"), once(client, "open")]);
    socket.readShortMessagesDirectly();
  });
  after(() => {
    client.terminate();
    server.close();
  });

  function messagesFrom(reads) {
    const messages = [];
    socket.removeAllListeners("message").on("message", (message) => messages.push([...message]));
    for (const read of reads) tcp.emit("data", Buffer.from(read));
    return messages;
  }

  it("read the same messages however the bytes are split", () => {
    const property = fc.property(
      fc.array(fc.uint8Array({ maxLength: 125 })),
      fc.array(fc.nat(40)),
      (payloads, cuts) => {
        const reads = payloads.flatMap((payload, index) => {
          const frame = frameOf(payload);
          return [frame.subarray(0, cuts[index] ?? 0), frame.subarray(cuts[index] ?? 0)].filter(
            ({ length }) => length > 0,
          );
        });
        assert.deepEqual(
          messagesFrom(reads),
          payloads.map((payload) => [...payload]),
        );
      },
    );
    fc.assert(property, { seed: 1 });
  });

  it("do not take part of a message for a whole one", () => {
    const inner = frameOf([7]);
    const outer = frameOf(inner, 0x82, [0, 0, 0, 0]);
    assert.deepEqual(messagesFrom([outer.subarray(0, 6), outer.subarray(6)]), [[...inner]]);
    assert.deepEqual(messagesFrom([frameOf([1], 0x02), frameOf([2], 0x80), frameOf([3])]), [[1, 2], [3]]);
  });

  it("send copies of every length, in order with other sends", async () => {
    const received = [];
    client.on("message", (message) => received.push(message));
    const sent = [0, 125, 126, 65_535, 65_536].flatMap((length) => {
      const reused = Buffer.alloc(length, 7);
      socket.sendCopy(reused);
      socket.send(Buffer.from([1]));
      reused.fill(0);
      return [Buffer.alloc(length, 7), Buffer.from([1])];
    });
    await until(() => received.length === sent.length);
    assert.deepEqual(received, sent);
  });

  it("keep gathered messages in order with other sends, and send them before a close", async () => {
    const received = [];
    client.on("message", (message) => received.push(message[0]));
    const gatherAndSend = (...bytes) => (socket.gatherWrites(), bytes.forEach((byte) => socket.sendCopy([byte])));
    gatherAndSend(1, 2);
    await until(() => received.length === 2);
    gatherAndSend(3);
    socket.send(Buffer.of(4));
    gatherAndSend(5, 6);
    socket.close();
    await once(client, "close");
    assert.deepEqual(received, [1, 2, 3, 4, 5, 6]);
  });
});
