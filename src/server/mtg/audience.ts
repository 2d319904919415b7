import { MAX_SEATS, type Viewer, viewTable } from "../../mtg/engine/index.ts";
import type { Entry, Picture } from "../../mtg/table/journal.ts";
import type { TableState } from "../../mtg/table/state.ts";
import type { Visitor } from "../hosting/visitors.ts";
import { framesFor } from "./messages.ts";
import { PrivateDisplay, type Sight, sightOf } from "./private-display.ts";
import { PublicDisplay } from "./public-display.ts";

const SPECTATOR: Viewer = { hands: false };
const SPECTATOR_OF_HANDS: Viewer = { hands: true };
const PLAYERS: readonly Viewer[] = Array.from({ length: MAX_SEATS }, (_, seat) => ({ seat }));

/** Someone who has a seat sees what that seat sees, even when they join as a spectator. */
export function viewerOf({ account, spectator }: Visitor, { seats, settings }: TableState): Viewer {
  const player = PLAYERS[seats.findIndex((seat) => seat?.id === account.id)];
  return player ?? (spectator && settings.spectatorsSeeHands ? SPECTATOR_OF_HANDS : SPECTATOR);
}

/** Keeps the state tree in step with what has been saved. What viewers have in common is worked out once. */
export class Audience {
  readonly display: PublicDisplay;
  readonly #displays = new Map<Visitor, PrivateDisplay>();
  readonly #sights = new Map<Viewer, Sight>();
  #picture: Picture | undefined;

  constructor(roomId: string) {
    this.display = new PublicDisplay(roomId);
  }

  /** For a visitor who has entered, or come back on a new connection. */
  attach(visitor: Visitor): void {
    const display = this.#displays.get(visitor) ?? new PrivateDisplay(this.display.state, visitor.sessionId);
    this.#displays.set(visitor, display);
    if (visitor.connection) visitor.connection.view = display.view;
    if (this.#picture) this.#showTo(visitor, display, this.#picture);
    this.#count();
  }

  detach(visitor: Visitor): void {
    this.#displays.get(visitor)?.remove();
    this.#displays.delete(visitor);
    if (visitor.connection) visitor.connection.view = undefined;
    this.#count();
  }

  show(picture: Picture): void {
    if (picture.observation !== this.#picture?.observation) this.#sights.clear();
    this.#picture = picture;
    this.display.show(picture);
    for (const [visitor, display] of this.#displays) this.#showTo(visitor, display, picture);
  }

  tell(entry: Entry, state: TableState): void {
    const framesByViewer = new Map<Viewer, Uint8Array[]>();
    for (const visitor of this.#displays.keys()) {
      const viewer = viewerOf(visitor, state);
      const frames = framesByViewer.get(viewer) ?? framesFor(entry, viewer, state);
      framesByViewer.set(viewer, frames);
      for (const frame of frames) visitor.connection?.enqueueRaw(frame);
    }
  }

  #showTo(visitor: Visitor, display: PrivateDisplay, picture: Picture): void {
    const viewer = viewerOf(visitor, picture.state);
    const sight =
      this.#sights.get(viewer) ?? sightOf(viewer, picture.observation && viewTable(picture.observation, viewer));
    this.#sights.set(viewer, sight);
    display.show(picture, sight);
  }

  #count(): void {
    this.display.state.spectatorCount = [...this.#displays.keys()].filter(({ spectator }) => spectator).length;
  }
}
