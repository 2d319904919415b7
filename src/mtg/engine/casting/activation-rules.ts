import type { ActivatedAbility } from "../../abilities/index.ts";
import { billOf, changeCost, type Bill } from "../costs/bill.ts";
import { isTooNewToTap } from "../costs/other-costs.ts";
import { characteristicsOf, indexOf, isUnder, rulesOn } from "../layers/index.ts";
import { amountOf, entitiesOf, holds } from "../select/index.ts";
import { contextOf, type Context } from "../state/context.ts";
import type { Game } from "../state/game.ts";
import type { GameObject } from "../state/object.ts";
import type { Entity, PlayerId } from "../state/vocabulary.ts";
import { hasSorceryTiming, isSplitSecond } from "./timing.ts";

function isLoyaltyAbility(ability: ActivatedAbility): boolean {
  for (const { kind } of ability.costs) if (kind === "loyalty") return true;
  return false;
}

function keyOf(game: Game, object: GameObject, ability: ActivatedAbility): string {
  if (isLoyaltyAbility(ability)) return `loyalty ${object.id}`;
  // Its place in the list would not do, since that changes as the object transforms or loses other abilities.
  const twins = indexOf(characteristicsOf(game, object)).activated.filter(({ text }) => text === ability.text);
  return `activated ${object.id} ${object.face} ${twins.indexOf(ability)} ${ability.text}`;
}

/** 602.5b, 606.3. */
export function activationsLeft(game: Game, object: GameObject, ability: ActivatedAbility): number {
  const { limit } = ability;
  if (!limit && !isLoyaltyAbility(ability)) return Infinity;
  const uses = limit?.ever ? object.activations?.[ability.text] : game.state.usedThisTurn[keyOf(game, object, ability)];
  return (limit?.times ?? 1) - (uses ?? 0);
}

export function countActivation(game: Game, object: GameObject, ability: ActivatedAbility): void {
  const { limit, text } = ability;
  if (limit?.ever) object.activations = { ...object.activations, [text]: (object.activations?.[text] ?? 0) + 1 };
  if (limit?.ever || (!limit && !isLoyaltyAbility(ability))) return;
  const key = keyOf(game, object, ability);
  game.state.usedThisTurn[key] = (game.state.usedThisTurn[key] ?? 0) + 1;
}

function isTargeted({ body }: ActivatedAbility, entity: Entity, context: Context): boolean {
  return "targets" in body && body.targets.some(({ name }) => context.bindings[name]?.entities.includes(entity));
}

export function costDependsOnTargets(game: Game, object: GameObject): boolean {
  return rulesOn(game, object.id, "abilityCost").some(({ rule }) => rule.targeting !== undefined);
}

/** The total cost of activating it (602.2b). */
export function activationCost(game: Game, ability: ActivatedAbility, context: Context): Bill {
  const { costs, costChange, powerUp, keyword, mana } = ability;
  let bill = billOf(game, costs, context, { abilityOf: context.self, keyword });
  if (costChange === undefined && !powerUp && !isUnder(game, context.self, "abilityCost")) return bill;
  const source = game.object(context.self);
  const rules = rulesOn(game, source.id, "abilityCost")
    .filter(({ rule }) => (rule.keyword ?? keyword) === keyword && !(rule.exceptMana && mana))
    .filter(
      ({ rule, context: its }) =>
        !rule.targeting || entitiesOf(game, rule.targeting, its).some((one) => isTargeted(ability, one, context)),
    )
    .map(({ rule, context: its }) => ({ change: amountOf(game, rule.change, its), keepsOne: rule.keepsOne }));
  const own = costChange === undefined ? [] : [{ change: amountOf(game, costChange, context) }];
  bill = changeCost(
    bill,
    rules.filter(({ change }) => change > 0),
  );
  for (const { change, keepsOne } of rules.filter((one) => one.change < 0)) {
    const spare = Math.max(0, bill.mana.generic + bill.mana.pips.length - 1);
    bill = changeCost(bill, [{ change: keepsOne ? Math.max(change, -spare) : change }]);
  }
  bill = changeCost(bill, own);
  const isNew = powerUp && source.arrivedOn === game.state.turn.number;
  return isNew ? changeCost(bill, [{ change: -1, mana: characteristicsOf(game, source).manaCost }], true) : bill;
}

/** A free ability could otherwise pile up until every command was slow. */
const MOST_PILED_UP = 250;

function hasPiledUp({ state: { stack, changes } }: Game, { id }: GameObject): boolean {
  if (stack.length + changes.length < MOST_PILED_UP) return false;
  const waiting = stack.filter((one) => one.stack?.context.self === id);
  return waiting.length + changes.filter(({ context }) => context.self === id).length >= MOST_PILED_UP;
}

/** Everything but costs and targets (602.5). */
export function mayActivate(game: Game, player: PlayerId, object: GameObject, ability: ActivatedAbility): boolean {
  if ((ability.zone ?? "battlefield") !== object.zone) return false;
  for (const { kind } of ability.costs) {
    if (kind === "tapSelf" && (object.tapped || isTooNewToTap(game, object))) return false;
  }
  if ((ability.sorcerySpeed || isLoyaltyAbility(ability)) && !hasSorceryTiming(game, player)) return false;
  if (activationsLeft(game, object, ability) <= 0) return false;
  if (!ability.mana && (isSplitSecond(game) || hasPiledUp(game, object))) return false;
  for (const { rule } of rulesOn(game, object.id, "cantActivate")) if (!(rule.exceptMana && ability.mana)) return false;
  return !ability.condition || holds(game, ability.condition, contextOf(object.id, player));
}
