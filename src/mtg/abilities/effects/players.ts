import type { Amount } from "../amounts.ts";
import type { ManaProduction, ManaRestriction } from "../mana.ts";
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
    }
  | { readonly kind: "extraTurn"; readonly who: Reference }
  | { readonly kind: "winGame"; readonly who: Reference }
  | { readonly kind: "loseGame"; readonly who: Reference };
