import type { Ability, Body } from "./ability.ts";
import type { Amount } from "./amounts.ts";
import type { Condition } from "./conditions.ts";
import type { Cost } from "./costs.ts";
import type { Filter } from "./filters.ts";
import type { ManaCostText } from "./mana.ts";
import type { Reference } from "./references.ts";
import type { Zone } from "./vocabulary.ts";

/** Paid in place of the mana cost. The conditions `paid` and `timesPaid` read the id. */
export interface AlternativeCost {
  readonly kind: "alternativeCost";
  readonly id: string;
  readonly costs: readonly Cost[];
  /** The mana cost is paid as well: it is only a permission, as with retrace. */
  readonly withManaCost?: true;
  readonly condition?: Condition;
  /** It allows casting from this zone, and works only from there. */
  readonly from?: Zone;
  /** Only a card that was given this designation on an earlier turn, such as `foretold`. */
  readonly designation?: string;
  /** Only a card that its owner discarded this turn. */
  readonly ifDiscarded?: true;
  /** Any time its controller could cast an instant, or only when a `cast` effect names this cost. */
  readonly timing?: "instant" | "byEffect";
  /** The spell is exiled whenever it would leave the stack, as with flashback. */
  readonly thenExile?: true;
  /** It is cast back face up (CR 712.11a), or as an Aura (CR 702.103b). */
  readonly form?: "transformed" | "bestowed";
  /** What the spell then does, as with overload. */
  readonly body?: Body;
  /** It enters tapped and attacking whatever this creature, from its costs, was attacking. */
  readonly attacksLike?: Reference;
}

/** Changes how the card that has it is cast. It works wherever the card is cast from (CR 113.6d, 113.6e). */
export type CastingRule =
  /** The caster pays one of `options`. */
  | { readonly kind: "additionalCost"; readonly options: readonly (readonly Cost[])[] }
  /** Kicker and the like. The conditions `paid` and `timesPaid` read the id. */
  | { readonly kind: "optionalCost"; readonly id: string; readonly costs: readonly Cost[]; readonly repeatable?: true }
  | AlternativeCost
  /** It costs this much more generic mana, or `mana` that many times more. It costs less if `change` is negative. */
  | {
      readonly kind: "costChange";
      readonly change: Amount;
      readonly mana?: ManaCostText;
      readonly condition?: Condition;
    }
  | { readonly kind: "costPerExtraTarget"; readonly mana: ManaCostText }
  /** Its instructions may be added from the hand to a matching spell, for these costs (CR 702.47). */
  | { readonly kind: "splice"; readonly onto: Filter; readonly costs: readonly Cost[] }
  | { readonly kind: "castOnlyIf"; readonly condition: Condition }
  | { readonly kind: "flashIf"; readonly condition: Condition }
  /** It may be cast face down for {3}, and turned face up for `costs` (CR 702.37, 702.168). */
  | {
      readonly kind: "morph";
      readonly costs: readonly Cost[];
      /** What it has while it is face down. */
      readonly abilities?: readonly Ability[];
      /** It gets a +1/+1 counter as this turns it face up. */
      readonly mega?: true;
    }
  /** It may be cast with these values instead (CR 718). */
  | { readonly kind: "prototype"; readonly manaCost: ManaCostText; readonly power: number; readonly toughness: number }
  /** A special action that exiles it from its owner's hand (CR 116.2f, 116.2h, 116.2k). */
  | {
      readonly kind: "setAside";
      readonly verb: string;
      readonly costs: readonly Cost[];
      /** `castable` is whenever its owner could begin to cast it. */
      readonly timing: "yourTurn" | "sorcery" | "castable";
      readonly designation?: string;
      readonly faceDown?: true;
      readonly timeCounters?: number;
    }
  /** Its owner may begin the game with it on the battlefield (CR 103.6a). */
  | { readonly kind: "startsInPlay" }
  /** It matters only to building a deck, which the deck check sees to. */
  | { readonly kind: "deckRule" };

/** The designation of a card that may be cast from exile for nothing on a later turn (CR 702.170d). */
export const PLOTTED = "plotted";
/** The id of a gift's cost. Paying it is choosing the opponent who will get it (CR 702.174a). */
export const GIFT = "gift";
/** The one designation that ends with the turn (CR 702.171b). */
export const SADDLED = "saddled";

/** The designation of a permanent whose prepare spell may be cast (CR 722.3a). */
export const PREPARED = "prepared";

/** How a spell that an effect lets a player cast is paid for. */
export interface PlayingTerms {
  readonly free?: true;
  /** Mana may be spent on it as though it were of any colour, or of any type (CR 609.4b). */
  readonly anyMana?: "color" | "type";
  /** It costs this much more generic mana, or less if it is negative. */
  readonly costChange?: number;
  /** It is cast for these costs rather than its mana cost. */
  readonly costs?: readonly Cost[];
}
