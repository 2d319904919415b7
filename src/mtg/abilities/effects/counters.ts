import type { Amount } from "../amounts.ts";
import type { Reference } from "../references.ts";
import type { CounterKind } from "../vocabulary.ts";

export type CounterEffect =
  | { readonly kind: "proliferate"; readonly who: Reference }
  /**
   * Takes counters off `from` and puts them on `to` (CR 122.5), or only takes them off. Without `counter` they are of
   * every kind, or of kinds that you choose if there is an `amount`. Without `amount` it is all of them.
   */
  | {
      readonly kind: "moveCounters";
      readonly from: Reference;
      readonly to?: Reference;
      readonly counter?: CounterKind;
      readonly amount?: Amount | "any";
    }
  /** Puts on `to` the counters that `from` has, or last had (CR 122.8). Without `to`, each of `from` doubles its own. */
  | { readonly kind: "copyCounters"; readonly from: Reference; readonly to?: Reference };
