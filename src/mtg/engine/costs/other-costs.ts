import { BOUND, type Cost, type CostAction, type Selection } from "../../abilities/index.ts";
import {
  characteristicsOf,
  controllerOf,
  hasType,
  isUnder,
  objectHas,
  permanentsOf,
  rulesOn,
} from "../layers/index.ts";
import { hasManaAbility } from "../mana/sources.ts";
import { amountOf, dependsOnSecrets, entitiesOf, statisticOf } from "../select/index.ts";
import { withBindings, type Context } from "../state/context.ts";
import type { Game } from "../state/game.ts";
import type { GameObject } from "../state/object.ts";
import { NONE } from "../state/shapes.ts";
import { isPlayer, type Entity } from "../state/vocabulary.ts";
import { changeCost, type Bill, type OtherCost } from "./bill.ts";

/** How one cost other than mana can be paid. */
export interface Settlement {
  readonly cost: OtherCost;
  /** What it is paid with. */
  readonly entities: readonly Entity[];
  /** What paying does to them, which other costs then cannot also do. */
  readonly uses?: "tap" | "untap" | "leave";
  /** Set when the payer picks the entities. */
  readonly choice?: {
    readonly from: readonly Entity[];
    readonly min: number;
    readonly max: number;
    readonly random?: boolean;
    readonly isEnough?: (picked: readonly Entity[]) => boolean;
  };
}

/** Whether any of its candidates would do as well as the ones that it names. */
export function isOpen({ choice, cost, entities }: Settlement): boolean {
  if (!choice || choice.isEnough || (cost.kind === "action" && cost.discount)) return false;
  return entities.length > 0 && choice.from.length > entities.length;
}

/** 302.6. */
export function isSummoningSick(game: Game, object: GameObject): boolean {
  return object.summoningSick && hasType(game, object, "Creature") && !objectHas(game, object, "haste");
}

export function isTooNewToTap(game: Game, object: GameObject): boolean {
  return isSummoningSick(game, object) && !isUnder(game, object.id, "activatesWithHaste");
}

function selectionOf(action: Exclude<CostAction, { kind: "mill" }>): Selection {
  if (action.kind === "addCounters") return action.on;
  return action.kind === "removeCounters" ? action.from : action.what;
}

function canUndergo(game: Game, entity: Entity, action: CostAction, context: Context): boolean {
  if (!game.exists(entity)) return false;
  if (action.kind === "removeCounters") {
    const { counters } = isPlayer(entity) ? game.player(entity) : game.object(entity);
    return (counters[action.counter] ?? 0) >= amountOf(game, action.amount, context);
  }
  const object = game.current(entity);
  if (!object) return action.kind === "addCounters";
  const inPlay = object.zone === "battlefield";
  if (action.kind === "sacrifice")
    return inPlay && controllerOf(game, object) === context.you && !isUnder(game, entity, "cantBeSacrificed");
  if (action.kind === "tap" || action.kind === "untap") return inPlay && object.tapped === (action.kind === "untap");
  return action.kind !== "discard" || object.zone === "hand";
}

/** So many of them, with mana sources last, so that the first picks most often leave the mana payable. */
function sparingMana(game: Game, entities: readonly Entity[], count: number): Entity[] {
  const [picked, sources]: [Entity[], Entity[]] = [[], []];
  for (const entity of entities) {
    if (picked.length >= count) return picked;
    const object = game.current(entity);
    (object?.zone === "battlefield" && !object.tapped && hasManaAbility(game, object) ? sources : picked).push(entity);
  }
  return picked.concat(sources).slice(0, count);
}

/** A choice of any number of things that add up to at least `needed`, starting from the fewest that do. */
function reaching(
  from: readonly Entity[],
  sizeOf: (entity: Entity) => number,
  needed: number,
): Pick<Settlement, "entities" | "choice"> | undefined {
  const isEnough = (picked: readonly Entity[]): boolean => picked.reduce((sum, id) => sum + sizeOf(id), 0) >= needed;
  const entities: Entity[] = [];
  for (const id of from.toSorted((a, b) => sizeOf(b) - sizeOf(a))) if (!isEnough(entities)) entities.push(id);
  return isEnough(entities)
    ? { entities, choice: { from, min: Math.min(1, needed), max: from.length, isEnough } }
    : undefined;
}

/** The bill less what its settlements take off, as with emerge. */
export function discounted(game: Game, bill: Bill, settlements: readonly Settlement[]): Bill {
  if (!settlements.some(({ cost }) => cost.kind === "action" && cost.discount)) return bill;
  const changes = settlements.flatMap(({ cost, entities }) => {
    const statistic = cost.kind === "action" && cost.discount;
    return statistic ? entities.map((entity) => ({ change: -Math.max(0, statisticOf(game, entity, statistic)) })) : [];
  });
  return changeCost(bill, changes);
}

type IsTaken = (entity: Entity, uses: Settlement["uses"]) => boolean;

function settleAction(
  game: Game,
  cost: Extract<OtherCost, { kind: "action" }>,
  context: Context,
  isTaken: IsTaken,
): Settlement | undefined {
  const { action } = cost;
  if (action.kind === "mill") {
    return game.player(context.you).library.length >= amountOf(game, action.count, context)
      ? { cost, entities: [] }
      : undefined;
  }
  const leaves = action.kind === "sacrifice" || action.kind === "discard" || action.kind === "move";
  const uses = action.kind === "tap" || action.kind === "untap" ? action.kind : leaves ? "leave" : undefined;
  const isUsable = (entity: Entity): boolean => !isTaken(entity, uses) && canUndergo(game, entity, action, context);
  const selection = selectionOf(action);
  if (selection.kind !== "choice") {
    const named = entitiesOf(game, selection, context);
    if (selection.kind === "all") return { cost, entities: named.filter(isUsable), uses };
    const wanted = selection.kind === "libraryTop" ? amountOf(game, selection.count, context) : 1;
    return named.length >= wanted && named.every(isUsable) ? { cost, entities: named, uses } : undefined;
  }
  const choosing = withBindings(context, { [BOUND.chooser]: { entities: [context.you] } });
  const from = entitiesOf(game, selection.from, choosing).filter(isUsable);
  const max = selection.count === "any" ? from.length : amountOf(game, selection.count, context);
  const min = selection.count === "any" || selection.upTo ? 0 : max;
  if (from.length < min) return undefined;
  const choice = { from, min, max, random: selection.random };
  const { total, discount } = cost;
  const statistic = total?.statistic ?? discount;
  if (!statistic) return { cost, entities: sparingMana(game, from, min), uses, choice };
  const sizeOf = (entity: Entity): number => statisticOf(game, entity, statistic);
  if (!total) return { cost, entities: from.toSorted((a, b) => sizeOf(b) - sizeOf(a)).slice(0, max), uses, choice };
  const enough = reaching(from, sizeOf, amountOf(game, total.atLeast, context));
  return enough && { cost, uses, ...enough };
}

function settleCrew(
  game: Game,
  cost: Extract<OtherCost, { kind: "crew" }>,
  context: Context,
  isTaken: IsTaken,
): Settlement | undefined {
  const powerOf = (id: Entity): number =>
    rulesOn(game, id, "crewBonus").reduce(
      (sum, { rule }) => sum + rule.amount,
      characteristicsOf(game, game.object(id)).power ?? 0,
    );
  const from = permanentsOf(game, context.you)
    .filter(
      (one) => one.id !== context.self && !one.tapped && hasType(game, one, "Creature") && !isTaken(one.id, "tap"),
    )
    .map(({ id }) => id);
  const enough = reaching(from, powerOf, cost.power);
  return enough && { cost, uses: "tap", ...enough };
}

function settle(game: Game, cost: OtherCost, context: Context, isTaken: IsTaken): Settlement | undefined {
  const self = game.current(context.self);
  switch (cost.kind) {
    case "tapSelf":
    case "untapSelf": {
      const ready = self?.zone === "battlefield" && self.tapped === (cost.kind === "untapSelf");
      const uses = cost.kind === "tapSelf" ? "tap" : "untap";
      return ready && !isTooNewToTap(game, self) && !isTaken(self.id, uses)
        ? { cost, entities: [self.id], uses }
        : undefined;
    }
    case "life":
      return { cost, entities: [] };
    case "exertSelf":
    case "unattachSelf":
      return self?.zone === "battlefield" && (cost.kind === "exertSelf" || self.attachedTo !== undefined)
        ? { cost, entities: [self.id] }
        : undefined;
    case "either":
      // `plainBills` decides these first.
      return undefined;
    case "loyalty":
      return (self?.counters.loyalty ?? 0) + amountOf(game, cost.change, context) >= 0
        ? { cost, entities: [] }
        : undefined;
    case "crew":
      return settleCrew(game, cost, context, isTaken);
    case "action":
      return settleAction(game, cost, context, isTaken);
  }
}

export function lifeCostOf(game: Game, { costs, context }: Bill): number {
  let life = 0;
  for (const cost of costs) if (cost.kind === "life") life += amountOf(game, cost.amount, context);
  return life;
}

/** 119.4: any player can pay 0 life. */
export function hasLifeFor(game: Game, bill: Bill, more = 0): boolean {
  return lifeCostOf(game, bill) + more <= Math.max(0, game.player(bill.context.you).life);
}

/** Whether paying takes hidden cards of some sort, so that skipping a question about it would tell on them. */
export function restsOnSecrets(game: Game, costs: readonly Cost[], context: Context): boolean {
  return costs.some((cost) => {
    const selection = cost.kind === "action" && cost.action.kind !== "mill" ? selectionOf(cost.action) : undefined;
    return selection?.kind === "choice" && dependsOnSecrets(game, selection.from, context);
  });
}

function involvesChoice(cost: OtherCost): boolean {
  if (cost.kind !== "action") return cost.kind === "crew";
  return cost.action.kind !== "mill" && selectionOf(cost.action).kind === "choice";
}

/**
 * One way to pay each cost other than mana, with those that leave no choice first. `decided` holds the settlements
 * that are fixed already. A choice takes the first that will do, and with `apart` the later choices leave those alone.
 */
function settleAll(game: Game, bill: Bill, decided: readonly Settlement[], apart: boolean): Settlement[] | undefined {
  const { costs, context, spell, reserved = NONE } = bill;
  const card = spell === undefined ? undefined : game.find(spell)?.was;
  const settlements = decided.slice();
  const isFixed = (one: Settlement, place: number): boolean => apart || place < decided.length || !isOpen(one);
  const isTaken: IsTaken = (entity, uses) =>
    entity === card ||
    (uses !== undefined &&
      (settlements.some((one, place) => one.uses === uses && one.entities.includes(entity) && isFixed(one, place)) ||
        reserved.some((one) => (one.uses === uses || uses === "leave") && one.entities.includes(entity))));
  const isInOrder = costs.length < 2 || !costs.some(involvesChoice);
  const inOrder = isInOrder
    ? costs
    : costs.filter((cost) => !involvesChoice(cost)).concat(costs.filter(involvesChoice));
  for (const cost of decided.length > 0 ? inOrder.slice(decided.length) : inOrder) {
    const settlement = settle(game, cost, context, isTaken);
    if (!settlement) return undefined;
    settlements.push(settlement);
  }
  return settlements;
}

/** The first way to pay all the costs other than mana that comes to hand. */
export function planOtherCosts(game: Game, bill: Bill, decided: readonly Settlement[] = []): Settlement[] | undefined {
  return hasLifeFor(game, bill) ? settleAll(game, bill, decided, true) : undefined;
}

/** A settlement for each cost other than mana, with all of its candidates. Two of them may name the same one. */
export function settleEach(game: Game, bill: Bill, decided: readonly Settlement[] = []): Settlement[] | undefined {
  return settleAll(game, bill, decided, false);
}
