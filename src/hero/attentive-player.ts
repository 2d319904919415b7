import { advance } from "./advance.ts";
import { perform } from "./commands.ts";
import { isInTown } from "./hero.ts";
import type { Simulation } from "./simulation.ts";
import { hasHealth } from "./stats.ts";

const GLANCE_MS = 2000;

function glance(simulation: Simulation): void {
  const { hero, content, road } = simulation;
  perform(simulation, "revive", {});
  perform(simulation, "npc_alms_accept", {});
  if (!hasHealth(simulation, 0.3)) perform(simulation, "use_potion", {});
  for (const { id } of hero.quests) perform(simulation, "claim_quest", { questId: id });
  if (isInTown(hero)) {
    for (const quest of content.quests) {
      if (road.to.npcs.some((npc) => npc.id === quest.npcId))
        perform(simulation, "accept_quest", { questId: quest.id });
    }
    for (const npc of road.to.npcs) if (npc.type === "healer") perform(simulation, "npc_buy", { npcId: npc.id });
  }
  for (const { type, effect } of content.buffs) {
    if (effect === "xp" || effect === "attack") perform(simulation, "activate_buff", { buffType: type });
  }
}

/** Plays as someone who looks every two seconds would, to show what a tuning gives for attention. */
export function playAttentively(simulation: Simulation, until: number): void {
  for (let time = simulation.hero.time + GLANCE_MS; time <= until; time += GLANCE_MS) {
    advance(simulation, time);
    glance(simulation);
  }
  advance(simulation, until);
}
