import type { Reference } from "../references.ts";

export type ChanceEffect =
  /** `bind` gets the player if they win the flip, or if an `uncalled` one, which nobody wins, is heads (CR 705.2). */
  | { readonly kind: "flipCoin"; readonly who: Reference; readonly uncalled?: true }
  /** Its number is the result (CR 706). */
  | { readonly kind: "rollDie"; readonly who: Reference; readonly sides: number }
  /** Each player votes, starting with you (CR 701.38). The binding `name` of each option gets those who voted for it. */
  | { readonly kind: "vote"; readonly options: readonly { readonly text: string; readonly name: string }[] };
