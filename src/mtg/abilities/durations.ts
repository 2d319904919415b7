import type { Condition } from "./conditions.ts";

export type Duration =
  | { readonly kind: "endOfTurn" }
  | { readonly kind: "endOfCombat" }
  /** Until your next turn begins. */
  | { readonly kind: "yourNextTurn" }
  | { readonly kind: "endOfYourNextTurn" }
  | { readonly kind: "yourNextEndStep" }
  /** "For as long as": it ends for good once this is false, and never starts if it is false already (CR 611.2b). */
  | { readonly kind: "while"; readonly condition: Condition }
  | { readonly kind: "forever" };
