import type { Color } from "../cards/card.ts";
import type { Amount } from "./amounts.ts";
import type { Filter } from "./filters.ts";

export type ManaType = Color | "C";

/** Mana symbols as printed, such as `{X}{2}{W/U}{G/P}{S}`. */
export type ManaCostText = string;

export type ManaProduction =
  /** Exactly this mana, `times` times over (once by default). */
  | { readonly kind: "fixed"; readonly mana: readonly ManaType[]; readonly times?: Amount }
  /** `amount` mana of one of these types, or in any combination of them when `mixed`. */
  | { readonly kind: "choice"; readonly among: readonly ManaType[]; readonly amount: Amount; readonly mixed?: true }
  /** One mana of the colour that was chosen for `self`. */
  | { readonly kind: "chosenColor" }
  /** One mana of any colour in your commanders' colour identity. */
  | { readonly kind: "commanderIdentity" };

/** "Spend this mana only to cast `spells` or activate abilities of `abilitiesOf`". An absent use is not allowed. */
export interface ManaRestriction {
  readonly spells?: Filter;
  readonly abilitiesOf?: Filter;
  /** It also pays for what is neither a spell nor an activated ability. */
  readonly anythingElse?: true;
}
