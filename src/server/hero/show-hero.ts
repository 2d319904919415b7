import type { MapSchema, Schema } from "@colyseus/schema";
import { BuffState, DebuffState, EnemyState, type HeroState, ItemState, QuestState } from "../../../schema/hero.ts";
import type { Simulation } from "../../hero/simulation.ts";
import { motionOf, viewOf } from "../../hero/view.ts";

function mirror<Node extends Schema>(
  node: Node | undefined,
  Kind: new () => Node,
  view: object | null,
): Node | undefined {
  return view ? Object.assign(node ?? new Kind(), view) : undefined;
}

function mirrorMap<Node extends Schema>(
  nodes: MapSchema<Node>,
  Kind: new () => Node,
  views: Record<string, object>,
): void {
  for (const key of nodes.keys()) if (!Object.hasOwn(views, key)) nodes.delete(key);
  for (const [key, view] of Object.entries(views)) {
    const node = nodes.get(key);
    if (node) Object.assign(node, view);
    else nodes.set(key, Object.assign(new Kind(), view));
  }
}

/** Brings the state tree up to date. The encoder sends only the fields whose values changed. */
export function showHero(node: HeroState, simulation: Simulation): void {
  const { weapon, armor, enemy, buffs, debuffs, quests, ...fields } = viewOf(simulation);
  Object.assign(node, fields);
  node.weapon = mirror(node.weapon, ItemState, weapon);
  node.armor = mirror(node.armor, ItemState, armor);
  node.enemy = mirror(node.enemy, EnemyState, enemy);
  mirrorMap(node.buffs, BuffState, buffs);
  mirrorMap(node.debuffs, DebuffState, debuffs);
  mirrorMap(node.quests, QuestState, quests);
}

/** All that changes between two events. */
export function showStep(node: HeroState, simulation: Simulation): void {
  Object.assign(node, motionOf(simulation));
}
