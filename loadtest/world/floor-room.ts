import { ClientState, Protocol } from "@colyseus/core";
import { schema, t } from "@colyseus/schema";
import { WorldInput } from "../../schema/world.ts";
import { ReferenceRoom } from "./reference-room.ts";

const FloorState = schema({ unused: t.uint8().default(0) }, "FloorState");

/** No game: it takes the inputs, and writes a fixed frame of FLOOR_FRAME_BYTES to each socket every tick. */
export class FloorRoom extends ReferenceRoom {
  // Zeros set the state's one field again and again, so that the SDK can decode it.
  private readonly frame = Buffer.alloc(Number(process.env.FLOOR_FRAME_BYTES) | 1).fill(
    Protocol.ROOM_STATE_PATCH,
    0,
    1,
  );

  override onCreate(): void {
    // With no buffer, Colyseus decodes each input and keeps no copy of it.
    this.inputs = this.defineInput(WorldInput, { bufferMaxSize: 0 });
    this.state = new FloorState();
    this.startTicking();
  }

  protected tick(): void {
    for (const client of this.clients) if (client.state === ClientState.JOINED) client.raw(this.frame);
  }
}
