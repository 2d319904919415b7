import assert from "node:assert/strict";
import { once } from "node:events";
import { setImmediate as nextTurn } from "node:timers/promises";
import fc from "fast-check";
import { WebSocket, WebSocketServer } from "ws";
import { QuickSocket, sendInOneRound } from "../../src/server/connections/quick-socket.ts";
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
  const taken = [];
  before(async () => {
    server = new WebSocketServer({ host: "127.0.0.1", port: 0, WebSocket: QuickSocket });
    await once(server, "listening");
    client = new WebSocket(`ws://127.0.0.1:${server.address().port}`);
    [[socket, { socket: tcp }]] = await Promise.all([once(server, "connection"), once(client, "open")]);
    socket.readShortMessagesDirectly({ take: (message) => message[0] === 255 && taken.push([...message]) > 0 });
  });
  after(() => {
    client.terminate();
    server.close();
  });

  /** Each of `reads` arrives by itself. */
  async function messagesFrom(reads) {
    const messages = [];
    socket.removeAllListeners("message").on("message", (message) => messages.push([...message]));
    for (const read of reads) {
      const total = tcp.bytesRead + read.length;
      client._socket.write(read);
      while (tcp.bytesRead < total) await nextTurn();
    }
    return messages;
  }

  it("read the same messages however the bytes are split", async () => {
    const payloads = fc.array(fc.uint8Array({ maxLength: 125, max: 254 }));
    const property = fc.asyncProperty(payloads, fc.array(fc.nat(40)), async (payloads, cuts) => {
      const reads = payloads.flatMap((payload, index) => {
        const frame = frameOf(payload);
        return [frame.subarray(0, cuts[index] ?? 0), frame.subarray(cuts[index] ?? 0)];
      });
      assert.deepEqual(
        await messagesFrom(reads),
        payloads.map((payload) => [...payload]),
      );
    });
    await fc.assert(property, { seed: 1 });
  });

  it("do not take part of a message for a whole one", async () => {
    const inner = frameOf([7]);
    const outer = frameOf(inner, 0x82, [0, 0, 0, 0]);
    assert.deepEqual(await messagesFrom([frameOf([0]), outer.subarray(0, 6), outer.subarray(6)]), [[0], [...inner]]);
    assert.deepEqual(await messagesFrom([frameOf([1], 0x02), frameOf([2], 0x80), frameOf([3])]), [[1, 2], [3]]);
  });

  it("offer a whole short message to its taker first", async () => {
    assert.deepEqual(await messagesFrom([frameOf([255, 1]), frameOf([2]), frameOf([255, 3])]), [[2]]);
    assert.deepEqual(taken, [
      [255, 1],
      [255, 3],
    ]);
  });

  it("deliver rounds to many sockets whole and in order, to readers who have stalled too", async () => {
    const sockets = [];
    server.on("connection", (accepted, request) => (sockets[Number(request.url.slice(1))] = accepted));
    const readers = Array.from({ length: 300 }, (_, index) => {
      const reader = new WebSocket(`${client.url}${index}`);
      const frames = [];
      return { reader: reader.on("message", (frame) => frames.push(frame)), frames };
    });
    await Promise.all(readers.map(({ reader }) => once(reader, "open")));
    const isStalled = (index) => index % 100 === 0;
    const frameFor = (index, round) => Buffer.alloc(isStalled(index) ? 65_000 : index, `${index} ${round} `);
    const expected = readers.map(() => []);
    const send = (index, round, method = "sendCopy") => {
      expected[index].push(frameFor(index, round));
      sockets[index][method](frameFor(index, round));
    };
    readers.forEach(({ reader }, index) => isStalled(index) && reader.pause());
    let round = 0;
    for (; sockets[0].bufferedAmount < 200_000; round++) {
      sendInOneRound(() => {
        sockets.forEach((_, index) => (round < 8 || isStalled(index)) && send(index, round));
        send(299, round, round % 2 ? "send" : "sendCopy");
      });
      await nextTurn();
    }
    readers.forEach(({ reader }) => reader.resume());
    sendInOneRound(() => sockets.forEach((_, index) => send(index, round)));
    await until(() => readers.every(({ frames }, index) => frames.length === expected[index].length));
    readers.forEach(({ reader }) => reader.terminate());
    readers.forEach(({ frames }, index) =>
      assert.ok(
        frames.every((frame, at) => frame.equals(expected[index][at])),
        index,
      ),
    );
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
