import type { MapSchema, Schema } from "@colyseus/schema";
import { BuffState, DebuffState, EnemyState, type HeroState, ItemState, QuestState } from "../../../schema/hero.ts";
import type { Simulation } from "../../hero/simulation.ts";
import { fortunesOf, motionOf, sheetOf } from "../../hero/view.ts";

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
  if (nodes.size > 0) for (const key of nodes.keys()) if (!Object.hasOwn(views, key)) nodes.delete(key);
  for (const [key, view] of Object.entries(views)) {
    const node = nodes.get(key);
    if (node) Object.assign(node, view);
    else nodes.set(key, Object.assign(new Kind(), view));
  }
}

/** All that changes between two events. It runs twice a second for each hero, and `Object.assign` is slower. */
export function showStep(node: HeroState, simulation: Simulation): void {
  const motion = motionOf(simulation);
  node.x = motion.x;
  node.y = motion.y;
  node.targetX = motion.targetX;
  node.targetY = motion.targetY;
  node.speed = motion.speed;
  node.heading = motion.heading;
  node.waypointIndex = motion.waypointIndex;
  node.waypointFraction = motion.waypointFraction;
}

/** All that changes while the hero's stats stay the same. */
export function showFortunes(node: HeroState, simulation: Simulation): void {
  showStep(node, simulation);
  const { enemy, debuffs, quests, ...fields } = fortunesOf(simulation);
  Object.assign(node, fields);
  node.enemy = mirror(node.enemy, EnemyState, enemy);
  mirrorMap(node.debuffs, DebuffState, debuffs);
  mirrorMap(node.quests, QuestState, quests);
}

/** Brings the whole state tree up to date. The encoder sends only the fields whose values changed. */
export function showHero(node: HeroState, simulation: Simulation): void {
  showFortunes(node, simulation);
  const { weapon, armor, buffs, ...fields } = sheetOf(simulation);
  Object.assign(node, fields);
  node.weapon = mirror(node.weapon, ItemState, weapon);
  node.armor = mirror(node.armor, ItemState, armor);
  mirrorMap(node.buffs, BuffState, buffs);
}
