import { once } from "node:events";
import { connect } from "node:net";
import { WebSocket } from "ws";

const JOIN_ROOM = 10;

/** A bare WebSocket to a seat, for clients that misbehave. Unless `acknowledge` is false, it finishes joining. */
export async function rawSocket(server, client, room, joinOptions, { acknowledge = true, ...socketOptions } = {}) {
  const { data: seat } = await client.http.post(`/matchmake/joinOrCreate/${room}`, { body: joinOptions });
  const url = `${server.url.replace("http", "ws")}/${seat.processId}/${seat.roomId}?sessionId=${seat.sessionId}`;
  const socket = new WebSocket(url, socketOptions);
  const frames = [];
  socket.on("message", (frame) => frames.push(frame));
  const closed = new Promise((resolve) =>
    socket.on("close", (code, reason) => resolve({ code, reason: String(reason) })),
  );
  await once(socket, "message");
  if (acknowledge && frames[0][0] === JOIN_ROOM) {
    socket.send(Buffer.of(JOIN_ROOM));
    await once(socket, "message");
  }
  return Object.assign(socket, { frames, closed });
}

/** Sends bytes that no HTTP client would, and gives what comes back before the server closes. */
export async function rawHttp(server, text) {
  const socket = connect(Number(new URL(server.url).port), "127.0.0.1");
  let reply = "";
  socket
    .on("data", (bytes) => (reply += bytes))
    .on("error", () => {})
    .write(text);
  await new Promise((resolve) => socket.on("close", resolve));
  return reply;
}
