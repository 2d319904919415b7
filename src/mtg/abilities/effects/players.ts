import type { Amount } from "../amounts.ts";
import type { ManaProduction, ManaRestriction, ManaRider } from "../mana.ts";
import type { Reference } from "../references.ts";

export type PlayerEffect =
  | { readonly kind: "gainLife"; readonly who: Reference; readonly amount: Amount }
  /** Its number is the total that they lost. */
  | { readonly kind: "loseLife"; readonly who: Reference; readonly amount: Amount }
  /** The player picks one of `options`. */
  | {
      readonly kind: "addMana";
      readonly who: Reference;
      readonly options: readonly ManaProduction[];
      readonly only?: ManaRestriction;
      readonly whenSpent?: ManaRider;
      /** It is not lost as steps and phases end until then. */
      readonly lasts?: "endOfCombat" | "endOfTurn";
    }
  /** Each of them gains or loses what it takes (CR 119.5). In `to`, `BOUND.affected` is that player. */
  | { readonly kind: "setLife"; readonly who: Reference; readonly to: Amount }
  /** A combat phase is added after this phase, and with `thenMain` a main phase after that (CR 500.8). */
  | { readonly kind: "extraCombat"; readonly thenMain?: true }
  | { readonly kind: "exchangeLife"; readonly who: Reference }
  | { readonly kind: "endTurn" }
  | { readonly kind: "skipTurn"; readonly who: Reference }
  | { readonly kind: "extraTurn"; readonly who: Reference }
  | { readonly kind: "winGame"; readonly who: Reference }
  | { readonly kind: "loseGame"; readonly who: Reference };
