import type { Socket } from "node:net";
import { WebSocket } from "ws";
import { Courier } from "./courier.ts";
import { readBuffer, readDirectly } from "./direct-reads.ts";

/** From RFC 6455, section 5.2. */
const WHOLE_BINARY_MESSAGE = 0x82;
const PING = Buffer.of(0x89, 0);
const PONG = 0x8a;
const MASKED = 0x80;
const TWO_BYTE_LENGTH = 126;
const LONGEST_MESSAGE = 0xffff;
const MASK_AT = 2;
const PAYLOAD_AT = 6;

/** The parts of the `ws` frame parser that say whether it is between messages. */
interface Receiver {
  readonly _state: number;
  readonly _bufferedBytes: number;
  readonly _fragmented: number;
}

function framedLength({ length }: Uint8Array): number {
  return (length < TWO_BYTE_LENGTH ? 2 : 4) + length;
}

/** Writes a frame of at most 65,535 bytes with its header. */
function writeFramed(frame: Uint8Array, target: Uint8Array, start: number): void {
  const { length } = frame;
  let at = start;
  target[at++] = WHOLE_BINARY_MESSAGE;
  if (length >= TWO_BYTE_LENGTH) {
    target[at++] = TWO_BYTE_LENGTH;
    target[at++] = length >> 8;
  }
  target[at++] = length;
  target.set(frame, at);
}

/** By its length, the payload of a short message that has just been read. */
const PAYLOADS = Array.from({ length: TWO_BYTE_LENGTH }, (_, length) =>
  readBuffer.subarray(PAYLOAD_AT, PAYLOAD_AT + length),
);

const courier = new Courier();
let isInRound = false;

/** Runs `work`, which sends to many sockets and does nothing else with them. All is written by the time it returns. */
export function sendInOneRound(work: () => void): void {
  isInRound = true;
  try {
    work();
  } finally {
    isInRound = false;
    courier.finish();
  }
}

/**
 * A `ws` socket with short cuts for small binary messages, of which the world passes two for each player every tick.
 * Everything else goes through `ws` as usual. It needs compression to be off, so that `ws` queues nothing itself.
 */
export class QuickSocket extends WebSocket {
  declare private readonly _socket: Socket;
  declare private readonly _receiver: Receiver;
  static #gathering: QuickSocket[] = [];
  #gathered: Buffer[] | undefined;
  #postedInRound = -1;

  /** Sends a copy of a frame with its header in one plain write, which costs a fifth less than the two that `send` joins. */
  sendCopy(frame: Uint8Array): void {
    if (frame.length > LONGEST_MESSAGE || this.readyState !== WebSocket.OPEN || this.#isSimulated) {
      return this.send(Buffer.from(frame));
    }
    const length = framedLength(frame);
    if (isInRound) {
      this.#flush();
      writeFramed(frame, courier.bytes, courier.reserve(length));
      courier.post(this._socket, length);
      this.#postedInRound = courier.round;
      return;
    }
    const message = Buffer.allocUnsafe(length);
    writeFramed(frame, message, 0);
    if (this.#gathered) this.#gathered.push(message);
    else this._socket.write(message);
  }

  /**
   * Keeps what is sent during this turn of the event loop for one write at its end. Many sockets' writes in a row also
   * cost less than the same writes between other work, which pushes the kernel's code out of the processor's cache.
   */
  gatherWrites(): void {
    if (this.#gathered) return;
    this.#gathered = [];
    if (QuickSocket.#gathering.push(this) > 1) return;
    setImmediate(() => sendInOneRound(() => QuickSocket.#gathering.splice(0).forEach((socket) => socket.#post())));
  }

  override ping(): void {
    if (this.readyState !== WebSocket.OPEN || this.#isSimulated) return super.ping();
    this.gatherWrites();
    this.#gathered?.push(PING);
  }

  #post(): void {
    const messages = this.#gathered ?? [];
    const length = messages.reduce((sum, message) => sum + message.length, 0);
    if (length === 0 || length > LONGEST_MESSAGE || this.readyState !== WebSocket.OPEN) return this.#flush();
    this.#gathered = undefined;
    let at = courier.reserve(length);
    for (const message of messages) {
      courier.bytes.set(message, at);
      at += message.length;
    }
    courier.post(this._socket, length);
  }

  override send(data: Uint8Array): void {
    this.#flush();
    super.send(data);
  }

  override close(code?: number, reason?: string | Buffer): void {
    this.#flush();
    super.close(code, reason);
  }

  #flush(): void {
    if (this.#postedInRound === courier.round) courier.finish();
    const messages = this.#gathered;
    this.#gathered = undefined;
    if (!messages?.[0] || this.readyState !== WebSocket.OPEN) return;
    this._socket.write(messages.length === 1 ? messages[0] : Buffer.concat(messages));
  }

  /**
   * From now on, a read that holds exactly one short message skips the parser. It is first offered to `taker`, which
   * must not keep it.
   */
  readShortMessagesDirectly(taker: { take(message: Uint8Array): boolean }): void {
    const receiver = this._receiver;
    let isBetweenMessages = false;
    readDirectly(this._socket, (length) => {
      const message = PAYLOADS[length - PAYLOAD_AT];
      const isPong = readBuffer[0] === PONG && length === PAYLOAD_AT;
      const isOneMessage =
        message && (readBuffer[0] === WHOLE_BINARY_MESSAGE || isPong) && readBuffer[1] === (MASKED | message.length);
      isBetweenMessages ||= receiver._state === 0 && receiver._bufferedBytes === 0 && receiver._fragmented === 0;
      if (!isOneMessage || !isBetweenMessages || this.readyState !== WebSocket.OPEN) return (isBetweenMessages = false);

      if (isPong) {
        this.emit("pong", message);
        return true;
      }
      for (let at = 0; at < message.length; at++)
        message[at] = (message[at] ?? 0) ^ (readBuffer[MASK_AT + (at & 3)] ?? 0);
      if (this.#isSimulated || !taker.take(message)) this.emit("message", Buffer.from(message), true);
      return true;
    });
  }

  /** A simulated network replaces `send` and `emit`, which must then not be bypassed. */
  get #isSimulated(): boolean {
    return this.send !== QuickSocket.prototype.send;
  }
}
