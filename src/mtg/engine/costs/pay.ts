import type { Cost, CostAction } from "../../abilities/index.ts";
import { adjustCounters } from "../actions/counters.ts";
import { addCounters, emitAll, loseLife, mention, tap, unattach, untap } from "../actions/index.ts";
import { exert } from "../actions/permanents.ts";
import { acknowledge, Cancelled, chooseEntities, chooseOne, confirm } from "../decisions/ask.ts";
import { perform } from "../effects/index.ts";
import { canAffordMana } from "../mana/afford.ts";
import { payMana, spendPlanned, type PaymentAsking } from "../mana/pay-mana.ts";
import { amountOf } from "../select/index.ts";
import { reversibly } from "../state/checkpoint.ts";
import type { Context } from "../state/context.ts";
import type { Game, Process } from "../state/game.ts";
import { shuffled } from "../state/random.ts";
import type { Entity, ManaKind, PlayerId } from "../state/vocabulary.ts";
import { billOf, plainBills, type Bill } from "./bill.ts";
import { describeCosts, verbOf } from "./describe.ts";
import { discounted, planOtherCosts, type Settlement } from "./other-costs.ts";

/** The binding through which a cost's effect is told what was picked. */
const PAID_WITH = "paidWith";

export interface PaymentOptions {
  readonly byHand?: boolean;
  readonly cancellable?: boolean;
  /** Objects that a larger payment needs for something else. */
  readonly reserved?: readonly Entity[];
  /** The mana that a larger payment has put in the pool for this one. */
  readonly spend?: readonly ManaKind[];
}

export function canPay(game: Game, bill: Bill, decided: readonly Settlement[] = []): boolean {
  if (bill.costs.length === 0) return canAffordMana(game, bill, decided);
  return plainBills(game, bill).some(({ bill: plain }) => {
    const settlements = planOtherCosts(game, plain, [], decided);
    return settlements !== undefined && canAffordMana(game, discounted(game, plain, settlements), settlements);
  });
}

function* choosePlainBill(game: Game, bill: Bill, asking: PaymentAsking): Process<Bill> {
  if (!bill.costs.some(({ kind }) => kind === "either")) return bill;
  const payable = plainBills(game, bill).filter((plain) => canPay(game, plain.bill));
  if (payable.length === 0) throw new Cancelled();
  const prompt = "Choose how to pay";
  return (yield* chooseOne(game, { ...asking, prompt }, payable, ({ picked }) =>
    describeCosts(game, picked, bill.context),
  )).bill;
}

function* decide(game: Game, bill: Bill, asking: PaymentAsking, options: PaymentOptions): Process<Settlement[]> {
  const decided: Settlement[] = [];
  while (decided.length < bill.costs.length) {
    const next = planOtherCosts(game, bill, options.reserved, decided)?.[decided.length];
    if (!next) throw new Cancelled();
    const { choice, cost } = next;
    if (!choice || choice.random) {
      decided.push(next);
      continue;
    }
    const objection = (entities: readonly Entity[]): string | undefined => {
      if (choice.isEnough && !choice.isEnough(entities)) return "Their total is too low.";
      const payable = options.spend || canPay(game, bill, [...decided, { ...next, entities }]);
      return payable ? undefined : "The rest of the cost could not then be paid.";
    };
    const prompt = `Choose what to ${cost.kind === "action" ? verbOf(cost.action) : "tap"}`;
    const { min, max, from } = choice;
    // Not asking would tell the table how many cards in the hand fit.
    const always = cost.kind === "action" && max > 0 && JSON.stringify(cost.action).includes('"hand"]');
    const choosing = {
      ...asking,
      purpose: "lose",
      prompt,
      min,
      max,
      objection,
      suggested: next.entities,
      always,
    } as const;
    decided.push({ ...next, entities: yield* chooseEntities(game, choosing, from) });
  }
  return decided;
}

function* payAction(game: Game, action: CostAction, entities: readonly Entity[], context: Context): Process {
  const picked = { kind: "bound", name: PAID_WITH } as const;
  if (action.kind === "addCounters") {
    const amount = action.amount === "share" ? 1 : amountOf(game, action.amount, context);
    for (const entity of entities) yield* addCounters(game, entity, action.counter, amount, false);
    return;
  }
  context.bindings[PAID_WITH] = { entities };
  if (action.kind === "mill") yield* perform(game, action, context);
  else
    yield* perform(
      game,
      action.kind === "removeCounters" ? { ...action, from: picked } : { ...action, what: picked },
      context,
    );
}

function* payOther(game: Game, { cost, entities, choice }: Settlement, context: Context): Process<unknown> {
  switch (cost.kind) {
    case "tapSelf":
      return tap(game, entities);
    case "crew": {
      const deed =
        game.find(context.stackObject ?? context.self)?.stack?.ability?.keyword === "crew" ? "crews" : "saddles";
      const other = mention(game, context.self);
      emitAll(
        game,
        entities.map((id) => ({ type: "did", deed, player: context.you, subject: mention(game, id), other })),
      );
      return tap(game, entities);
    }
    case "untapSelf":
      return untap(game, entities);
    case "exertSelf":
      return exert(game, context.self);
    case "unattachSelf":
      return unattach(game, context.self);
    case "either":
      throw new Error("A choice of costs was not decided before paying.");
    case "life":
      return yield* loseLife(game, context.you, amountOf(game, cost.amount, context));
    case "loyalty": {
      const change = amountOf(game, cost.change, context);
      return change > 0
        ? yield* addCounters(game, context.self, "loyalty", change, false)
        : adjustCounters(game, context.self, "loyalty", change);
    }
    case "action": {
      const picked = choice?.random ? shuffled(game.state.random, choice.from).slice(0, choice.max) : entities;
      return yield* payAction(game, cost.action, picked, context);
    }
  }
}

/** Pays the whole bill, or throws `Cancelled`. Gives the mana that was spent. */
export function* pay(game: Game, stated: Bill, options: PaymentOptions = {}): Process<ManaKind[]> {
  const { context } = stated;
  const source = stated.spell ?? context.self;
  const asking = { player: context.you, purpose: "payment", source, cancellable: options.cancellable } as const;
  const bill = yield* choosePlainBill(game, stated, asking);
  const settlements = yield* decide(game, bill, asking, options);
  const spent = options.spend
    ? spendPlanned(game, bill, options.spend)
    : yield* payMana(game, discounted(game, bill, settlements), settlements, asking, options.byHand ?? false);
  if (settlements.some(({ entities }) => entities.some((entity) => !game.exists(entity)))) throw new Cancelled();
  // Counters come off a permanent, and it is tapped, before it is sacrificed.
  const inOrder = settlements.toSorted((a, b) => Number(a.uses === "leave") - Number(b.uses === "leave"));
  for (const settlement of inOrder) yield* payOther(game, settlement, context);
  return spent;
}

/** Asks `player` whether to pay, if they can, and has them pay (118.12). */
export function* offerPayment(
  game: Game,
  player: PlayerId,
  costs: readonly Cost[],
  context: Context,
): Process<boolean> {
  const bill = billOf(game, costs, { ...context, you: player });
  if (!game.exists(player)) return false;
  const asking = { player, prompt: `Pay ${describeCosts(game, costs, bill.context)}?`, source: context.self };
  if (!canPay(game, bill)) {
    // Skipping the question would tell the table that the hand holds nothing to pay with.
    if (/"hand"/.test(JSON.stringify(costs))) yield* acknowledge(game, { ...asking, purpose: "payment" }, "No");
    return false;
  }
  if (!(yield* confirm(game, { ...asking, purpose: "payment" }))) return false;
  return yield* reversibly(game, player, pay(game, bill));
}
