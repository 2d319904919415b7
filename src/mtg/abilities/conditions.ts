import type { Amount } from "./amounts.ts";
import type { Filter } from "./filters.ts";
import type { BindingName, Reference } from "./references.ts";
import type { Comparator, NamedStep } from "./vocabulary.ts";

export type Condition =
  | { readonly kind: "and"; readonly of: readonly Condition[] }
  | { readonly kind: "or"; readonly of: readonly Condition[] }
  | { readonly kind: "not"; readonly of: Condition }
  | { readonly kind: "compare"; readonly amount: Amount; readonly is: Comparator; readonly to: Amount }
  /** At least one of those entities matches. */
  | { readonly kind: "matches"; readonly who: Reference; readonly filter: Filter }
  /** One of those players is the active player. */
  | { readonly kind: "turnOf"; readonly who: Reference }
  | { readonly kind: "daytime"; readonly is: "day" | "night" }
  /** `self`, or its spell, was cast in its caster's main phase, or when only its own `flashIf` allowed it. */
  | { readonly kind: "castWhen"; readonly time: "mainPhase" | "instantOnly" }
  | { readonly kind: "duringStep"; readonly steps: readonly NamedStep[] }
  /** The optional or alternative cost with this id was paid for `self`, or for the spell that became `self`. */
  | { readonly kind: "paid"; readonly id: string }
  /** "If you do": the effect with this `bind` affected an entity or had a number above 0. */
  | { readonly kind: "happened"; readonly name: BindingName };
