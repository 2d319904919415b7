import type { BuffKind, Content } from "./content.ts";
import type { Hero } from "./hero.ts";
import type { Simulation } from "./simulation.ts";
import type { Tuning } from "./tuning.ts";

/** What follows from level, gear and buffs. It is not saved, so new tuning reaches old heroes. */
export interface Stats {
  readonly strength: number;
  readonly constitution: number;
  readonly agility: number;
  readonly luck: number;
  readonly maxHp: number;
  readonly attack: number;
  readonly defense: number;
  readonly attackSpeed: number;
  readonly critChance: number;
  readonly moveSpeed: number;
  readonly lootChance: number;
  readonly xpRate: number;
  readonly xpToNext: number;
}

export function statsOf(hero: Hero, { tuning, buffs }: Content): Stats {
  const boost = (effect: BuffKind["effect"]): number =>
    buffs
      .filter((kind) => kind.effect === effect && hero.buffs.some((buff) => buff.type === kind.type))
      .reduce((sum, kind) => sum + kind.magnitude, 1);
  const attribute = (perLevel: number): number => Math.floor(tuning.AttributeBase + perLevel * (hero.level - 1));
  const diminishing = (points: number): number => points / (points + tuning.AttributeHalfEffect);
  const strength = attribute(tuning.StrengthPerLevel);
  const constitution = attribute(tuning.ConstitutionPerLevel);
  const agility = attribute(tuning.AgilityPerLevel);
  const luck = attribute(tuning.LuckPerLevel);
  return {
    strength,
    constitution,
    agility,
    luck,
    maxHp: Math.round(tuning.HeroBaseHp + tuning.HpPerConstitution * constitution),
    attack: Math.ceil((tuning.AttackPerStrength * strength + (hero.weapon?.power ?? 0)) * boost("attack")),
    defense: Math.round((tuning.DefensePerConstitution * constitution + (hero.armor?.power ?? 0)) * boost("defense")),
    attackSpeed: tuning.HeroAttackSpeed * (1 + tuning.AgilitySpeedBonus * diminishing(agility)) * boost("attackSpeed"),
    critChance: tuning.CritChance + tuning.LuckCritBonus * diminishing(luck),
    moveSpeed: tuning.BaseMoveSpeed * boost("moveSpeed"),
    lootChance: tuning.LootChance * boost("loot"),
    xpRate: boost("xp"),
    xpToNext: Math.round(tuning.XpBase * hero.level ** tuning.XpExponent),
  };
}

export function refreshStats(simulation: Simulation): void {
  simulation.stats = statsOf(simulation.hero, simulation.content);
}

/** Prices and rewards are given in plain kills, so that they keep pace with the level. */
export function goldWorth(tuning: Tuning, level: number, kills: number): number {
  return Math.round(kills * (tuning.EnemyBaseGold + tuning.EnemyGoldPerLevel * (level - 1)));
}

export function xpWorth(tuning: Tuning, level: number, kills: number): number {
  return Math.round(kills * (tuning.EnemyBaseXp + tuning.EnemyXpPerLevel * (level - 1)));
}

export function priceOf({ hero, tuning }: Simulation, kills: number): number {
  return goldWorth(tuning, hero.level, kills);
}

/** Restores a share of the maximum, and gives the HP gained. */
export function heal({ hero, stats }: Simulation, share: number): number {
  const healed = Math.min(stats.maxHp - hero.hp, Math.max(share > 0 ? 1 : 0, Math.floor(stats.maxHp * share)));
  hero.hp += healed;
  return healed;
}

export function hasHealth({ hero, stats }: Simulation, share: number): boolean {
  return hero.hp >= stats.maxHp * share;
}
