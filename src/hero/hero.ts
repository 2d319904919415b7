import type { DebuffKind, Infliction } from "./content.ts";
import type { Dice } from "./dice.ts";

/** A time that never comes. Unlike `Infinity`, it survives JSON. */
export const NEVER = Number.MAX_SAFE_INTEGER;

export type HeroStateName = "walking" | "fighting" | "dead" | "resting" | "in_town";
export type ExcursionKind = "roadside" | "adventure" | "town";
export type ExcursionPhase = "out" | "wild" | "return";
export type TownTourPhase = "to_npc" | "at_npc" | "to_center" | "linger";
export type RestKind = "roadside" | "adventure" | "town";
export type Slot = "weapon" | "armor";
export type Side = "hero" | "enemy";

export interface ActivityLabels {
  readonly state: HeroStateName;
  readonly excursionKind?: ExcursionKind;
  readonly excursionPhase?: ExcursionPhase;
  readonly townTourPhase?: TownTourPhase;
  readonly restKind?: RestKind;
}

const activities = {
  road: { state: "walking" },
  merchant: { state: "walking" },
  roadside_out: { state: "resting", excursionKind: "roadside", excursionPhase: "out", restKind: "roadside" },
  roadside_wild: { state: "resting", excursionKind: "roadside", excursionPhase: "wild", restKind: "roadside" },
  roadside_return: { state: "resting", excursionKind: "roadside", excursionPhase: "return", restKind: "roadside" },
  adventure_out: { state: "walking", excursionKind: "adventure", excursionPhase: "out" },
  adventure_wild: { state: "walking", excursionKind: "adventure", excursionPhase: "wild" },
  adventure_rest: { state: "resting", excursionKind: "adventure", excursionPhase: "wild", restKind: "adventure" },
  adventure_return: { state: "walking", excursionKind: "adventure", excursionPhase: "return" },
  town_rest: { state: "resting", restKind: "town" },
  tour_to_npc: { state: "in_town", excursionKind: "town", townTourPhase: "to_npc" },
  tour_at_npc: { state: "in_town", excursionKind: "town", townTourPhase: "at_npc" },
  tour_to_center: { state: "in_town", excursionKind: "town", townTourPhase: "to_center" },
  tour_linger: { state: "in_town", excursionKind: "town", townTourPhase: "linger" },
} as const;

export type Activity = keyof typeof activities;

/** What the hero can be doing, and how each looks to a client. A fight or a death suspends the activity. */
export const ACTIVITIES: Record<Activity, ActivityLabels> = activities;

export interface Item {
  itemType: Slot;
  name: string;
  rarity: string;
  level: number;
  /** Added to attack by a weapon, and to defense by armor. */
  power: number;
  inflicts: Infliction | null;
}

export interface Enemy {
  name: string;
  type: string;
  level: number;
  hp: number;
  maxHp: number;
  attack: number;
  defense: number;
  /** Swings a second. */
  speed: number;
  isElite: boolean;
}

export interface Debuff {
  type: string;
  target: Side;
  effect: DebuffKind["effect"];
  /** Damage a second, or the share of a stat that is lost. */
  magnitude: number;
  endsAt: number;
  dueAt: number;
}

export interface Fight {
  enemy: Enemy;
  inflicts: Infliction | null;
  /** The reward, as a multiple of a plain kill's. */
  reward: number;
  heroSwingAt: number;
  enemySwingAt: number;
  debuffs: Debuff[];
}

export interface Totals {
  kills: number;
  eliteKills: number;
  deaths: number;
  townVisits: number;
  excursions: number;
  xpGained: number;
  goldGained: number;
  itemsFound: number;
  potionsFound: number;
  questsClaimed: number;
}

/**
 * Everything about a hero, as plain data. Times are milliseconds since the hero was made.
 * Only `time` changes between two events, which is why any split of the time gives the same hero.
 */
export interface Hero {
  time: number;
  dice: Dice;

  level: number;
  xp: number;
  hp: number;
  gold: number;
  potions: number;
  weapon: Item | null;
  armor: Item | null;
  buffs: { type: string; endsAt: number }[];
  /** One buff type for each charge spent since the last refill. */
  spentCharges: string[];
  chargesRefillAt: number;
  quests: { id: number; progress: number }[];

  activity: Activity;
  /** When the activity's timer runs out. */
  wakeAt: number;
  fight: Fight | null;
  /** `NEVER` while the hero lives. */
  reviveAt: number;

  /** Where the hero stood at `movedAt`. `positionOf` gives the place now. */
  x: number;
  y: number;
  movedAt: number;
  /** The attractor of a walk off the road. */
  targetX: number;
  targetY: number;
  /** `NEVER` while the hero stands. */
  arrivesAt: number;
  roadId: number;
  /** The distance covered on the road. It is frozen during an excursion. */
  along: number;

  /** What the road has in store at `wakeAt`. */
  surprise: "encounter" | "adventure" | "merchant";
  /** The end of the cooldown after a fight. */
  safeUntil: number;
  /** The next encounter of an adventure. */
  encounterAt: number;
  /** The end of an adventure or of a roadside rest. */
  excursionEndsAt: number;
  /** Which of the town's NPCs the tour has reached. */
  tourStop: number;
  lingerUntil: number;

  visitedTownIds: number[];
  totals: Totals;
}

export function isDead(hero: Hero): boolean {
  return hero.reviveAt !== NEVER;
}

export function isInTown({ activity }: Hero): boolean {
  return activity === "town_rest" || ACTIVITIES[activity].state === "in_town";
}
