const enemy = {
  name: "Elite Restless Skeleton",
  type: "skeleton",
  level: 140,
  hp: 2476,
  maxHp: 2476,
  attack: 361,
  defense: 185,
  speed: 0.49,
  isElite: true,
};
const item = {
  itemType: "weapon",
  name: "Masterwork Firebrand",
  rarity: "rare",
  level: 140,
  power: 165,
  inflicts: { debuff: "burn", chance: 0.1 },
};
const rewards = { xp: 4032, gold: 1716 };
const offer = {
  questId: 14,
  title: "Stardust",
  description: "Collect 6 pinches of stardust. Any enemy may carry one.",
  npcName: "Seer Anouk",
  rewards,
};
const loot = { itemType: "weapon", name: item.name, rarity: "rare", equipped: true, soldFor: 80 };
const npcs = [
  { id: 31, name: "Archivist Veyl", type: "quest_giver" },
  { id: 32, name: "Dunna Coalfoot", type: "merchant" },
];

/** For each message of the simulation: its budget in bytes on the wire, and an example. docs/hero.md lists both. */
export const GOLDEN_EVENTS = {
  route_assigned: [
    512,
    {
      roadId: 1,
      waypoints: [
        { x: 0, y: 0 },
        { x: 19.5, y: -4.25 },
      ],
      destinationTownId: 2,
      speed: 2,
    },
  ],
  combat_start: [192, { enemy }],
  attack: [96, { source: "enemy", damage: 412, isCrit: true, heroHp: 800, enemyHp: 2476, debuffApplied: "sunder" }],
  debuff_tick: [96, { target: "hero", debuffType: "poison", damage: 26, heroHp: 774, enemyHp: 2476 }],
  combat_end: [192, { xpGained: 1267, goldGained: 709, loot: [loot], leveledUp: true, newLevel: 141 }],
  hero_died: [64, { killedBy: enemy.name }],
  hero_revived: [32, { hp: 606 }],
  buff_applied: [96, { buffType: "wisdom", duration: 600_000, magnitude: 0.5 }],
  potion_used: [64, { healed: 363, heroHp: 1137, potions: 2 }],
  potion_collected: [32, { count: 1 }],
  level_up: [
    128,
    { newLevel: 141, statChanges: { hp: 8, attack: 2, defense: 1, strength: 1, constitution: 1, agility: 1, luck: 1 } },
  ],
  equipment_change: [192, { slot: "weapon", item }],
  town_enter: [192, { townId: 3, townName: "Ashengard", biome: "ruins", npcs, restDurationMs: 7300 }],
  town_exit: [16, {}],
  npc_encounter: [
    192,
    { npcId: 99, npcName: "Wandering Merchant", role: "wandering_merchant", dialogue: "Alms, friend?", cost: 858 },
  ],
  npc_dialogue: [
    512,
    {
      npcId: 71,
      npcName: "Seer Anouk",
      role: "quest_giver",
      dialogue: "The road ends here.",
      cost: 0,
      quests: [offer],
    },
  ],
  quest_available: [192, offer],
  quest_progress: [64, { questId: 14, current: 2, target: 6 }],
  quest_complete: [96, { questId: 14, title: "Stardust", rewards }],
  excursion_start: [48, { kind: "adventure" }],
  excursion_phase: [96, { kind: "adventure", phase: "wild", restKind: "adventure" }],
  excursion_end: [48, { kind: "adventure" }],
};
