import type { Cost, CostAction } from "../../abilities/index.ts";
import { formatCost, NO_MANA } from "../mana/cost.ts";
import { amountOf } from "../select/index.ts";
import type { Context } from "../state/context.ts";
import type { Game } from "../state/game.ts";
import { billOf, type OtherCost } from "./bill.ts";

export const COST_VERBS: Record<CostAction["kind"], string> = {
  sacrifice: "sacrifice",
  discard: "discard",
  move: "move",
  mill: "mill",
  reveal: "reveal",
  tap: "tap",
  untap: "untap",
  addCounters: "put counters on",
  removeCounters: "remove counters from",
};

export function verbOf(action: CostAction): string {
  if (action.kind !== "move") return COST_VERBS[action.kind];
  return action.to.zone === "exile" ? "exile" : action.to.zone === "hand" ? "return" : "put back";
}

function describeOther(game: Game, cost: OtherCost, context: Context): string {
  switch (cost.kind) {
    case "tapSelf":
      return "{T}";
    case "untapSelf":
      return "{Q}";
    case "exertSelf":
      return "exert";
    case "unattachSelf":
      return "unattach";
    case "either":
      return cost.options.map((option) => describeCosts(game, option, context)).join(" or ");
    case "life":
      return `${amountOf(game, cost.amount, context)} life`;
    case "loyalty":
      return `${amountOf(game, cost.change, context)} loyalty`;
    case "crew":
      return `tap creatures with total power ${cost.power}`;
    case "action": {
      const { action } = cost;
      if (action.kind === "removeCounters" || action.kind === "addCounters") {
        const amount = action.amount === "share" ? 1 : amountOf(game, action.amount, context);
        return `${action.kind === "addCounters" ? "add" : "remove"} ${amount} ${action.counter}`;
      }
      const count = action.kind === "mill" ? action.count : action.what.kind === "choice" ? action.what.count : "any";
      if (count === "any") return verbOf(action);
      const amount = amountOf(game, count, context);
      const noun =
        action.kind === "sacrifice" || action.kind === "tap" || action.kind === "untap" ? "permanent" : "card";
      return `${verbOf(action)} ${amount === 1 ? `a ${noun}` : `${amount} ${noun}s`}`;
    }
  }
}

/** A short phrase such as "{2}{B}, 2 life, discard a card". The card's own text has the details. */
export function describeCosts(game: Game, costs: readonly Cost[], context: Context): string {
  const bill = billOf(game, costs, context);
  const others = bill.costs.map((cost) => describeOther(game, cost, context));
  return (bill.mana === NO_MANA && others.length > 0 ? others : [formatCost(bill.mana), ...others]).join(", ");
}
