import type { CardFace, EventView, ObjectId, PlayerId } from "../engine/index.ts";
import type { Preferences } from "./preferences.ts";

export const TABLE_STATUSES = ["waiting", "playing", "paused", "finished"] as const;
export type TableStatus = (typeof TABLE_STATUSES)[number];

/** Something that needs the other players' consent. */
export interface ProposalView {
  readonly id: number;
  readonly kind: "take_back" | "pause" | "adjourn" | "resume" | "remove" | "manual" | "repeat";
  readonly by: PlayerId;
  readonly text: string;
  /** The seats that have yet to vote. */
  readonly waitingOn: readonly PlayerId[];
}

export interface Pause {
  readonly kind: "pause" | "adjourn" | "admin";
  /** From this time, in milliseconds since 1970, any one player may resume. An admin's pause has none. */
  readonly until?: number;
}

export interface CardCount {
  readonly name: string;
  readonly count: number;
}

/** A player's own deck, as it will be played next. */
export interface DeckView {
  readonly name: string;
  readonly main: readonly CardCount[];
  readonly sideboard: readonly CardCount[];
  readonly commanders: readonly string[];
}

export interface PreferencesView extends Readonly<Preferences> {
  /** The abilities that the player lets resolve without being asked. */
  readonly yields: readonly string[];
  /** The questions whose answers are remembered. */
  readonly remembered: readonly string[];
}

/** What one viewer may look at that the table's public state leaves out. */
export interface Secrets {
  /** What face-down objects really are. */
  readonly faces: Readonly<Record<ObjectId, CardFace>>;
  readonly libraryTops: Readonly<Record<PlayerId, CardFace>>;
}

/** A line of the log: something that happened in the game, something that happened at the table, or chat. */
export type LogEntry =
  | { readonly kind: "game"; readonly text?: string; readonly event: EventView }
  | { readonly kind: "table" | "admin"; readonly text: string }
  | { readonly kind: "chat"; readonly text: string; readonly name: string; readonly seat?: PlayerId };
