import { pick, roll } from "./dice.ts";
import type { Loot } from "./events.ts";
import type { Fight, Item } from "./hero.ts";
import { creditQuests } from "./quests.ts";
import type { Simulation } from "./simulation.ts";
import { goldWorth, refreshStats, xpWorth } from "./stats.ts";

export function gainGold({ hero }: Simulation, gold: number): void {
  hero.gold += gold;
  hero.totals.goldGained += gold;
}

function levelUp(simulation: Simulation): void {
  const { hero, stats: before } = simulation;
  hero.xp -= before.xpToNext;
  hero.level++;
  refreshStats(simulation);
  const { stats } = simulation;
  if (hero.hp > 0) hero.hp = stats.maxHp;
  simulation.log?.("level", `Reached level ${hero.level}.`);
  simulation.emit?.("level_up", {
    newLevel: hero.level,
    statChanges: {
      hp: stats.maxHp - before.maxHp,
      attack: stats.attack - before.attack,
      defense: stats.defense - before.defense,
      strength: stats.strength - before.strength,
      constitution: stats.constitution - before.constitution,
      agility: stats.agility - before.agility,
      luck: stats.luck - before.luck,
    },
  });
}

export function gainXp(simulation: Simulation, xp: number): void {
  const { hero, tuning } = simulation;
  hero.xp += xp;
  hero.totals.xpGained += xp;
  while (hero.xp >= simulation.stats.xpToNext && hero.level < tuning.MaxLevel) levelUp(simulation);
  hero.xp = Math.min(hero.xp, simulation.stats.xpToNext);
}

/** Rolls an item. Its rarity is the best of `rolls` tries. */
export function rollItem({ hero, content, tuning }: Simulation, level: number, rolls: number): Item {
  const { rarities, weapon, armor } = content.items;
  let best = 0;
  for (let tries = 0; tries < rolls; tries++) best = Math.max(best, roll(hero.dice));
  let weight = 0;
  for (const rarity of rarities) weight += rarity.weight;
  weight *= best;
  const grade = rarities.find((rarity) => (weight -= rarity.weight) < 0) ?? pick(hero.dice, rarities);
  const weaponKind = roll(hero.dice) < 0.5 ? pick(hero.dice, weapon) : undefined;
  return {
    itemType: weaponKind ? "weapon" : "armor",
    name: `${grade.prefix} ${(weaponKind ?? pick(hero.dice, armor)).name}`,
    rarity: grade.rarity,
    level,
    power: Math.round((tuning.ItemBasePower + tuning.ItemPowerPerLevel * level) * grade.power),
    inflicts: weaponKind?.inflicts ?? null,
  };
}

/** Wears the item if it is the stronger, and sells whichever is left over. */
export function takeItem(simulation: Simulation, item: Item): Loot {
  const { hero, tuning } = simulation;
  const { itemType, name, rarity } = item;
  const wornPower = hero[itemType]?.power ?? 0;
  const equipped = item.power > wornPower;
  const soldFor = Math.round(Math.min(item.power, wornPower) * tuning.ItemSaleGoldPerPower);
  hero.totals.itemsFound++;
  gainGold(simulation, soldFor);
  if (equipped) {
    hero[itemType] = item;
    refreshStats(simulation);
    simulation.emit?.("equipment_change", { slot: itemType, item });
    simulation.log?.("gear", `Equipped ${name} (${rarity}, power ${item.power}).`);
  }
  return { itemType, name, rarity, equipped, soldFor };
}

export function rewardVictory(simulation: Simulation, { enemy, reward }: Fight): void {
  const { hero, stats, tuning } = simulation;
  const { level, gold } = hero;
  const xpGained = xpWorth(tuning, enemy.level, reward * stats.xpRate);
  hero.totals.kills++;
  if (enemy.isElite) {
    hero.totals.eliteKills++;
    simulation.log?.("elite", `Defeated ${enemy.name}.`);
  }
  gainGold(simulation, goldWorth(tuning, enemy.level, reward));
  gainXp(simulation, xpGained);
  const loot =
    enemy.isElite || roll(hero.dice) < stats.lootChance
      ? takeItem(simulation, rollItem(simulation, enemy.level, enemy.isElite ? 2 : 1))
      : undefined;
  if (roll(hero.dice) < tuning.PotionDropChance && hero.potions < tuning.MaxPotions) {
    hero.potions++;
    hero.totals.potionsFound++;
    simulation.emit?.("potion_collected", { count: 1 });
  }
  simulation.emit?.("combat_end", {
    xpGained,
    goldGained: hero.gold - gold,
    loot: loot ? [loot] : [],
    leveledUp: hero.level > level,
    newLevel: hero.level,
  });
  if (hero.quests.length > 0) creditQuests(simulation, enemy.type);
}
