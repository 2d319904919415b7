import type { Color } from "../cards/card.ts";
import type { Amount, Statistic } from "./amounts.ts";
import type { Condition } from "./conditions.ts";
import type { Reference } from "./references.ts";
import type { ChoiceKind, Comparator, CounterKind, Trait, Zone } from "./vocabulary.ts";

/** The entities in some places that match a filter. `players` is the place of the players still in the game. */
export interface Query {
  readonly in: readonly (Zone | "players")[];
  readonly filter: Filter;
  /** It asks what players did this turn, which holds of one who has since left the game too (CR 800.4i). */
  readonly departed?: true;
}

export type Status =
  | "tapped"
  | "attacking"
  | "blocking"
  | "blocked"
  | "faceDown"
  | "token"
  | "paired"
  | "card"
  | "commander"
  | "enteredThisTurn"
  | "adventurer"
  /** A spell or ability for which exactly one target was chosen (CR 115.9a). */
  | "singleTarget"
  /** It came under its controller's control since the beginning of their last upkeep (CR 702.30a). */
  | "newSinceLastUpkeep"
  /** On the stack, a spell (or a copy of one) as against an ability. */
  | "spell"
  | "activatedAbility"
  | "triggeredAbility";

/** A test of one entity. A test about objects is false of a player, and the reverse. */
export type Filter =
  /** With no members it matches everything. */
  | { readonly kind: "and"; readonly of: readonly Filter[] }
  | { readonly kind: "or"; readonly of: readonly Filter[] }
  | { readonly kind: "not"; readonly of: Filter }
  /** It is one of those entities. */
  | { readonly kind: "is"; readonly who: Reference }
  /** A permanent with that designation, such as `monstrous`, or a player with the emblem of that name. */
  | { readonly kind: "designated"; readonly name: string }
  /** What one of those spells becomes as it leaves the stack. */
  | { readonly kind: "resolvedFrom"; readonly spell: Reference }
  /** The optional or alternative cost with this id was paid for it. */
  | { readonly kind: "paidFor"; readonly id: string }
  | { readonly kind: "player" }
  /** A player other than `you`. */
  | { readonly kind: "opponent" }
  /** An object in that zone. Event patterns use it to tell a permanent from a spell or a card. */
  | { readonly kind: "inZone"; readonly zone: Zone }
  /** Types are capitalised as printed: `Creature`, `Legendary`, `Goblin`. */
  | { readonly kind: "type"; readonly type: string }
  | { readonly kind: "supertype"; readonly supertype: string }
  | { readonly kind: "subtype"; readonly subtype: string }
  | { readonly kind: "color"; readonly color: Color }
  | { readonly kind: "named"; readonly name: string }
  /** It has an ability whose `keyword` is this. */
  | { readonly kind: "keyword"; readonly keyword: string }
  | { readonly kind: "status"; readonly status: Status }
  /** An object that has no controller counts as controlled by its owner. */
  | { readonly kind: "controlledBy"; readonly who: Reference }
  | { readonly kind: "ownedBy"; readonly who: Reference }
  | { readonly kind: "attachedTo"; readonly host: Reference }
  /** It has a counter of that kind, or of any kind. */
  | { readonly kind: "hasCounter"; readonly counter?: CounterKind }
  | { readonly kind: "compare"; readonly statistic: Statistic; readonly is: Comparator; readonly to: Amount }
  /** It has the colour or creature type that was chosen for `self`. */
  | { readonly kind: "hasChosen"; readonly choice: ChoiceKind }
  /** Its mana cost is exactly `is`, or has the symbol `has`. */
  | { readonly kind: "manaCost"; readonly is?: string; readonly has?: string }
  /** It has a value of that trait in common with one of those objects. */
  | { readonly kind: "shares"; readonly trait: Trait; readonly with: Reference }
  /** A spell or ability that targets one of those entities, and with `only` nothing else. */
  | { readonly kind: "targets"; readonly who: Reference; readonly only?: true }
  | { readonly kind: "inCombat"; readonly as: "attacking" | "blocking" | "blockedBy"; readonly who: Reference }
  /** It, or the spell that became it, was cast: from that zone, or from any. */
  | { readonly kind: "castFrom"; readonly zone?: Zone }
  /** The condition holds with `BOUND.affected` set to it. */
  | { readonly kind: "satisfies"; readonly condition: Condition };
