import { NO_MANA, type ManaCost, type ManaMask } from "./cost.ts";
import type { ManaSource, Yield } from "./sources.ts";

/** The mana of sources that each make one batch for a tap alone. Null when any source is less plain than that. */
const plainMana = new WeakMap<readonly ManaSource[], readonly ManaMask[] | null>();

function isPlain({ cost, only, life, ability }: Yield): boolean {
  return cost === NO_MANA && !only && life === 0 && ability.costs.length === 1 && ability.costs[0]?.kind === "tapSelf";
}

function readSources(sources: readonly ManaSource[]): ManaMask[] | null {
  const masks: ManaMask[] = [];
  for (const { yields } of sources) {
    if (!yields.every(isPlain)) return null;
    if (yields.length === 1) masks.push(...(yields[0]?.masks ?? []));
    else if (yields.some((one) => one.masks.length > 1)) return null;
    else masks.push(yields.reduce((union, one) => union | (one.masks[0] ?? 0), 0));
  }
  return masks;
}

/**
 * Whether plain sources pay a plain cost, without working out how. By Hall's theorem they do when every set of
 * symbols has at least as many mana that could pay one of them. Gives nothing when the planner is needed.
 */
export function isPlainlyPayable(sources: readonly ManaSource[], { generic, pips }: ManaCost): boolean | undefined {
  let masks = plainMana.get(sources);
  if (masks === undefined) plainMana.set(sources, (masks = readSources(sources)));
  if (!masks || pips.some((pip) => pip.snow || pip.phyrexian || pip.orTwo)) return undefined;
  if (masks.length < generic + pips.length) return false;
  const wanted = pips.reduce((union, { mask }) => union | mask, 0);
  for (let kinds = wanted; kinds > 0; kinds = (kinds - 1) & wanted) {
    let spare = 0;
    for (const mask of masks) if (mask & kinds) spare++;
    for (const { mask } of pips) if ((mask & ~kinds) === 0) spare--;
    if (spare < 0) return false;
  }
  return true;
}
