import type { Bill } from "../costs/bill.ts";
import type { Game } from "../state/game.ts";
import type { Entity } from "../state/vocabulary.ts";
import { isBorrowed, lends } from "./arrange.ts";
import { plainCosts, type ManaCost } from "./cost.ts";
import { withEffort, withFreshEffort, type Effort, type Searched } from "./effort.ts";
import { HARM } from "./harm.ts";
import { matchUnits } from "./matching.ts";
import { choicesOf } from "./moves.ts";
import { amountHeld, candidatesOf, type Need } from "./needs.ts";
import { BILL_ONLY, competes, leaves, readyOf, startingUnits, usesAmong, type Ready } from "./ready.ts";
import { search } from "./search.ts";
import {
  closingOffer,
  distinctOffers,
  taskOf,
  type Offer,
  type Plan,
  type Provider,
  type Task,
  type Terms,
} from "./task.ts";

/** Whether the bill's other costs leave no choice, and can be met as things stand. */
function isSettled({ game, bill: { context }, needs }: Task): boolean {
  return needs.every((need) => {
    const candidates = candidatesOf(need, context.self, context.you);
    return (
      candidates.length === need.count && candidates.every((one) => amountHeld(game, one, need.resource) >= need.amount)
    );
  });
}

/** Pays with each source in its natural use, which needs no search. */
function matchReady(task: Task, ready: readonly Ready[], costs: readonly ManaCost[]): Plan | undefined {
  const units = startingUnits(task, ready, BILL_ONLY);
  for (const cost of costs) {
    const assignments = matchUnits(units, [cost]);
    if (assignments) return { cost, uses: usesAmong(ready, assignments), assignments };
  }
  return undefined;
}

/** The ready uses that no other move could get in the way of, or be hindered by. */
function uncontested(task: Task, providers: readonly Provider[], ready: readonly Ready[]): Ready[] {
  const offers = distinctOffers(providers);
  const lists = new Map<string, Need>();
  for (const { needs } of offers) {
    for (const need of needs)
      if (typeof need.from !== "string") lists.set(`${need.resource} ${need.from.join()}`, need);
  }
  const wanted = Array.from(lists.values(), (need) => ({ need, entities: new Set<Entity | string>(need.from) }));
  const paysLife = offers.some(({ needs }) => needs.some(({ resource }) => resource === "life"));
  const counts = offers.some(({ way }) => way?.nature.countsPermanents);
  const borrows = (): boolean =>
    providers.some(({ id, offers: own }) => own.some((offer) => isBorrowed(task, id, offer)));
  return ready.filter(({ use: { id, offers: own }, whole }) => {
    if (!whole || (own.some(leaves) && (counts || (lends(task, id) && borrows())))) return false;
    if (own.some(({ hurt }) => hurt !== 0) && (paysLife || task.needs.length > 0)) return false;
    return !wanted.some(({ need, entities }) => entities.has(id) && own.some((offer) => competes(offer, need)));
  });
}

/** With `lean`, sources that do harm are only brought in one at a time, as they are needed. */
function planWith(
  task: Task,
  providers: readonly Provider[],
  costs: readonly ManaCost[],
  lean: boolean,
  effort: Effort,
): Plan | undefined {
  const natural: Ready[] = [];
  for (const provider of providers) {
    const one = readyOf(task, provider);
    if (one) natural.push(one);
  }
  effort.left -= 20 * providers.length;
  const settled = isSettled(task);
  const isAll = settled && natural.length === providers.length && natural.every(({ whole }) => whole);
  const isHarmless = ({ harm }: Ready): boolean => harm === HARM.none;
  const plain = settled && (isAll || !lean || natural.every(isHarmless)) ? matchReady(task, natural, costs) : undefined;
  if (plain || isAll) return plain;

  const ready = uncontested(task, providers, lean ? natural.filter(isHarmless) : natural);
  const readyIds = new Set(ready.map(({ use }) => use.id));
  const others = providers.filter(({ id }) => !readyIds.has(id));
  if (task.needs.length > 0) others.push({ id: task.bill.context.you, offers: [closingOffer(task)], bare: false });
  const choices = choicesOf(task, others, lean, effort);
  for (const cost of costs) {
    const plan = effort.left < 0 ? undefined : search({ task, ready, choices, cost, effort }, lean);
    if (plan) return plan;
  }
  return undefined;
}

function planAny(task: Task, costs: readonly ManaCost[], effort: Effort): Plan | undefined {
  for (const { offers } of task.providers) effort.left -= 10 * offers.length;
  return planWith(task, task.providers, costs, false, effort);
}

/** Some way to pay the bill on these terms. "unsure" means that the search was cut short. */
export function findPlan(game: Game, bill: Bill, terms: Terms): Searched<Plan> {
  return withEffort(game, (effort) =>
    planAny(taskOf(game, bill, terms), plainCosts(bill.mana, terms.lifePips), effort),
  );
}

function upTo(provider: Provider, most: number): Provider {
  const { id, offers } = provider;
  const isAllowed = ({ harm }: Offer): boolean => harm <= most;
  return offers.every(isAllowed) ? provider : { id, offers: offers.filter(isAllowed), bare: false };
}

function leastHarmful(game: Game, bill: Bill, terms: Terms): Searched<Plan> {
  const task = taskOf(game, bill, terms);
  const costs = plainCosts(bill.mana, terms.lifePips);
  const best = withEffort(game, (effort) => {
    for (let most: number = HARM.none; most < Infinity;) {
      const providers: Provider[] = [];
      let next = Infinity;
      for (const provider of task.providers) {
        for (const { harm } of provider.offers) if (harm > most) next = Math.min(next, harm);
        const allowed = upTo(provider, most);
        if (allowed.offers.length > 0) providers.push(allowed);
      }
      const plan = planWith(task, providers, costs, true, effort);
      if (plan || effort.left < 0) return plan;
      most = next;
    }
    return undefined;
  });
  return best === "unsure" ? withEffort(game, (effort) => planAny(task, costs, effort)) : best;
}

/** Like `findPlan`, with the least harm that will do. The checks that came before it take nothing from its budget. */
export function bestPlan(game: Game, bill: Bill, terms: Terms): Searched<Plan> {
  return withFreshEffort(game, () => leastHarmful(game, bill, terms));
}
