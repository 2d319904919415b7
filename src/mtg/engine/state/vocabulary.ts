import type { NamedStep } from "../../abilities/index.ts";

/** A seat's index, from 0. Seats are numbered in turn order. */
export type PlayerId = number;

/** An object gets a new id each time it changes zones (400.7). */
export type ObjectId = number;

/** A player or an object: whatever can be targeted, attacked or dealt damage. */
export type Entity = number;

/** Ids below this are players, and the rest are objects. */
export const FIRST_OBJECT_ID = 10;

export function isPlayer(entity: Entity): boolean {
  return entity < FIRST_OBJECT_ID;
}

export const PLAYER_ZONES = ["library", "hand", "graveyard"] as const;
export const SHARED_ZONES = ["battlefield", "stack", "exile", "command"] as const;
export type PlayerZone = (typeof PLAYER_ZONES)[number];
export type ZoneName = PlayerZone | (typeof SHARED_ZONES)[number];

export function isPlayerZone(zone: ZoneName): zone is PlayerZone {
  return zone === "library" || zone === "hand" || zone === "graveyard";
}

export const STEPS = [
  "untap",
  "upkeep",
  "draw",
  "precombatMain",
  "beginCombat",
  "declareAttackers",
  "declareBlockers",
  "firstStrikeDamage",
  "combatDamage",
  "endCombat",
  "postcombatMain",
  "end",
  "cleanup",
] as const;
export type StepName = (typeof STEPS)[number];

export function stepNamed(step: NamedStep): StepName {
  if (step === "combat") return "beginCombat";
  return step === "endOfCombat" ? "endCombat" : step;
}

export const MANA_KINDS = ["W", "U", "B", "R", "G", "C"] as const;
export type ManaKind = (typeof MANA_KINDS)[number];

export type LossReason = "life" | "poison" | "library" | "commanderDamage" | "conceded" | "effect";

export interface Outcome {
  /** Empty in a draw. */
  readonly winners: readonly PlayerId[];
  /** `loop`: mandatory actions repeated without end (104.4b). `limit`: the game outgrew what one table may hold. */
  readonly reason: "lastStanding" | "effect" | "allLost" | "loop" | "limit";
}

/** The designation of a permanent that was manifested, for as long as it is face down (701.40a). */
export const MANIFESTED = "manifested";

/** The id of an object that is only imagined for a moment. No real object gets this far. */
export const NO_OBJECT = 2 ** 30 - 2;
