import { type Client, ClientState, Protocol, type Serializer } from "@colyseus/core";
import { Encoder, Reflection } from "@colyseus/schema";
import { MtgState } from "../../../schema/mtg.ts";
import { MAX_SEATS, type Viewer } from "../../mtg/engine/index.ts";
import type { Entry, Picture } from "../../mtg/table/journal.ts";
import { isSameForAll } from "../../mtg/table/log.ts";
import type { TableState } from "../../mtg/table/state.ts";
import type { Visitor } from "../hosting/visitors.ts";
import { Bytes } from "../replication/bytes.ts";
import { STATE, STATE_ID } from "./layouts.ts";
import { framesFor, happeningsIn } from "./messages.ts";
import { addViewer, sightOf, writePrivate } from "./private-display.ts";
import { SPECTATOR, writePublic } from "./public-display.ts";

const SPECTATOR_OF_HANDS: Viewer = { hands: true };
const PLAYERS: readonly Viewer[] = Array.from({ length: MAX_SEATS }, (_, seat) => ({ seat }));
const HANDSHAKE = Reflection.encode(new Encoder(new MtgState())).slice();
/** Colyseus wants a state to hold. It is never filled, and so all tables share it. */
export const EMPTY_STATE = new MtgState();

/** All tables share it, since a connection copies each frame that it is given. */
const out = new Bytes();

function startFrame(code: number): void {
  out.data[0] = code;
  out.offset = 1;
}

/** Someone who has a seat sees what that seat sees, even when they join as a spectator. */
export function viewerOf({ account, spectator }: Visitor, { seats, settings }: TableState): Viewer {
  const seat = seats.findIndex((other) => other?.id === account.id);
  if (seat >= 0) return PLAYERS[seat] as Viewer;
  return spectator && settings.spectatorsSeeHands ? SPECTATOR_OF_HANDS : SPECTATOR;
}

/** Shows a table's visitors what has been saved. A patch is the difference between two pictures, so it keeps only one. */
export class Audience implements Serializer<MtgState> {
  readonly id = "schema";
  #picture: Picture | undefined;
  #spectatorsShown = 0;

  constructor(
    private readonly roomId: string,
    private readonly visitors: ReadonlyMap<string, Visitor>,
  ) {}

  get spectatorCount(): number {
    let count = 0;
    for (const { spectator } of this.visitors.values()) if (spectator) count++;
    return count;
  }

  reset(): void {}

  handshake(): Uint8Array {
    return HANDSHAKE;
  }

  getFullState(client?: Client): Uint8Array {
    const [visitor, picture] = [client && this.visitors.get(client.sessionId), this.#picture];
    startFrame(Protocol.ROOM_STATE);
    if (!visitor || !picture) return out.view();
    writePublic(out, this.roomId, picture, undefined);
    STATE.write(out, STATE_ID, { spectatorCount: this.#spectatorsShown }, undefined);
    addViewer(out, visitor.sessionId);
    writePrivate(out, sightOf(picture, viewerOf(visitor, picture.state)), undefined);
    return out.view();
  }

  /** Sends what has changed beside the picture. */
  applyPatches(): boolean {
    if (this.#picture) this.show(this.#picture);
    return true;
  }

  show(after: Picture): void {
    const [before, { spectatorCount }] = [this.#picture, this];
    this.#picture = after;
    if (!before) return;
    startFrame(Protocol.ROOM_STATE_PATCH);
    writePublic(out, this.roomId, after, before);
    if (spectatorCount !== this.#spectatorsShown) STATE.write(out, STATE_ID, { spectatorCount }, undefined);
    this.#spectatorsShown = spectatorCount;
    const publicEnd = out.offset;
    const hasMoved = after.observation !== before.observation;
    let written: { readonly viewer: Viewer; readonly was: Viewer } | undefined;
    for (const visitor of this.visitors.values()) {
      if (visitor.connection?.state !== ClientState.JOINED) continue;
      const viewer = viewerOf(visitor, after.state);
      const was = after.state === before.state ? viewer : viewerOf(visitor, before.state);
      if (viewer !== written?.viewer || was !== written.was) {
        out.offset = publicEnd;
        writePrivate(out, sightOf(after, viewer), sightOf(before, was));
        written = { viewer, was };
      }
      if (hasMoved || out.offset > 1) visitor.connection.raw(out.view());
    }
  }

  tell(entry: Entry, state: TableState): void {
    const isShared = isSameForAll(happeningsIn(entry));
    let told: { readonly viewer: Viewer; readonly frames: readonly Uint8Array[] } | undefined;
    for (const visitor of this.visitors.values()) {
      const viewer = isShared ? SPECTATOR : viewerOf(visitor, state);
      if (viewer !== told?.viewer) told = { viewer, frames: framesFor(entry, viewer, state) };
      for (const frame of told.frames) visitor.connection?.enqueueRaw(frame);
    }
  }
}
