import assert from "node:assert/strict";
import { viewOf } from "../../src/hero/view.ts";
import { HOUR, MINUTE, QUIET, watchedHero } from "./support.ts";

describe("a hero's buffs", () => {
  it("are paid in charges, then in gold, and the charges come back", () => {
    const { hero, simulation, send, run, refuses } = watchedHero(QUIET);
    const rage = { buffType: "rage" };
    const costs = [1, 2, 3].map(() => {
      const { cost } = send("activate_buff", rage);
      refuses("buff_active", "activate_buff", rage);
      run(5 * MINUTE - 100);
      assert.equal(simulation.stats.attack, 15);
      run(100);
      assert.equal(simulation.stats.attack, 10);
      return cost;
    });
    assert.deepEqual([costs, hero.gold], [[0, 0, 20], 0]);
    refuses("not_enough_gold", "activate_buff", rage);
    refuses("unknown_buff", "activate_buff", { buffType: "constructor" });
    run(4 * HOUR);
    assert.equal(viewOf(simulation).buffs.rage.charges, 2);
  });
});

describe("a hero's quests", () => {
  it("are taken in the giver's town, filled by kills, and paid once", () => {
    const { hero, send, next, all, refuses } = watchedHero({ MaxActiveQuests: 1 });
    const quest = { questId: 3 };
    refuses("not_in_town", "accept_quest", quest);
    assert.equal(next("quest_available").npcName, "Warden Hesk");
    refuses("not_in_town", "accept_quest", { questId: 1 });
    refuses("unknown_quest", "accept_quest", { questId: 404 });
    send("accept_quest", quest);
    refuses("quest_already_accepted", "accept_quest", quest);
    refuses("quest_log_full", "accept_quest", { questId: 4 });
    refuses("quest_not_complete", "claim_quest", quest);
    const { rewards } = next("quest_complete");
    assert.deepEqual(
      all("quest_progress").map(({ payload }) => payload.current),
      [0, 1, 2, 3, 4, 5, 6, 7, 8],
    );
    const { gold } = hero;
    assert.deepEqual(send("claim_quest", quest).rewards, rewards);
    assert.equal(hero.gold, gold + rewards.gold);
    refuses("quest_not_accepted", "claim_quest", quest);
  });

  it("collect only from the enemy that they name", () => {
    const { send, next, events } = watchedHero();
    next("town_enter");
    send("accept_quest", { questId: 4 });
    next("quest_complete");
    const donors = events.flatMap(({ type, payload }, index) =>
      type === "quest_progress" && payload.current > 0
        ? [events.slice(0, index).findLast((event) => event.type === "combat_start").payload.enemy.type]
        : [],
    );
    assert.deepEqual(donors, ["spider", "spider"]);
  });
});

describe("a town's NPCs", () => {
  it("keep the hero in town while they talk", () => {
    const { hero, send, next, refuses } = watchedHero({ ...QUIET, TownTourChance: 0 });
    refuses("not_in_town", "npc_interact", { npcId: 21 });
    next("town_enter");
    refuses("unknown_npc", "npc_interact", { npcId: 404 });
    const talkedAt = hero.time;
    assert.deepEqual(
      send("npc_interact", { npcId: 21 }).quests.map((quest) => quest.questId),
      [3, 4],
    );
    next("town_exit");
    assert.equal(hero.time - talkedAt, 30_000);
  });

  it("sell healing and potions to a hero who needs them and can pay", () => {
    const { hero, send, next, refuses } = watchedHero({ ...QUIET, MaxPotions: 4 });
    next("town_enter");
    refuses("nothing_to_buy", "npc_buy", { npcId: 21 });
    refuses("nothing_to_buy", "npc_buy", { npcId: 22 });
    hero.hp = 70;
    refuses("not_enough_gold", "npc_buy", { npcId: 22 });
    hero.gold = 100;
    assert.deepEqual(send("npc_buy", { npcId: 22 }), { cost: 40, hp: 100, potions: 3 });
    next("town_enter");
    assert.deepEqual(send("npc_buy", { npcId: 32 }), { cost: 16, hp: 100, potions: 4 });
    refuses("potions_full", "npc_buy", { npcId: 32 });
    assert.equal(hero.gold, 44);
  });
});

describe("the wandering merchant", () => {
  it("trades an item for alms, once, and moves on if refused or ignored", () => {
    const { hero, send, next, run, refuses } = watchedHero({ ...QUIET, MerchantChancePerTick: 0.1 });
    refuses("no_merchant", "npc_alms_decline");
    const { cost } = next("npc_encounter");
    refuses("not_enough_gold", "npc_alms_accept");
    hero.gold = cost;
    const { loot } = send("npc_alms_accept");
    assert.deepEqual([hero.gold, hero[loot.itemType].name], [0, loot.name]);
    refuses("no_merchant", "npc_alms_accept");
    next("npc_encounter");
    send("npc_alms_decline");
    assert.equal(hero.activity, "road");
    next("npc_encounter");
    run(20_000);
    assert.equal(hero.activity, "road");
  });
});
