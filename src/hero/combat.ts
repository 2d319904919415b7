import type { DebuffKind, Infliction } from "./content.ts";
import { pick, roll } from "./dice.ts";
import { type Fight, NEVER, type Side } from "./hero.ts";
import { after, type Simulation } from "./simulation.ts";

const DEBUFF_PULSE_MS = 1000;

export function startFight(simulation: Simulation): void {
  const { hero, content, road, stats, tuning } = simulation;
  const { biome } = hero.along < road.distance / 2 ? road.from : road.to;
  const kind = pick(hero.dice, content.enemiesByBiome.get(biome) ?? content.enemies);
  const spread = Math.min(tuning.EnemyLevelSpread, hero.level - 1);
  const level = hero.level - spread + Math.floor(roll(hero.dice) * (2 * spread + 1));
  const isElite = hero.level >= tuning.EliteMinLevel && roll(hero.dice) < tuning.EliteChance;
  const grown = level - 1;
  const maxHp = Math.ceil(
    (tuning.EnemyBaseHp + tuning.EnemyHpPerLevel * grown) * kind.hp * (isElite ? tuning.EliteHp : 1),
  );
  const attack = (tuning.EnemyBaseAttack + tuning.EnemyAttackPerLevel * grown) * kind.attack;
  const enemy = {
    name: isElite ? `Elite ${kind.name}` : kind.name,
    type: kind.type,
    level,
    hp: maxHp,
    maxHp,
    attack: Math.ceil(attack * (isElite ? tuning.EliteAttack : 1)),
    defense: Math.round((tuning.EnemyBaseDefense + tuning.EnemyDefensePerLevel * grown) * kind.defense),
    speed: kind.speed,
    isElite,
  };
  const bonus = hero.activity === "adventure_wild" ? tuning.AdventureRewardBonus : 0;
  hero.arrivesAt = NEVER;
  hero.wakeAt = NEVER;
  hero.fight = {
    enemy,
    inflicts: kind.inflicts ?? null,
    reward: kind.reward * (isElite ? tuning.EliteReward : 1) * (1 + bonus),
    heroSwingAt: after(simulation, 1000 / stats.attackSpeed),
    enemySwingAt: after(simulation, 1000 / kind.speed),
    debuffs: [],
  };
  simulation.emit?.("combat_start", { enemy: { ...enemy } });
}

/** The share of a stat that one side keeps under its debuffs. */
function kept({ debuffs }: Fight, side: Side, effect: DebuffKind["effect"]): number {
  let share = 1;
  for (const debuff of debuffs) if (debuff.target === side && debuff.effect === effect) share *= 1 - debuff.magnitude;
  return share;
}

/** Puts a debuff on a side. One that is already there runs for its full time again, and does not stack. */
function inflict(
  simulation: Simulation,
  fight: Fight,
  target: Side,
  { debuff: type }: Infliction,
  attack: number,
): string | null {
  const kind = simulation.content.debuffs.find((each) => each.type === type);
  if (!kind) return null;
  const { effect } = kind;
  const endsAt = after(simulation, kind.durationMs);
  const present = fight.debuffs.find((debuff) => debuff.type === type && debuff.target === target);
  if (present) {
    present.endsAt = endsAt;
  } else {
    const isDamage = effect === "damage";
    const magnitude = isDamage ? Math.ceil(attack * kind.magnitude) : kind.magnitude;
    const dueAt = isDamage ? Math.min(endsAt, after(simulation, DEBUFF_PULSE_MS)) : endsAt;
    fight.debuffs.push({ type, target, effect, magnitude, endsAt, dueAt });
  }
  if (effect === "stun" && target === "hero") fight.heroSwingAt = Math.max(fight.heroSwingAt, endsAt);
  if (effect === "stun" && target === "enemy") fight.enemySwingAt = Math.max(fight.enemySwingAt, endsAt);
  return type;
}

function wound({ hero }: Simulation, { enemy }: Fight, target: Side, damage: number): void {
  if (target === "hero") hero.hp = Math.max(0, hero.hp - damage);
  else enemy.hp = Math.max(0, enemy.hp - damage);
}

function swing(simulation: Simulation, fight: Fight, source: Side): void {
  const { hero, stats, tuning } = simulation;
  const { enemy } = fight;
  const isHero = source === "hero";
  const target = isHero ? "enemy" : "hero";
  let attack = isHero ? stats.attack : enemy.attack;
  let defense = isHero ? enemy.defense : stats.defense;
  let speed = isHero ? stats.attackSpeed : enemy.speed;
  if (fight.debuffs.length > 0) {
    attack *= kept(fight, source, "attack");
    defense *= kept(fight, target, "defense");
    speed *= kept(fight, source, "attackSpeed");
  }

  const isCrit = roll(hero.dice) < (isHero ? stats.critChance : tuning.CritChance);
  const force = (1 + tuning.DamageSpread * (2 * roll(hero.dice) - 1)) * (isCrit ? tuning.CritMultiplier : 1);
  const damage = Math.max(1, Math.round((force * attack * attack) / (attack + defense || 1)));
  wound(simulation, fight, target, damage);

  const nextSwingAt = after(simulation, 1000 / speed);
  if (isHero) fight.heroSwingAt = nextSwingAt;
  else fight.enemySwingAt = nextSwingAt;

  const inflicts = isHero ? hero.weapon?.inflicts : fight.inflicts;
  const debuffApplied =
    inflicts && roll(hero.dice) < inflicts.chance ? inflict(simulation, fight, target, inflicts, attack) : null;
  simulation.emit?.("attack", { source, damage, isCrit, heroHp: hero.hp, enemyHp: enemy.hp, debuffApplied });
}

function pulseDebuff(simulation: Simulation, fight: Fight): void {
  const { hero } = simulation;
  const debuff = fight.debuffs.reduce((first, each) => (each.dueAt < first.dueAt ? each : first));
  const { type: debuffType, target, effect, magnitude: damage, endsAt } = debuff;
  if (effect === "damage") {
    wound(simulation, fight, target, damage);
    simulation.emit?.("debuff_tick", { target, debuffType, damage, heroHp: hero.hp, enemyHp: fight.enemy.hp });
  }
  if (hero.time >= endsAt) fight.debuffs.splice(fight.debuffs.indexOf(debuff), 1);
  else debuff.dueAt = Math.min(endsAt, after(simulation, DEBUFF_PULSE_MS));
}

export function nextBlowAt({ heroSwingAt, enemySwingAt, debuffs }: Fight): number {
  let first = heroSwingAt < enemySwingAt ? heroSwingAt : enemySwingAt;
  if (debuffs.length > 0) for (const { dueAt } of debuffs) first = Math.min(first, dueAt);
  return first;
}

/**
 * Trades blows up to a time, and says whether either side fell.
 * On the same tick the hero goes first, then the enemy, then the debuffs.
 */
export function fightUntil(simulation: Simulation, fight: Fight, until: number): boolean {
  const { hero } = simulation;
  while (hero.hp > 0 && fight.enemy.hp > 0) {
    const time = nextBlowAt(fight);
    if (time > until) return false;
    hero.time = time;
    if (time === fight.heroSwingAt) swing(simulation, fight, "hero");
    else if (time === fight.enemySwingAt) swing(simulation, fight, "enemy");
    else pulseDebuff(simulation, fight);
  }
  return true;
}
