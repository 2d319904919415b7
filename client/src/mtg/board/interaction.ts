import { createContext } from "react";
import type { Entity } from "../../../../src/mtg/engine/index.ts";

/** `playable`, `target`: a click does something. `chosen`: part of the answer so far. `active`: waits for a second click. */
export type Mark = "playable" | "target" | "chosen" | "active";

export interface Arrow {
  readonly from: Entity;
  readonly to: Entity;
  readonly kind: "target" | "attack" | "block";
}

/** What the pending decision makes of the board. */
export interface Interaction {
  readonly marks: ReadonlyMap<Entity, Mark>;
  readonly arrows: readonly Arrow[];
  /** False if the click means nothing to the decision, so that the board shows the card instead. */
  pick(entity: Entity): boolean;
}

export const WATCHING: Interaction = { marks: new Map(), arrows: [], pick: () => false };

export interface BoardControls {
  readonly marks: Interaction["marks"];
  click(entity: Entity): void;
  inspect(entity: Entity): void;
}

export const BoardContext = createContext<BoardControls>({
  marks: new Map(),
  click: () => undefined,
  inspect: () => undefined,
});
