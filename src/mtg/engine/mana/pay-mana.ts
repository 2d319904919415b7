import { loseLife, mention, moveObjects, tap } from "../actions/index.ts";
import { activateManaAbility, activationsOf } from "../casting/activate.ts";
import { activationCost } from "../casting/activation-rules.ts";
import type { Bill } from "../costs/bill.ts";
import { hasLifeFor, type Settlement } from "../costs/other-costs.ts";
import { canPay, type PaymentOptions } from "../costs/pay.ts";
import { Cancelled, choose, chooseOne, optionFor } from "../decisions/ask.ts";
import { objectHas } from "../layers/index.ts";
import { contextOf } from "../state/context.ts";
import type { Game, Process } from "../state/game.ts";
import type { Mana } from "../state/state.ts";
import type { ManaKind, ObjectId } from "../state/vocabulary.ts";
import { lifePipCounts } from "./afford.ts";
import { choosePicks, consents, type PaymentAsking } from "./consent.ts";
import { formatCost, sizeOf, type ManaCost } from "./cost.ts";
import { treeTest } from "./forecast.ts";
import { helpersFor, type Helper } from "./helpers.ts";
import { matchUnits, type Unit } from "./matching.ts";
import { bestPlan, findPlan } from "./planner.ts";
import { worksInPayment } from "./sources.ts";
import { paymentOf, takeSteps, type Payment } from "./steps.ts";
import { allows, maskOfMana, reluctanceToSpend, type Terms } from "./task.ts";
import { afterSpending } from "./triggers.ts";

/** A payment is planned again at most this often when the game turns out otherwise than was foreseen. */
const MOST_PLANS = 3;

/** Asks about the parts of a payment that are more than a matter of which land to tap. */
function* agreeTerms(
  game: Game,
  bill: Bill,
  settlements: readonly Settlement[],
  asking: PaymentAsking,
): Process<Terms> {
  const counts = lifePipCounts(game, bill);
  const possible =
    counts.length > 1 ? counts.filter((lifePips) => findPlan(game, bill, { settlements, lifePips })) : counts;
  if (possible.length === 0) throw new Cancelled();
  let [lifePips = 0] = possible;
  if (possible.length > 1) {
    const prompt = `Pay ${formatCost(bill.mana)}: how much life for Phyrexian mana?`;
    lifePips = yield* chooseOne(game, { ...asking, prompt }, possible, (count) => `${count * 2} life`);
  }
  const candidates = helpersFor(game, bill, settlements);
  if (candidates.length === 0) return { settlements, lifePips, helpers: [] };

  const plan = bestPlan(game, bill, { settlements, lifePips });
  if (!plan) throw new Cancelled();
  const needed = plan === "unsure" ? [] : paymentOf(game, plan).helpers.map(({ object }) => object);
  const helpers = yield* choose(
    game,
    {
      ...asking,
      prompt: `Choose what helps to pay ${formatCost(bill.mana)}`,
      min: 0,
      max: bill.waterbend || sizeOf(bill.mana) + bill.mana.pips.filter((pip) => pip.orTwo).length,
      suggested: candidates.filter(({ object }) => needed.includes(object)),
      objection: (picked) =>
        findPlan(game, bill, { settlements, lifePips, helpers: picked }) ? undefined : "The rest could not be paid.",
    },
    candidates,
    ({ object }) => optionFor(game, object.id, asking.player),
  );
  return { settlements, lifePips, helpers };
}

/** Such an ability cannot be reversed (733.1), so it is kept out of a payment that may yet be abandoned. */
const touchesLibrary = treeTest(/"(draw|mill|scry|surveil|shuffle|libraryTop)"/);

function* activateByHand(game: Game, bill: Bill, { settlements, helpers = [] }: Terms, asking: PaymentAsking): Process {
  const { player } = asking;
  const helping = helpers.map(({ object, by }): Settlement => ({
    cost: { kind: "tapSelf" },
    entities: [object.id],
    uses: by === "tapping" ? "tap" : "leave",
  }));
  const reserved = [...settlements, ...helping].filter(({ entities }) => entities.length > 0);
  for (;;) {
    const abilities = activationsOf(game, player).filter(
      ({ ability, object }) =>
        worksInPayment(ability) &&
        !touchesLibrary(ability) &&
        (reserved.length === 0 ||
          canPay(game, { ...activationCost(game, ability, contextOf(object.id, player)), reserved })),
    );
    const prompt = `Pay ${formatCost(bill.mana)}`;
    const [picked] = yield* choose(game, { ...asking, prompt, min: 1, max: 1 }, [undefined, ...abilities], (one) =>
      one
        ? { label: `${mention(game, one.object.id).name}: ${one.ability.text}`, entity: one.object.id }
        : { label: "Pay now, tapping whatever else is needed" },
    );
    if (!picked) return;
    yield* activateManaAbility(game, player, picked.object, picked.ability, { reserved, picksMana: true });
  }
}

export function takeFromPool(game: Game, bill: Bill, spent: readonly Mana[]): ManaKind[] {
  const player = game.player(bill.context.you);
  player.pool = player.pool.filter((mana) => !spent.includes(mana));
  game.changedOnly("mana");
  if (bill.spell !== undefined) afterSpending(game, bill.spell, spent);
  return spent.map(({ kind }) => kind);
}

function poolUnits(game: Game, bill: Bill): Unit<Mana>[] {
  return game
    .player(bill.context.you)
    .pool.filter(({ only }) => !only || allows(game, only, bill))
    .map((mana) => ({
      mask: maskOfMana(mana),
      origin: mana,
      place: 0,
      reluctance: reluctanceToSpend(mana),
      stage: 0,
      pays: undefined,
    }));
}

/** Pays from the pool, if it can. With `asking`, the player picks among different mana. */
function* spendPool(game: Game, bill: Bill, cost: ManaCost, asking?: PaymentAsking): Process<ManaKind[] | undefined> {
  const units = poolUnits(game, bill);
  let spent: readonly Unit<Mana>[] | undefined = matchUnits(units, [cost])?.map(({ unit }) => unit);
  if (!spent) return undefined;
  if (asking && new Set(units.map(({ mask }) => mask)).size > 1) {
    const choosing = {
      ...asking,
      prompt: `Choose the mana that pays ${formatCost(cost)}`,
      min: spent.length,
      max: spent.length,
    };
    const objection = (picked: readonly Unit<Mana>[]): string | undefined =>
      matchUnits(picked, [cost]) ? undefined : "That mana does not pay the cost.";
    spent = yield* choose(game, { ...choosing, suggested: spent, objection }, units, ({ origin }) => ({
      label: `{${origin.kind}}${origin.snow ? " (snow)" : ""}`,
    }));
  }
  return takeFromPool(
    game,
    bill,
    spent.map(({ origin }) => origin),
  );
}

function* useHelpers(game: Game, bill: Bill, { helpers }: Payment): Process {
  const idsOf = (by: Helper["by"]): ObjectId[] => helpers.filter((one) => one.by === by).map(({ object }) => object.id);
  tap(game, idsOf("tapping"));
  const spell = game.find(bill.spell ?? -1);
  if (spell?.cast && objectHas(game, spell, "convoke")) spell.cast.convokedBy = idsOf("tapping");
  yield* moveObjects(
    game,
    idsOf("exiling").map((object) => ({ object, to: "exile", exiledBy: bill.spell })),
  );
}

/** Activates mana abilities and pays the bill's mana (601.2g, 601.2h). Gives the mana that was spent. */
export function* payMana(
  game: Game,
  bill: Bill,
  settlements: readonly Settlement[],
  asking: PaymentAsking,
  options: PaymentOptions,
): Process<ManaKind[]> {
  if (sizeOf(bill.mana) === 0) return [];
  const terms = yield* agreeTerms(game, bill, settlements, asking);
  let [byHand, plans] = [options.byHand ?? false, 0];
  let canAbandon = asking;
  const committed = { player: asking.player, purpose: asking.purpose, source: asking.source, cancellable: false };
  while (plans < MOST_PLANS) {
    if (byHand) yield* activateByHand(game, bill, terms, canAbandon);
    const plan = bestPlan(game, bill, terms);
    if (!plan || (plan === "unsure" && byHand)) break;
    const payment = plan === "unsure" ? undefined : paymentOf(game, plan);
    if (!payment || !(yield* consents(game, bill, payment, canAbandon))) {
      byHand = true;
      continue;
    }
    yield* choosePicks(game, payment, settlements, canAbandon);
    plans++;
    canAbandon = committed;
    if (!(yield* takeSteps(game, asking.player, payment.steps))) continue;
    const spent = yield* spendPool(game, bill, payment.cost, byHand || options.picksMana ? canAbandon : undefined);
    if (!spent) continue;
    if (!hasLifeFor(game, bill, terms.lifePips * 2)) break;
    if (payment.helpers.length > 0) yield* useHelpers(game, bill, payment);
    if (terms.lifePips > 0) {
      const lifePaid = yield* loseLife(game, asking.player, terms.lifePips * 2);
      Object.assign(game.find(bill.spell ?? -1)?.cast ?? {}, { lifePaid });
    }
    return spent;
  }
  throw new Cancelled();
}
