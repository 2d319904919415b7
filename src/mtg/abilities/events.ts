import type { Condition } from "./conditions.ts";
import type { Filter } from "./filters.ts";
import type { ManaType } from "./mana.ts";
import type { CounterKind, NamedStep, Zone } from "./vocabulary.ts";

/**
 * Describes events, for triggers and replacements alike. The fields `subject`, `other` and `player` test the
 * entities that a match then puts in the bindings of those names (see `BOUND`). An absent field matches anything.
 */
export type EventPattern =
  /**
   * `subject` changes zones. It is tested as it was when `from` is the battlefield (CR 603.10a), and otherwise as
   * it is afterwards. The binding acts on the new object; after leaving the battlefield it answers questions as
   * the old one. A token being created enters the battlefield.
   */
  | {
      readonly kind: "zoneChange";
      readonly subject: Filter;
      readonly from?: Zone;
      readonly to?: Zone;
      /** The object that it became. Not for replacements, nor is `player`. */
      readonly other?: Filter;
      /** Who it entered the battlefield under, or else who controlled it before. */
      readonly player?: Filter;
    }
  /** That step begins in the turn of `player`. */
  | { readonly kind: "step"; readonly step: NamedStep; readonly player?: Filter }
  /** `player` does this to the object `subject`. One event for each object. */
  | { readonly kind: "act"; readonly act: PlayerAct; readonly player?: Filter; readonly subject?: Filter }
  /** `subject` is declared as an attacker against `other`. Binds the defending `player`. */
  | { readonly kind: "attacks"; readonly subject: Filter; readonly other?: Filter }
  /** `subject` blocks. With `other`, it matches once for each such attacker; without, once (CR 509.3). */
  | { readonly kind: "blocks"; readonly subject: Filter; readonly other?: Filter }
  /** `subject` becomes blocked. With `other`, it matches once for each such blocker; without, once. */
  | { readonly kind: "blocked"; readonly subject: Filter; readonly other?: Filter }
  /** The source `subject` deals `amount` damage to `other`. `combat` asks for combat or noncombat damage. */
  | { readonly kind: "damage"; readonly subject?: Filter; readonly other?: Filter; readonly combat?: boolean }
  /** `player` gains or loses `amount` life. */
  | { readonly kind: "life"; readonly change: "gain" | "lose"; readonly player?: Filter }
  | {
      readonly kind: "becomes";
      readonly state: "tapped" | "untapped" | "faceUp" | "transformed";
      readonly subject: Filter;
    }
  /** `subject` becomes attached to `other`. */
  | { readonly kind: "attached"; readonly subject: Filter; readonly other: Filter }
  /** `player` activates `other`, an ability of `subject` that is not a mana ability. */
  | { readonly kind: "activates"; readonly player?: Filter; readonly subject?: Filter; readonly keyword?: string }
  /** A keyword action or the like by `player`, or by their object `subject`, perhaps involving `other`. */
  | {
      readonly kind: "did";
      readonly deed: Deed;
      readonly player?: Filter;
      readonly subject?: Filter;
      readonly other?: Filter;
    }
  /** `amount` counters are removed from `subject`, leaving none when `last`. */
  | { readonly kind: "countersRemoved"; readonly subject: Filter; readonly counter?: CounterKind; readonly last?: true }
  /** The mana that `player` has spent on spells this turn reaches this much (CR 700.14). */
  | { readonly kind: "expend"; readonly player?: Filter; readonly mana: number }
  /** `player` activates a mana ability of `subject` that costs {T} and makes mana: of that type, if given (CR 106.12). */
  | { readonly kind: "tappedForMana"; readonly subject: Filter; readonly player?: Filter; readonly mana?: ManaType }
  | { readonly kind: "shuffled" | "lost"; readonly player?: Filter }
  /** No event, but a state of the game (CR 603.8). */
  | { readonly kind: "state"; readonly condition: Condition }
  /** `subject` becomes the target of the spell or ability `other`, which `player` controls. */
  | { readonly kind: "targeted"; readonly subject: Filter; readonly other?: Filter; readonly player?: Filter }
  /** `amount` counters are put on `subject`, also as it enters. */
  | {
      readonly kind: "countersPut";
      /** They bring the number from below this to at least this (CR 122.7). */
      readonly reaching?: number;
      readonly subject: Filter;
      /** Who puts them (CR 122.6a). Not for replacements. */
      readonly player?: Filter;
      readonly counter?: CounterKind;
      /** For a replacement: not as a cost, as a result of damage or by a rule (CR 614.16). */
      readonly byEffect?: true;
    }
  /** `amount` tokens are created under the control of `player`. */
  | { readonly kind: "tokensCreated"; readonly player?: Filter }
  /** The lore counters on `self` reach one of these numbers (CR 714.2b). The greatest is the final chapter. */
  | { readonly kind: "chapter"; readonly chapters: readonly number[] };

export type PlayerAct = "cast" | "playLand" | "draw" | "discard" | "sacrifice" | "cycle" | "mill" | "copy" | "create";

/** What a `did` event can say, in the words of the log. */
export type Deed =
  | "gains a level"
  | "uses a once-a-turn ability"
  | "scries"
  | "surveils"
  | "searches a library"
  | "proliferates"
  | "investigates"
  | "commits a crime"
  | "becomes the monarch"
  | "is tempted by the Ring"
  | "wins a flip"
  | "loses a flip"
  | "rolls a die"
  | "clashes"
  | "wins a clash"
  | "manifests dread"
  | "discovers"
  | "finishes voting"
  | "exerts"
  | "unlocks a door"
  | "fully unlocks a Room"
  | "sees day and night change"
  /** Never announced: the engine triggers only the abilities of the door that was unlocked (CR 709.5h). */
  | "unlocks this door"
  | "explores"
  | "connives"
  | "exploits"
  | "crews"
  | "saddles"
  | "becomes monstrous"
  | "becomes renowned"
  | "is unblocked";
