import type { Color } from "../cards/card.ts";
import type { Ability } from "./ability.ts";
import type { Amount } from "./amounts.ts";
import type { Reference } from "./references.ts";
import type { CopyException } from "./tokens.ts";
import type { ChoiceKind } from "./vocabulary.ts";

export interface TypeLine {
  readonly supertypes?: readonly string[];
  readonly types?: readonly string[];
  readonly subtypes?: readonly string[];
  /** Also the subtype that was chosen for `self`. */
  readonly chosen?: ChoiceKind;
  readonly everyCreatureType?: true;
}

/**
 * A change to an object's characteristics (CR 613). In a static ability its amounts and references are live.
 * In a resolved effect they are fixed as it resolves (CR 608.2h).
 */
export type Modification =
  /** Layer 1, in a resolved effect only. With `keepsAbility` the copy has the ability that made it one. */
  | { readonly kind: "copy"; readonly of: Reference; readonly except?: CopyException; readonly keepsAbility?: true }
  /** Layer 3. */
  | { readonly kind: "name"; readonly name: string }
  /** Layer 2. */
  | { readonly kind: "control"; readonly player: Reference }
  /** Layer 4: in addition to its other types. */
  | ({ readonly kind: "addTypes" } & TypeLine)
  /** Layer 4. `types` replaces the card types, and `subtypes` the subtypes of the same sort (CR 205.1a, 305.7). */
  | ({ readonly kind: "setTypes" } & TypeLine)
  /** Layer 4. */
  | ({ readonly kind: "removeTypes" } & TypeLine)
  /** Layer 5. It replaces the other colours unless `add`. `chosen` stands for the colour chosen for `self`. */
  | { readonly kind: "colors"; readonly colors: readonly Color[]; readonly add?: true; readonly chosen?: true }
  /** Layer 6. Inside those abilities, `self` is the object that gained them. */
  | {
      readonly kind: "addAbilities";
      readonly abilities: readonly Ability[];
      /** They speak of the object that grants them, or of what was chosen for it. */
      readonly linked?: true;
    }
  /** Layer 6, in a static ability only: all the activated abilities of those objects. */
  | { readonly kind: "borrowAbilities"; readonly of: Reference }
  /** Layer 6: the abilities with that `keyword`, or all of them. */
  | { readonly kind: "removeAbilities"; readonly keyword?: string }
  /** Layer 7b, or 7a in a characteristic-defining ability. */
  | { readonly kind: "setStats"; readonly power?: Amount; readonly toughness?: Amount }
  /** Layer 7c. */
  | { readonly kind: "boost"; readonly power: Amount; readonly toughness: Amount }
  /** Layer 7d. */
  | { readonly kind: "switchStats" };
