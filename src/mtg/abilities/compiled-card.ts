import type { PrintedCard, PrintedFace } from "../cards/card.ts";
import type { Ability } from "./ability.ts";

/**
 * A face with its text compiled. What the rules give an object for its types is left to the engine: the mana
 * abilities of basic land types, and the loyalty, defense and lore counters that it enters with.
 */
export interface CompiledFace extends PrintedFace {
  readonly abilities: readonly Ability[];
  /** The lines that were not understood. Players carry those out by hand. */
  readonly unread: readonly string[];
}

/** Plain JSON data, so that a game can pin the cards that it started with. */
export interface CompiledCard extends PrintedCard {
  readonly faces: readonly [CompiledFace, ...CompiledFace[]];
  /** No face has an unread line. */
  readonly enforced: boolean;
}
