import type { Bill } from "../costs/bill.ts";
import { lifeCostOf, type Settlement } from "../costs/other-costs.ts";
import type { Game } from "../state/game.ts";
import { sizeOf } from "./cost.ts";
import type { Searched } from "./effort.ts";
import { estimate, isOutOfReach } from "./estimate.ts";
import { takesHelp } from "./helpers.ts";
import { findPlan } from "./planner.ts";
import { supplyOf } from "./supply.ts";
import type { Plan } from "./task.ts";

/** The numbers of Phyrexian symbols that the player may have the life to pay for, counting what their sources gain. */
export function lifePipCounts(game: Game, bill: Bill): number[] {
  let symbols = 0;
  for (const { phyrexian } of bill.mana.pips) if (phyrexian) symbols++;
  if (symbols === 0) return [0];
  const { you } = bill.context;
  const gainsLife = supplyOf(game, you).sources.some(({ yields }) => yields.some(({ hurt }) => hurt < 0));
  const spare = gainsLife ? Infinity : Math.max(0, game.player(you).life - lifeCostOf(game, bill));
  return Array.from({ length: Math.min(symbols, Math.floor(spare / 2)) + 1 }, (_, count) => count);
}

function findAnyPlan(game: Game, bill: Bill, settlements: readonly Settlement[], firstOpen?: number): Searched<Plan> {
  for (const lifePips of lifePipCounts(game, bill).reverse()) {
    const plan = findPlan(game, bill, { settlements, firstOpen, lifePips });
    if (plan) return plan;
  }
  return undefined;
}

/** False only if the bill's mana certainly cannot be paid beside the settlements. */
export function canAffordMana(game: Game, bill: Bill, settlements: readonly Settlement[]): boolean {
  if (sizeOf(bill.mana) === 0) return true;
  const others = bill.reserved?.concat(settlements) ?? settlements;
  const known = estimate(supplyOf(game, bill.context.you), bill.mana, others);
  if (known !== undefined && (known || !takesHelp(game, bill))) return known;
  return findAnyPlan(game, bill, settlements) !== undefined;
}

/** Whether the bill's mana is too much, however its other costs are paid. */
export function isPlainlyUnaffordable(game: Game, bill: Bill): boolean {
  if (sizeOf(bill.mana) === 0 || !isOutOfReach(supplyOf(game, bill.context.you), bill.mana)) return false;
  return !takesHelp(game, bill) && !bill.costs.some((cost) => cost.kind === "action" && cost.discount);
}

/** The settlements, with those from `firstOpen` on paid in some way that leaves each other and the mana payable. */
export function resettle(
  game: Game,
  bill: Bill,
  settlements: readonly Settlement[],
  firstOpen: number,
): readonly Settlement[] | undefined {
  const plan = findAnyPlan(game, bill, settlements, firstOpen);
  if (plan === undefined || plan === "unsure") return plan && settlements;
  const { offers: [closing] = [], picks = [] } = plan.uses.at(-1) ?? {};
  return settlements.map((settlement, index) => {
    const entities = picks[closing?.needs.findIndex((need) => need.settlement === index) ?? -1];
    return entities ? { ...settlement, entities } : settlement;
  });
}
