import type { ActivatedAbility, Cost, Effect, ManaProduction } from "../../abilities/index.ts";
import { mentionsX } from "../costs/bill.ts";
import { treeTest } from "./forecast.ts";

/** What can be told of a mana ability from its text alone. */
export interface Nature {
  /** Its costs are the same for every object in every game, unless an effect changes them. */
  readonly fixedCosts: boolean;
  /** So is its mana, and it has no condition. */
  readonly constant: boolean;
  readonly taps: boolean;
  readonly untaps: boolean;
  /** The card that is being cast might count for it, or pay for it. */
  readonly readsCardZones: boolean;
  /** It might give less, or nothing, once some permanent has gone. */
  readonly countsPermanents: boolean;
}

const namesCardZone = treeTest(/"(hand|graveyard)"/);
const surveysBoard = treeTest(/"kind":"(if|all|devotion|statistic)"/);

function isConstantProduction(production: ManaProduction): boolean {
  return production.kind === "fixed"
    ? production.times === undefined
    : production.kind === "choice" && typeof production.amount === "number" && !("kind" in production.among);
}

export function isConstantEffect(effect: Effect): boolean {
  if (effect.kind === "sequence") return effect.effects.every(isConstantEffect);
  if (effect.kind === "damage") return effect.to.kind === "you" && typeof effect.amount === "number";
  return effect.kind === "addMana" && effect.who.kind === "you" && effect.options.every(isConstantProduction);
}

function isFixedCost(cost: Cost): boolean {
  if (cost.kind === "action") return cost.action.kind === "sacrifice" && cost.action.what.kind === "self";
  if (cost.kind === "life") return typeof cost.amount === "number";
  return cost.kind === "tapSelf" || (cost.kind === "mana" && cost.times === undefined && !mentionsX(cost));
}

const natures = new WeakMap<ActivatedAbility, Nature>();

export function natureOf(ability: ActivatedAbility): Nature {
  let nature = natures.get(ability);
  if (nature) return nature;
  const { costs, body, limit, costChange, powerUp, condition, zone } = ability;
  const fixedCosts = !limit && costChange === undefined && !powerUp && costs.every(isFixedCost);
  nature = {
    fixedCosts,
    constant: fixedCosts && !condition && !zone && !("modes" in body) && isConstantEffect(body.effect),
    taps: costs.some(({ kind }) => kind === "tapSelf"),
    untaps: costs.some((cost) => cost.kind === "untapSelf" || (cost.kind === "action" && cost.action.kind === "untap")),
    readsCardZones: (!zone && namesCardZone(costs)) || namesCardZone([body, condition]),
    countsPermanents: condition !== undefined || surveysBoard(body),
  };
  natures.set(ability, nature);
  return nature;
}
