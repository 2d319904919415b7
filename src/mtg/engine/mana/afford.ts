import type { ActivatedAbility, ManaRestriction } from "../../abilities/index.ts";
import { billOf, type Bill } from "../costs/bill.ts";
import { lifeCostOf, planOtherCosts, type Settlement } from "../costs/other-costs.ts";
import { characteristicsOf, hasType, indexOf, objectHas, permanentsOf } from "../layers/index.ts";
import { matches } from "../select/index.ts";
import { contextOf, type Context } from "../state/context.ts";
import type { Game } from "../state/game.ts";
import type { GameObject } from "../state/object.ts";
import type { Mana } from "../state/state.ts";
import { maskOf, type ManaCost, type Pip } from "./cost.ts";
import { isPlainlyPayable } from "./estimate.ts";
import type { Unit } from "./matching.ts";
import { planPayment, yieldFor, type Plan } from "./planner.ts";
import { manaSourcesOf, type ManaSource } from "./sources.ts";

/** An object that pays in place of one mana, as with convoke. */
export interface Helper {
  readonly helper: GameObject;
  readonly by: "tapping" | "exiling";
}

export type PaymentPlan = Plan<Mana | Helper>;

function allows(
  game: Game,
  { spells, abilitiesOf, keyword, anythingElse }: ManaRestriction,
  context: Context,
  bill: Bill,
): boolean {
  if (bill.spell !== undefined) return spells !== undefined && matches(game, bill.spell, spells, context);
  return bill.abilityOf === undefined
    ? anythingElse === true
    : abilitiesOf !== undefined &&
        (keyword ?? bill.keyword) === bill.keyword &&
        matches(game, bill.abilityOf, abilitiesOf, context);
}

/** The mana in the payer's pool that may be spent on the bill. */
export function poolUnits(game: Game, bill: Bill): Unit<Mana>[] {
  return game
    .player(bill.context.you)
    .pool.filter(({ only }) => !only || allows(game, only.restriction, only.context, bill))
    .map((mana) => ({
      mask: maskOf([mana.kind]),
      snow: mana.snow ?? false,
      origin: mana,
      reluctance: mana.only ? -3 : mana.kind === "C" ? -2 : -1,
      stage: mana.only ? Infinity : 0,
    }));
}

function isUsed(settlements: readonly Settlement[], object: GameObject, uses: Settlement["uses"]): boolean {
  return settlements.some((settlement) => settlement.uses === uses && settlement.entities.includes(object.id));
}

export const HELPED_BY = ["convoke", "delve", "improvise"];

/** 702.51, 702.66 and 702.126. */
export function helpersFor(game: Game, bill: Bill, settlements: readonly Settlement[]): Helper[] {
  const spell = bill.spell === undefined ? undefined : game.find(bill.spell);
  if (!bill.waterbend && !(spell && HELPED_BY.some((keyword) => objectHas(game, spell, keyword)))) return [];
  const has = (keyword: string): boolean => spell !== undefined && objectHas(game, spell, keyword);
  const player = bill.context.you;
  const types = [
    ...(has("convoke") || bill.waterbend ? ["Creature"] : []),
    ...(has("improvise") || bill.waterbend ? ["Artifact"] : []),
  ];
  const tappable = (types.length > 0 ? permanentsOf(game, player) : []).filter(
    (object) =>
      !object.tapped && !isUsed(settlements, object, "tap") && types.some((type) => hasType(game, object, type)),
  );
  const buried = (has("delve") ? game.player(player).graveyard : []).filter(
    (card) => card.id !== spell?.was && !isUsed(settlements, card, "leave"),
  );
  return [
    ...tappable.map((helper) => ({ helper, by: "tapping" }) as const),
    ...buried.map((helper) => ({ helper, by: "exiling" }) as const),
  ];
}

function helperUnit(game: Game, bill: Bill, origin: Helper, reluctance: number): Unit<Helper> {
  const { colors, types } = characteristicsOf(game, origin.helper);
  const convokes =
    origin.by === "tapping" &&
    types.includes("Creature") &&
    bill.spell !== undefined &&
    objectHas(game, game.object(bill.spell), "convoke");
  return { mask: convokes ? maskOf(colors) : 0, snow: false, origin, reluctance, stage: Infinity };
}

function sourcesFor(game: Game, bill: Bill, settlements: readonly Settlement[]): readonly ManaSource[] {
  const all = manaSourcesOf(game, bill.context.you);
  const isUnaffected = ({ object, yields }: ManaSource): boolean =>
    yields.every(
      ({ only, ability }) =>
        !only && (settlements.length === 0 || ability.costs.every(({ kind }) => kind !== "action")),
    ) && settlements.every(({ entities }) => !entities.includes(object.id));
  if (all.every(isUnaffected)) return all;
  return all.flatMap((source) => {
    const { object } = source;
    // A source that is paid for with something else must not need what the bill itself uses up.
    const canSpare = (ability: ActivatedAbility): boolean => {
      const needed = [
        ...settlements.flatMap(({ entities }) => entities),
        ...all.map((other) => other.object.id),
      ].filter((entity) => entity !== object.id);
      return (
        planOtherCosts(game, billOf(game, ability.costs, contextOf(object.id, bill.context.you)), needed) !== undefined
      );
    };
    const yields = source.yields.filter(
      ({ taps, consumes, only, ability }) =>
        (ability.costs.every(({ kind }) => kind !== "action") || canSpare(ability)) &&
        !(taps && isUsed(settlements, object, "tap")) &&
        !(consumes && settlements.some(({ entities }) => entities.includes(object.id))) &&
        (!only || allows(game, only, contextOf(object.id, bill.context.you), bill)),
    );
    return yields.length > 0 ? { ...source, yields } : [];
  });
}

/** The cost with its last `count` symbols of some sort paid another way, which costs `generic` for each. */
function paidOtherwise(cost: ManaCost, isOfSort: (pip: Pip) => boolean, count: number, generic: number): ManaCost[] {
  if (count === 0) return [cost];
  const firstOfEach = new Map(cost.pips.flatMap((pip, index) => (isOfSort(pip) ? [[pip.symbol, index] as const] : [])));
  const variants = [...firstOfEach.values()].flatMap((index) => {
    const rest = { ...cost, generic: cost.generic + generic, pips: cost.pips.toSpliced(index, 1) };
    return paidOtherwise(rest, isOfSort, count - 1, generic);
  });
  return [
    ...new Map(
      variants.map((variant) => [
        variant.pips
          .map(({ symbol }) => symbol)
          .sort()
          .join(),
        variant,
      ]),
    ).values(),
  ];
}

/** Every plain cost that the bill's mana can become when `lifePips` Phyrexian symbols are paid with life, cheapest first. */
function plainCosts(cost: ManaCost, lifePips: number): ManaCost[] {
  const withLife = paidOtherwise(cost, (pip) => pip.phyrexian, lifePips, 0);
  const hybrids = cost.pips.filter((pip) => pip.orTwo).length;
  if (hybrids === 0) return withLife;
  return Array.from({ length: hybrids + 1 }, (_, count) =>
    withLife.flatMap((variant) => paidOtherwise(variant, (pip) => pip.orTwo, count, 2)),
  ).flat();
}

export function helpersIn({ assignments }: PaymentPlan): Helper[] {
  return assignments.map(({ unit }) => unit.origin).filter((origin) => "helper" in origin);
}

function lifeSpentBy({ assignments }: PaymentPlan): number {
  const byUse = new Map<unknown, number>();
  for (const {
    unit: { origin },
    mask,
  } of assignments) {
    const life = "yields" in origin ? yieldFor(origin, mask)?.life : 0;
    if (life) byUse.set(origin, life);
  }
  return [...byUse.values()].reduce((sum, life) => sum + life, 0);
}

export interface Terms {
  readonly settlements: readonly Settlement[];
  /** How many Phyrexian symbols are paid with life. */
  readonly lifePips: number;
  /** The helpers that the player has picked. Without it, any may be used when mana runs short. */
  readonly helpers?: readonly Helper[];
}

/** How the bill's mana can be paid, and the plain cost that this pays. */
export function planMana(game: Game, bill: Bill, terms: Terms): { plan: PaymentPlan; cost: ManaCost } | undefined {
  const helpers = terms.helpers ?? helpersFor(game, bill, terms.settlements).slice(0, bill.waterbend || undefined);
  if (bill.waterbend && helpers.length > bill.waterbend) return undefined;
  const helping = new Set(helpers.map(({ helper }) => helper));
  const busy = terms.helpers?.length
    ? [{ cost: { kind: "tapSelf" }, entities: helpers.map(({ helper }) => helper.id), uses: "tap" } as const]
    : [];
  const usable = sourcesFor(game, bill, [...terms.settlements, ...busy]);
  const sources = helping.size === 0 ? usable : usable.filter(({ object }) => !terms.helpers || !helping.has(object));
  // An object that could either help or make mana is counted once, as a mana source, until the player says otherwise.
  const free = terms.helpers ?? helpers.filter(({ helper }) => !sources.some(({ object }) => object === helper));
  const ready = [...poolUnits(game, bill), ...free.map((one) => helperUnit(game, bill, one, terms.helpers ? -9 : 50))];
  const reluctanceOf = ({ object }: ManaSource): number => {
    const values = characteristicsOf(game, object);
    return (values.types.includes("Creature") ? 10 : 0) + (indexOf(values).activated.every(({ mana }) => mana) ? 0 : 6);
  };
  const spareLife = Math.max(0, game.player(bill.context.you).life - lifeCostOf(game, bill) - 2 * terms.lifePips);
  for (const cost of plainCosts(bill.mana, terms.lifePips)) {
    const plan = planPayment<Mana | Helper>(ready, sources, cost, reluctanceOf);
    // A helper may be just what one of the plan's sources was to be paid for with.
    const used = plan && !terms.helpers ? helpersIn(plan) : [];
    if (used.length > 0 && !planMana(game, bill, { ...terms, helpers: used })) continue;
    if (plan && lifeSpentBy(plan) <= spareLife) return { plan, cost };
    const painless =
      plan &&
      sources.flatMap((source) => {
        const yields = source.yields.filter(({ life }) => life === 0);
        return yields.length > 0 ? { ...source, yields } : [];
      });
    const other = painless && planPayment<Mana | Helper>(ready, painless, cost, reluctanceOf);
    if (other) return { plan: other, cost };
  }
  if (terms.helpers || free.length === helpers.length) return undefined;
  return planMana(game, bill, { ...terms, helpers });
}

/** The numbers of Phyrexian symbols that the player has the life to pay for. */
export function lifePipCounts(game: Game, bill: Bill): number[] {
  const symbols = bill.mana.pips.filter((pip) => pip.phyrexian).length;
  if (symbols === 0) return [0];
  const spare = Math.max(0, game.player(bill.context.you).life - lifeCostOf(game, bill));
  return Array.from({ length: Math.min(symbols, Math.floor(spare / 2)) + 1 }, (_, count) => count);
}

export function canAffordMana(game: Game, bill: Bill, settlements: readonly Settlement[]): boolean {
  if (bill.mana.generic === 0 && bill.mana.pips.length === 0) return true;
  const player = bill.context.you;
  const isAlone = game.player(player).pool.length === 0 && helpersFor(game, bill, settlements).length === 0;
  const plainly = isAlone ? isPlainlyPayable(sourcesFor(game, bill, settlements), bill.mana) : undefined;
  if (plainly !== undefined) return plainly;
  return planMana(game, bill, { settlements, lifePips: lifePipCounts(game, bill).at(-1) ?? 0 }) !== undefined;
}
