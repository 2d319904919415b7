export const ZONES = ["library", "hand", "battlefield", "graveyard", "stack", "exile", "command"] as const;
export type Zone = (typeof ZONES)[number];

/** The steps and phases that card text can name. `combat` is the beginning of combat step. */
export type NamedStep =
  | "untap"
  | "upkeep"
  | "draw"
  | "precombatMain"
  | "combat"
  | "declareAttackers"
  | "declareBlockers"
  | "combatDamage"
  | "endOfCombat"
  | "postcombatMain"
  | "end"
  | "cleanup";

/** Reads as "is equal to", "is at least" and so on. */
export type Comparator = "=" | ">=" | "<=" | ">" | "<";

/** A kind of counter as printed: `+1/+1`, `loyalty`, `charge`, `flying`, or on players `poison` and `energy`. */
export type CounterKind = string;

/** What a permanent can remember having chosen (CR 607.2d). */
export type ChoiceKind = "color" | "type";

/** Something of which an object has any number of values, which objects can share or differ in. */
export type Trait =
  "name" | "color" | "cardType" | "creatureType" | "basicLandType" | "counterKind" | "power" | "manaValue";

/** The designation that a change of control ends. */
export const RING_BEARER = "the Ring-bearer";
