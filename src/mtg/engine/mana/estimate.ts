import type { Settlement } from "../costs/other-costs.ts";
import type { ManaCost, ManaMask } from "./cost.ts";
import type { Supply } from "./supply.ts";

function sureOf(kinds: ManaMask, pool: Supply["pool"], sources: Supply["sources"]): number {
  let count = 0;
  for (const mask of pool) if (mask & kinds) count++;
  for (const { sure } of sources) for (const mask of sure) if (mask & kinds) count++;
  return count;
}

/** By Hall's theorem, mana pays a cost when every set of symbols has at least as many mana that could pay one of them. */
function covers({ generic, pips }: ManaCost, pool: Supply["pool"], sources: Supply["sources"]): boolean {
  if (generic > 0 && sureOf(-1, pool, sources) < generic + pips.length) return false;
  let wanted = 0;
  for (const { mask } of pips) wanted |= mask;
  for (let kinds = wanted; kinds > 0; kinds = (kinds - 1) & wanted) {
    let needed = 0;
    for (const { mask } of pips) if ((mask & ~kinds) === 0) needed++;
    if (needed > 0 && sureOf(kinds, pool, sources) < needed) return false;
  }
  return true;
}

/** Whether no use of the supply could pay the cost, whatever else is being paid. */
export function isOutOfReach({ most, kinds }: Supply, { generic, pips }: ManaCost): boolean {
  let least = generic;
  for (const { mask, phyrexian, orTwo } of pips) {
    if (phyrexian) continue;
    if (!orTwo && !(mask & kinds)) return true;
    least++;
  }
  return least > most;
}

/** Whether the supply pays the cost beside the settlements, without working out how. Nothing if that takes a plan. */
export function estimate(supply: Supply, cost: ManaCost, settlements: readonly Settlement[]): boolean | undefined {
  if (isOutOfReach(supply, cost)) return false;
  let { sources, exact } = supply;
  for (const { snow, phyrexian, orTwo } of cost.pips) {
    if (snow) return undefined;
    if (phyrexian || orTwo) exact = false;
  }
  for (const { cost: other, entities, uses } of settlements) {
    if (other.kind === "life" && supply.hurts) return undefined;
    if (!sources.some(({ object }) => entities.includes(object.id))) continue;
    sources = sources.filter(({ object }) => !entities.includes(object.id));
    // A source that the bill does not tap might still be tapped for mana first.
    if (uses !== "tap") exact = false;
  }
  return covers(cost, supply.pool, sources) || (exact ? false : undefined);
}
