import assert from "node:assert/strict";
import { viewOf } from "../../src/hero/view.ts";
import { content, HOUR, MINUTE, watchedHero } from "./support.ts";

const STEADY = {
  DamageSpread: 0,
  CritChance: 0,
  LuckCritBonus: 0,
  AgilitySpeedBonus: 0,
  HeroAttackSpeed: 1,
  HeroBaseHp: 9960,
  EnemyBaseHp: 10_000,
  EnemyBaseAttack: 100,
  EnemyBaseDefense: 10,
};
const biomes = content.atlas.towns.map((town) => town.biome);

/** A long fight of plain numbers: the hero has 10 attack and 5 defense, and the dummy 100 and 10. */
function duel(tuning = {}, inflicts = undefined) {
  const enemies = [
    { type: "dummy", name: "Dummy", biomes, hp: 1, attack: 1, defense: 1, speed: 0.25, reward: 1, inflicts },
  ];
  const watched = watchedHero({ ...STEADY, ...tuning }, { enemies, quests: [] });
  watched.next("combat_start");
  const start = watched.hero.time;
  const blows = (source) =>
    watched
      .all("attack")
      .filter(({ payload }) => payload.source === source)
      .map(({ time, payload }) => [time - start, payload.damage]);
  return { ...watched, blows };
}

describe("a hero's fight", () => {
  it("has each side swing at its own speed, for attack² / (attack + defense)", () => {
    const { run, blows } = duel();
    run(4000);
    assert.deepEqual(blows("hero"), [
      [1000, 5],
      [2000, 5],
      [3000, 5],
      [4000, 5],
    ]);
    assert.deepEqual(blows("enemy"), [[4000, 95]]);
  });

  it("multiplies a critical hit", () => {
    const { damage, isCrit } = duel({ CritChance: 1 }).next("attack");
    assert.deepEqual([damage, isCrit], [9, true]);
  });

  for (const [debuff, damage] of Object.entries({ poison: 8, burn: 13, bleed: 9 })) {
    it(`deals ${debuff} damage each second, without stacking`, () => {
      const { run, all } = duel({}, { debuff, chance: 1 });
      run(11_000);
      const ticks = all("debuff_tick");
      assert.deepEqual(
        new Set(ticks.map(({ payload }) => `${payload.debuffType} ${payload.damage}`)),
        new Set([`${debuff} ${damage}`]),
      );
      assert.equal(new Set(ticks.map(({ time }) => time)).size, ticks.length);
    });
  }

  for (const [debuff, side, index, expected] of [
    ["stun", "hero", 4, [6500, 5]],
    ["slow", "hero", 5, [6300, 5]],
    ["weaken", "hero", 4, [5000, 4]],
    ["sunder", "enemy", 1, [8000, 97]],
  ]) {
    it(`shows ${debuff} in the blows that follow`, () => {
      const { run, blows } = duel({}, { debuff, chance: 1 });
      run(8000);
      assert.deepEqual(blows(side)[index], expected);
    });
  }

  it("lets a potion heal 30%, up to the maximum, in a fight only", () => {
    watchedHero().refuses("not_in_combat", "use_potion");
    const { hero, send, refuses } = duel();
    hero.hp = 5000;
    assert.deepEqual(
      [1, 2, 3].map(() => send("use_potion").healed),
      [3000, 2000, 0],
    );
    refuses("no_potions", "use_potion");
  });

  it("leaves a dead hero in place for an hour", () => {
    const { hero, simulation, next, refuses } = duel();
    refuses("not_dead", "revive");
    assert.deepEqual(next("hero_died"), { killedBy: "Dummy" });
    const { time, x, state } = viewOf(simulation);
    refuses("hero_dead", "use_potion");
    refuses("hero_dead", "activate_buff", { buffType: "rage" });
    assert.deepEqual(next("hero_revived"), { hp: 5000 });
    assert.deepEqual([state, hero.time - time, hero.x], ["dead", HOUR, x]);
  });

  it("revives a hero at once on request", () => {
    const { simulation, next, send } = duel();
    next("hero_died");
    assert.deepEqual(send("revive"), { hp: 5000 });
    assert.notEqual(viewOf(simulation).state, "dead");
  });

  it("pays what it announces, and wears only stronger gear", () => {
    const { hero, run, all } = watchedHero();
    run(120 * MINUTE);
    const sum = (type, read) => all(type).reduce((total, { payload }) => total + read(payload), 0);
    assert.equal(hero.gold, 20 + sum("combat_end", (end) => end.goldGained));
    assert.equal(
      hero.totals.xpGained,
      sum("combat_end", (end) => end.xpGained),
    );
    assert.equal(hero.potions, 3 + sum("potion_collected", (drop) => drop.count));
    assert.equal(hero.level, 1 + all("level_up").length);
    for (const slot of ["weapon", "armor"]) {
      const powers = all("equipment_change")
        .filter(({ payload }) => payload.slot === slot)
        .map(({ payload }) => payload.item.power);
      assert.ok(powers.length > 1 && powers.every((power, index) => power > (powers[index - 1] ?? 0)));
      assert.equal(hero[slot].power, powers.at(-1));
    }
  });
});
