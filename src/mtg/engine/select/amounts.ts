import { BOUND, type Amount, type Comparator, type CounterKind, type Statistic } from "../../abilities/index.ts";
import type { Color } from "../../cards/card.ts";
import { characteristicsOf, controllerOf } from "../layers/index.ts";
import { withBindings, type Context } from "../state/context.ts";
import type { Game } from "../state/game.ts";
import { startingLifeOf } from "../state/setup.ts";
import { isPlayer, type Entity, type PlayerId } from "../state/vocabulary.ts";
import { historyOf, resolutionsOf } from "../triggers/history.ts";
import { holds } from "./conditions.ts";
import { matches } from "./filters.ts";
import { entitiesOf, playersOf } from "./references.ts";
import { partySize, traitsOf } from "./traits.ts";

export function amountOf(game: Game, amount: Amount, context: Context): number {
  return typeof amount === "number" ? amount : workOut(game, amount, context);
}

function workOut(game: Game, amount: Exclude<Amount, number>, context: Context): number {
  switch (amount.kind) {
    case "x":
      return context.x ?? game.find(context.self)?.cycledFor ?? game.find(context.self)?.cast?.x ?? 0;
    case "bound": {
      const binding = context.bindings[amount.name];
      return amount.excess ? (binding?.excess ?? 0) : (binding?.amount ?? binding?.entities.length ?? 0);
    }
    case "count":
      return entitiesOf(game, amount.of, context).length;
    case "statistic": {
      const values = entitiesOf(game, amount.of, context).map((one) => statisticOf(game, one, amount.statistic));
      if (!amount.extreme || values.length === 0) return total(values);
      return values.reduce((best, value) =>
        amount.extreme === "greatest" ? Math.max(best, value) : Math.min(best, value),
      );
    }
    case "counters":
      return total(entitiesOf(game, amount.on, context).map((one) => countersOn(game, one, amount.counter)));
    case "timesPaid":
      return timesPaid(game, amount.id, context);
    case "devotion":
      return devotion(game, context.you, amount.colors);
    case "startingLife":
      return startingLifeOf(game.rules);
    case "activations":
      return game.state.usedThisTurn[activationsKey(context.self, amount.text)] ?? 0;
    case "announced":
      return context.bindings[amount.name]?.amount ?? amountOf(game, amount.of, context);
    case "greatestFor":
      return entitiesOf(game, amount.of, context).reduce(
        (best, one) =>
          Math.max(
            best,
            amountOf(game, amount.amount, withBindings(context, { [BOUND.affected]: { entities: [one] } })),
          ),
        0,
      );
    case "distinct":
      return new Set(entitiesOf(game, amount.among, context).flatMap((one) => traitsOf(game, one, amount.trait))).size;
    case "party":
      return partySize(game, entitiesOf(game, amount.of, context));
    case "manaSpent": {
      const spent = entitiesOf(game, amount.of, context).flatMap((one) => game.find(one)?.cast?.manaSpent ?? []);
      if (amount.mana === "colors") return new Set(spent.filter((mana) => mana !== "C")).size;
      return spent.filter((mana) => amount.mana === undefined || mana === amount.mana).length;
    }
    case "when":
      return amountOf(game, holds(game, amount.condition, context) ? amount.then : amount.otherwise, context);
    case "history":
      return historyOf(game, amount, context);
    case "castLastTurn":
      return total(playersOf(game, amount.by, context).map((player) => game.player(player).spellsLastTurn ?? 0));
    case "commanderCasts":
      return total(
        entitiesOf(game, amount.of, context).map(
          (id) => game.state.commanders[game.find(id)?.commander ?? -1]?.casts ?? 0,
        ),
      );
    case "combats":
      game.reads.step = true;
      return game.state.usedThisTurn.combats ?? 0;
    case "manaFrom":
      return entitiesOf(game, amount.of, context)
        .flatMap((one) => game.find(one)?.cast?.manaSources ?? [])
        .filter((source) => matches(game, source, amount.sources, context)).length;
    case "resolutions":
      return resolutionsOf(game, context);
    case "sum":
      return total(amount.of.map((part) => amountOf(game, part, context)));
    case "product":
      // Adding 0 turns -0 into 0, which is what a saved game would hold.
      return amount.of.reduce<number>((product, part) => product * amountOf(game, part, context), 1) + 0;
    case "half":
      return (amount.round === "up" ? Math.ceil : Math.floor)(amountOf(game, amount.of, context) / 2) + 0;
  }
}

/** An amount for an effect that cannot use a negative one (107.1b). */
export function quantityOf(game: Game, amount: Amount, context: Context): number {
  return Math.max(0, amountOf(game, amount, context));
}

export function activationsKey(source: Entity, text: string): string {
  return `activations ${source} ${text}`;
}

export function total(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0);
}

export function compare(left: number, comparator: Comparator, right: number): boolean {
  switch (comparator) {
    case "=":
      return left === right;
    case ">=":
      return left >= right;
    case "<=":
      return left <= right;
    case ">":
      return left > right;
    case "<":
      return left < right;
  }
}

export function statisticOf(game: Game, entity: Entity, statistic: Statistic): number {
  if (statistic === "life") {
    game.reads.life = true;
    return isPlayer(entity) ? game.player(entity).life : 0;
  }
  if (statistic === "turnsBegun") return isPlayer(entity) ? (game.player(entity).turnsBegun ?? 0) : 0;
  const object = game.find(entity);
  if (!object) return 0;
  const values = characteristicsOf(game, object);
  return statistic === "colors" ? values.colors.length : (values[statistic] ?? 0);
}

/** The counters of that kind, or of every kind. */
export function countersOn(game: Game, entity: Entity, counter?: CounterKind): number {
  const counters = (isPlayer(entity) ? game.player(entity) : game.find(entity))?.counters ?? {};
  return counter === undefined ? total(Object.values(counters)) : (counters[counter] ?? 0);
}

export function timesPaid(game: Game, id: string, context: Context): number {
  return game.find(context.self)?.cast?.paid[id] ?? 0;
}

/** 700.5. */
function devotion(game: Game, player: PlayerId, colors: readonly Color[]): number {
  return game.state.battlefield
    .filter((permanent) => controllerOf(game, permanent) === player)
    .flatMap((permanent) => characteristicsOf(game, permanent).manaCost.split("}"))
    .filter((symbol) => colors.some((color) => symbol.includes(color))).length;
}
