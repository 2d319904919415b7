import type { ActivatedAbility, Cost, Effect } from "../../abilities/index.ts";
import { activationCost, activationsLeft } from "../casting/activation-rules.ts";
import { mentionsX, plainBills, type Bill } from "../costs/bill.ts";
import { settleEach, type Settlement } from "../costs/other-costs.ts";
import { isUnder } from "../layers/index.ts";
import { amountOf, holds } from "../select/index.ts";
import { contextOf, withBindings, type Context } from "../state/context.ts";
import type { Game } from "../state/game.ts";
import type { GameObject } from "../state/object.ts";
import type { Entity, PlayerId } from "../state/vocabulary.ts";
import type { ManaCost, ManaMask } from "./cost.ts";
import { forecast, treeTest, withCounters, type Forecast } from "./forecast.ts";
import { isConstantEffect, natureOf, type Nature } from "./nature.ts";
import { allowance, needsOf, type Need } from "./needs.ts";

/** One way to pay for a mana ability. */
interface Price {
  readonly ability: ActivatedAbility;
  readonly nature: Nature;
  readonly x: number | undefined;
  /** Its place among the ability's `plainBills`. */
  readonly option: number;
  readonly cost: ManaCost;
  readonly needs: readonly Need[];
}

/** One way in which an object can make mana. Objects with the same ability may share it. */
export interface Yield extends Price, Forecast {
  /** Those of all its additions, in order. */
  readonly masks: readonly ManaMask[];
}

/** The payer tries no greater X for a mana ability, and less if X is mana, which only changes colours. */
const [GREATEST_X, GREATEST_MANA_X] = [20, 8];

const readsPicks = treeTest(/"kind":"bound"/);

export function yieldOf(price: Price, { additions, choices, sideEffects, hurt }: Forecast): Yield {
  const { ability, nature, x, option, cost, needs } = price;
  let masks = additions[0]?.masks ?? [];
  for (let place = 1; place < additions.length; place++) masks = masks.concat(additions[place]?.masks ?? []);
  return { ability, nature, x, option, cost, needs, additions, choices, sideEffects, hurt, masks };
}

function yieldsAt(price: Price, forecasts: readonly Forecast[]): Yield[] {
  const yields: Yield[] = [];
  for (const one of forecasts) if (one.additions.length > 0) yields.push(yieldOf(price, one));
  return yields;
}

function priceOf(
  game: Game,
  ability: ActivatedAbility,
  bill: Bill,
  option: number,
  settlements: readonly Settlement[],
): Price {
  const { context } = bill;
  const needs = needsOf(game, settlements, context, 0);
  // One large X does all that several small ones could.
  const left = context.x ? 1 : ability.limit && activationsLeft(game, game.object(context.self), ability);
  if (left) needs.push(allowance("self", ability.text, left));
  return { ability, nature: natureOf(ability), x: context.x, option, cost: bill.mana, needs };
}

/** Forecasts the effect as it is once the costs have taken their counters from its source. */
function afterCosts(game: Game, effect: Effect, costs: readonly Cost[], context: Context): Forecast[] {
  const read = (): Forecast[] => forecast(game, [effect], context, context.you);
  for (const cost of costs) {
    const action = cost.kind === "action" ? cost.action : undefined;
    if (action?.kind === "removeCounters" && action.from.kind === "self")
      return withCounters(game, [effect], context, [action.counter, -amountOf(game, action.amount, context)], read);
  }
  return read();
}

/** The picks worth telling apart when the mana depends on what pays for it. */
function picksFor({ choice, entities }: Settlement): (readonly Entity[])[] {
  if (!choice || choice.random || choice.isEnough) return [entities];
  if (choice.max === 1) return choice.from.map((entity) => [entity]);
  if (choice.min === choice.max) return [entities];
  return choice.from.slice(0, Math.min(choice.max, GREATEST_X)).map((_, last) => choice.from.slice(0, last + 1));
}

/** Nothing if the bill cannot be paid. */
function yieldsFor(
  game: Game,
  ability: ActivatedAbility,
  effect: Effect,
  bill: Bill,
  option: number,
): Yield[] | undefined {
  const settlements = settleEach(game, bill);
  if (!settlements) return undefined;
  const { context, costs } = bill;
  const bound = settlements.find(({ cost }) => cost.kind === "action" && cost.action.bind !== undefined);
  const name = bound?.cost.kind === "action" && readsPicks(effect) ? bound.cost.action.bind : undefined;
  if (!bound || name === undefined)
    return yieldsAt(priceOf(game, ability, bill, option, settlements), afterCosts(game, effect, costs, context));

  // Picks that give the same mana are candidates for one yield.
  const alike = new Map<string, { forecasts: Forecast[]; entities: readonly Entity[]; from: Set<Entity> }>();
  const each = Math.max(1, needsOf(game, [bound], context)[0]?.amount ?? 1);
  for (const entities of picksFor(bound)) {
    const picked = withBindings(context, { [name]: { entities, amount: entities.length * each } });
    const forecasts = afterCosts(game, effect, costs, picked);
    const key = `${entities.length} ${forecasts.map(({ additions }) => additions.map(({ masks }) => masks)).join(" ")}`;
    const group = alike.get(key) ?? { forecasts, entities, from: new Set() };
    for (const entity of entities) group.from.add(entity);
    alike.set(key, group);
  }
  return [...alike.values()].flatMap(({ forecasts, entities, from }) => {
    const narrowed = { ...bound, entities, choice: bound.choice && { ...bound.choice, from: [...from] } };
    const price = priceOf(game, ability, bill, option, settlements.with(settlements.indexOf(bound), narrowed));
    return yieldsAt(price, forecasts);
  });
}

function findYields(game: Game, ability: ActivatedAbility, effect: Effect, context: Context): Yield[] {
  const yields: Yield[] = [];
  const variable = ability.costs.find(mentionsX);
  const greatest = !variable ? 0 : variable.kind === "mana" ? GREATEST_MANA_X : GREATEST_X;
  for (let x = Math.min(1, greatest), isPayable = true; x <= greatest && isPayable; x++) {
    isPayable = false;
    plainBills(game, activationCost(game, ability, x > 0 ? { ...context, x } : context)).forEach(({ bill }, option) => {
      const found = yieldsFor(game, ability, effect, bill, option);
      if (found) isPayable = yields.push(...found) >= 0;
    });
  }
  return yields;
}

/** For an ability with fixed costs: its price, and its yields by each constant effect that it can come down to. */
const known = new WeakMap<
  ActivatedAbility,
  { readonly price: Price; readonly yields: Map<Effect, readonly Yield[]> }
>();

/** What a mana ability that may be activated could give, without what it triggers. */
export function yieldsOf(
  game: Game,
  { id }: GameObject,
  ability: ActivatedAbility,
  player: PlayerId,
): readonly Yield[] {
  if ("modes" in ability.body) return [];
  const context = contextOf(id, player);
  let effect: Effect | undefined = ability.body.effect;
  while (effect?.kind === "if") effect = holds(game, effect.condition, context) ? effect.then : effect.otherwise;
  if (!effect) return [];
  let own = known.get(ability);
  if (
    !(own ?? natureOf(ability).fixedCosts) ||
    isUnder(game, id, "abilityCost") ||
    isUnder(game, id, "cantBeSacrificed")
  )
    return findYields(game, ability, effect, context);
  if (!own) {
    const bill = activationCost(game, ability, context);
    const settlements = settleEach(game, bill);
    if (!settlements) return [];
    known.set(ability, (own = { price: priceOf(game, ability, bill, 0, settlements), yields: new Map() }));
  }
  let yields = own.yields.get(effect);
  if (yields) return yields;
  yields = yieldsAt(own.price, forecast(game, [effect], context, player));
  if (isConstantEffect(effect)) own.yields.set(effect, yields);
  return yields;
}
