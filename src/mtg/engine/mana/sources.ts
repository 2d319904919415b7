import type { ActivatedAbility, CounterKind, ManaRestriction } from "../../abilities/index.ts";
import { activationCost, mayActivate } from "../casting/activation-rules.ts";
import { billOf } from "../costs/bill.ts";
import { lifeCostOf, planOtherCosts } from "../costs/other-costs.ts";
import { characteristicsOf, derive, indexOf, isUnder, permanentsOf } from "../layers/index.ts";
import { amountOf } from "../select/index.ts";
import { contextOf, type Context } from "../state/context.ts";
import type { Game } from "../state/game.ts";
import type { GameObject } from "../state/object.ts";
import type { Entity, PlayerId } from "../state/vocabulary.ts";
import type { ManaCost, ManaMask } from "./cost.ts";
import { batchesOf, instructionsOf, type AddMana } from "./production.ts";
import { withBonuses, type Bonus } from "./triggers.ts";

/** One way in which an object can make mana. */
export interface Yield {
  readonly ability: ActivatedAbility;
  /** The instruction in the ability that adds the mana. */
  readonly instruction: AddMana;
  /** One entry for each mana: the kinds that it can be. */
  readonly masks: readonly ManaMask[];
  /** The triggered mana abilities that add the last of those. */
  readonly bonuses?: readonly Bonus[];
  readonly cost: ManaCost;
  readonly only?: ManaRestriction;
  readonly taps: boolean;
  /** It sacrifices or exiles its source. */
  readonly consumes: boolean;
  readonly life: number;
  /** How much a player would rather not use it. */
  readonly reluctance: number;
}

export interface ManaSource {
  readonly object: GameObject;
  readonly snow: boolean;
  readonly yields: readonly Yield[];
}

/** The payer counts no more than this much mana from one ability. */
const MOST_MANA = 1000;

function yieldsOf(game: Game, ability: ActivatedAbility, context: Context): Yield[] {
  if ("modes" in ability.body) return [];
  const instructions = instructionsOf(game, ability.body.effect, context);
  const instruction = instructions.find((one) => one.kind === "addMana");
  if (instruction?.who.kind !== "you") return [];
  const bill = activationCost(game, ability, context);
  const { mana: cost, costs } = bill;
  const life = lifeCostOf(game, bill);
  const taps = costs.some(({ kind }) => kind === "tapSelf");
  const consumes = costs.some((one) => one.kind === "action" && ["sacrifice", "move"].includes(one.action.kind));
  const reluctance = (instructions.length - 1 + costs.length - Number(taps)) * 20 + (consumes ? 100 : 0);
  return instruction.options
    .flatMap((production) => batchesOf(game, production, context))
    .filter((masks) => masks.length > 0)
    .map((masks) => masks.slice(0, MOST_MANA))
    .map((masks) => ({ ability, instruction, masks, cost, only: instruction.only, taps, consumes, life, reluctance }));
}

/** Null for an ability whose yield depends on the game. */
const constantYields = new WeakMap<ActivatedAbility, readonly Yield[] | null>();

function isConstant({ costs, body }: ActivatedAbility): boolean {
  if ("modes" in body || body.effect.kind !== "addMana" || costs.some(({ kind }) => kind !== "tapSelf")) return false;
  return body.effect.options.every(
    (one) =>
      (one.kind === "fixed" && one.times === undefined) ||
      (one.kind === "choice" && typeof one.amount === "number" && !("kind" in one.among)),
  );
}

/** What earlier sources would be paid for with, so that two never count on the same creature, card or energy. */
interface Claims {
  readonly objects: Entity[];
  /** The player's own counters. */
  readonly counters: Record<CounterKind, number>;
}

function claimCounters(game: Game, { costs }: ActivatedAbility, context: Context, { counters }: Claims): boolean {
  for (const cost of costs) {
    if (cost.kind !== "action" || cost.action.kind !== "removeCounters" || cost.action.from.kind !== "you") continue;
    const { counter, amount } = cost.action;
    const total = (counters[counter] ?? 0) + amountOf(game, amount, context);
    if (total > (game.player(context.you).counters[counter] ?? 0)) return false;
    counters[counter] = total;
  }
  return true;
}

function usableYields(
  game: Game,
  object: GameObject,
  ability: ActivatedAbility,
  player: PlayerId,
  claims: Claims,
): readonly Yield[] {
  if (!ability.mana || !mayActivate(game, player, object, ability)) return [];
  let constant = constantYields.get(ability);
  if (constant === undefined && !isUnder(game, object.id, "abilityCost")) {
    constant = isConstant(ability) ? yieldsOf(game, ability, contextOf(object.id, player)) : null;
    constantYields.set(ability, constant);
  }
  if (constant && !isUnder(game, object.id, "abilityCost")) return constant;
  const context = contextOf(object.id, player);
  // Another mana source is never counted on to pay for this one, since the payment may need it too.
  const needsOthers = ability.costs.some(({ kind }) => kind === "action");
  const others = (needsOthers ? permanentsOf(game, player) : []).filter(
    (other) => other !== object && hasManaAbility(game, other),
  );
  const reserved = [...others.map(({ id }) => id), ...claims.objects.filter((id) => id !== object.id)];
  const settlements = planOtherCosts(game, billOf(game, ability.costs, context), reserved);
  if (!settlements || !claimCounters(game, ability, context, claims)) return [];
  claims.objects.push(...settlements.flatMap(({ choice, entities }) => (choice ? entities : [])));
  return yieldsOf(game, ability, context);
}

export function hasManaAbility(game: Game, object: GameObject): boolean {
  return indexOf(characteristicsOf(game, object)).activated.some((ability) => ability.mana);
}

function findSources(game: Game, player: PlayerId): ManaSource[] {
  const sources: ManaSource[] = [];
  const claims: Claims = { objects: [], counters: {} };
  for (const object of permanentsOf(game, player)) {
    const values = characteristicsOf(game, object);
    const { activated } = indexOf(values);
    if (activated.length === 0) continue;
    const yields: Yield[] = [];
    for (const ability of activated) yields.push(...usableYields(game, object, ability, player, claims));
    if (yields.length > 0)
      sources.push({
        object,
        snow: values.supertypes.includes("Snow"),
        yields: withBonuses(game, player, object.id, yields),
      });
  }
  return sources;
}

/** The permanents that the player could get mana from now. */
export function manaSourcesOf(game: Game, player: PlayerId): readonly ManaSource[] {
  return derive(game).manaSources(player, () => findSources(game, player));
}
