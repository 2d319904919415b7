import { kindsOf, manaValueOf, NO_MANA, type ManaCost, type ManaMask } from "./cost.ts";
import { matchUnits, type Assignment, type Unit } from "./matching.ts";
import type { ManaSource, Yield } from "./sources.ts";

/** A source as a plan would use it. Several yields stand for a choice among single mana. */
export interface Use {
  readonly source: ManaSource;
  readonly yields: readonly Yield[];
}

export interface Plan<Ready> {
  readonly assignments: readonly Assignment<Use | Ready>[];
  /** The uses that cost mana themselves, in the order of their stages. */
  readonly converters: readonly Use[];
}

/** How many combinations of filter lands and the like are tried before the player is left to pay by hand. */
const MOST_TRIES = 2000;

function isFree({ cost }: Yield): boolean {
  return manaValueOf(cost) === 0;
}

function unionOf(yields: readonly Yield[]): ManaMask {
  return yields.reduce((all, { masks }) => masks.reduce((union, mask) => union | mask, all), 0);
}

/** Every different way to use a source. The first is the most natural. */
function usesOf(source: ManaSource): Use[] {
  if (source.yields.length === 1) return [{ source, yields: source.yields }];
  const single = source.yields.filter((one) => isFree(one) && one.masks.length === 1);
  const others = source.yields.filter((one) => !single.includes(one)).map((one) => ({ source, yields: [one] }));
  const yields = single.toSorted((a, b) => a.reluctance - b.reluctance);
  return single.length > 0 ? [{ source, yields }, ...others] : others;
}

/** The least costly of a use's yields that gives one of the wanted kinds. */
export function yieldFor({ yields }: Use, wanted: ManaMask): Yield | undefined {
  return yields.find(({ masks }) => (masks[0] ?? 0) & wanted) ?? yields[0];
}

function costsMana(use: Use): boolean {
  return !use.yields.every(isFree);
}

function unitsOf(use: Use, stage: number, reluctanceOf: (source: ManaSource) => number): Unit<Use>[] {
  const [first] = use.yields;
  if (!first) return [];
  const union = unionOf(use.yields);
  // Sources that make fewer colours go first, which keeps the most options open for the next spell.
  const reluctance =
    first.reluctance + reluctanceOf(use.source) + kindsOf(union).length - Number(kindsOf(union).includes("C"));
  const masks = use.yields.length > 1 ? [union] : first.masks;
  // A restricted mana is meant for the payment itself, never for another mana ability on the way.
  const earliest = use.yields.some(({ only }) => only) ? Infinity : stage;
  return masks.map((mask) => ({ mask, snow: use.source.snow, origin: use, reluctance, stage: earliest }));
}

/** Whether the cost could be paid if every source gave the best of all its yields at once. */
function isConceivable(ready: readonly Unit<unknown>[], sources: readonly ManaSource[], cost: ManaCost): boolean {
  const most = (size: (one: Yield) => number, { yields }: ManaSource): number => Math.max(0, ...yields.map(size));
  const net = sources.reduce((sum, source) => sum + most((one) => one.masks.length - manaValueOf(one.cost), source), 0);
  if (ready.length + net < cost.generic + cost.pips.length) return false;
  const units = sources.flatMap((source) => {
    const unit = { mask: unionOf(source.yields), snow: source.snow, origin: source, reluctance: 0, stage: 0 };
    return Array.from({ length: most((one) => one.masks.length, source) }, () => ({ ...unit }));
  });
  return matchUnits([...ready, ...units], [cost]) !== undefined;
}

function signatureOf({ source, yields }: Use): string {
  return JSON.stringify([
    source.snow,
    source.yields.map(({ ability }) => ability.text),
    yields[0]?.masks,
    yields[0]?.ability.text,
  ]);
}

/**
 * Finds a way to pay `cost` from the `ready` units and the sources. It first tries each source in its natural use,
 * and then changes the use of one source, of two, and so on.
 */
export function planPayment<Ready>(
  ready: readonly Unit<Ready>[],
  sources: readonly ManaSource[],
  cost: ManaCost,
  reluctanceOf: (source: ManaSource) => number,
): Plan<Ready> | undefined {
  const natural: Use[] = [];
  const variations: Use[] = [];
  for (const source of sources) {
    usesOf(source).forEach((use, index) => (index === 0 && !costsMana(use) ? natural : variations).push(use));
  }
  const attempt = (changes: readonly Use[], goal = cost): Plan<Ready> | undefined => {
    const converters = changes.filter(costsMana);
    const units: Unit<Use | Ready>[] = [...ready];
    for (const use of natural) {
      if (!changes.some(({ source }) => source === use.source)) units.push(...unitsOf(use, 0, reluctanceOf));
    }
    for (const use of changes) units.push(...unitsOf(use, converters.indexOf(use) + 1, reluctanceOf));
    const assignments = matchUnits(units, [...converters.map(({ yields }) => yields[0]?.cost ?? NO_MANA), goal]);
    return assignments && { assignments, converters };
  };

  const plain = attempt([]);
  if (plain || variations.length === 0 || !isConceivable(ready, sources, cost)) return plain;
  const signatures = variations.map(signatureOf);
  let tries = 0;
  let frontier: number[][] = [[]];
  while (frontier.length > 0) {
    const next = new Map<string, number[]>();
    for (const chosen of frontier) {
      for (const [index, use] of variations.entries()) {
        if (chosen.some((other) => variations[other]?.source === use.source)) continue;
        const changes = [...chosen, index];
        // Only the last change's place in the order is kept apart: what came before it has been paid for.
        const key = [...chosen.map((other) => signatures[other]).sort(), signatures[index]].join();
        if (next.has(key)) continue;
        if (++tries > MOST_TRIES) return undefined;
        const uses = changes.flatMap((one) => variations[one] ?? []);
        const plan = attempt(uses);
        if (plan) return plan;
        if (attempt(uses, NO_MANA)) next.set(key, changes);
      }
    }
    frontier = [...next.values()];
  }
  return undefined;
}
