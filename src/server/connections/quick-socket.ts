import type { Socket } from "node:net";
import { WebSocket } from "ws";

/** From RFC 6455, section 5.2. */
const WHOLE_BINARY_MESSAGE = 0x82;
const MASKED = 0x80;
const TWO_BYTE_LENGTH = 126;
const MASK_AT = 2;
const PAYLOAD_AT = 6;

/** The parts of the `ws` frame parser that say whether it is between messages. */
interface Receiver {
  readonly _state: number;
  readonly _bufferedBytes: number;
  readonly _fragmented: number;
  write(chunk: Buffer): boolean;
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

  /** Sends a copy of a frame with its header in one plain write, which costs a fifth less than the two that `send` joins. */
  sendCopy(frame: Uint8Array): void {
    const { length } = frame;
    // A simulated network replaces `send`.
    if (length > 0xffff || this.readyState !== WebSocket.OPEN || this.send !== QuickSocket.prototype.send) {
      return this.send(Buffer.from(frame));
    }
    const isShort = length < TWO_BYTE_LENGTH;
    const message = Buffer.allocUnsafe((isShort ? 2 : 4) + length);
    message[0] = WHOLE_BINARY_MESSAGE;
    message[1] = isShort ? length : TWO_BYTE_LENGTH;
    if (!isShort) message.writeUInt16BE(length, 2);
    message.set(frame, message.length - length);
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
    setImmediate(() => {
      for (const socket of QuickSocket.#gathering.splice(0)) socket.#flush();
    });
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
    const messages = this.#gathered;
    this.#gathered = undefined;
    if (!messages?.[0] || this.readyState !== WebSocket.OPEN) return;
    this._socket.write(messages.length === 1 ? messages[0] : Buffer.concat(messages));
  }

  /** From now on, a read that holds exactly one short message skips the parser's stream. */
  readShortMessagesDirectly(): void {
    const receiver = this._receiver;
    const parse = receiver.write;
    receiver.write = (chunk) => {
      const length = chunk.length - PAYLOAD_AT;
      const isOneMessage =
        length >= 0 && length < TWO_BYTE_LENGTH && chunk[0] === WHOLE_BINARY_MESSAGE && chunk[1] === (MASKED | length);
      const isBetweenMessages = receiver._state === 0 && receiver._bufferedBytes === 0 && receiver._fragmented === 0;
      if (!isOneMessage || !isBetweenMessages || this.readyState !== WebSocket.OPEN) return parse.call(receiver, chunk);

      const message = Buffer.allocUnsafe(length);
      for (let at = 0; at < length; at++)
        message[at] = (chunk[PAYLOAD_AT + at] ?? 0) ^ (chunk[MASK_AT + (at & 3)] ?? 0);
      this.emit("message", message, true);
      return true;
    };
  }
}
