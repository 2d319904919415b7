import type { Ability, ContinuousEffect } from "../ability.ts";
import type { Amount } from "../amounts.ts";
import type { Duration } from "../durations.ts";
import type { Reference } from "../references.ts";
import type { Replacement } from "../replacements.ts";

export type LastingEffect =
  /** The objects that its modifications affect are fixed now. Its rules follow `affects` as it changes (CR 611.2c). */
  | ({ readonly kind: "continuous"; readonly duration: Duration } & ContinuousEffect)
  | { readonly kind: "replace"; readonly replacement: Replacement; readonly duration: Duration }
  /** Prevents the next `amount` damage that would be dealt to each of them this turn (CR 615.7). */
  | { readonly kind: "shield"; readonly to: Reference; readonly amount: Amount }
  /** Each of `who` gets an emblem. Its abilities have the zone `command`. */
  | { readonly kind: "emblem"; readonly who: Reference; readonly abilities: readonly Ability[] };
