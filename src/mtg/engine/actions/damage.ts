import { characteristicsOf, controllerOf, indexOf } from "../layers/index.ts";
import { canBeDamaged, replaceDamage, type DamageOutcome } from "../replacement/damage.ts";
import { carryOutSequel, useUp } from "../replacement/pipeline.ts";
import type { GameEvent, Mention } from "../state/events.ts";
import type { Game, Process } from "../state/game.ts";
import { isPlayer, type Entity, type ObjectId, type PlayerId } from "../state/vocabulary.ts";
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

function typesOf(game: Game, target: Entity): readonly string[] {
  const object = game.current(target);
  return object?.zone === "battlefield" ? characteristicsOf(game, object).types : [];
}

function addTo(totals: Map<number, number>, key: number, amount: number): void {
  totals.set(key, (totals.get(key) ?? 0) + amount);
}

/** 120.3. A player loses life once for all of the damage, and each source with lifelink gains once (702.15e). */
function* applyResults(game: Game, blows: readonly Blow[]): Process {
  const lifeLost = new Map<PlayerId, number>();
  const lifeGained = new Map<ObjectId, number>();
  for (const { source, target, amount, combat, keywords, toxic, targetTypes, controller } of blows) {
    if (keywords.has("lifelink")) addTo(lifeGained, source, amount);
    if (isPlayer(target)) {
      if (keywords.has("infect")) yield* addCounters(game, target, "poison", amount, false, controller);
      else addTo(lifeLost, target, amount);
      if (combat && toxic > 0) yield* addCounters(game, target, "poison", toxic, false, controller);
      const commander = game.state.commanders[game.object(source).commander ?? -1];
      if (commander && combat) commander.damage[target] = (commander.damage[target] ?? 0) + amount;
      continue;
    }
    if (targetTypes.includes("Planeswalker")) removeCounters(game, target, "loyalty", amount);
    if (targetTypes.includes("Battle")) removeCounters(game, target, "defense", amount);
    if (!targetTypes.includes("Creature")) continue;
    const creature = game.object(target);
    if (keywords.has("deathtouch")) creature.deathtouched = true;
    if (keywords.has("infect") || keywords.has("wither"))
      yield* addCounters(game, target, "-1/-1", amount, false, controller);
    else creature.damage += amount;
  }
  game.changedOnly("life");
  for (const [player, amount] of lifeLost) yield* loseLife(game, player, amount);
  for (const [source, amount] of lifeGained) {
    const blow = blows.find((one) => one.source === source);
    if (blow) yield* gainLife(game, blow.controller, amount);
  }
}

function blowOf(game: Game, damage: Damage): Blow {
  const source = game.object(damage.source);
  const { keywords, keyword } = indexOf(characteristicsOf(game, source));
  const toxic = keyword.reduce((sum, ability) => sum + (ability.keyword === "toxic" ? ability.amount : 0), 0);
  return {
    source: damage.source,
    target: damage.target,
    amount: damage.amount,
    combat: damage.combat,
    keywords,
    toxic,
    controller: controllerOf(game, source),
    targetTypes: typesOf(game, damage.target),
  };
}

function* strike(game: Game, damage: readonly Damage[]): Process<Damage[]> {
  const outcome: DamageOutcome = { dealt: [], prevented: [], sequels: [], shielded: new Set(), used: [] };
  for (const one of damage) {
    if (game.find(one.source) && one.amount > 0 && canBeDamaged(game, one.target))
      yield* replaceDamage(game, one, outcome);
  }
  for (const inForce of outcome.used) useUp(inForce);
  const partsOf = ({ source, target, amount }: Damage): { source: Mention; target: Mention; amount: number } => ({
    source: mention(game, source),
    target: mention(game, target),
    amount,
  });
  const blows = outcome.dealt.map((one) => blowOf(game, one));
  emitAll(game, [
    ...outcome.prevented.map((one): GameEvent => ({ type: "prevented", ...partsOf(one) })),
    ...blows.map((one): GameEvent => {
      const { source, target, amount } = partsOf(one);
      return { type: "damage", source, target, amount, combat: one.combat ?? false };
    }),
  ]);
  yield* applyResults(game, blows);
  for (const id of outcome.shielded) removeCounters(game, id, "shield", 1);
  for (const sequel of outcome.sequels) yield* carryOutSequel(game, sequel);
  return blows;
}

/** Deals it at once, and gives what was really dealt (120.4). */
export function dealDamage(game: Game, damage: readonly Damage[]): Process<Damage[]> {
  return simultaneously(game, strike(game, damage));
}
