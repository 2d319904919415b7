import type { Socket } from "node:net";

/** Every socket reads into this in turn. */
export const readBuffer = Buffer.allocUnsafeSlow(64 * 1024);

interface Handle {
  useUserBuffer(buffer: Buffer): void;
}

/**
 * Gives an accepted socket what Node.js's `onread` option gives one that connects. `take` sees each read in
 * `readBuffer`, and what it declines goes on through the socket's stream. It halves the cost of a short message.
 */
export function readDirectly(socket: Socket, take: (length: number) => boolean): void {
  const fields = Object.getOwnPropertySymbols(socket);
  const [buffer, callback] = ["kBuffer", "kBufferCb"].map((name) => fields.find((field) => field.description === name));
  const handle = (socket as Socket & { _handle?: Handle | null })._handle;
  if (!buffer || !callback || !handle) return;
  Object.assign(socket, {
    [buffer]: readBuffer,
    [callback]: (length: number) =>
      (socket.readableLength === 0 && take(length)) || socket.push(Buffer.copyBytesFrom(readBuffer, 0, length)),
  });
  handle.useUserBuffer(readBuffer);
}
