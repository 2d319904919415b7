import type { Body, Trigger } from "../ability.ts";
import type { Reference } from "../references.ts";

export type StackEffect =
  /** Counters spells or abilities. A countered spell goes to its owner's graveyard unless `to` says otherwise. */
  | { readonly kind: "counter"; readonly what: Reference; readonly to?: "exile" | "hand" }
  /** You copy spells or abilities, and may choose new targets if `newTargets` (CR 707.10). */
  | { readonly kind: "copySpell"; readonly what: Reference; readonly newTargets?: true }
  /** A delayed trigger (CR 603.7). It fires once, unless `repeats`. With `thisTurn` it lapses as the turn ends. */
  | {
      readonly kind: "delayed";
      readonly trigger: Trigger;
      readonly body: Body;
      readonly text: string;
      readonly thisTurn?: true;
      readonly repeats?: true;
    }
  /** A reflexive trigger that triggers now (CR 603.12). "When you do" is this inside an `if`. */
  | { readonly kind: "reflexive"; readonly body: Body; readonly text: string };
