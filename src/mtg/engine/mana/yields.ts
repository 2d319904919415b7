import type { ActivatedAbility, Cost, Effect, ManaProduction } from "../../abilities/index.ts";
import { activationCost, activationsLeft } from "../casting/activation-rules.ts";
import { mentionsX, plainBills, type Bill } from "../costs/bill.ts";
import { settleEach, type Settlement } from "../costs/other-costs.ts";
import { isUnder } from "../layers/index.ts";
import { amountOf } from "../select/index.ts";
import { contextOf, withBindings, type Context } from "../state/context.ts";
import type { Game } from "../state/game.ts";
import type { GameObject } from "../state/object.ts";
import type { Entity, PlayerId } from "../state/vocabulary.ts";
import type { ManaCost, ManaMask } from "./cost.ts";
import { forecast, treeTest, withCounters, type Forecast } from "./forecast.ts";
import { allowance, needsOf, type Need } from "./needs.ts";

/** One way in which an object can make mana. Objects with the same ability may share it. */
export interface Yield extends Forecast {
  readonly ability: ActivatedAbility;
  readonly x?: number;
  /** Its place among the ability's `plainBills`. */
  readonly option: number;
  readonly cost: ManaCost;
  readonly needs: readonly Need[];
  /** Those of all its additions, in order. */
  readonly masks: readonly ManaMask[];
}

/** The payer tries no greater X for a mana ability. */
const GREATEST_X = 20;

const readsPicks = treeTest(/"kind":"bound"/);

export function masksOf({ additions }: Forecast): ManaMask[] {
  return additions.flatMap(({ masks }) => masks);
}

/** Forecasts the effect as it is once the costs have taken their counters from its source. */
function afterCosts(game: Game, effect: Effect, [cost, ...costs]: readonly Cost[], context: Context): Forecast[] {
  if (!cost) return forecast(game, [effect], context, context.you);
  const goOn = (): Forecast[] => afterCosts(game, effect, costs, context);
  const action = cost.kind === "action" ? cost.action : undefined;
  if (action?.kind !== "removeCounters" || action.from.kind !== "self") return goOn();
  return withCounters(game, [effect], context, [action.counter, -amountOf(game, action.amount, context)], goOn);
}

/** The picks worth telling apart when the mana depends on what pays for it. */
function picksFor({ choice, entities }: Settlement): (readonly Entity[])[] {
  if (!choice || choice.random || choice.isEnough) return [entities];
  if (choice.max === 1) return choice.from.map((entity) => [entity]);
  if (choice.min === choice.max) return [entities];
  return choice.from.slice(0, Math.min(choice.max, GREATEST_X)).map((_, last) => choice.from.slice(0, last + 1));
}

function yieldsFor(
  game: Game,
  ability: ActivatedAbility,
  effect: Effect,
  bill: Bill,
  option: number,
): Yield[] | undefined {
  const settlements = settleEach(game, bill);
  if (!settlements) return undefined;
  const { context, mana: cost } = bill;
  const { limit, text } = ability;
  // One large X does all that several small ones could.
  const left = context.x ? 1 : limit && activationsLeft(game, game.object(context.self), ability);
  const limits = left ? [allowance("self", text, left)] : [];
  const yieldsOf = (forecasts: readonly Forecast[], needs: readonly Need[]): Yield[] =>
    forecasts.flatMap((one) =>
      one.additions.length > 0
        ? { ...one, ability, x: context.x, option, cost, needs: [...needs, ...limits], masks: masksOf(one) }
        : [],
    );
  const bound = settlements.find((one) => one.cost.kind === "action" && one.cost.action.bind !== undefined);
  const name = bound?.cost.kind === "action" && readsPicks(effect) ? bound.cost.action.bind : undefined;
  if (!bound || name === undefined)
    return yieldsOf(afterCosts(game, effect, bill.costs, context), needsOf(game, settlements, context, 0));

  // Picks that give the same mana are candidates for one yield.
  const alike = new Map<string, { forecasts: Forecast[]; entities: readonly Entity[]; from: Set<Entity> }>();
  const [{ amount: each } = { amount: 1 }] = needsOf(game, [bound], context);
  for (const entities of picksFor(bound)) {
    const picked = withBindings(context, { [name]: { entities, amount: entities.length * Math.max(1, each) } });
    const forecasts = afterCosts(game, effect, bill.costs, picked);
    const key = `${entities.length} ${forecasts.map(masksOf).join(" ")}`;
    const group = alike.get(key) ?? { forecasts, entities, from: new Set() };
    for (const entity of entities) group.from.add(entity);
    alike.set(key, group);
  }
  return [...alike.values()].flatMap(({ forecasts, entities, from }) => {
    const narrowed = { ...bound, entities, choice: bound.choice && { ...bound.choice, from: [...from] } };
    return yieldsOf(forecasts, needsOf(game, settlements.with(settlements.indexOf(bound), narrowed), context, 0));
  });
}

function findYields(game: Game, object: GameObject, ability: ActivatedAbility, player: PlayerId): Yield[] {
  const { body, costs } = ability;
  if ("modes" in body) return [];
  const yields: Yield[] = [];
  for (const x of mentionsX(costs) ? Array.from({ length: GREATEST_X }, (_, less) => less + 1) : [undefined]) {
    const stated = activationCost(game, ability, { ...contextOf(object.id, player), x });
    const ways = plainBills(game, stated).map(({ bill }, option) =>
      yieldsFor(game, ability, body.effect, bill, option),
    );
    if (ways.every((way) => !way)) break;
    yields.push(...ways.flatMap((way) => way ?? []));
  }
  return yields;
}

function isConstantEffect(effect: Effect): boolean {
  if (effect.kind === "sequence") return effect.effects.every(isConstantEffect);
  if (effect.kind === "damage") return effect.to.kind === "you" && typeof effect.amount === "number";
  return effect.kind === "addMana" && effect.who.kind === "you" && effect.options.every(isConstantProduction);
}

function isConstantProduction(production: ManaProduction): boolean {
  return production.kind === "fixed"
    ? production.times === undefined
    : production.kind === "choice" && typeof production.amount === "number" && !("kind" in production.among);
}

const branches = treeTest(/"kind":"if"/);
const queries = treeTest(/"kind":"all"/);
const readsOnlyItself = treeTest(/"kind":"(x|bound|counters|chosenColor|commanderIdentity|produced)"/);
const namesCardZone = treeTest(/"(hand|graveyard)"/);

/** Whether it might give less, or nothing, once some permanent has gone. */
export function countsPermanents({ ability, additions }: Yield): boolean {
  return (
    ability.condition !== undefined ||
    branches(ability.body) ||
    additions.some(
      ({ production }) => queries(production) || !(isConstantProduction(production) || readsOnlyItself(production)),
    )
  );
}

/** Whether the card that is being cast might count for it, or pay for it. */
export function readsCardZones({ costs, body, condition, zone }: ActivatedAbility): boolean {
  return (
    (zone === undefined && namesCardZone(costs)) ||
    namesCardZone(body) ||
    (condition !== undefined && namesCardZone(condition))
  );
}

function isConstantCost(cost: Cost): boolean {
  if (cost.kind === "action") return cost.action.kind === "sacrifice" && cost.action.what.kind === "self";
  return cost.kind === "tapSelf" || (cost.kind === "mana" && cost.times === undefined && !mentionsX(cost));
}

/** Whether its yields are the same for every object in every game, unless an effect changes its cost. */
export function isConstant({ costs, body, limit, costChange, powerUp }: ActivatedAbility): boolean {
  if ("modes" in body || limit || costChange !== undefined || powerUp) return false;
  return costs.every(isConstantCost) && isConstantEffect(body.effect);
}

const constantYields = new WeakMap<ActivatedAbility, readonly Yield[]>();

/** What a mana ability that may be activated could give, without what it triggers. */
export function yieldsOf(
  game: Game,
  object: GameObject,
  ability: ActivatedAbility,
  player: PlayerId,
): readonly Yield[] {
  if (isUnder(game, object.id, "abilityCost") || isUnder(game, object.id, "cantBeSacrificed"))
    return findYields(game, object, ability, player);
  const known = constantYields.get(ability);
  if (known) return known;
  const yields = findYields(game, object, ability, player);
  if (yields.length > 0 && isConstant(ability)) constantYields.set(ability, yields);
  return yields;
}
