import type { Cost, CostAction } from "../../abilities/index.ts";
import { adjustCounters } from "../actions/counters.ts";
import { addCounters, emitAll, loseLife, mention, tap, unattach, untap } from "../actions/index.ts";
import { exert } from "../actions/permanents.ts";
import { acknowledge, Cancelled, chooseEntities, chooseOne, confirm } from "../decisions/ask.ts";
import { perform } from "../effects/index.ts";
import { canAffordMana, isPlainlyUnaffordable, resettle } from "../mana/afford.ts";
import type { PaymentAsking } from "../mana/consent.ts";
import { sizeOf } from "../mana/cost.ts";
import { payMana, takeFromPool } from "../mana/pay-mana.ts";
import { raritiesOf } from "../mana/sources.ts";
import { amountOf } from "../select/index.ts";
import { reversibly } from "../state/checkpoint.ts";
import type { Context } from "../state/context.ts";
import type { Game, Process } from "../state/game.ts";
import { shuffled } from "../state/random.ts";
import { NONE } from "../state/shapes.ts";
import type { Mana } from "../state/state.ts";
import type { Entity, ManaKind, PlayerId } from "../state/vocabulary.ts";
import { billOf, plainBills, type Bill } from "./bill.ts";
import { describeCosts, verbOf } from "./describe.ts";
import {
  discounted,
  hasLifeFor,
  isOpen,
  planOtherCosts,
  restsOnSecrets,
  settleEach,
  type Settlement,
} from "./other-costs.ts";

/** The binding through which a cost's effect is told what was picked. */
const PAID_WITH = "paidWith";

/** The choices that a larger payment has made for the cost of a mana ability. */
export interface PlannedCost {
  /** Its place among the `plainBills`. */
  readonly option: number;
  readonly mana: readonly Mana[];
  /** What pays the settlement in that place. */
  readonly picked: (settlement: number) => readonly Entity[] | undefined;
}

export interface PaymentOptions {
  readonly byHand?: boolean;
  /** The player picks among the mana in their pool, as they do when paying by hand. */
  readonly picksMana?: boolean;
  readonly cancellable?: boolean;
  readonly reserved?: Bill["reserved"];
  readonly planned?: PlannedCost;
}

/** A way to pay each cost other than mana that leaves the mana payable, if there is one. */
function settlementsFor(game: Game, bill: Bill, decided: readonly Settlement[]): readonly Settlement[] | undefined {
  const first = planOtherCosts(game, bill, decided);
  if (first && canAffordMana(game, discounted(game, bill, first), first)) return first;
  if (first ? !first.some(({ choice }) => choice) : bill.costs.length < 2) return undefined;
  const each = settleEach(game, bill, decided);
  return each?.slice(decided.length).some(isOpen)
    ? resettle(game, discounted(game, bill, each), each, decided.length)
    : undefined;
}

/** Whether the bill can be paid. It is also true when the payer gave up its search, so that the player may try. */
export function canPay(game: Game, bill: Bill, decided: readonly Settlement[] = NONE): boolean {
  if (bill.costs.length === 0) return canAffordMana(game, bill, decided);
  if (isPlainlyUnaffordable(game, bill)) return false;
  if (!bill.costs.some(({ kind }) => kind === "either")) return settlementsFor(game, bill, decided) !== undefined;
  return plainBills(game, bill).some(({ bill: plain }) => settlementsFor(game, plain, decided) !== undefined);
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

function* decide(game: Game, bill: Bill, asking: PaymentAsking): Process<Settlement[]> {
  const decided: Settlement[] = [];
  while (decided.length < bill.costs.length) {
    const plain = settleEach(game, bill, decided)?.[decided.length];
    const next = plain?.choice ? settlementsFor(game, bill, decided)?.[decided.length] : plain;
    if (!next) throw new Cancelled();
    const { choice, cost } = next;
    if (!choice || choice.random) {
      decided.push(next);
      continue;
    }
    const objection = (entities: readonly Entity[]): string | undefined => {
      if (choice.isEnough && !choice.isEnough(entities)) return "Their total is too low.";
      const payable = canPay(game, bill, [...decided, { ...next, entities }]);
      return payable ? undefined : "The rest of the cost could not then be paid.";
    };
    const prompt = `Choose what to ${cost.kind === "action" ? verbOf(cost.action) : "tap"}`;
    const { min, max, from } = choice;
    // Not asking would tell the table how many cards in the hand fit.
    const always = restsOnSecrets(game, [cost], bill.context);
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
      const picked = choice?.random
        ? shuffled(
            game.state.random,
            choice.from.filter((entity) => game.exists(entity)),
          ).slice(0, choice.max)
        : entities;
      return yield* payAction(game, cost.action, picked, context);
    }
  }
}

function settleAsPlanned(game: Game, stated: Bill, { option, picked }: PlannedCost): Settlement[] {
  const bill = plainBills(game, stated)[option]?.bill;
  const settlements = bill && settleEach(game, bill);
  if (!settlements) throw new Cancelled();
  return settlements.map((one, place) => (one.choice ? { ...one, entities: picked(place) ?? one.entities } : one));
}

/** Pays the whole bill, or throws `Cancelled`. Gives the mana that was spent. */
export function* pay(game: Game, stated: Bill, options: PaymentOptions = {}): Process<ManaKind[]> {
  const { context } = stated;
  const { planned, reserved, cancellable } = options;
  const asking = {
    player: context.you,
    purpose: "payment",
    source: stated.spell ?? context.self,
    cancellable,
  } as const;
  const bill = planned ? stated : yield* choosePlainBill(game, reserved ? { ...stated, reserved } : stated, asking);
  const settlements = planned ? settleAsPlanned(game, bill, planned) : yield* decide(game, bill, asking);
  const spent = planned
    ? takeFromPool(game, bill, planned.mana)
    : yield* payMana(game, discounted(game, bill, settlements), settlements, asking, options);
  const isGone = ({ entities }: Settlement): boolean => entities.some((entity) => !game.exists(entity));
  if (settlements.some(isGone) || !hasLifeFor(game, bill)) throw new Cancelled();
  // Counters come off a permanent, and it is tapped, before it is sacrificed.
  for (const one of settlements) if (one.uses !== "leave") yield* payOther(game, one, context);
  for (const one of settlements) if (one.uses === "leave") yield* payOther(game, one, context);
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
    const mightHoldMana = raritiesOf(game).inHand && sizeOf(bill.mana) > 0 && game.player(player).hand.length > 0;
    if (mightHoldMana || /"hand"/.test(JSON.stringify(costs)))
      yield* acknowledge(game, { ...asking, purpose: "payment" }, "No");
    return false;
  }
  if (!(yield* confirm(game, { ...asking, purpose: "payment" }))) return false;
  return yield* reversibly(game, player, pay(game, bill, { cancellable: true }));
}
