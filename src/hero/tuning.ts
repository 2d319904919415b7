import { z } from "zod";

const YEAR_MS = 365 * 24 * 3_600_000;

export const duration = z.int().min(100).max(YEAR_MS);
export const chance = z.number().min(0).max(1);
export const amount = z.number().min(0).max(10_000);
export const positive = z.number().min(0.01).max(10_000);
const share = z.number().min(0.001).max(1);
const count = z.int().min(0).max(1_000_000);

const RANGES = [
  ["TownRestMin", "TownRestMax"],
  ["RoadsideRestMinMs", "RoadsideRestMaxMs"],
  ["AdventureDurationMinMs", "AdventureDurationMaxMs"],
  ["AdventureWanderRetargetMinMs", "AdventureWanderRetargetMaxMs"],
  ["LowHpThreshold", "RoadsideRestExitHp"],
  ["LowHpThreshold", "AdventureRestTargetHp"],
] as const;

/** Every number of the game that is not a row of a table. docs/hero.md explains each. */
export const tuningShape = z
  .strictObject({
    BaseMoveSpeed: positive,
    MovementTickRate: duration,
    CombatTickRate: duration,
    PositionSyncRate: duration.max(60_000),
    WaypointJitter: amount,
    WaypointSpacing: z.number().min(1),
    TownRadius: positive,
    TownRestMin: duration,
    TownRestMax: duration,
    TownRestHeal: chance,
    TownTourChance: chance,
    TownNpcVisitMs: duration,
    TownLingerMs: duration,
    EncounterCooldown: z.int().min(0).max(YEAR_MS),
    EncounterChancePerTick: chance,
    FirstEncounterWithinMs: duration,
    LowHpThreshold: chance,
    RoadsideDepthWorldUnits: positive,
    RoadsideRestMinMs: duration,
    RoadsideRestMaxMs: duration,
    RoadsideRestHpPerS: share,
    RoadsideRestExitHp: share,
    AdventureChancePerTick: chance,
    AdventureDepthWorldUnits: positive,
    AdventureDurationMinMs: duration,
    AdventureDurationMaxMs: duration,
    AdventureWanderRadius: positive,
    AdventureWanderRetargetMinMs: duration,
    AdventureWanderRetargetMaxMs: duration,
    AdventureRestHpPerS: share,
    AdventureRestTargetHp: share,
    AdventureRewardBonus: amount,
    ExcursionArrivalEpsilonWorld: positive,
    MerchantChancePerTick: chance,
    MerchantWaitMs: duration,
    AutoReviveAfterMs: duration,
    ReviveHp: share,
    MaxOfflineMs: z.int().min(0).max(YEAR_MS),
    StartingGold: count,
    StartingPotions: count,
    MaxPotions: count,
    PotionHeal: share,
    PotionDropChance: chance,
    MaxActiveQuests: z.int().min(1).max(50),
    BuffChargeRefillMs: duration,
    AttributeBase: positive.min(1),
    StrengthPerLevel: amount,
    ConstitutionPerLevel: amount,
    AgilityPerLevel: amount,
    LuckPerLevel: amount,
    HeroBaseHp: z.number().min(1).max(1_000_000),
    HpPerConstitution: amount,
    AttackPerStrength: positive,
    DefensePerConstitution: amount,
    HeroAttackSpeed: positive,
    AgilitySpeedBonus: amount,
    CritChance: chance,
    LuckCritBonus: chance,
    AttributeHalfEffect: positive,
    CritMultiplier: positive,
    DamageSpread: chance,
    XpBase: z.number().min(1).max(1_000_000),
    XpExponent: z.number().min(0).max(4),
    MaxLevel: z.int().min(1).max(10_000),
    EnemyLevelSpread: count,
    EnemyBaseHp: positive,
    EnemyHpPerLevel: amount,
    EnemyBaseAttack: positive,
    EnemyAttackPerLevel: amount,
    EnemyBaseDefense: amount,
    EnemyDefensePerLevel: amount,
    EnemyBaseXp: amount,
    EnemyXpPerLevel: amount,
    EnemyBaseGold: amount,
    EnemyGoldPerLevel: amount,
    EliteChance: chance,
    EliteMinLevel: count,
    EliteHp: positive,
    EliteAttack: positive,
    EliteReward: amount,
    LootChance: chance,
    ItemBasePower: amount,
    ItemPowerPerLevel: amount,
    ItemSaleGoldPerPower: amount,
    PotionPrice: amount,
    HealerPrice: amount,
    AlmsPrice: amount,
    AlmsLootRolls: z.int().min(1).max(1000),
  })
  .superRefine((tuning, context) => {
    for (const [low, high] of RANGES) {
      if (tuning[low] > tuning[high]) context.addIssue({ code: "custom", path: [low], message: `is above ${high}` });
    }
    if (tuning.MovementTickRate % tuning.CombatTickRate !== 0) {
      context.addIssue({ code: "custom", path: ["MovementTickRate"], message: "is not a multiple of CombatTickRate" });
    }
  });

export type Tuning = z.infer<typeof tuningShape>;
