import { type Client, Protocol, SchemaSerializer } from "@colyseus/core";
import type { Schema } from "@colyseus/schema";

/** Far more than any state. Only the pages that get written take up memory. */
const BUFFER_BYTES = 16 * 1024 * 1024;

let buffers: { readonly patch: Uint8Array; readonly full: Uint8Array } | undefined;
/** By the state's class. */
const handshakes = new Map<object, Uint8Array>();

/**
 * Encodes into two large buffers that all these rooms share, in place of two for each room.
 * That is safe because encoding is synchronous and a connection copies each frame that it is given.
 */
export class RoomySerializer<State extends Schema> extends SchemaSerializer<State> {
  override reset(state: State): void {
    super.reset(state);
    buffers ??= { patch: new Uint8Array(BUFFER_BYTES), full: new Uint8Array(BUFFER_BYTES) };
    this.encoder.sharedBuffer = buffers.patch;
    this.fullEncodeBuffer = buffers.full;
    this.fullEncodeBuffer[0] = Protocol.ROOM_STATE;
  }

  override handshake(): Uint8Array {
    const kind = this.encoder.state.constructor;
    const handshake = handshakes.get(kind) ?? super.handshake();
    handshakes.set(kind, handshake);
    return handshake;
  }

  override getFullState(client?: Client): Uint8Array {
    // Another room may have used the buffer since.
    this.needFullEncode = true;
    return super.getFullState(client);
  }
}
