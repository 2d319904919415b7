import { isTooNewToTap } from "../costs/other-costs.ts";
import type { AbilityIndex } from "../layers/ability-index.ts";
import { derive } from "../layers/index.ts";
import type { Game } from "../state/game.ts";
import type { GameObject } from "../state/object.ts";
import { NONE } from "../state/shapes.ts";
import type { PlayerId } from "../state/vocabulary.ts";
import { maskOfKind, sizeOf, unionOf, type ManaMask } from "./cost.ts";
import { natureOf } from "./nature.ts";
import { amountHeld, candidatesOf } from "./needs.ts";
import {
  ignoresUntapping,
  otherCandidates,
  sourcesWithUntapping,
  worksInPayment,
  yieldsOfObject,
  type ManaSource,
} from "./sources.ts";
import { isManaWatched } from "./triggers.ts";
import type { Yield } from "./yields.ts";

/** Bounds on the mana that some sources give, which settle most questions without a plan. */
interface Bounds {
  /** No payment can have more mana than this from them, or other kinds. */
  most: number;
  kinds: ManaMask;
  /** They give nothing but their sure mana. */
  exact: boolean;
  /** Some of the sure mana deals damage. */
  hurts: boolean;
}

/** What one source adds to a supply. */
interface Share extends Readonly<Bounds> {
  readonly yields: readonly Yield[];
  /** Mana that can be had for any purpose, whatever else is used: the kinds that each can be. */
  readonly sure: readonly ManaMask[];
}

/** A player's pool and mana sources. */
export interface Supply extends Bounds {
  /** The sure mana in the pool. */
  readonly pool: readonly ManaMask[];
  readonly sources: (ManaSource & Pick<Share, "sure">)[];
}

/** It takes nothing but tapping its source, and perhaps sacrificing it. */
function isSure({ cost, nature, additions, needs }: Yield): boolean {
  if (sizeOf(cost) > 0 || !nature.taps || nature.readsCardZones) return false;
  for (const { instruction, trigger } of additions) if (instruction.only || (trigger && needs.length > 1)) return false;
  return needs.length === 1 || (nature.constant && needs.every(({ from }) => from === "self"));
}

function mostUses(game: Game, { id }: GameObject, player: PlayerId, { needs }: Yield): number {
  let times = Infinity;
  for (const need of needs) {
    // Life can be gained along the way.
    if (need.amount * need.count === 0 || need.resource === "life") continue;
    let held = 0;
    for (const entity of candidatesOf(need, id, player)) held += amountHeld(game, entity, need.resource);
    times = Math.min(times, Math.floor(held / (need.amount * need.count)));
  }
  return times;
}

function shareOf(game: Game, object: GameObject, player: PlayerId): Share {
  const yields = yieldsOfObject(game, object, player);
  let sure: readonly ManaMask[] = NONE;
  let byTapping = 0;
  let otherwise = 0;
  let kinds = 0;
  let exact = true;
  let hurts = false;
  for (const one of yields) {
    const { masks } = one;
    const gain = masks.length - sizeOf(one.cost);
    kinds |= unionOf(masks);
    if (one.nature.taps) byTapping = Math.max(byTapping, gain);
    else if (gain > 0) otherwise += gain * mostUses(game, object, player, one);
    const isOneOfSeveral = sure.length === 1 && masks.length === 1;
    if (!isSure(one)) {
      exact = false;
      continue;
    }
    exact &&= sure.length === 0 || isOneOfSeveral;
    hurts ||= one.hurt > 0;
    if (isOneOfSeveral) sure = [unionOf(sure) | unionOf(masks)];
    else if (masks.length > sure.length) sure = masks;
  }
  return { most: byTapping + otherwise, kinds, exact, hurts, yields, sure };
}

/** What a list of abilities says about making mana. */
interface Profile {
  readonly makesMana: boolean;
  /** Each of its mana abilities takes a tap. */
  readonly taps: boolean;
  readonly untaps: boolean;
  /** They also give the same in every game, so one share does for every such permanent unless effects interfere. */
  readonly plain: boolean;
  share: Share | undefined;
}

const profiles = new WeakMap<AbilityIndex, Profile>();

function profileOf(index: AbilityIndex): Profile {
  let profile = profiles.get(index);
  if (profile) return profile;
  const natures = index.activated.filter(worksInPayment).map(natureOf);
  const taps = natures.every((nature) => nature.taps);
  profile = {
    makesMana: natures.length > 0,
    taps,
    untaps: natures.some(({ untaps }) => untaps),
    plain: taps && natures.every(({ constant }) => constant),
    share: undefined,
  };
  profiles.set(index, profile);
  return profile;
}

function add(supply: Supply, object: GameObject, { yields, sure, most, kinds, exact, hurts }: Share): void {
  if (yields.length === 0) return;
  supply.sources.push({ object, yields, sure });
  supply.most += most;
  supply.kinds |= kinds;
  supply.exact &&= exact;
  supply.hurts ||= hurts;
}

function poolSupply(game: Game, player: PlayerId): Supply {
  const all = game.player(player).pool;
  if (all.length === 0) return { most: 0, kinds: 0, exact: true, hurts: false, pool: NONE, sources: [] };
  const pool = all.filter(({ only }) => !only).map(({ kind }) => maskOfKind(kind));
  const kinds = unionOf(all.map(({ kind }) => maskOfKind(kind)));
  return { most: all.length, kinds, exact: pool.length === all.length, hurts: false, pool, sources: [] };
}

const RULES_ON_SOURCES = ["abilityCost", "cantActivate", "cantBeSacrificed"] as const;

function findSupply(game: Game, player: PlayerId): Supply {
  const derived = derive(game);
  const supply = poolSupply(game, player);
  let isUsual = !isManaWatched(game);
  for (const kind of RULES_ON_SOURCES) if (derived.rules(kind)) isUsual = false;
  let canUntap = false;
  for (const object of game.state.battlefield) {
    const { index } = derived.of(object);
    if (index.activated.length === 0 || derived.controllerOf(object) !== player) continue;
    const profile = profileOf(index);
    canUntap ||= profile.untaps;
    if (!profile.makesMana || (profile.taps && (object.tapped || isTooNewToTap(game, object)))) continue;
    const isShared = profile.plain && isUsual;
    add(supply, object, isShared ? (profile.share ??= shareOf(game, object, player)) : shareOf(game, object, player));
  }
  for (const object of otherCandidates(game, player))
    if (profileOf(derived.of(object).index).makesMana) add(supply, object, shareOf(game, object, player));
  if (canUntap) return withUntapping(game, player, supply);
  // Signets give nothing when there is no mana to start them with.
  const isStuck = !supply.exact && supply.sources.every(({ yields }) => yields.every(({ cost }) => sizeOf(cost) > 0));
  return isStuck && game.player(player).pool.length === 0 ? poolSupply(game, player) : supply;
}

function withUntapping(game: Game, player: PlayerId, { sources: now, pool, kinds, hurts }: Supply): Supply {
  const sure = new Map(now.map((source) => [source.object, source.sure]));
  const sources = now.filter(({ object }) => ignoresUntapping(game, object));
  let all = kinds;
  for (const { object, yields } of sourcesWithUntapping(game, player)) {
    sources.push({ object, yields, sure: sure.get(object) ?? NONE });
    for (const { masks } of yields) all |= unionOf(masks);
  }
  return { most: Infinity, kinds: all, exact: false, hurts, pool, sources };
}

export function supplyOf(game: Game, player: PlayerId): Supply {
  return (derive(game).manaSupplies[player] ??= findSupply(game, player));
}
