import type { Choice, Condition, Effect, Selection } from "../../abilities/index.ts";
import { countersOn, total } from "../select/amounts.ts";
import { actedOn, candidatesOf, dependsOnSecrets, playersOf, quantityOf } from "../select/index.ts";
import type { Context } from "../state/context.ts";
import type { Game } from "../state/game.ts";
import type { Entity } from "../state/vocabulary.ts";

/** `secret` when the answer rests on hidden cards. */
export interface Possibility {
  readonly possible: boolean;
  readonly secret: boolean;
}

const POSSIBLE: Possibility = { possible: true, secret: false };

/** The picks of "a Human and an artifact", where each leaves out the earlier ones and nothing else depends on them. */
function listedChoices(steps: readonly Effect[]): Choice[] {
  const list: Choice[] = [];
  for (const step of steps) {
    if (step.kind !== "select" || step.what.kind !== "choice") break;
    const { from } = step.what;
    if (list.length > 0 && !(from.kind === "among" && from.of.kind === "all" && from.filter.kind === "not")) break;
    list.push(step.what);
  }
  return list;
}

/** One object cannot be two members of the list. */
function haveEnoughInAll(game: Game, list: readonly Choice[], context: Context): boolean {
  return (list[0] ? playersOf(game, list[0].by, context) : []).every((player) => {
    const parts = list.map((choice) => candidatesOf(game, choice, context, player));
    return new Set(parts.flatMap(({ candidates }) => candidates)).size >= total(parts.map(({ min }) => min));
  });
}

/** Whether a player may choose an optional effect: not if it can't be done in full (608.2d). */
export function possibilityOf(game: Game, effect: Effect, context: Context): Possibility {
  const enough = (selection: Selection, fits: (entity: Entity) => boolean = () => true): Possibility => ({
    possible:
      selection.kind === "choice"
        ? playersOf(game, selection.by, context).every((player) => {
            const { candidates, min } = candidatesOf(game, selection, context, player);
            return candidates.filter(fits).length >= min;
          })
        : selection.kind === "all" || actedOn(game, selection, context).some(fits),
    secret: dependsOnSecrets(game, selection.kind === "choice" ? selection.from : selection, context),
  });
  const isPermanent = (entity: Entity): boolean => game.current(entity)?.zone === "battlefield";
  switch (effect.kind) {
    case "sequence": {
      const [step] = effect.effects;
      // "Untap it and gain control of it" is open for a creature that is untapped already.
      const first = step && step.kind !== "untap" ? possibilityOf(game, step, context) : POSSIBLE;
      const list = listedChoices(effect.effects);
      if (list.length < 2) return first;
      const secret = list.some((choice) => enough(choice).secret);
      return {
        possible: list.every((choice) => enough(choice).possible) && haveEnoughInAll(game, list, context),
        secret,
      };
    }
    case "move":
    case "discard":
    case "reveal":
    case "select":
      return enough(effect.what);
    case "sacrifice":
    case "destroy":
      return enough(effect.what, isPermanent);
    case "tap":
    case "untap":
      return enough(effect.what, (id) => isPermanent(id) && game.object(id).tapped === (effect.kind === "untap"));
    case "moveCounters":
      return enough(effect.from, (entity) => countersOn(game, entity, effect.counter) > 0);
    case "either": {
      const options = effect.options.map((option) => possibilityOf(game, option.effect, context));
      return { possible: options.some(({ possible }) => possible), secret: options.some(({ secret }) => secret) };
    }
    case "atOnce":
      return possibilityOf(game, effect.effect, context);
    case "addCounters":
      return enough(effect.on);
    case "removeCounters": {
      const wanted = quantityOf(game, effect.amount, context);
      return enough(effect.from, (entity) => countersOn(game, entity, effect.counter) >= wanted);
    }
    case "mill": {
      // 701.17b.
      const count = quantityOf(game, effect.count, context);
      const possible = playersOf(game, effect.who, context).every((id) => game.player(id).library.length >= count);
      return { possible, secret: false };
    }
    default:
      return POSSIBLE;
  }
}

/** Whether a condition asks what a hidden card is. */
export function restsOnSecrets(game: Game, condition: Condition, context: Context): boolean {
  switch (condition.kind) {
    case "and":
    case "or":
      return condition.of.some((part) => restsOnSecrets(game, part, context));
    case "not":
      return restsOnSecrets(game, condition.of, context);
    case "matches":
      return dependsOnSecrets(game, { kind: "among", of: condition.who, filter: condition.filter }, context);
    default:
      return false;
  }
}
