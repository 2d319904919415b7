import { MANA_KINDS, type ManaKind } from "../state/vocabulary.ts";

/** A set of kinds of mana, one bit for each of `MANA_KINDS`. */
export type ManaMask = number;

export const ANY_MANA: ManaMask = (1 << MANA_KINDS.length) - 1;

/** Further bits of a mask: mana from a snow source, and a helper, which pays generic mana even if it has no colour. */
export const SNOW: ManaMask = ANY_MANA + 1;
export const HELP: ManaMask = SNOW << 1;

/** What pays for generic mana. */
export const ANYTHING: ManaMask = ANY_MANA | SNOW | HELP;

export function unionOf(masks: readonly ManaMask[]): ManaMask {
  let union = 0;
  for (const mask of masks) union |= mask;
  return union;
}

const MASKS_BY_KIND = new Map<string, ManaMask>(MANA_KINDS.map((kind, bit) => [kind, 1 << bit]));

export function maskOfKind(kind: string): ManaMask {
  return MASKS_BY_KIND.get(kind) ?? 0;
}

export function maskOf(kinds: readonly string[]): ManaMask {
  let mask = 0;
  for (const kind of kinds) mask |= maskOfKind(kind);
  return mask;
}

const KINDS_BY_MASK = Array.from({ length: ANY_MANA + 1 }, (_, mask) =>
  MANA_KINDS.filter((_, bit) => mask & (1 << bit)),
);

export function kindsOf(mask: ManaMask): readonly ManaKind[] {
  return KINDS_BY_MASK[mask & ANY_MANA] ?? [];
}

/** A symbol other than a number or {X} (107.4). */
export interface Pip {
  readonly symbol: string;
  /** The kinds of mana that pay it. */
  readonly mask: ManaMask;
  readonly snow: boolean;
  /** Two life pays it too. */
  readonly phyrexian: boolean;
  /** Two mana of any kind pays it too. */
  readonly orTwo: boolean;
}

/** Mana pays the symbol if its mask shares a bit with this. */
export function demandOf({ snow, mask }: Pip): ManaMask {
  return snow ? SNOW : mask;
}

export interface ManaCost {
  readonly generic: number;
  /** How many {X} it has. */
  readonly variables: number;
  readonly pips: readonly Pip[];
}

export const NO_MANA: ManaCost = { generic: 0, variables: 0, pips: [] };

/** How many mana pay it, if each symbol takes one. */
export function sizeOf({ generic, pips }: ManaCost): number {
  return generic + pips.length;
}

const parsed = new Map<string, ManaCost>();

function pipOf(symbol: string): Pip {
  const parts = symbol.split("/");
  const snow = symbol === "S";
  return {
    symbol,
    mask: snow ? ANY_MANA : maskOf(parts),
    snow,
    phyrexian: parts.includes("P"),
    orTwo: parts.includes("2"),
  };
}

export function parseManaCost(text: string): ManaCost {
  const known = parsed.get(text);
  if (known) return known;
  const symbols = text.match(/(?<=\{)[^{}]+(?=\})/g) ?? [];
  const cost = {
    generic: symbols.reduce((sum, symbol) => sum + (Number(symbol) || 0), 0),
    variables: symbols.filter((symbol) => symbol === "X").length,
    pips: symbols.filter((symbol) => symbol !== "X" && Number.isNaN(Number(symbol))).map(pipOf),
  };
  // Players can make up costs for cards that the catalogue lacks, so the cache must not grow for ever.
  if (parsed.size < 10_000) parsed.set(text, cost);
  return cost;
}

/** 202.3, with X as 0. */
export function manaValueOf(cost: ManaCost): number {
  return cost.pips.reduce((sum, pip) => sum + (pip.orTwo ? 2 : 1), cost.generic);
}

/** `cost` plus `times` of `extra`, whose {X} is `x`. */
export function addCost(cost: ManaCost, extra: ManaCost, x: number, times = 1): ManaCost {
  if (cost === NO_MANA && times === 1 && extra.variables === 0) return extra;
  const pips = [...cost.pips];
  if (extra.pips.length > 0) for (let copy = 0; copy < times; copy++) pips.push(...extra.pips);
  return { generic: cost.generic + (extra.generic + extra.variables * x) * times, variables: 0, pips };
}

/** 118.7. */
export function reduceCost(cost: ManaCost, by: ManaCost, spills: boolean): ManaCost {
  const pips = [...cost.pips];
  let generic = cost.generic - by.generic;
  for (const { mask } of by.pips) {
    const exact = pips.findIndex((pip) => pip.mask === mask);
    const index = exact >= 0 ? exact : pips.findIndex((pip) => !pip.snow && pip.mask & mask);
    if (index >= 0) pips.splice(index, 1);
    else if (spills) generic--;
  }
  return { generic: Math.max(0, generic), variables: 0, pips };
}

export function formatCost({ generic, pips }: ManaCost): string {
  return (generic > 0 || pips.length === 0 ? `{${generic}}` : "") + pips.map((pip) => `{${pip.symbol}}`).join("");
}

/** The cost with `count` symbols of some sort paid another way, which costs `generic` for each. */
function paidOtherwise(cost: ManaCost, isOfSort: (pip: Pip) => boolean, count: number, generic: number): ManaCost[] {
  let costs = [cost];
  for (let paid = 0; paid < count; paid++) {
    const next = costs.flatMap((one) =>
      one.pips.flatMap((pip, index) =>
        isOfSort(pip) && one.pips.findIndex(({ symbol }) => symbol === pip.symbol) === index
          ? { ...one, generic: one.generic + generic, pips: one.pips.toSpliced(index, 1) }
          : [],
      ),
    );
    costs = [...new Map(next.map((one) => [formatCost(one), one])).values()];
  }
  return costs;
}

/** Every plain cost that it can become when `lifePips` Phyrexian symbols are paid with life, cheapest first. */
export function plainCosts(cost: ManaCost, lifePips: number): ManaCost[] {
  if (lifePips === 0 && !cost.pips.some((pip) => pip.orTwo)) return [cost];
  const withLife = paidOtherwise(cost, (pip) => pip.phyrexian, lifePips, 0);
  const hybrids = cost.pips.filter((pip) => pip.orTwo).length;
  if (hybrids === 0) return withLife;
  return Array.from({ length: hybrids + 1 }, (_, count) =>
    withLife.flatMap((variant) => paidOtherwise(variant, (pip) => pip.orTwo, count, 2)),
  ).flat();
}
