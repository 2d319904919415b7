import { chargesLeft } from "./buffs.ts";
import type { Emit, QuestRewards } from "./events.ts";
import {
  ACTIVITIES,
  type Enemy,
  type ExcursionKind,
  type ExcursionPhase,
  type HeroStateName,
  isDead,
  isInTown,
  type Item,
  NEVER,
  type RestKind,
  type Side,
  type Totals,
  type TownTourPhase,
} from "./hero.ts";
import { positionOf } from "./movement.ts";
import { questById, rewardsOf } from "./quests.ts";
import { distanceBetween, segmentAt } from "./roads.ts";
import type { Simulation } from "./simulation.ts";
import { priceOf } from "./stats.ts";
import { announceTown } from "./towns.ts";
import { merchantOffer, routeOf } from "./travel.ts";

export interface MotionView {
  x: number;
  y: number;
  targetX: number;
  targetY: number;
  /** 0 while the hero stands. */
  speed: number;
  /** Radians from the x axis, toward the target. */
  heading: number;
  waypointIndex: number;
  waypointFraction: number;
}

export interface BuffView {
  name: string;
  effect: string;
  magnitude: number;
  duration: number;
  charges: number;
  cost: number;
  /** 0 while it is not active. */
  endsAt: number;
}

export interface QuestView extends QuestRewards {
  questId: number;
  title: string;
  description: string;
  current: number;
  target: number;
}

export interface DebuffView {
  type: string;
  target: Side;
  endsAt: number;
}

export type ItemView = Pick<Item, "name" | "rarity" | "level" | "power"> & { debuff: string };

/** What any event may change. */
export interface FortunesView extends Pick<Totals, "kills" | "deaths"> {
  time: number;
  state: HeroStateName;
  excursionKind: ExcursionKind | "";
  excursionPhase: ExcursionPhase | "";
  townTourPhase: TownTourPhase | "";
  restKind: RestKind | "";
  pendingReturnAfterCombat: boolean;
  roadId: number;
  currentTownId: number;
  destinationTownId: number;
  xp: number;
  hp: number;
  gold: number;
  potions: number;
  reviveAt: number;
  merchantLeavesAt: number;
  enemy: Enemy | null;
  debuffs: Record<string, DebuffView>;
  quests: Record<string, QuestView>;
}

/** What changes only with the hero's stats, or by a command. */
export interface SheetView {
  level: number;
  xpToNext: number;
  maxHp: number;
  attack: number;
  defense: number;
  strength: number;
  constitution: number;
  agility: number;
  luck: number;
  chargesRefillAt: number;
  weapon: ItemView | null;
  armor: ItemView | null;
  buffs: Record<string, BuffView>;
}

/** What a client may know of a hero. The dice and the road's next surprise are not in it. */
export interface HeroView extends MotionView, FortunesView, SheetView {}

export function motionOf(simulation: Simulation): MotionView {
  const { hero, road, stats } = simulation;
  const place = positionOf(simulation);
  const segment = segmentAt(road, place.along);
  const waypoint = hero.activity === "road" ? road.waypoints[segment.index + 1] : undefined;
  const target = waypoint ?? { x: hero.targetX, y: hero.targetY };
  const isMoving = hero.arrivesAt !== NEVER && distanceBetween(place, target) > 0;
  return {
    x: place.x,
    y: place.y,
    targetX: target.x,
    targetY: target.y,
    speed: isMoving ? stats.moveSpeed : 0,
    heading: waypoint ? Math.atan2(segment.dy, segment.dx) : Math.atan2(target.y - hero.y, target.x - hero.x),
    waypointIndex: segment.index,
    waypointFraction: Math.min(1, (place.along - segment.start) / segment.length),
  };
}

function itemView(item: Item | null): ItemView | null {
  return (
    item && {
      name: item.name,
      rarity: item.rarity,
      level: item.level,
      power: item.power,
      debuff: item.inflicts?.debuff ?? "",
    }
  );
}

function buffViews(simulation: Simulation): Record<string, BuffView> {
  const { hero, content } = simulation;
  const views: Record<string, BuffView> = {};
  for (const kind of content.buffs) {
    const { type, name, effect, magnitude, durationMs: duration } = kind;
    const endsAt = hero.buffs.find((buff) => buff.type === type)?.endsAt ?? 0;
    views[type] = {
      name,
      effect,
      magnitude,
      duration,
      charges: chargesLeft(hero, kind),
      cost: priceOf(simulation, kind.price),
      endsAt,
    };
  }
  return views;
}

function questViews(simulation: Simulation): Record<string, QuestView> {
  const views: Record<string, QuestView> = {};
  for (const { id, progress } of simulation.hero.quests) {
    const quest = questById(simulation, id);
    if (!quest) continue;
    const { title, description, target } = quest;
    views[id] = { questId: id, title, description, current: progress, target, ...rewardsOf(simulation, quest) };
  }
  return views;
}

export function fortunesOf(simulation: Simulation): FortunesView {
  const { hero, road } = simulation;
  const { fight } = hero;
  const labels = ACTIVITIES[hero.activity];
  const debuffs: Record<string, DebuffView> = {};
  for (const { type, target, endsAt } of fight?.debuffs ?? []) debuffs[`${target}:${type}`] = { type, target, endsAt };
  return {
    time: hero.time,
    state: isDead(hero) ? "dead" : fight ? "fighting" : labels.state,
    excursionKind: labels.excursionKind ?? "",
    excursionPhase: labels.excursionPhase ?? "",
    townTourPhase: labels.townTourPhase ?? "",
    restKind: labels.restKind ?? "",
    pendingReturnAfterCombat: fight !== null && hero.activity === "adventure_wild" && hero.time >= hero.excursionEndsAt,
    roadId: road.id,
    currentTownId: isInTown(hero) ? road.toTownId : 0,
    destinationTownId: road.toTownId,
    xp: hero.xp,
    hp: hero.hp,
    gold: hero.gold,
    potions: hero.potions,
    kills: hero.totals.kills,
    deaths: hero.totals.deaths,
    reviveAt: isDead(hero) ? hero.reviveAt : 0,
    merchantLeavesAt: hero.activity === "merchant" ? hero.wakeAt : 0,
    enemy: fight && { ...fight.enemy },
    debuffs,
    quests: questViews(simulation),
  };
}

export function sheetOf(simulation: Simulation): SheetView {
  const { hero, stats } = simulation;
  return {
    level: hero.level,
    xpToNext: stats.xpToNext,
    maxHp: stats.maxHp,
    attack: stats.attack,
    defense: stats.defense,
    strength: stats.strength,
    constitution: stats.constitution,
    agility: stats.agility,
    luck: stats.luck,
    chargesRefillAt: hero.chargesRefillAt === NEVER ? 0 : hero.chargesRefillAt,
    weapon: itemView(hero.weapon),
    armor: itemView(hero.armor),
    buffs: buffViews(simulation),
  };
}

export function viewOf(simulation: Simulation): HeroView {
  return { ...motionOf(simulation), ...fortunesOf(simulation), ...sheetOf(simulation) };
}

/** Tells someone who has just started to watch what is under way. */
export function recap(simulation: Simulation, emit: Emit): void {
  const { hero } = simulation;
  emit("route_assigned", routeOf(simulation));
  if (isInTown(hero)) announceTown({ ...simulation, emit });
  if (hero.activity === "merchant") emit("npc_encounter", merchantOffer(simulation));
  if (hero.fight) emit("combat_start", { enemy: { ...hero.fight.enemy } });
}
