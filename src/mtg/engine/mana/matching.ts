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
}

function demandsOf<Origin>(costs: readonly ManaCost[]): Demand<Origin>[] {
  const demands: Demand<Origin>[] = [];
  costs.forEach(({ pips, generic }, stage) => {
    for (const mask of pips.map(demandOf)) {
      const same = demands.find((demand) => demand.stage === stage && demand.mask === mask);
      if (same) same.count++;
      else demands.push({ stage, mask, count: 1, holders: [] });
    }
    demands.push({ stage, mask: ANYTHING, count: generic, holders: [] });
  });
  return demands;
}

function fits<Origin>(unit: Unit<Origin>, { mask, stage }: Demand<Origin>): boolean {
  return (unit.mask & mask) !== 0 && unit.stage <= stage && (!unit.pays || unit.pays(stage));
}

/** Finds the unit a symbol, moving others along an augmenting path if need be. */
function place<Origin>(unit: Unit<Origin>, demands: readonly Demand<Origin>[], tried: Set<Demand<Origin>>): boolean {
  const open = demands.find((demand) => demand.holders.length < demand.count && fits(unit, demand));
  if (open) return open.holders.push(unit) > 0;
  for (const demand of demands) {
    if (tried.has(demand) || !fits(unit, demand)) continue;
    tried.add(demand);
    const moved = demand.holders.findIndex((rival) => place(rival, demands, tried));
    if (moved < 0) continue;
    demand.holders[moved] = unit;
    return true;
  }
  return false;
}

/** Places the earliest units that can be placed until the demands are met, and gives the others. */
function fill<Origin>(units: readonly Unit<Origin>[], demands: readonly Demand<Origin>[]): Unit<Origin>[] {
  let missing = demands.reduce((sum, { count, holders }) => sum + count - holders.length, 0);
  const tried = new Set<Demand<Origin>>();
  return units.filter((unit) => {
    if (missing === 0 || !place(unit, demands, tried)) return true;
    missing--;
    if (tried.size > 0) tried.clear();
    return false;
  });
}

/** Gives each symbol of the costs its own unit, if that can be done. The last cost's generic part is served last. */
export function matchUnits<Origin>(
  available: readonly Unit<Origin>[],
  costs: readonly ManaCost[],
): Assignment<Origin>[] | undefined {
  if (costs.reduce((sum, cost) => sum + sizeOf(cost), 0) > available.length) return undefined;
  const demands = demandsOf<Origin>(costs);
  const spare = fill(
    available.toSorted((a, b) => a.reluctance - b.reluctance),
    demands.slice(0, -1),
  );
  const opened = new Set<Origin>();
  for (const { holders } of demands) for (const { origin } of holders) opened.add(origin);
  const isFree = (unit: Unit<Origin>): boolean => unit.reluctance < 0 || opened.has(unit.origin);
  fill([...spare.filter(isFree), ...spare.filter((unit) => !isFree(unit))], demands);
  const assignments: Assignment<Origin>[] = [];
  for (const { stage, mask, count, holders } of demands) {
    if (holders.length < count) return undefined;
    for (const unit of holders) assignments.push({ unit, stage, demand: mask });
  }
  return assignments;
}
