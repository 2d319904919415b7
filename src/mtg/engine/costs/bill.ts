import type { Cost } from "../../abilities/index.ts";
import { addCost, type ManaCost, NO_MANA, parseManaCost } from "../mana/cost.ts";
import { amountOf } from "../select/index.ts";
import type { Context } from "../state/context.ts";
import type { Game } from "../state/game.ts";
import type { ObjectId } from "../state/vocabulary.ts";

export type OtherCost = Exclude<Cost, { kind: "mana" }>;

/** A total cost (601.2f), which `context.you` pays. */
export interface Bill {
  readonly context: Context;
  readonly mana: ManaCost;
  readonly costs: readonly OtherCost[];
  /** What it pays for, which decides the mana that may be spent. */
  readonly spell?: ObjectId;
  readonly abilityOf?: ObjectId;
}

/** A cost repeated more often than this cannot be paid, and is not worth spelling out. */
const MOST_REPEATS = 5000;

export function billOf(game: Game, costs: readonly Cost[], context: Context): Bill {
  let mana = NO_MANA;
  const others: OtherCost[] = [];
  for (const cost of costs) {
    if (cost.kind !== "mana") {
      others.push(cost);
      continue;
    }
    const times = cost.times === undefined ? 1 : Math.max(0, amountOf(game, cost.times, context));
    mana = addCost(mana, parseManaCost(cost.mana), context.x ?? 0, Math.min(times, MOST_REPEATS));
  }
  return { context, mana, costs: others };
}

/** Adds generic mana to the bill, or takes it off. */
export function changeGeneric(bill: Bill, change: number): Bill {
  return change === 0 ? bill : { ...bill, mana: { ...bill.mana, generic: Math.max(0, bill.mana.generic + change) } };
}

const variable = new WeakMap<object, boolean>();

/** Whether X occurs anywhere in part of an ability. */
export function mentionsX(node: object): boolean {
  let found = variable.get(node);
  if (found === undefined) variable.set(node, (found = /"kind":"x"|"mana":"[^"]*\{X\}/.test(JSON.stringify(node))));
  return found;
}
