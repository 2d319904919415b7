import type { Color } from "../cards/card.ts";
import type { Amount } from "./amounts.ts";
import type { PlayingTerms } from "./casting.ts";
import type { EventPattern } from "./events.ts";
import type { Filter } from "./filters.ts";
import type { ManaCostText } from "./mana.ts";
import type { Reference } from "./references.ts";
import type { Zone } from "./vocabulary.ts";

/** A change to the rules for each affected object or player (CR 613.10, 613.11). */
export type Rule = CombatRule | PermanentRule | PlayerRule;

export type CombatRule =
  /** It can't attack those players and permanents, or at all. `defendedBy` tests the defending player instead. */
  | { readonly kind: "cantAttack"; readonly defenders?: Filter; readonly defendedBy?: Filter }
  /** It can't attack those, or at all, unless its controller pays this much generic mana (CR 508.1h). */
  | { readonly kind: "attackCost"; readonly defenders?: Filter; readonly mana: Amount }
  | { readonly kind: "cantAttackAlone" }
  | { readonly kind: "cantBlockAlone" }
  /** Its controller may exert it as it attacks (CR 701.43d). */
  | { readonly kind: "mayExert" }
  | { readonly kind: "extraBlocks"; readonly count: number | "any" }
  | { readonly kind: "assignsByToughness" }
  /** Its controller may have it assign its combat damage as though it weren't blocked. */
  | { readonly kind: "mayIgnoreBlockers" }
  /** The table has agreed that it may attack or block whatever forbids that. No card says this. */
  | { readonly kind: "ignoresRestrictions" }
  /** It can't block those attackers, or at all. */
  | { readonly kind: "cantBlock"; readonly attackers?: Filter }
  /** It can't be blocked by those creatures, or at all. */
  | { readonly kind: "cantBeBlocked"; readonly by?: Filter }
  /** If it is blocked, it must be by a number of creatures in this range. */
  | { readonly kind: "blockerCount"; readonly minimum?: number; readonly maximum?: number }
  /** It attacks if able: one of `defenders`, when that is given. */
  | { readonly kind: "mustAttack"; readonly defenders?: Filter }
  | { readonly kind: "mustBlock"; readonly attackers?: Filter }
  /** It must be blocked if able: by every creature able to when `byAll`. */
  | { readonly kind: "mustBeBlocked"; readonly byAll?: true }
  /** It can attack as though it didn't have defender. */
  | { readonly kind: "ignoresDefender" };

export type PermanentRule =
  /** It doesn't untap during its controller's untap step. */
  | { readonly kind: "doesntUntap" }
  | { readonly kind: "mayStayTapped" }
  | { readonly kind: "cantUntap" }
  | { readonly kind: "activatesWithHaste" }
  /** It untaps during each other player's untap step too. */
  | { readonly kind: "untapsEveryTurn" }
  | { readonly kind: "cantActivate"; readonly exceptMana?: true }
  /** Its abilities, or those with that keyword, cost this much more generic mana. `keepsOne` leaves at least one mana. */
  | {
      readonly kind: "abilityCost";
      readonly change: Amount;
      readonly keyword?: string;
      /** Only when it targets one of these. */
      readonly targeting?: Reference;
      readonly keepsOne?: true;
      readonly exceptMana?: true;
    }
  /** It crews and saddles as though its power were this much greater. */
  | { readonly kind: "crewBonus"; readonly amount: number }
  | { readonly kind: "cantBeSacrificed" }
  | { readonly kind: "cantGetCounters" }
  | { readonly kind: "ignoresLegendRule" }
  | { readonly kind: "cantBeCountered" }
  | { readonly kind: "cantBeRegenerated" }
  /** The object or player can't be the target of spells and abilities that match: hexproof and shroud. */
  | { readonly kind: "cantBeTargeted"; readonly by: Filter };

export type PlayerRule =
  /** Spells that match cost the player this much more generic mana to cast, or less if it is negative. */
  | {
      readonly kind: "spellCost";
      readonly spells: Filter;
      readonly change: Amount;
      /** This mana, `change` times over, in place of generic mana. */
      readonly mana?: ManaCostText;
      /** Only the matching spell that has this place in the player's turn. */
      readonly nth?: number;
    }
  /** The player can't cast more than this many matching spells each turn. */
  | { readonly kind: "spellLimit"; readonly spells: Filter; readonly count: number }
  | { readonly kind: "castWithFlash"; readonly spells: Filter }
  | { readonly kind: "castAsSorceryOnly" }
  | { readonly kind: "cantPlayLands"; readonly from?: Zone }
  | { readonly kind: "cantCast"; readonly spells: Filter }
  /** The player may play matching cards from that zone, at their usual timing, without their mana cost if `free`. */
  | (PlayingTerms & {
      readonly kind: "mayPlay";
      readonly cards: Filter;
      readonly from?: Zone;
      readonly castOnly?: true;
      /** What a spell must be. */
      readonly spells?: Filter;
    })
  /** A standing permission to cast matching spells, or to play matching lands, from a zone of the player's own. */
  | {
      readonly kind: "mayCastFrom";
      readonly from: Zone;
      readonly spells?: Filter;
      readonly lands?: Filter;
      readonly free?: true;
      readonly oncePerTurn?: true;
    }
  | { readonly kind: "extraLands"; readonly count: number }
  | { readonly kind: "maximumHandSize"; readonly size: Amount; readonly add?: true }
  | { readonly kind: "drawLimit"; readonly count: number }
  | { readonly kind: "skipsStep"; readonly step: "untap" | "upkeep" | "draw" }
  | { readonly kind: "seesLibraryTop" }
  | { readonly kind: "revealsLibraryTop" }
  | { readonly kind: "revealsHand" }
  | { readonly kind: "cantLose" }
  /** Abilities of matching permanents trigger once more: those caused by one of `events`, or all (CR 603.2d). */
  | { readonly kind: "triggersAgain"; readonly sources: Filter; readonly events?: readonly EventPattern[] }
  /** These events cause no ability, or none of a matching permanent, to trigger. Who has the rule does not matter. */
  | { readonly kind: "causesNoTriggers"; readonly sources?: Filter; readonly events: readonly EventPattern[] }
  | { readonly kind: "cantWin" }
  /** Damage that matches can't be prevented. Which player has the rule does not matter. */
  | { readonly kind: "unpreventable"; readonly source?: Filter; readonly combat?: boolean }
  /** The player doesn't lose unspent mana, or that of one colour, as steps and phases end. */
  | { readonly kind: "keepsMana"; readonly color?: Color }
  | { readonly kind: "noMaximumHandSize" }
  | { readonly kind: "cantGainLife" };
