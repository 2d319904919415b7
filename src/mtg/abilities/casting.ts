import type { Amount } from "./amounts.ts";
import type { Condition } from "./conditions.ts";
import type { Cost } from "./costs.ts";
import type { Zone } from "./vocabulary.ts";

/** Changes how the card that has it is cast. It works wherever the card is cast from (CR 113.6d, 113.6e). */
export type CastingRule =
  /** The caster pays one of `options`. */
  | { readonly kind: "additionalCost"; readonly options: readonly (readonly Cost[])[] }
  /** Kicker and the like. The conditions `paid` and `timesPaid` read the id. */
  | { readonly kind: "optionalCost"; readonly id: string; readonly costs: readonly Cost[]; readonly repeatable?: true }
  | {
      /** Paid in place of the mana cost. */
      readonly kind: "alternativeCost";
      readonly id: string;
      readonly costs: readonly Cost[];
      readonly condition?: Condition;
      /** It allows casting from this zone, and works only from there. */
      readonly from?: Zone;
      /** The spell is exiled whenever it would leave the stack, as with flashback. */
      readonly thenExile?: true;
    }
  /** It costs this much more generic mana, or less if it is negative. */
  | { readonly kind: "costChange"; readonly change: Amount; readonly condition?: Condition }
  | { readonly kind: "castOnlyIf"; readonly condition: Condition }
  /** It may be cast face down for {3}, and turned face up for `costs` (CR 702.37). */
  | { readonly kind: "morph"; readonly costs: readonly Cost[] };
