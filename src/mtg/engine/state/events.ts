import type { Deed } from "../../abilities/index.ts";
import type { Audience } from "../view/table.ts";
import type { Entity, LossReason, ManaKind, Outcome, PlayerId, StepName, ZoneName } from "./vocabulary.ts";

/** A player or object as an event names it, with what redaction needs to know. */
export interface Mention {
  readonly id: Entity;
  readonly name: string;
  /** Set for a card in a hand or a library, whose id is secret even when its name is not. */
  readonly hiddenIn?: { readonly zone: "hand" | "library"; readonly owner: PlayerId };
  /** Who learns the name. Everyone, when absent. */
  readonly seenBy?: Audience;
}

/** The keyword action or rule that moved a card. It still counts as that if the card was sent elsewhere. */
export type MoveCause =
  "draw" | "discard" | "mill" | "sacrifice" | "destroy" | "playLand" | "cast" | "resolve" | "counter" | "mulligan";

/** Something that happened. `Named` is how it names players and objects. */
export type EventOf<Named> =
  | { readonly type: "gameStarted"; readonly player: PlayerId }
  | { readonly type: "mulligan" | "kept"; readonly player: PlayerId; readonly amount: number }
  | { readonly type: "turn"; readonly player: PlayerId; readonly number: number }
  | { readonly type: "step"; readonly player: PlayerId; readonly step: StepName }
  | {
      readonly type: "moved";
      /** The new object. */
      readonly object: Named;
      /** The old object. It and `from` are absent for a new token. */
      readonly was?: Named;
      readonly from?: ZoneName;
      readonly to: ZoneName;
      /** Who controlled the old object, or who played or created the new one. */
      readonly player: PlayerId;
      readonly cause?: MoveCause;
      /** It left the game with its owner, so `to` means nothing. Only triggers see such an event (603.6c). */
      readonly ownerLeft?: true;
    }
  | { readonly type: "tokensCreated"; readonly player: PlayerId; readonly amount: number }
  | { readonly type: "cast" | "copied"; readonly player: PlayerId; readonly object: Named }
  | {
      readonly type: "activated" | "triggered";
      readonly player: PlayerId;
      /** The ability on the stack. */
      readonly object: Named;
      readonly source: Named;
      readonly text: string;
      readonly keyword?: string;
    }
  /** `source` is the spell or ability on the stack, and `player` controls it. */
  | { readonly type: "targeted"; readonly player: PlayerId; readonly source: Named; readonly target: Named }
  /** `fizzled`: all its targets were illegal, or its intervening "if" was false. */
  | { readonly type: "resolved" | "countered" | "fizzled"; readonly object: Named }
  | {
      readonly type: "damage";
      readonly source: Named;
      readonly target: Named;
      readonly amount: number;
      readonly combat: boolean;
    }
  | { readonly type: "prevented"; readonly source: Named; readonly target: Named; readonly amount: number }
  /** `amount` is negative for a loss or a removal. `total` is what there is afterwards. */
  | { readonly type: "life"; readonly player: PlayerId; readonly amount: number; readonly total: number }
  | {
      readonly type: "counters";
      /** Who put them there, when that need not be who controls what has them. */
      readonly player?: PlayerId;
      readonly target: Named;
      readonly counter: string;
      readonly amount: number;
      readonly total: number;
    }
  | {
      readonly type: "tapped" | "untapped" | "turnedFaceUp" | "transformed" | "regenerated" | "unattached";
      readonly object: Named;
    }
  | { readonly type: "attached"; readonly object: Named; readonly target: Named }
  | { readonly type: "controlChanged"; readonly player: PlayerId; readonly object: Named }
  | {
      readonly type: "tappedForMana";
      readonly player: PlayerId;
      readonly object: Named;
      readonly mana: readonly ManaKind[];
    }
  | { readonly type: "manaAdded"; readonly player: PlayerId; readonly mana: readonly ManaKind[] }
  /** `player` is the defending player. */
  | { readonly type: "attacks"; readonly player: PlayerId; readonly object: Named; readonly target: Named }
  /** One for each pair: `object` blocks `target`. */
  | { readonly type: "blocks"; readonly player: PlayerId; readonly object: Named; readonly target: Named }
  | { readonly type: "revealed" | "lookedAt"; readonly player: PlayerId; readonly cards: readonly Named[] }
  | {
      readonly type: "did";
      readonly deed: Deed;
      readonly player: PlayerId;
      readonly subject?: Named;
      readonly other?: Named;
      readonly amount?: number;
    }
  | { readonly type: "daytime"; readonly daytime: "day" | "night" }
  | { readonly type: "shuffled"; readonly player: PlayerId }
  /** The player abandoned a spell or ability, and everything since they began it is undone (733.1). */
  | { readonly type: "reversed"; readonly player: PlayerId }
  /** Public, and only for the log. `text` follows the player's name: "chooses red". */
  | { readonly type: "note"; readonly player: PlayerId; readonly text: string }
  | { readonly type: "lost"; readonly player: PlayerId; readonly reason: LossReason }
  | { readonly type: "gameOver"; readonly outcome: Outcome };

/** An event with its secrets. It is stored as it is, and never sent without redaction. */
export type GameEvent = EventOf<Mention>;

/** An event as one viewer sees it. What they may not know is absent. */
export type EventView = EventOf<{ readonly id?: Entity; readonly name?: string }>;

/** The events that "this turn" in card text can ask about. */
export const REMEMBERED_EVENTS: ReadonlySet<GameEvent["type"]> = new Set([
  "moved",
  "cast",
  "activated",
  "damage",
  "life",
  "counters",
  "attacks",
  "blocks",
  "tokensCreated",
  "targeted",
  "did",
]);
