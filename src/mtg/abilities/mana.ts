import type { Color } from "../cards/card.ts";
import type { Body } from "./ability.ts";
import type { Amount } from "./amounts.ts";
import type { Filter } from "./filters.ts";
import type { Reference } from "./references.ts";

export type ManaType = Color | "C";

/** Mana symbols as printed, such as `{X}{2}{W/U}{G/P}{S}`. */
export type ManaCostText = string;

/** Types of mana that depend on the game. */
export type ManaPalette =
  /** The colour that was chosen in this resolution, or else for `self`. */
  | { readonly kind: "chosenColor" }
  | { readonly kind: "commanderIdentity" }
  | { readonly kind: "colorsOf"; readonly of: Reference }
  /** What those permanents could produce (CR 106.7). */
  | { readonly kind: "producibleBy"; readonly of: Reference; readonly colorsOnly?: true }
  /** What the permanent that was tapped for mana produced. */
  | { readonly kind: "produced" };

export type ManaProduction =
  /** Exactly this mana, `times` times over (once by default). */
  | { readonly kind: "fixed"; readonly mana: readonly ManaType[]; readonly times?: Amount }
  /** `amount` mana of one of these types, or in any combination of them when `mixed`. */
  | {
      readonly kind: "choice";
      readonly among: readonly ManaType[] | ManaPalette;
      readonly amount: Amount;
      readonly mixed?: true;
    }
  | { readonly kind: "oneOfEach"; readonly among: ManaPalette };

/** What happens for each mana that is spent on a spell that matches, which is the `subject` (CR 106.6). */
export interface ManaRider {
  readonly spells: Filter;
  readonly body: Body;
  readonly text: string;
  /** It is part of spending the mana, and no triggered ability. */
  readonly immediate?: true;
}

/** "Spend this mana only to cast `spells` or activate abilities of `abilitiesOf`". An absent use is not allowed. */
export interface ManaRestriction {
  readonly spells?: Filter;
  readonly abilitiesOf?: Filter;
  /** Only those abilities that have this keyword. */
  readonly keyword?: string;
  /** It also pays for what is neither a spell nor an activated ability. */
  readonly anythingElse?: true;
}
