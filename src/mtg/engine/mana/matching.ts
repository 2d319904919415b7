import { ANYTHING, demandOf, sizeOf, type ManaCost, type ManaMask } from "./cost.ts";

/** One mana that could be had, or one helper such as a creature with convoke. */
export interface Unit<Origin> {
  readonly mask: ManaMask;
  /** Units with the same origin come together, so once one is used the others are free. */
  readonly origin: Origin;
  /** Its place among those. */
  readonly place: number;
  /** Units that the player minds less are used first. One that is there already has a negative reluctance. */
  readonly reluctance: number;
  /** It can pay only the costs from this stage on. Mana abilities that cost mana are paid for in earlier stages. */
  readonly stage: number;
  /** For restricted mana: whether it may pay the cost of that stage. */
  readonly pays?: (stage: number) => boolean;
}

/** What a unit pays for. */
export interface Assignment<Origin> {
  readonly unit: Unit<Origin>;
  readonly stage: number;
  /** What the symbol takes, which is `ANYTHING` for generic mana. */
  readonly demand: ManaMask;
}

/** The equal symbols of one cost. */
interface Demand<Origin> {
  readonly stage: number;
  readonly mask: ManaMask;
  count: number;
  readonly holders: Unit<Origin>[];
  /** Its holders have been asked to move, since the last unit was placed. */
  tried: boolean;
}

function demandsOf<Origin>(costs: readonly ManaCost[]): Demand<Origin>[] {
  const demands: Demand<Origin>[] = [];
  costs.forEach(({ pips, generic }, stage) => {
    for (const pip of pips) {
      const mask = demandOf(pip);
      const same = demands.find((demand) => demand.stage === stage && demand.mask === mask);
      if (same) same.count++;
      else demands.push({ stage, mask, count: 1, holders: [], tried: false });
    }
    demands.push({ stage, mask: ANYTHING, count: generic, holders: [], tried: false });
  });
  return demands;
}

function fits<Origin>(unit: Unit<Origin>, { mask, stage }: Demand<Origin>): boolean {
  return (unit.mask & mask) !== 0 && unit.stage <= stage && (!unit.pays || unit.pays(stage));
}

/** Finds the unit a symbol, moving others along an augmenting path if need be. */
function place<Origin>(unit: Unit<Origin>, demands: readonly Demand<Origin>[]): boolean {
  for (const demand of demands) {
    if (demand.holders.length < demand.count && fits(unit, demand)) return demand.holders.push(unit) > 0;
  }
  for (const demand of demands) {
    if (demand.tried || !fits(unit, demand)) continue;
    demand.tried = true;
    const moved = demand.holders.findIndex((rival) => place(rival, demands));
    if (moved < 0) continue;
    demand.holders[moved] = unit;
    return true;
  }
  return false;
}

/** Places the earliest units that can be placed until the demands are met, and gives the others. */
function fill<Origin>(units: readonly Unit<Origin>[], demands: readonly Demand<Origin>[]): Unit<Origin>[] {
  let missing = 0;
  for (const demand of demands) {
    missing += demand.count - demand.holders.length;
    demand.tried = false;
  }
  const spare: Unit<Origin>[] = [];
  for (const unit of units) {
    if (missing > 0 && place(unit, demands)) {
      missing--;
      for (const demand of demands) demand.tried = false;
    } else spare.push(unit);
  }
  return spare;
}

function byReluctance(a: Unit<unknown>, b: Unit<unknown>): number {
  return a.reluctance - b.reluctance;
}

/** Gives each symbol of the costs its own unit, if that can be done. The last cost's generic part is served last. */
export function matchUnits<Origin>(
  available: readonly Unit<Origin>[],
  costs: readonly ManaCost[],
): Assignment<Origin>[] | undefined {
  let size = 0;
  for (const cost of costs) size += sizeOf(cost);
  if (size > available.length) return undefined;
  const demands = demandsOf<Origin>(costs);
  const isSorted = available.every(
    (unit, index) => index === 0 || byReluctance(available[index - 1] ?? unit, unit) <= 0,
  );
  const spare = fill(isSorted ? available : available.toSorted(byReluctance), demands.slice(0, -1));
  if (costs.at(-1)?.generic) {
    const isFree = ({ reluctance, origin }: Unit<Origin>): boolean =>
      reluctance < 0 || demands.some(({ holders }) => holders.some((holder) => holder.origin === origin));
    const [free, others]: [Unit<Origin>[], Unit<Origin>[]] = [[], []];
    for (const unit of spare) (isFree(unit) ? free : others).push(unit);
    fill(free.length > 0 ? free.concat(others) : others, demands);
  }
  const assignments: Assignment<Origin>[] = [];
  for (const { stage, mask, count, holders } of demands) {
    if (holders.length < count) return undefined;
    for (const unit of holders) assignments.push({ unit, stage, demand: mask });
  }
  return assignments;
}
