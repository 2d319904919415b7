import type { Ability } from "../ability.ts";
import type { Amount } from "../amounts.ts";
import type { Filter } from "../filters.ts";
import type { Modification } from "../modifications.ts";
import type { Reference, Selection } from "../references.ts";
import type { CounterKind, Trait, Zone } from "../vocabulary.ts";

/** How something is put onto the battlefield. It enters under your control unless `controller` says otherwise. */
export interface Arrival {
  readonly controller?: Reference | "owner";
  readonly tapped?: true;
  readonly attacking?: true;
  readonly transformed?: true;
  /** It attacks this player or a planeswalker that they control. */
  readonly against?: Reference;
  readonly playerOnly?: true;
  /** It attacks whatever this creature is or was attacking. */
  readonly attacksLike?: Reference;
  readonly attachedTo?: Reference;
  readonly faceDown?: true;
  /** What it has while it is face down: a cloaked card's ward (CR 701.58a). */
  readonly disguise?: readonly Ability[];
  /** It can be turned face up for its mana cost if it is a creature card (CR 701.40b). */
  readonly manifested?: true;
  readonly counters?: { readonly counter: CounterKind; readonly amount: Amount };
  /** What it is from the moment that it enters, for as long as it stays (CR 611.2e). */
  readonly being?: readonly Modification[];
}

export type Destination =
  | ({ readonly zone: "battlefield" } & Arrival)
  /** Several cards are put in order unless `random`. `shuffled` shuffles the owner's library afterwards. */
  | {
      readonly zone: "library";
      readonly position: "top" | "bottom" | "shuffled";
      readonly random?: true;
      /** Who orders the cards, if the text says. */
      readonly by?: Reference;
      /** Whose library the text names. It is shuffled even if nothing goes into it (CR 701.24c, 701.24d). */
      readonly of?: Reference;
      /** How many cards stay above it, for "second from the top". */
      readonly beneath?: Amount;
    }
  /** With `untilSelfLeaves`, it returns when `self` leaves the battlefield, or never goes if it has (CR 610.3). */
  | {
      readonly zone: "exile";
      readonly untilSelfLeaves?: true;
      /** Only a player who has looked at it may see it (CR 406.3). */
      readonly faceDown?: true;
      /** Whoever controls `self` may look at it too (CR 702.75a). */
      readonly hiddenAway?: true;
    }
  | { readonly zone: Extract<Zone, "hand" | "graveyard"> };

export type ZoneEffect =
  /** Return, exile and put. A card goes to its owner's zone. Within a library it only changes position. */
  | { readonly kind: "move"; readonly what: Selection; readonly to: Destination }
  | { readonly kind: "destroy"; readonly what: Selection; readonly noRegeneration?: true }
  /** Each is sacrificed by its controller. With `by`, only those which that player controls are. */
  | { readonly kind: "sacrifice"; readonly what: Selection; readonly by?: Reference }
  /** Each is discarded by its owner. */
  | { readonly kind: "discard"; readonly what: Selection }
  | { readonly kind: "draw"; readonly who: Reference; readonly count: Amount }
  | { readonly kind: "mill"; readonly who: Reference; readonly count: Amount }
  | { readonly kind: "scry"; readonly who: Reference; readonly count: Amount }
  | { readonly kind: "surveil"; readonly who: Reference; readonly count: Amount }
  | { readonly kind: "reveal"; readonly what: Selection }
  | { readonly kind: "look"; readonly who: Reference; readonly what: Reference }
  /**
   * `who` searches the library of `of` for up to `count` cards, which stay there and go in `bind`. They must find
   * as many as they can when `mustFind` (CR 701.23d).
   */
  | {
      readonly kind: "search";
      readonly who: Reference;
      readonly of: Reference;
      readonly filter: Filter;
      readonly count: Amount | "any";
      readonly mustFind?: true;
      /** It goes on with the search before it, so it is not another search (CR 701.23h). */
      readonly continued?: true;
      readonly upTo?: true;
      /** Other zones that are searched too. With `optional`, the searcher picks which of them all to search. */
      readonly also?: { readonly zones: readonly ("graveyard" | "hand")[]; readonly optional?: true };
      /** No two of the cards may share this. */
      readonly different?: Trait;
    }
  /** You may put a card that matches from your sideboard into your hand (CR 400.11). `bind` gets it. */
  | { readonly kind: "wish"; readonly filter: Filter; readonly revealed?: true }
  /** Shuffles those players' libraries. Cards of `thenOnTop` are kept out of it and put on top. */
  | { readonly kind: "shuffle"; readonly who: Reference; readonly thenOnTop?: Reference };
