import type { Npc } from "./content.ts";
import type { Enemy, ExcursionKind, ExcursionPhase, Item, RestKind, Side, Slot, TownTourPhase } from "./hero.ts";
import type { Point } from "./roads.ts";

export interface Loot extends Pick<Item, "itemType" | "name" | "rarity"> {
  equipped: boolean;
  /** What the item, or the one it replaced, was sold for. */
  soldFor: number;
}

export interface QuestRewards {
  xp: number;
  gold: number;
}

export interface QuestOffer {
  questId: number;
  title: string;
  description: string;
  npcName: string;
  rewards: QuestRewards;
}

type StatName = "hp" | "attack" | "defense" | "strength" | "constitution" | "agility" | "luck";

/** What the simulation tells whoever watches, by message name. */
export interface HeroEvents {
  route_assigned: { roadId: number; waypoints: readonly Point[]; destinationTownId: number; speed: number };
  combat_start: { enemy: Enemy };
  attack: {
    source: Side;
    damage: number;
    isCrit: boolean;
    heroHp: number;
    enemyHp: number;
    debuffApplied: string | null;
  };
  debuff_tick: { target: Side; debuffType: string; damage: number; heroHp: number; enemyHp: number };
  combat_end: { xpGained: number; goldGained: number; loot: Loot[]; leveledUp: boolean; newLevel: number };
  hero_died: { killedBy: string };
  hero_revived: { hp: number };
  buff_applied: { buffType: string; duration: number; magnitude: number };
  potion_used: { healed: number; heroHp: number; potions: number };
  potion_collected: { count: number };
  level_up: { newLevel: number; statChanges: Record<StatName, number> };
  equipment_change: { slot: Slot; item: Item };
  town_enter: {
    townId: number;
    townName: string;
    biome: string;
    npcs: Omit<Npc, "dialogue">[];
    restDurationMs: number;
  };
  town_exit: Record<string, never>;
  npc_encounter: { npcId: number; npcName: string; role: "wandering_merchant"; dialogue: string; cost: number };
  npc_dialogue: {
    npcId: number;
    npcName: string;
    role: Npc["type"];
    dialogue: string;
    cost: number;
    quests: QuestOffer[];
  };
  quest_available: QuestOffer;
  quest_progress: { questId: number; current: number; target: number };
  quest_complete: { questId: number; title: string; rewards: QuestRewards };
  excursion_start: { kind: ExcursionKind };
  excursion_phase: { kind: ExcursionKind; phase: ExcursionPhase | TownTourPhase; restKind: RestKind | null };
  excursion_end: { kind: ExcursionKind };
}

export type Emit = <Type extends keyof HeroEvents>(type: Type, payload: HeroEvents[Type]) => void;

export const LOG_KINDS = ["town", "adventure", "elite", "level", "gear", "quest", "trade", "death", "revival"] as const;
export type LogKind = (typeof LOG_KINDS)[number];
export type Log = (kind: LogKind, message: string) => void;
