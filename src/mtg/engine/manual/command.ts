import type { Color } from "../../cards/card.ts";
import type { Entity, ManaKind, ObjectId, PlayerId, ZoneName } from "../state/vocabulary.ts";

export const DESTINATIONS = ["hand", "battlefield", "graveyard", "exile", "command", "top", "bottom"] as const;
/** A zone, or the top or bottom of the owner's library. */
export type Destination = (typeof DESTINATIONS)[number];

export const MANUAL_DURATIONS = ["endOfTurn", "whileSourceRemains", "forever"] as const;
export type ManualDuration = (typeof MANUAL_DURATIONS)[number];

export const COMBAT_OVERRIDES = ["unrestricted", "cantAttack", "cantBlock", "cantBeBlocked"] as const;

export interface Placement {
  readonly to: Destination;
  readonly tapped?: boolean;
  readonly faceDown?: boolean;
}

interface OnObjects {
  readonly objects: readonly ObjectId[];
}

interface Lasting extends OnObjects {
  readonly duration: ManualDuration;
}

interface OnCards {
  readonly player: PlayerId;
  readonly zone: "library" | "hand";
  /** How many from the top of a library. The whole zone by default. */
  readonly top?: number;
}

export interface ManualToken {
  readonly name: string;
  readonly colors: readonly Color[];
  readonly typeLine: string;
  readonly text: string;
  readonly power?: number;
  readonly toughness?: number;
}

/** One thing that a player does by hand, for a line that the engine does not enforce. */
export type ManualAction =
  | ({ readonly kind: "move"; readonly controller?: PlayerId } & OnObjects & Placement)
  | ({ readonly kind: "move_top"; readonly player: PlayerId; readonly amount: number } & Placement)
  | ({ readonly kind: "tap" | "untap" | "transform" | "turn_face_up" | "destroy" | "sacrifice" } & OnObjects)
  | { readonly kind: "counters"; readonly target: Entity; readonly counter: string; readonly amount: number }
  | { readonly kind: "life" | "draw"; readonly player: PlayerId; readonly amount: number }
  | { readonly kind: "damage"; readonly target: Entity; readonly amount: number }
  | { readonly kind: "mana"; readonly player: PlayerId; readonly mana: readonly ManaKind[] }
  | { readonly kind: "pay"; readonly cost: string }
  | { readonly kind: "token"; readonly player: PlayerId; readonly token: ManualToken; readonly amount: number }
  | ({ readonly kind: "look" | "reveal" } & OnCards)
  | ({ readonly kind: "reveal_cards" } & OnObjects)
  | ({ readonly kind: "search"; readonly amount: number; readonly reveal?: boolean } & OnCards & Placement)
  | { readonly kind: "shuffle"; readonly player: PlayerId }
  | ({ readonly kind: "stats"; readonly power: number; readonly toughness: number; readonly set?: boolean } & Lasting)
  | ({ readonly kind: "keyword"; readonly keyword: string; readonly remove?: boolean } & Lasting)
  | ({ readonly kind: "control"; readonly player: PlayerId } & Lasting)
  | ({ readonly kind: "combat"; readonly rule: (typeof COMBAT_OVERRIDES)[number] } & Lasting)
  | { readonly kind: "attach"; readonly object: ObjectId; readonly target?: Entity }
  | { readonly kind: "copy"; readonly object: ObjectId }
  | { readonly kind: "trigger"; readonly text?: string }
  | { readonly kind: "cast"; readonly object: ObjectId; readonly cost: string };

export interface ManualCommand {
  readonly player: PlayerId;
  /** The card whose unread line calls for it. Absent when an admin overrides the state. */
  readonly source?: ObjectId;
  readonly action: ManualAction;
}

const ANYWHERE: readonly ZoneName[] = ["hand", "battlefield", "graveyard", "stack", "exile", "command"];
const ZONES: Partial<Record<ManualAction["kind"], readonly ZoneName[]>> = {
  move: ANYWHERE,
  counters: ["battlefield", "exile", "command"],
  reveal_cards: ["hand", "battlefield", "exile"],
  copy: ["battlefield", "stack", "graveyard", "exile"],
  cast: ["hand", "graveyard", "exile", "command"],
};

/** Where the objects of an action must be. */
export function zonesFor(kind: ManualAction["kind"]): readonly ZoneName[] {
  return ZONES[kind] ?? ["battlefield"];
}
