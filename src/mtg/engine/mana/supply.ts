import type { ActivatedAbility } from "../../abilities/index.ts";
import { isTooNewToTap, type Settlement } from "../costs/other-costs.ts";
import { derive } from "../layers/index.ts";
import type { Game } from "../state/game.ts";
import type { Characteristics, GameObject } from "../state/object.ts";
import type { ObjectId, PlayerId } from "../state/vocabulary.ts";
import { maskOf, sizeOf, unionOf, type ManaCost, type ManaMask } from "./cost.ts";
import { amountHeld, candidatesOf } from "./needs.ts";
import {
  otherCandidates,
  sourcesWithUntapping,
  untaps,
  worksInPayment,
  yieldsOfObject,
  type ManaSource,
} from "./sources.ts";
import { isManaWatched } from "./triggers.ts";
import { isConstant, readsCardZones, type Yield } from "./yields.ts";

/** A player's mana sources, with bounds on what they give that settle most questions without a plan. */
export interface Supply {
  readonly sources: ManaSource[];
  /** Mana that can all be had together for any purpose, the pool included: the kinds that each can be. */
  readonly sure: ManaMask[];
  /** The source of each of those. */
  readonly origins: (ObjectId | undefined)[];
  /** No payment can have more mana than this, or other kinds. */
  most: number;
  kinds: ManaMask;
  /** There is nothing but the sure mana. */
  exact: boolean;
  /** Some of the sure mana deals damage. */
  hurts: boolean;
}

/** What one source adds to a supply. */
type Share = Readonly<Pick<Supply, "most" | "kinds" | "exact" | "hurts">> & {
  readonly yields: readonly Yield[];
  readonly sure: readonly ManaMask[];
};

function tapsSelf({ needs }: Yield): boolean {
  return needs.some(({ from, resource }) => from === "self" && resource === "untapped");
}

/** It takes nothing but tapping its source, and perhaps sacrificing it. */
function isSure(one: Yield): boolean {
  if (sizeOf(one.cost) > 0 || !tapsSelf(one) || one.additions.some(({ instruction }) => instruction.only)) return false;
  if (readsCardZones(one.ability)) return false;
  return one.needs.length === 1 || (isConstant(one.ability) && !one.additions.some(({ trigger }) => trigger));
}

function mostFrom(game: Game, { id }: GameObject, player: PlayerId, one: Yield): number {
  const gain = one.masks.length - sizeOf(one.cost);
  if (gain <= 0) return 0;
  const times = one.needs.map((need) => {
    // Life can be gained along the way.
    if (need.amount * need.count === 0 || need.resource === "life") return Infinity;
    const held = candidatesOf(need, id, player).map((entity) => amountHeld(game, entity, need.resource));
    return Math.floor(held.reduce((sum, amount) => sum + amount, 0) / (need.amount * need.count));
  });
  return gain * Math.min(...times);
}

function shareOf(game: Game, object: GameObject, player: PlayerId, yields: readonly Yield[]): Share {
  const sure = yields.filter(isSure);
  const largest = sure.reduce<readonly ManaMask[]>(
    (best, { masks }) => (masks.length > best.length ? masks : best),
    [],
  );
  let [byTapping, otherwise] = [0, 0];
  for (const one of yields) {
    if (tapsSelf(one)) byTapping = Math.max(byTapping, one.masks.length - sizeOf(one.cost));
    else otherwise += mostFrom(game, object, player, one);
  }
  return {
    yields,
    sure: largest.length === 1 ? [unionOf(sure.flatMap(({ masks }) => masks))] : largest,
    most: byTapping + otherwise,
    kinds: unionOf(yields.flatMap(({ masks }) => masks)),
    exact: sure.length === yields.length && (largest.length === 1 || sure.length <= 1),
    hurts: sure.some(({ hurt }) => hurt > 0),
  };
}

/** What a list of abilities says about making mana. */
interface Profile {
  readonly makesMana: boolean;
  readonly untaps: boolean;
  /** Each takes a tap and gives the same in every game, so one share does for every such permanent that can tap. */
  readonly plain: boolean;
  share: Share | undefined;
}

const profiles = new WeakMap<object, Profile>();

function isPlain(ability: ActivatedAbility): boolean {
  const { costs, condition, zone = "battlefield" } = ability;
  return isConstant(ability) && !condition && zone === "battlefield" && costs.some(({ kind }) => kind === "tapSelf");
}

function profileOf({ index }: Characteristics): Profile {
  let profile = profiles.get(index);
  if (profile) return profile;
  const abilities = index.activated.filter(worksInPayment);
  profile = {
    makesMana: abilities.length > 0,
    untaps: abilities.some(untaps),
    plain: abilities.every(isPlain),
    share: undefined,
  };
  profiles.set(index, profile);
  return profile;
}

function add(supply: Supply, object: GameObject, share: Share): void {
  if (share.yields.length === 0) return;
  supply.sources.push({ object, yields: share.yields });
  for (const mask of share.sure) {
    supply.sure.push(mask);
    supply.origins.push(object.id);
  }
  supply.most += share.most;
  supply.kinds |= share.kinds;
  supply.exact &&= share.exact;
  supply.hurts ||= share.hurts;
}

function poolSupply(game: Game, player: PlayerId): Supply {
  const { pool } = game.player(player);
  const supply: Supply = { sources: [], sure: [], origins: [], most: pool.length, kinds: 0, exact: true, hurts: false };
  for (const { kind, only } of pool) {
    const mask = maskOf([kind]);
    supply.kinds |= mask;
    supply.exact &&= !only;
    if (only) continue;
    supply.sure.push(mask);
    supply.origins.push(undefined);
  }
  return supply;
}

function findSupply(game: Game, player: PlayerId): Supply {
  const derived = derive(game);
  const supply = poolSupply(game, player);
  const shareNow = (object: GameObject): Share => shareOf(game, object, player, yieldsOfObject(game, object, player));
  const isUsual =
    !derived.rules("abilityCost") &&
    !derived.rules("cantActivate") &&
    !derived.rules("cantBeSacrificed") &&
    !isManaWatched(game);
  let canUntap = false;
  for (const object of game.state.battlefield) {
    if (derived.controllerOf(object) !== player) continue;
    const profile = profileOf(derived.of(object));
    if (!profile.makesMana) continue;
    canUntap ||= profile.untaps;
    if (profile.plain && (object.tapped || isTooNewToTap(game, object))) continue;
    add(supply, object, profile.plain && isUsual ? (profile.share ??= shareNow(object)) : shareNow(object));
  }
  for (const object of otherCandidates(game, player))
    if (profileOf(derived.of(object)).makesMana) add(supply, object, shareNow(object));
  if (canUntap) {
    const sources = sourcesWithUntapping(game, player);
    const kinds = unionOf(sources.flatMap(({ yields }) => yields.flatMap(({ masks }) => masks)));
    return { ...supply, sources, most: Infinity, kinds: kinds | supply.kinds, exact: false };
  }
  // Signets give nothing when there is no mana to start them with.
  const isStuck =
    supply.sure.length === 0 &&
    game.player(player).pool.length === 0 &&
    supply.sources.every(({ yields }) => yields.every(({ cost }) => sizeOf(cost) > 0));
  return isStuck && supply.sources.length > 0 ? poolSupply(game, player) : supply;
}

export function supplyOf(game: Game, player: PlayerId): Supply {
  return derive(game).manaSupply(player, () => findSupply(game, player));
}

/** By Hall's theorem, mana pays a cost when every set of symbols has at least as many mana that could pay one of them. */
function covers(masks: readonly ManaMask[], { generic, pips }: ManaCost): boolean {
  if (masks.length < generic + pips.length) return false;
  let wanted = 0;
  for (const { mask } of pips) wanted |= mask;
  for (let kinds = wanted; kinds > 0; kinds = (kinds - 1) & wanted) {
    let spare = 0;
    for (const mask of masks) if (mask & kinds) spare++;
    for (const { mask } of pips) if ((mask & ~kinds) === 0) spare--;
    if (spare < 0) return false;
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
  let { sure, exact } = supply;
  for (const { snow, phyrexian, orTwo } of cost.pips) {
    if (snow) return undefined;
    if (phyrexian || orTwo) exact = false;
  }
  const { origins } = supply;
  const isBusy = (id: ObjectId | undefined): boolean =>
    id !== undefined && settlements.some(({ entities }) => entities.includes(id));
  for (const { cost: other, entities } of settlements) {
    if (other.kind === "life" && supply.hurts) return undefined;
    if (!entities.some((entity) => origins.includes(entity))) continue;
    sure = supply.sure.filter((_, index) => !isBusy(origins[index]));
    // A source that the bill does not tap might still be tapped for mana first.
    exact &&= settlements.some(
      (one) => one.cost.kind === "tapSelf" && entities.every((id) => one.entities.includes(id)),
    );
  }
  return covers(sure, cost) || (exact ? false : undefined);
}
