import type { Amount } from "../amounts.ts";
import type { Condition } from "../conditions.ts";
import type { Cost } from "../costs.ts";
import type { BindingName, Reference, Selection } from "../references.ts";
import type { ChoiceKind } from "../vocabulary.ts";
import type { Effect } from "./effect.ts";

export type ControlEffect =
  | { readonly kind: "sequence"; readonly effects: readonly Effect[] }
  | { readonly kind: "if"; readonly condition: Condition; readonly then: Effect; readonly otherwise?: Effect }
  /** Each of `who` is asked in turn, unless the effect is impossible (CR 608.2d). `bind` gets those who agreed. */
  | {
      readonly kind: "may";
      /** What is offered, as in "draw a card". */
      readonly text: string;
      readonly who: Reference;
      readonly effect: Effect;
      /** What the question names, when it is asked several times. */
      readonly about?: Reference;
    }
  /** Each of `who` may pay, if able (CR 118.12). `bind` gets those who paid. "Unless" is this and an `if`. */
  | {
      readonly kind: "mayPay";
      readonly who: Reference;
      readonly costs: readonly Cost[];
      /** The payer picks X, which goes in this binding. */
      readonly choosesX?: BindingName;
    }
  /** Runs the effect once for each entity, with the binding `as` set to it. */
  | { readonly kind: "forEach"; readonly of: Reference; readonly as: BindingName; readonly effect: Effect }
  | { readonly kind: "repeat"; readonly times: Amount; readonly effect: Effect }
  /** Triggers see all that the effect does as one event. */
  | { readonly kind: "atOnce"; readonly effect: Effect }
  /** `by` separates what everyone can see into two piles, and `chooser` picks the one that goes in `bind` (CR 700.3). */
  | { readonly kind: "splitPiles"; readonly what: Reference; readonly by: Reference; readonly chooser: Reference }
  /** Only fills `bind` with the selection. */
  | {
      readonly kind: "select";
      readonly what: Selection;
      /** `self` remembers it too. */
      readonly remember?: true;
    }
  /** Only fills `bind` with a number that `who` picks. */
  | { readonly kind: "chooseNumber"; readonly who: Reference; readonly minimum: number; readonly maximum: Amount }
  /** Runs the effect afresh for as long as it reaches an `again`. */
  | { readonly kind: "process"; readonly effect: Effect }
  | { readonly kind: "again" }
  /** Only fills `bind` with the number. */
  | { readonly kind: "calculate"; readonly amount: Amount }
  /** `who` picks one of the options, and it is carried out. */
  | {
      readonly kind: "either";
      readonly who: Reference;
      readonly options: readonly { readonly text: string; readonly effect: Effect }[];
    }
  /** You choose a value. `self` remembers it, and the lasting effects that follow keep it. */
  | {
      readonly kind: "chooseValue";
      readonly choice: ChoiceKind;
      /** Every colour, or every creature type, by default. */
      readonly among?: readonly string[];
    };
