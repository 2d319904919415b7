import type { Color } from "../cards/card.ts";
import type { Ability } from "./ability.ts";
import type { Amount } from "./amounts.ts";
import type { Modification } from "./modifications.ts";

/** A token's characteristics. Predefined tokens such as Treasure are spelled out in full. */
export interface TokenDefinition {
  readonly name: string;
  readonly colors: readonly Color[];
  readonly supertypes: readonly string[];
  readonly types: readonly string[];
  readonly subtypes: readonly string[];
  /** Fixed as the token is created. */
  readonly power?: Amount;
  readonly toughness?: Amount;
  readonly abilities: readonly Ability[];
  /** The back face of a double-faced token. */
  readonly back?: TokenDefinition;
}

/** "Except it ...": changes that become part of a copy's copiable values (CR 707.9). */
export type CopyException = readonly Modification[];
