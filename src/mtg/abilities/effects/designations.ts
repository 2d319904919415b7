import type { Ability } from "../ability.ts";
import type { Amount } from "../amounts.ts";
import type { Deed } from "../events.ts";
import type { Reference, Selection } from "../references.ts";

export type DesignationEffect =
  /** Says that `who`, or their object `subject`, has done it, for the log and for triggers. */
  | {
      readonly kind: "announce";
      readonly deed: Deed;
      readonly who: Reference;
      readonly subject?: Reference;
      readonly other?: Reference;
      readonly amount?: Amount;
    }
  | { readonly kind: "setDaytime"; readonly to: "day" | "night" }
  /** A flip card is turned upside down for good (CR 710.4). */
  | { readonly kind: "flip"; readonly what: Reference }
  /** Pairs `self` with that creature (CR 702.95). */
  | { readonly kind: "pair"; readonly with: Selection }
  /** The permanents have it until they leave the battlefield, or lose it when `remove`. */
  | { readonly kind: "designate"; readonly what: Reference; readonly name: string; readonly remove?: true }
  /**
   * Each of `who` who lacks it gets a player's designation, which is kept as an emblem with the abilities that are
   * inherent in it. Only one player can have one that is `exclusive`. `bind` gets those who gained it.
   */
  | {
      readonly kind: "title";
      readonly who: Reference;
      readonly name: string;
      /** Those of `self` by default, when that is the emblem being handed on. */
      readonly abilities?: readonly Ability[];
      readonly exclusive?: true;
    };
