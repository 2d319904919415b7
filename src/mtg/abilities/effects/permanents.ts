import type { Amount } from "../amounts.ts";
import type { Reference, Selection } from "../references.ts";
import type { CopyException, TokenDefinition } from "../tokens.ts";
import type { CounterKind } from "../vocabulary.ts";
import type { Arrival } from "./zones.ts";

/** `share` is each target's part of what its `Target.divide` divided. */
export type Portion = Amount | "share";

export type PermanentEffect =
  /** Each source deals the amount to each of `to`. In `amount`, `BOUND.affected` is the recipient. */
  | {
      readonly kind: "damage";
      readonly source: Reference;
      readonly to: Selection;
      readonly amount: Portion;
      /** Excess damage is dealt to the permanent's controller instead (CR 120.4a). */
      readonly spillsOver?: true;
    }
  | { readonly kind: "fight"; readonly first: Reference; readonly second: Reference }
  | { readonly kind: "tap"; readonly what: Selection }
  | { readonly kind: "untap"; readonly what: Selection }
  /** On objects or players. */
  | {
      readonly kind: "addCounters";
      /** Who puts them: the chooser, or else you. */
      readonly who?: Reference;
      readonly on: Selection;
      readonly counter: CounterKind;
      readonly amount: Portion;
    }
  | {
      readonly kind: "removeCounters";
      readonly from: Selection;
      readonly counter: CounterKind;
      readonly amount: Amount;
    }
  /** Each of `who` creates `count` tokens. */
  | {
      readonly kind: "createToken";
      readonly who: Reference;
      readonly count: Amount;
      readonly token: TokenDefinition;
      readonly arrival?: Arrival;
    }
  /** Each of `who` creates `count` token copies of each of `of`. */
  | {
      readonly kind: "createCopy";
      readonly who: Reference;
      readonly count: Amount;
      readonly of: Reference;
      readonly except?: CopyException;
      readonly noManaCost?: true;
      readonly arrival?: Arrival;
    }
  | { readonly kind: "attach"; readonly what: Reference; readonly to: Selection }
  | { readonly kind: "transform"; readonly what: Reference }
  | { readonly kind: "unattach" | "removeFromCombat" | "turnFaceUp"; readonly what: Reference }
  /** Gives each a regeneration shield for this turn (CR 701.19). */
  | { readonly kind: "regenerate"; readonly what: Reference }
  /** It doesn't untap during its controller's next untap step. */
  | { readonly kind: "skipNextUntap"; readonly what: Reference };
