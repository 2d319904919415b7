import { sizeOf, unionOf } from "./cost.ts";
import type { Assignment, Unit } from "./matching.ts";
import { amountHeld, type Need } from "./needs.ts";
import type { Drop, Offer, Origin, Provider, Task, Use } from "./task.ts";

/** A use that takes nothing from anything else, so that its mana can be counted on and left to the matching. */
export interface Ready {
  readonly use: Use;
  readonly drops: readonly Drop[];
  readonly units: readonly Unit<Origin>[];
  /** The most that any of its offers does. */
  readonly harm: number;
  /** Its provider can do nothing else, and all of it does the same harm. */
  readonly whole: boolean;
}

export function leaves({ needs }: Offer): boolean {
  return needs.some(({ resource }) => resource === "leave");
}

/** Whether another cost could want what the offer takes from its own provider. */
export function competes(offer: Offer, { resource }: Need): boolean {
  if (offer.needs.some((own) => own.resource === resource) || resource === "tapped") return true;
  return leaves(offer) || (!offer.way && resource === "leave");
}

function isSelfContained({ game, needs }: Task, id: number, offer: Offer): boolean {
  if (sizeOf(offer.cost) > 0 || (offer.way && leaves(offer) && offer.way.nature.countsPermanents)) return false;
  for (const need of needs) {
    if (need.resource === "life" && offer.hurt > 0) return false;
    if (typeof need.from !== "string" && need.from.includes(id) && competes(offer, need)) return false;
  }
  return offer.needs.every(({ from, resource, amount }) => from === "self" && amountHeld(game, id, resource) >= amount);
}

function isOnce(offers: readonly Offer[]): boolean {
  const allTake = (resource: Need["resource"]): boolean =>
    offers.every(({ needs }) => needs.some((need) => need.resource === resource));
  return allTake("untapped") || allTake("leave");
}

/** Says which stages a drop may pay for, if that is not all of them. */
export type Limit = (drop: Drop) => Unit<Origin>["pays"];

export const BILL_ONLY: Limit = ({ paysBill }) => (paysBill ? undefined : () => false);

export function unitsOf(
  origin: Origin,
  drops: readonly Drop[],
  reluctance: number,
  stage: number,
  limit: Limit,
): Unit<Origin>[] {
  return drops.map((drop, place) => ({ mask: drop.mask, origin, place, reluctance, stage, pays: limit(drop) }));
}

function findReady(task: Task, { id, offers }: Provider): Ready | undefined {
  const usable = offers
    .filter((offer) => isSelfContained(task, id, offer) && offer.drops.every(({ paysBill }) => paysBill))
    .sort((a, b) => a.harm - b.harm || b.drops.length - a.drops.length || a.reluctance - b.reluctance);
  const [best] = usable;
  if (!best) return undefined;
  const used = best.drops.length === 1 ? usable.filter(({ drops }) => drops.length === 1) : [best];
  const harm = used.at(-1)?.harm ?? best.harm;
  const isOpenToAll = used.every(({ drops }) => drops.every(({ only, paysAbilities }) => !only && paysAbilities));
  const whole =
    used.length === offers.length && isOnce(used) && harm === best.harm && (isOpenToAll || used.length === 1);
  const mask = unionOf(used.map(({ drops }) => drops[0]?.mask ?? 0));
  const drops = used.length === 1 ? best.drops : [{ mask, paysBill: true, paysAbilities: true, only: undefined }];
  const use = { id, offers: used, picks: undefined };
  return { use, drops, units: unitsOf(use, drops, best.reluctance + used.length - 1, 0, BILL_ONLY), harm, whole };
}

const bareUses = new WeakMap<Provider, Ready | undefined>();

/** The most natural use of a provider by itself, if it has one. */
export function readyOf(task: Task, provider: Provider): Ready | undefined {
  const isNamed = ({ from }: Need): boolean => typeof from !== "string" && from.includes(provider.id);
  if (!provider.bare || task.needs.some(isNamed)) return findReady(task, provider);
  let ready = bareUses.get(provider);
  if (!ready) bareUses.set(provider, (ready = findReady(task, provider)));
  return ready;
}

/** The units that a payment has from its start. */
export function startingUnits({ given }: Task, ready: readonly Ready[], limit: Limit): Unit<Origin>[] {
  const all: Unit<Origin>[] = [];
  for (const { origin, drop, reluctance } of given) all.push(...unitsOf(origin, [drop], reluctance, 0, limit));
  for (const { drops, units } of ready) {
    for (const unit of units) {
      const drop = drops[unit.place];
      const pays = drop && limit(drop);
      all.push(pays ? { ...unit, pays } : unit);
    }
  }
  return all;
}

/** The ready uses that pay for something. Those that give up their source come last, since others may count it. */
export function usesAmong(ready: readonly Ready[], assignments: readonly Assignment<Origin>[]): Use[] {
  const [uses, last]: [Use[], Use[]] = [[], []];
  for (const { use } of ready) {
    if (assignments.some(({ unit }) => unit.origin === use)) (use.offers.some(leaves) ? last : uses).push(use);
  }
  return last.length > 0 ? uses.concat(last) : uses;
}
