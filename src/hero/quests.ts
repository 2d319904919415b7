import type { Npc, Quest } from "./content.ts";
import { roll } from "./dice.ts";
import type { QuestOffer, QuestRewards } from "./events.ts";
import type { Simulation } from "./simulation.ts";
import { goldWorth, xpWorth } from "./stats.ts";

export function questById({ content }: Simulation, id: number): Quest | undefined {
  return content.quests.find((quest) => quest.id === id);
}

export function rewardsOf({ hero, tuning }: Simulation, quest: Quest): QuestRewards {
  return { xp: xpWorth(tuning, hero.level, quest.xp), gold: goldWorth(tuning, hero.level, quest.gold) };
}

/** The quests that an NPC has, and the hero has not taken. A claimed quest is offered again. */
export function offersOf(simulation: Simulation, npc: Npc): QuestOffer[] {
  const { hero, content } = simulation;
  return content.quests
    .filter((quest) => quest.npcId === npc.id && !hero.quests.some((taken) => taken.id === quest.id))
    .map((quest) => ({
      questId: quest.id,
      title: quest.title,
      description: quest.description,
      npcName: npc.name,
      rewards: rewardsOf(simulation, quest),
    }));
}

export function creditQuests(simulation: Simulation, enemyType: string): void {
  for (const taken of simulation.hero.quests) {
    const quest = questById(simulation, taken.id);
    if (!quest || taken.progress >= quest.target || (quest.enemyType ?? enemyType) !== enemyType) continue;
    if (quest.kind === "collect" && roll(simulation.hero.dice) >= quest.dropChance) continue;
    taken.progress++;
    simulation.emit?.("quest_progress", { questId: quest.id, current: taken.progress, target: quest.target });
    if (taken.progress < quest.target) continue;
    simulation.emit?.("quest_complete", {
      questId: quest.id,
      title: quest.title,
      rewards: rewardsOf(simulation, quest),
    });
    simulation.log?.("quest", `Completed “${quest.title}”.`);
  }
}
