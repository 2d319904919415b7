import type { Condition } from "../../abilities/index.ts";
import type { Context } from "../state/context.ts";
import type { Game } from "../state/game.ts";
import { stepNamed } from "../state/vocabulary.ts";
import { amountOf, compare, timesPaid } from "./amounts.ts";
import { matches } from "./filters.ts";
import { entitiesOf } from "./references.ts";

export function holds(game: Game, condition: Condition, context: Context): boolean {
  switch (condition.kind) {
    case "and":
      return condition.of.every((part) => holds(game, part, context));
    case "or":
      return condition.of.some((part) => holds(game, part, context));
    case "not":
      return !holds(game, condition.of, context);
    case "compare":
      return compare(amountOf(game, condition.amount, context), condition.is, amountOf(game, condition.to, context));
    case "matches":
      return entitiesOf(game, condition.who, context).some((one) => matches(game, one, condition.filter, context));
    case "turnOf":
      return entitiesOf(game, condition.who, context).includes(game.state.turn.activePlayer);
    case "daytime":
      return game.state.daytime === condition.is;
    case "castWhen":
      return game.find(context.self)?.cast?.[condition.time] ?? false;
    case "duringStep": {
      const now = game.step();
      return condition.steps.some((step) => stepNamed(step) === (now === "firstStrikeDamage" ? "combatDamage" : now));
    }
    case "paid":
      return timesPaid(game, condition.id, context) > 0;
    case "happened": {
      const binding = context.bindings[condition.name];
      return binding !== undefined && (binding.entities.length > 0 || (binding.amount ?? 0) > 0);
    }
  }
}
