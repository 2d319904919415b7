import type { Cost } from "../../abilities/index.ts";
import { addCost, NO_MANA, parseManaCost, reduceCost, type ManaCost } from "../mana/cost.ts";
import { amountOf } from "../select/index.ts";
import type { Context } from "../state/context.ts";
import type { Game } from "../state/game.ts";
import type { ObjectId } from "../state/vocabulary.ts";
import type { Settlement } from "./other-costs.ts";

export type OtherCost = Exclude<Cost, { kind: "mana" }>;

/** A total cost (601.2f), which `context.you` pays. */
export interface Bill {
  readonly context: Context;
  readonly mana: ManaCost;
  readonly costs: readonly OtherCost[];
  /** What it pays for, which decides the mana that may be spent. */
  readonly spell?: ObjectId;
  readonly abilityOf?: ObjectId;
  readonly keyword?: string;
  /** How much of its generic mana artifacts and creatures may be tapped for. */
  readonly waterbend?: number;
  /** What a larger payment, which this is a part of, is going to use. */
  readonly reserved?: readonly Settlement[];
}

/** A cost repeated more often than this cannot be paid, and is not worth spelling out. */
const MOST_REPEATS = 5000;

export function billOf(
  game: Game,
  costs: readonly Cost[],
  context: Context,
  purpose?: Pick<Bill, "spell" | "abilityOf" | "keyword">,
): Bill {
  let mana = NO_MANA;
  let waterbend = 0;
  const others: OtherCost[] = [];
  for (const cost of costs) {
    if (cost.kind !== "mana") {
      others.push(cost);
      continue;
    }
    const times = cost.times === undefined ? 1 : Math.max(0, amountOf(game, cost.times, context));
    const before = mana.generic;
    mana = addCost(mana, parseManaCost(cost.mana), context.x ?? 0, Math.min(times, MOST_REPEATS));
    if (cost.waterbend) waterbend += mana.generic - before;
  }
  return {
    context,
    mana,
    costs: others,
    spell: purpose?.spell,
    abilityOf: purpose?.abilityOf,
    keyword: purpose?.keyword,
    waterbend,
    reserved: undefined,
  };
}

/** So much generic mana more, or `mana` so many times more. A negative change is a reduction. */
export interface CostChange {
  readonly change: number;
  readonly mana?: string;
}

/** Increases come before reductions (601.2f). A reduction that finds no such symbol comes off the generic part if `spills`. */
export function changeCost(bill: Bill, changes: readonly CostChange[], spills = false): Bill {
  if (changes.length === 0) return bill;
  let { mana } = bill;
  for (const { change, mana: text = "{1}" } of changes.toSorted((a, b) => b.change - a.change)) {
    const part = addCost(NO_MANA, parseManaCost(text), 0, Math.min(Math.abs(change), MOST_REPEATS));
    mana = change >= 0 ? addCost(mana, part, 0) : reduceCost(mana, part, spills);
  }
  return { ...bill, mana };
}

/** Every bill that it can become once each "either" in it is decided. */
export function plainBills(game: Game, bill: Bill): { readonly bill: Bill; readonly picked: readonly Cost[] }[] {
  const choice = bill.costs.find((cost) => cost.kind === "either");
  if (!choice) return [{ bill, picked: [] }];
  const rest = bill.costs.toSpliced(bill.costs.indexOf(choice), 1);
  return choice.options.flatMap((option) => {
    const { mana, costs } = billOf(game, option, bill.context);
    const plainer = { ...bill, mana: addCost(bill.mana, mana, 0), costs: [...rest, ...costs] };
    return plainBills(game, plainer).map((plain) => ({ ...plain, picked: [...option, ...plain.picked] }));
  });
}

const variable = new WeakMap<object, boolean>();

/** Whether X occurs anywhere in part of an ability. */
export function mentionsX(node: object): boolean {
  let found = variable.get(node);
  if (found === undefined) variable.set(node, (found = /"kind":"x"|"mana":"[^"]*\{X\}/.test(JSON.stringify(node))));
  return found;
}
