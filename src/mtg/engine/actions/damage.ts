import { characteristicsOf, controllerOf, indexOf } from "../layers/index.ts";
import { replaceDamage } from "../replacement/damage.ts";
import type { GameEvent } from "../state/events.ts";
import type { Game, Process } from "../state/game.ts";
import { type Entity, isPlayer, type ObjectId, type PlayerId } from "../state/vocabulary.ts";
import { addCounters, removeCounters } from "./counters.ts";
import { emitAll, mention, simultaneously } from "./emit.ts";
import { gainLife, loseLife } from "./life.ts";

export interface Damage {
  readonly source: ObjectId;
  readonly target: Entity;
  readonly amount: number;
  readonly combat?: boolean;
}

/** Damage with what its results depend on, read before any of them happens. */
interface Blow extends Damage {
  readonly keywords: ReadonlySet<string>;
  /** 702.164b. */
  readonly toxic: number;
  readonly controller: PlayerId;
  readonly targetTypes: readonly string[];
}

const DAMAGEABLE_TYPES = ["Creature", "Planeswalker", "Battle"];

function typesOf(game: Game, target: Entity): readonly string[] {
  const object = game.current(target);
  return object?.zone === "battlefield" ? characteristicsOf(game, object).types : [];
}

function canBeDamaged(game: Game, target: Entity): boolean {
  return isPlayer(target) ? game.exists(target) : typesOf(game, target).some((type) => DAMAGEABLE_TYPES.includes(type));
}

function addTo(totals: Map<number, number>, key: number, amount: number): void {
  totals.set(key, (totals.get(key) ?? 0) + amount);
}

/** 120.3. A player loses life once for all of the damage, and each source with lifelink gains once (702.15e). */
function* applyResults(game: Game, blows: readonly Blow[]): Process {
  const lifeLost = new Map<PlayerId, number>();
  const lifeGained = new Map<ObjectId, number>();
  for (const { source, target, amount, combat, keywords, toxic, targetTypes } of blows) {
    if (keywords.has("lifelink")) addTo(lifeGained, source, amount);
    if (isPlayer(target)) {
      if (keywords.has("infect")) yield* addCounters(game, target, "poison", amount);
      else addTo(lifeLost, target, amount);
      if (combat && toxic > 0) yield* addCounters(game, target, "poison", toxic);
      const commander = game.state.commanders[game.object(source).commander ?? -1];
      if (commander && combat) commander.damage[target] = (commander.damage[target] ?? 0) + amount;
      continue;
    }
    if (targetTypes.includes("Planeswalker")) removeCounters(game, target, "loyalty", amount);
    if (targetTypes.includes("Battle")) removeCounters(game, target, "defense", amount);
    if (!targetTypes.includes("Creature")) continue;
    const creature = game.object(target);
    if (keywords.has("deathtouch")) creature.deathtouched = true;
    if (keywords.has("infect") || keywords.has("wither")) yield* addCounters(game, target, "-1/-1", amount);
    else creature.damage += amount;
  }
  game.changed();
  for (const [player, amount] of lifeLost) yield* loseLife(game, player, amount);
  for (const [source, amount] of lifeGained) {
    const blow = blows.find((one) => one.source === source);
    if (blow) yield* gainLife(game, blow.controller, amount);
  }
}

function* strike(game: Game, damage: readonly Damage[]): Process<Damage[]> {
  const blows: Blow[] = [];
  const events: GameEvent[] = [];
  for (const one of damage) {
    const source = game.find(one.source);
    if (!source || one.amount <= 0 || !canBeDamaged(game, one.target)) continue;
    const { amount, prevented } = yield* replaceDamage(game, one);
    const parties = { source: mention(game, one.source), target: mention(game, one.target) };
    if (prevented > 0) events.push({ type: "prevented", ...parties, amount: prevented });
    if (amount <= 0) continue;
    events.push({ type: "damage", ...parties, amount, combat: one.combat ?? false });
    const { keywords, keyword } = indexOf(characteristicsOf(game, source));
    const toxic = keyword.reduce((sum, ability) => sum + (ability.keyword === "toxic" ? ability.amount : 0), 0);
    blows.push({
      ...one,
      amount,
      keywords,
      toxic,
      controller: controllerOf(game, source),
      targetTypes: typesOf(game, one.target),
    });
  }
  emitAll(game, events);
  yield* applyResults(game, blows);
  return blows;
}

/** Deals it at once, and gives what was really dealt (120.4). */
export function dealDamage(game: Game, damage: readonly Damage[]): Process<Damage[]> {
  return simultaneously(game, strike(game, damage));
}
