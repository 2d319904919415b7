import type { Amount } from "./amounts.ts";
import type { Filter } from "./filters.ts";
import type { Zone } from "./vocabulary.ts";

/** A change to the rules for each affected object or player (CR 613.10, 613.11). */
export type Rule = CombatRule | PermanentRule | PlayerRule;

export type CombatRule =
  | { readonly kind: "cantAttack" }
  /** It can't block those attackers, or at all. */
  | { readonly kind: "cantBlock"; readonly attackers?: Filter }
  /** It can't be blocked by those creatures, or at all. */
  | { readonly kind: "cantBeBlocked"; readonly by?: Filter }
  /** If it is blocked, it must be by a number of creatures in this range. */
  | { readonly kind: "blockerCount"; readonly minimum?: number; readonly maximum?: number }
  | { readonly kind: "mustAttack" }
  | { readonly kind: "mustBlock" }
  /** It must be blocked if able: by every creature able to when `byAll`. */
  | { readonly kind: "mustBeBlocked"; readonly byAll?: true }
  /** It can attack as though it didn't have defender. */
  | { readonly kind: "ignoresDefender" };

export type PermanentRule =
  /** It doesn't untap during its controller's untap step. */
  | { readonly kind: "doesntUntap" }
  | { readonly kind: "cantActivate" }
  | { readonly kind: "cantBeCountered" }
  | { readonly kind: "cantBeRegenerated" }
  /** The object or player can't be the target of spells and abilities that match: hexproof and shroud. */
  | { readonly kind: "cantBeTargeted"; readonly by: Filter };

export type PlayerRule =
  /** Spells that match cost the player this much more generic mana to cast, or less if it is negative. */
  | { readonly kind: "spellCost"; readonly spells: Filter; readonly change: Amount }
  | { readonly kind: "cantCast"; readonly spells: Filter }
  /** The player may play matching cards from that zone, at their usual timing, without their mana cost if `free`. */
  | { readonly kind: "mayPlay"; readonly cards: Filter; readonly from: Zone; readonly free?: true }
  | { readonly kind: "extraLands"; readonly count: number }
  | { readonly kind: "noMaximumHandSize" }
  | { readonly kind: "cantGainLife" };
