import type { Body, Trigger } from "../ability.ts";
import type { Amount } from "../amounts.ts";
import type { PlayingTerms } from "../casting.ts";
import type { Filter } from "../filters.ts";
import type { Reference } from "../references.ts";

export type StackEffect =
  /** Counters spells or abilities. A countered spell goes to its owner's graveyard unless `to` says otherwise. */
  | { readonly kind: "counter"; readonly what: Reference; readonly to?: "exile" | "hand" }
  /** `who`, or you, copies spells or abilities, and may choose new targets if `newTargets` (CR 707.10). */
  | { readonly kind: "copySpell"; readonly what: Reference; readonly who?: Reference; readonly newTargets?: true }
  /** You make a copy of each card, in its zone, to be cast. It ceases to exist if it is not (CR 707.12). */
  | { readonly kind: "copyCard"; readonly what: Reference; readonly count?: Amount }
  /** You may change any of its targets, or with `must` you change its only one if you can (CR 115.7). */
  | { readonly kind: "retarget"; readonly what: Reference; readonly must?: true }
  /** `who` may cast up to `count` of those cards now, one after another (CR 608.2g). `bind` gets those played. */
  | (PlayingTerms & {
      readonly kind: "cast";
      readonly who: Reference;
      readonly what: Reference;
      readonly count: Amount | "any";
      /** What the spell must be. */
      readonly spells?: Filter;
      /** The id of the card's own alternative cost that must be paid. */
      readonly using?: string;
      /** A double-faced card is cast back face up. */
      readonly transformed?: true;
      /** A land may be played instead, as the player's land for their turn (CR 305.2b). */
      readonly orLand?: true;
      /** The spell is exiled if it would be put into a graveyard. */
      readonly thenExile?: true;
    })
  /** A delayed trigger (CR 603.7). It fires once, unless `repeats`. With `thisTurn` it lapses as the turn ends. */
  | {
      readonly kind: "delayed";
      readonly trigger: Trigger;
      readonly body: Body;
      readonly text: string;
      readonly thisTurn?: true;
      /** It lapses as your next turn begins. */
      readonly untilYourTurn?: true;
      readonly repeats?: true;
    }
  /** A reflexive trigger that triggers now (CR 603.12). "When you do" is this inside an `if`. */
  | { readonly kind: "reflexive"; readonly body: Body; readonly text: string };
