import { sizeOf, unionOf } from "./cost.ts";
import type { Assignment, Unit } from "./matching.ts";
import { amountHeld, type Need } from "./needs.ts";
import type { Drop, Offer, Origin, Provider, Task, Use } from "./task.ts";
import { countsPermanents } from "./yields.ts";

/** A use that takes nothing from anything else, so that its mana can be counted on and left to the matching. */
export interface Ready {
  readonly use: Use;
  readonly drops: readonly Drop[];
  readonly reluctance: number;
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
  if (sizeOf(offer.cost) > 0 || (offer.way && leaves(offer) && countsPermanents(offer.way))) return false;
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

/** The most natural use of a provider by itself, if it has one. */
export function readyOf(task: Task, { id, offers }: Provider): Ready | undefined {
  const usable = offers
    .filter((offer) => isSelfContained(task, id, offer) && offer.drops.every(({ paysBill }) => paysBill))
    .sort((a, b) => a.harm - b.harm || b.drops.length - a.drops.length || a.reluctance - b.reluctance);
  const [best] = usable;
  if (!best) return undefined;
  const used = best.drops.length === 1 ? usable.filter(({ drops }) => drops.length === 1) : [best];
  const whole = used.length === offers.length && isOnce(used) && used.every(({ harm }) => harm === best.harm);
  if (used.length === 1) return { use: { id, offers: used }, drops: best.drops, reluctance: best.reluctance, whole };
  const all = used.flatMap(({ drops }) => drops);
  const drop = { mask: unionOf(all.map(({ mask }) => mask)), paysBill: true, paysAbilities: true, only: undefined };
  return {
    use: { id, offers: used },
    drops: [drop],
    reluctance: best.reluctance + used.length - 1,
    whole: whole && all.every(({ only, paysAbilities }) => !only && paysAbilities),
  };
}

/** Makes the units of a drop's origin. `limit` says which stages a restricted one may pay for. */
export type Limit = (drop: Drop) => Unit<Origin>["pays"];

export function unitsOf(
  origin: Origin,
  drops: readonly Drop[],
  reluctance: number,
  stage: number,
  limit: Limit,
): Unit<Origin>[] {
  return drops.map((drop, place) => ({ mask: drop.mask, origin, place, reluctance, stage, pays: limit(drop) }));
}

/** The units that a payment has from its start. */
export function startingUnits({ given }: Task, ready: readonly Ready[], limit: Limit): Unit<Origin>[] {
  const units: Unit<Origin>[] = [];
  for (const { origin, drop, reluctance } of given) units.push(...unitsOf(origin, [drop], reluctance, 0, limit));
  for (const { use, drops, reluctance } of ready) units.push(...unitsOf(use, drops, reluctance, 0, limit));
  return units;
}

/** The ready uses that pay for something. Those that give up their source come last, since others may count it. */
export function usesAmong(ready: readonly Ready[], assignments: readonly Assignment<Origin>[]): Use[] {
  const origins = new Set(assignments.map(({ unit }) => unit.origin));
  return ready
    .map(({ use }) => use)
    .filter((use) => origins.has(use))
    .sort((a, b) => Number(a.offers.some(leaves)) - Number(b.offers.some(leaves)));
}
