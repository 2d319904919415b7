import { accept, type Refusal, refuse, type Result } from "../shared/result.ts";
import { revive } from "./advance.ts";
import { chargesLeft, refillCharges, setBuffs, spendCharge } from "./buffs.ts";
import type { Npc } from "./content.ts";
import type { HeroEvents, Loot, QuestRewards } from "./events.ts";
import { returnFromAdventure, returnFromRoadside } from "./excursions.ts";
import { ACTIVITIES, isDead, isInTown } from "./hero.ts";
import { settle } from "./movement.ts";
import { offersOf, questById, rewardsOf } from "./quests.ts";
import { gainGold, gainXp, rollItem, takeItem } from "./rewards.ts";
import { after, type Simulation } from "./simulation.ts";
import { heal, priceOf } from "./stats.ts";
import { resumeRoad } from "./travel.ts";

export const REFUSALS = {
  hero_dead: "Your hero is dead. Revive first.",
  not_dead: "Your hero is alive.",
  not_in_combat: "Potions can only be drunk in a fight.",
  no_potions: "You have no potions.",
  potions_full: "You cannot carry any more potions.",
  not_enough_gold: "You do not have enough gold.",
  unknown_buff: "There is no such buff.",
  buff_active: "That buff is already active.",
  unknown_npc: "There is no such NPC.",
  not_in_town: "Your hero is not in that NPC's town.",
  nothing_to_buy: "That NPC has nothing that you need.",
  no_merchant: "No wandering merchant is here.",
  unknown_quest: "There is no such quest.",
  quest_already_accepted: "You have already taken that quest.",
  quest_log_full: "Your quest log is full. Claim or abandon a quest first.",
  quest_not_accepted: "You have not taken that quest.",
  quest_not_complete: "That quest is not complete yet.",
  no_excursion: "The hero is not on the way out to, or in, the wilds.",
} as const;

export type RefusalCode = keyof typeof REFUSALS;

type Nothing = Record<never, never>;

/** Each command's payload, and what it answers when it is accepted. */
export interface HeroCommands {
  activate_buff: [{ buffType: string }, HeroEvents["buff_applied"] & { cost: number }];
  use_potion: [Nothing, HeroEvents["potion_used"]];
  accept_quest: [{ questId: number }, HeroEvents["quest_progress"]];
  claim_quest: [{ questId: number }, { questId: number; rewards: QuestRewards }];
  abandon_quest: [{ questId: number }, { questId: number }];
  npc_interact: [{ npcId: number }, HeroEvents["npc_dialogue"]];
  npc_buy: [{ npcId: number }, { cost: number; hp: number; potions: number }];
  npc_alms_accept: [Nothing, { cost: number; loot: Loot }];
  npc_alms_decline: [Nothing, Nothing];
  revive: [Nothing, HeroEvents["hero_revived"]];
  force_return: [Nothing, { pendingReturnAfterCombat: boolean }];
}

export type CommandName = keyof HeroCommands;
export type PayloadOf<Name extends CommandName> = HeroCommands[Name][0];
export type AnswerOf<Name extends CommandName> = HeroCommands[Name][1];
export type Outcome<Name extends CommandName> = Result<AnswerOf<Name>, RefusalCode>;

function no(code: RefusalCode): Refusal<RefusalCode> {
  return refuse(code, REFUSALS[code]);
}

function npcNearby({ hero, content, road }: Simulation, npcId: number): Result<Npc, RefusalCode> {
  const npc = road.to.npcs.find(({ id }) => id === npcId);
  if (npc && isInTown(hero)) return accept(npc);
  return no(
    content.atlas.towns.some((town) => town.npcs.some(({ id }) => id === npcId)) ? "not_in_town" : "unknown_npc",
  );
}

function servicePrice(simulation: Simulation, { type }: Npc): number {
  const { PotionPrice, HealerPrice } = simulation.tuning;
  return priceOf(simulation, { quest_giver: 0, merchant: PotionPrice, healer: HealerPrice }[type]);
}

/** Every handler checks first and changes afterwards, so a refusal leaves the hero as it was. */
const HANDLERS: { [Name in CommandName]: (simulation: Simulation, payload: PayloadOf<Name>) => Outcome<Name> } = {
  activate_buff(simulation, { buffType }) {
    const { hero, content } = simulation;
    const kind = content.buffs.find(({ type }) => type === buffType);
    if (!kind) return no("unknown_buff");
    if (isDead(hero)) return no("hero_dead");
    if (hero.buffs.some(({ type }) => type === buffType)) return no("buff_active");
    const hasCharge = chargesLeft(hero, kind) > 0;
    const cost = hasCharge ? 0 : priceOf(simulation, kind.price);
    if (hero.gold < cost) return no("not_enough_gold");
    hero.gold -= cost;
    if (hasCharge) spendCharge(simulation, kind);
    setBuffs(simulation, [...hero.buffs, { type: buffType, endsAt: after(simulation, kind.durationMs) }]);
    const applied = { buffType, duration: kind.durationMs, magnitude: kind.magnitude };
    simulation.emit?.("buff_applied", applied);
    return accept({ ...applied, cost });
  },

  use_potion(simulation) {
    const { hero, tuning } = simulation;
    if (isDead(hero)) return no("hero_dead");
    if (!hero.fight) return no("not_in_combat");
    if (hero.potions === 0) return no("no_potions");
    hero.potions--;
    const used = { healed: heal(simulation, tuning.PotionHeal), heroHp: hero.hp, potions: hero.potions };
    simulation.emit?.("potion_used", used);
    return accept(used);
  },

  accept_quest(simulation, { questId }) {
    const { hero, tuning } = simulation;
    const quest = questById(simulation, questId);
    if (!quest) return no("unknown_quest");
    const giver = npcNearby(simulation, quest.npcId);
    if (!giver.ok) return giver;
    if (hero.quests.some(({ id }) => id === questId)) return no("quest_already_accepted");
    if (hero.quests.length >= tuning.MaxActiveQuests) return no("quest_log_full");
    hero.quests.push({ id: questId, progress: 0 });
    const progress = { questId, current: 0, target: quest.target };
    simulation.emit?.("quest_progress", progress);
    simulation.log?.("quest", `Took “${quest.title}” from ${giver.value.name}.`);
    return accept(progress);
  },

  claim_quest(simulation, { questId }) {
    const { hero } = simulation;
    const quest = questById(simulation, questId);
    const taken = hero.quests.find(({ id }) => id === questId);
    if (!quest) return no("unknown_quest");
    if (!taken) return no("quest_not_accepted");
    if (taken.progress < quest.target) return no("quest_not_complete");
    const rewards = rewardsOf(simulation, quest);
    hero.quests = hero.quests.filter((each) => each !== taken);
    hero.totals.questsClaimed++;
    simulation.log?.("quest", `Claimed ${rewards.xp} XP and ${rewards.gold} gold for “${quest.title}”.`);
    gainGold(simulation, rewards.gold);
    gainXp(simulation, rewards.xp);
    return accept({ questId, rewards });
  },

  abandon_quest({ hero }, { questId }) {
    if (!hero.quests.some(({ id }) => id === questId)) return no("quest_not_accepted");
    hero.quests = hero.quests.filter(({ id }) => id !== questId);
    return accept({ questId });
  },

  npc_interact(simulation, { npcId }) {
    const found = npcNearby(simulation, npcId);
    if (!found.ok) return found;
    const npc = found.value;
    simulation.hero.lingerUntil = after(simulation, simulation.tuning.TownLingerMs);
    const quests = offersOf(simulation, npc);
    const talk = {
      npcId,
      npcName: npc.name,
      role: npc.type,
      dialogue: npc.dialogue,
      cost: servicePrice(simulation, npc),
      quests,
    };
    simulation.emit?.("npc_dialogue", talk);
    for (const offer of quests) simulation.emit?.("quest_available", offer);
    return accept(talk);
  },

  npc_buy(simulation, { npcId }) {
    const { hero, stats, tuning } = simulation;
    const found = npcNearby(simulation, npcId);
    if (!found.ok) return found;
    const { type, name } = found.value;
    const needsHealer = hero.hp < stats.maxHp || hero.spentCharges.length > 0;
    if (type === "quest_giver" || (type === "healer" && !needsHealer)) return no("nothing_to_buy");
    if (type === "merchant" && hero.potions >= tuning.MaxPotions) return no("potions_full");
    const cost = servicePrice(simulation, found.value);
    if (hero.gold < cost) return no("not_enough_gold");
    hero.gold -= cost;
    if (type === "merchant") {
      hero.potions++;
    } else {
      heal(simulation, 1);
      refillCharges(hero);
    }
    simulation.log?.("trade", `Paid ${name} ${cost} gold for ${type === "merchant" ? "a potion" : "healing"}.`);
    return accept({ cost, hp: hero.hp, potions: hero.potions });
  },

  npc_alms_accept(simulation) {
    const { hero, content, tuning } = simulation;
    const cost = priceOf(simulation, tuning.AlmsPrice);
    if (hero.activity !== "merchant") return no("no_merchant");
    if (hero.gold < cost) return no("not_enough_gold");
    hero.gold -= cost;
    const item = rollItem(simulation, hero.level, tuning.AlmsLootRolls);
    simulation.log?.("trade", `Gave ${content.merchant.name} ${cost} gold, and was given ${item.name}.`);
    const loot = takeItem(simulation, item);
    resumeRoad(simulation);
    return accept({ cost, loot });
  },

  npc_alms_decline(simulation) {
    if (simulation.hero.activity !== "merchant") return no("no_merchant");
    resumeRoad(simulation);
    return accept({});
  },

  revive(simulation) {
    if (!isDead(simulation.hero)) return no("not_dead");
    revive(simulation);
    return accept({ hp: simulation.hero.hp });
  },

  force_return(simulation) {
    const { hero } = simulation;
    const { excursionKind, excursionPhase } = ACTIVITIES[hero.activity];
    if (excursionPhase !== "out" && excursionPhase !== "wild") return no("no_excursion");
    hero.excursionEndsAt = hero.time;
    if (hero.fight || isDead(hero)) return accept({ pendingReturnAfterCombat: true });
    settle(simulation);
    if (excursionKind === "adventure") returnFromAdventure(simulation);
    else returnFromRoadside(simulation);
    return accept({ pendingReturnAfterCombat: false });
  },
};

/** Carries out a command at the hero's present time. */
export function perform<Name extends CommandName>(
  simulation: Simulation,
  name: Name,
  payload: PayloadOf<Name>,
): Outcome<Name> {
  return HANDLERS[name](simulation, payload);
}
