import { schema, type SchemaType, t } from "@colyseus/schema";

export const ItemState = schema(
  { name: t.string(), rarity: t.string(), level: t.number(), power: t.number(), debuff: t.string() },
  "HeroItem",
);

export const EnemyState = schema(
  {
    name: t.string(),
    type: t.string(),
    level: t.number(),
    hp: t.number(),
    maxHp: t.number(),
    attack: t.number(),
    defense: t.number(),
    speed: t.float32(),
    isElite: t.boolean(),
  },
  "HeroEnemy",
);

export const BuffState = schema(
  {
    name: t.string(),
    effect: t.string(),
    magnitude: t.float64(),
    duration: t.float64(),
    charges: t.number(),
    cost: t.number(),
    endsAt: t.float64(),
  },
  "HeroBuff",
);

export const DebuffState = schema({ type: t.string(), target: t.string(), endsAt: t.float64() }, "HeroDebuff");

export const QuestState = schema(
  {
    questId: t.number(),
    title: t.string(),
    description: t.string(),
    current: t.number(),
    target: t.number(),
    xp: t.number(),
    gold: t.number(),
  },
  "HeroQuest",
);

/** `HeroView` in src/hero/view.ts has the same fields, with exact types. Whatever can pass 2³² is a float64. */
export const HeroState = schema(
  {
    name: t.string(),
    time: t.float64(),
    x: t.float32(),
    y: t.float32(),
    targetX: t.float32(),
    targetY: t.float32(),
    speed: t.float32(),
    heading: t.float32(),
    waypointIndex: t.number(),
    waypointFraction: t.float32(),
    state: t.string(),
    excursionKind: t.string(),
    excursionPhase: t.string(),
    townTourPhase: t.string(),
    restKind: t.string(),
    pendingReturnAfterCombat: t.boolean(),
    roadId: t.number(),
    currentTownId: t.number(),
    destinationTownId: t.number(),
    level: t.number(),
    xp: t.float64(),
    xpToNext: t.float64(),
    hp: t.number(),
    maxHp: t.number(),
    gold: t.float64(),
    potions: t.number(),
    attack: t.number(),
    defense: t.number(),
    strength: t.number(),
    constitution: t.number(),
    agility: t.number(),
    luck: t.number(),
    kills: t.number(),
    deaths: t.number(),
    reviveAt: t.float64(),
    merchantLeavesAt: t.float64(),
    chargesRefillAt: t.float64(),
    weapon: t.ref(ItemState).optional(),
    armor: t.ref(ItemState).optional(),
    enemy: t.ref(EnemyState).optional(),
    buffs: t.map(BuffState),
    debuffs: t.map(DebuffState),
    quests: t.map(QuestState),
  },
  "Hero",
);
export type HeroState = SchemaType<typeof HeroState>;

export const ExcursionState = schema(
  { hero: t.ref(HeroState), allowSpectators: t.boolean(), spectators: t.uint8() },
  "ExcursionState",
);
export type ExcursionState = SchemaType<typeof ExcursionState>;
