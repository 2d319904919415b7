import { ANY_MANA, type ManaCost, type ManaMask } from "./cost.ts";

/** One mana that could be had, or one helper such as a creature with convoke. */
export interface Unit<Origin> {
  readonly mask: ManaMask;
  readonly snow: boolean;
  /** Units with the same origin come together, so once one is used the others are free. */
  readonly origin: Origin;
  /** Units that the player minds less are used first. */
  readonly reluctance: number;
  /** It can pay only the costs from this stage on. Mana abilities that cost mana are paid for in earlier stages. */
  readonly stage: number;
}

/** What a unit pays for. `pip` indexes the pips of its stage's cost, and is absent for generic mana. */
export interface Assignment<Origin> {
  readonly unit: Unit<Origin>;
  readonly stage: number;
  readonly pip?: number;
  /** The kinds of mana that it may be. */
  readonly mask: ManaMask;
}

interface Demand {
  readonly stage: number;
  readonly pip?: number;
  readonly mask: ManaMask;
  readonly snow: boolean;
}

function demandsOf(costs: readonly ManaCost[]): Demand[] {
  const demands: Demand[] = [];
  costs.forEach(({ pips, generic }, stage) => {
    pips.forEach(({ mask, snow }, pip) => demands.push({ stage, pip, mask, snow }));
    if (stage === costs.length - 1) return;
    for (let count = 0; count < generic; count++) demands.push({ stage, pip: undefined, mask: ANY_MANA, snow: false });
  });
  return demands;
}

/**
 * Gives each symbol of the costs its own unit, if that can be done, by augmenting paths. The last cost's generic
 * part takes whatever is left, since any unit pays it.
 */
export function matchUnits<Origin>(
  available: readonly Unit<Origin>[],
  costs: readonly ManaCost[],
): Assignment<Origin>[] | undefined {
  const lastStage = costs.length - 1;
  const generic = costs[lastStage]?.generic ?? 0;
  const demands = demandsOf(costs);
  if (demands.length + generic > available.length) return undefined;
  const units = available.toSorted((a, b) => a.reluctance - b.reluctance);
  const holder = new Map<Unit<Origin>, Demand>();
  const place = (demand: Demand, tried: Set<Unit<Origin>>): boolean => {
    const fits = (unit: Unit<Origin>): boolean =>
      (unit.mask & demand.mask) !== 0 && Math.min(unit.stage, lastStage) <= demand.stage && (unit.snow || !demand.snow);
    const taken =
      units.find((unit) => fits(unit) && !holder.has(unit)) ??
      units.find((unit) => {
        const rival = fits(unit) && !tried.has(unit) && holder.get(unit);
        return rival && place(rival, tried.add(unit));
      });
    if (taken) holder.set(taken, demand);
    return taken !== undefined;
  };
  if (!demands.every((demand) => place(demand, new Set()))) return undefined;

  const assignments = [...holder].map(([unit, demand]): Assignment<Origin> => ({
    unit,
    stage: demand.stage,
    pip: demand.pip,
    mask: unit.mask & demand.mask,
  }));
  const opened = new Set(assignments.map(({ unit }) => unit.origin));
  const spare = units.filter((unit) => !holder.has(unit));
  const isFree = (unit: Unit<Origin>): boolean => unit.reluctance < 0 || opened.has(unit.origin);
  const inOrder = [...spare.filter(isFree), ...spare.filter((unit) => !isFree(unit))];
  for (const unit of inOrder.slice(0, generic))
    assignments.push({ unit, stage: lastStage, pip: undefined, mask: unit.mask });
  return assignments;
}
