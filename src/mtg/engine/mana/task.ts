import type { ManaRestriction } from "../../abilities/index.ts";
import { lifeCostOf, type Settlement } from "../costs/other-costs.ts";
import type { Bill } from "../costs/bill.ts";
import { characteristicsOf } from "../layers/index.ts";
import { matches } from "../select/index.ts";
import { contextOf } from "../state/context.ts";
import type { Game } from "../state/game.ts";
import type { Characteristics, GameObject } from "../state/object.ts";
import type { Mana } from "../state/state.ts";
import type { Entity } from "../state/vocabulary.ts";
import { maskOfKind, NO_MANA, sizeOf, SNOW, type ManaCost, type ManaMask } from "./cost.ts";
import { HARM, weigh } from "./harm.ts";
import { helpersFor, type Helper } from "./helpers.ts";
import type { Assignment } from "./matching.ts";
import { allowance, needOfOne, needsOf, type Need } from "./needs.ts";
import { yieldsOfObject, type ManaSource } from "./sources.ts";
import { supplyOf } from "./supply.ts";
import { supposing } from "./suppose.ts";
import type { Yield } from "./yields.ts";

/** One mana, or one helper, and what it may be spent on. */
export interface Drop {
  readonly mask: ManaMask;
  readonly paysBill: boolean;
  /** It may pay for some mana ability on the way. `only` says which. */
  readonly paysAbilities: boolean;
  readonly only?: Mana["only"];
}

/** Something that an entity can do towards a payment: a mana ability's yield, helping, or the bill's other costs. */
export interface Offer extends Pick<Yield, "cost" | "needs" | "hurt"> {
  readonly drops: readonly Drop[];
  readonly harm: number;
  readonly reluctance: number;
  /** Without one, it comes after every mana ability (601.2g). */
  readonly way?: Yield;
  readonly helper?: Helper["by"];
}

export interface Provider {
  readonly id: Entity;
  readonly offers: readonly Offer[];
  /** Its offers take only a tap, and are the same for every bill. */
  readonly bare: boolean;
}

export function distinctOffers(providers: readonly Provider[]): Offer[] {
  const all = new Set<Offer>();
  for (const { offers } of providers) for (const offer of offers) all.add(offer);
  return [...all];
}

/** What is settled about a payment before its mana is planned. */
export interface Terms {
  readonly settlements: readonly Settlement[];
  /** The settlements from this one on may be paid with any of their candidates. */
  readonly firstOpen?: number;
  /** How many Phyrexian symbols are paid with life. */
  readonly lifePips: number;
  /** The helpers that the player has picked. Without it, any may be used. */
  readonly helpers?: readonly Helper[];
}

/** A payment in the planner's terms. */
export interface Task {
  readonly game: Game;
  readonly bill: Bill;
  /** The pool, and the helpers that have been picked. */
  readonly given: readonly { readonly origin: Mana | Helper; readonly drop: Drop; readonly reluctance: number }[];
  readonly providers: readonly Provider[];
  /** What the bill takes apart from mana. */
  readonly needs: readonly Need[];
}

export type Purpose = Pick<Bill, "spell" | "abilityOf" | "keyword">;

export function allows(game: Game, { restriction, context }: NonNullable<Mana["only"]>, purpose: Purpose): boolean {
  const { spells, abilitiesOf, keyword, anythingElse }: ManaRestriction = restriction;
  if (purpose.spell !== undefined) return spells !== undefined && matches(game, purpose.spell, spells, context);
  return purpose.abilityOf === undefined
    ? anythingElse === true
    : abilitiesOf !== undefined &&
        (keyword ?? purpose.keyword) === purpose.keyword &&
        matches(game, purpose.abilityOf, abilitiesOf, context);
}

export function maskOfMana({ kind, snow }: Mana): ManaMask {
  return maskOfKind(kind) | (snow ? SNOW : 0);
}

/** Restricted mana is spent first, and then colourless. */
export function reluctanceToSpend({ only, kind }: Mana): number {
  return only ? -3 : kind === "C" ? -2 : -1;
}

function dropOf(game: Game, bill: Bill, mask: ManaMask, only: Mana["only"]): Drop {
  if (!only) return { mask, paysBill: true, paysAbilities: true, only };
  const paysAbilities =
    only.restriction.abilitiesOf !== undefined &&
    supplyOf(game, bill.context.you).sources.some(({ object, yields }) =>
      yields.some(
        ({ cost, ability: { keyword } }) => sizeOf(cost) > 0 && allows(game, only, { abilityOf: object.id, keyword }),
      ),
    );
  return { mask, paysBill: allows(game, only, bill), paysAbilities, only };
}

function helpDrop(mask: ManaMask): Drop {
  return { mask, paysBill: true, paysAbilities: false, only: undefined };
}

export function offerOf(game: Game, bill: Bill, object: GameObject, way: Yield): Offer {
  const { you } = bill.context;
  const drops: Drop[] = [];
  for (const { instruction, masks, trigger } of way.additions) {
    const source = trigger ? game.object(trigger.source) : object;
    const snow = characteristicsOf(game, source).supertypes.includes("Snow") ? SNOW : 0;
    const only = instruction.only && { restriction: instruction.only, context: contextOf(source.id, you) };
    for (const mask of masks) drops.push(dropOf(game, bill, mask | snow, only));
  }
  const { harm, reluctance } = weigh(game, you, object, way);
  return { cost: way.cost, needs: way.needs, hurt: way.hurt, drops, harm, reluctance, way, helper: undefined };
}

function helpOffer({ waterbend }: Bill, by: Helper["by"], mask: ManaMask): Offer {
  const needs = [needOfOne("self", by === "tapping" ? "untapped" : "leave")];
  if (waterbend) needs.push(allowance("you", "waterbend", waterbend));
  const harm = HARM.drawback;
  return {
    cost: NO_MANA,
    needs,
    hurt: 0,
    drops: [helpDrop(mask)],
    harm,
    reluctance: harm * 100 + 40,
    way: undefined,
    helper: by,
  };
}

/** The sources as they are once the card has been put on the stack, where it can neither pay nor be counted. */
function sourcesWithout(game: Game, { context }: Bill, sources: readonly ManaSource[], card: GameObject): ManaSource[] {
  const zone = game.zone(card.zone, card.owner);
  const place = zone.indexOf(card);
  const remove = (): (() => void) => {
    zone.splice(place, 1);
    return () => zone.splice(place, 0, card);
  };
  const others = sources.filter(({ object }) => object !== card);
  const isAffected = ({ yields }: ManaSource): boolean => yields.some(({ nature }) => nature.readsCardZones);
  if (place < 0 || !others.some(isAffected)) return others;
  return supposing(game, remove, () =>
    others.map((source) =>
      isAffected(source) ? { ...source, yields: yieldsOfObject(game, source.object, context.you) } : source,
    ),
  );
}

function isBare({ nature, needs, cost, sideEffects, additions }: Yield): boolean {
  const isUnrestricted = additions.every(({ instruction, trigger }) => !instruction.only && !trigger);
  return (
    nature.constant &&
    needs.length === 1 &&
    nature.taps &&
    sizeOf(cost) === 0 &&
    sideEffects.length === 0 &&
    isUnrestricted
  );
}

/** Most sources are lands that stay the same all game, and need to be weighed only once. */
const bareProviders = new WeakMap<
  GameObject,
  { values: Characteristics; yields: readonly Yield[]; provider: Provider }
>();

/** The offer last made of each yield, and the object that it was made for. */
type Offered = Map<Yield, readonly [GameObject, Offer]>;

function areAlike(game: Game, one: GameObject, other: GameObject): boolean {
  const [a, b] = [characteristicsOf(game, one), characteristicsOf(game, other)];
  return one.kind === other.kind && a.index === b.index && a.types === b.types && a.supertypes === b.supertypes;
}

function providerOf(game: Game, bill: Bill, { object, yields }: ManaSource, offered: Offered): Provider {
  const values = characteristicsOf(game, object);
  const known = object.tapped ? undefined : bareProviders.get(object);
  if (known?.values === values && known.yields === yields) return known.provider;
  const offers: Offer[] = [];
  for (const way of yields) {
    const last = offered.get(way);
    const offer = last && areAlike(game, last[0], object) ? last[1] : offerOf(game, bill, object, way);
    if (offer !== last?.[1] && !offer.drops.some(({ only }) => only)) offered.set(way, [object, offer]);
    if (offer.drops.some((drop) => drop.paysBill || drop.paysAbilities) || way.nature.untaps) offers.push(offer);
  }
  const bare = !object.tapped && yields.every(isBare) && offers.every(({ harm }) => harm <= HARM.tapsCreature);
  const provider = { id: object.id, offers, bare };
  if (bare) bareProviders.set(object, { values, yields, provider });
  return provider;
}

function providersOf(game: Game, bill: Bill, helpers: readonly Helper[]): Provider[] {
  const { sources } = supplyOf(game, bill.context.you);
  const was = bill.spell === undefined ? undefined : game.object(bill.spell).was;
  const card = was === undefined ? undefined : game.current(was);
  const providers: Provider[] = [];
  const offered: Offered = new Map();
  for (const source of card ? sourcesWithout(game, bill, sources, card) : sources) {
    const provider = providerOf(game, bill, source, offered);
    if (provider.offers.length > 0) providers.push(provider);
  }
  if (helpers.length === 0) return providers;
  const byId = new Map(providers.map((provider) => [provider.id, provider]));
  const helping = new Map<number, Offer>();
  for (const { object, by, mask } of helpers) {
    const { id } = object;
    const key = by === "tapping" ? mask : -1;
    const offer = helping.get(key) ?? helpOffer(bill, by, mask);
    helping.set(key, offer);
    byId.set(id, { id, offers: [...(byId.get(id)?.offers ?? []), offer], bare: false });
  }
  return [...byId.values()];
}

function keeping({ entities, uses }: Settlement): Need {
  const isTapped = uses === "tap";
  return {
    resource: isTapped ? "untapped" : "presence",
    amount: Number(isTapped),
    count: entities.length,
    from: entities,
  };
}

function needsOfBill(game: Game, bill: Bill, { settlements, firstOpen, lifePips, helpers = [] }: Terms): Need[] {
  const needs = bill.reserved?.map(keeping) ?? [];
  for (const need of needsOf(game, settlements, bill.context, firstOpen)) {
    if (need.resource !== "life") needs.push(need.from === "self" ? { ...need, from: [bill.context.self] } : need);
  }
  for (const { object, by } of helpers)
    needs.push({ resource: by === "tapping" ? "untapped" : "leave", amount: 1, count: 1, from: [object.id] });
  const life = lifeCostOf(game, bill) + 2 * lifePips;
  return life > 0 ? [...needs, needOfOne("you", "life", life)] : needs;
}

export function taskOf(game: Game, bill: Bill, terms: Terms): Task {
  const pool = game.player(bill.context.you).pool.map((mana) => ({
    origin: mana,
    drop: dropOf(game, bill, maskOfMana(mana), mana.only),
    reluctance: reluctanceToSpend(mana),
  }));
  const picked = (terms.helpers ?? []).map((helper) => ({
    origin: helper,
    drop: helpDrop(helper.mask),
    reluctance: -9,
  }));
  return {
    game,
    bill,
    given: picked.length > 0 ? [...pool, ...picked] : pool,
    providers: providersOf(game, bill, terms.helpers ? [] : helpersFor(game, bill, [])),
    needs: needsOfBill(game, bill, terms),
  };
}

/** The bill's other costs, as the last thing that a payment does. */
export function closingOffer({ needs }: Task): Offer {
  return {
    cost: NO_MANA,
    needs,
    hurt: 0,
    drops: [],
    harm: HARM.none,
    reluctance: 0,
    way: undefined,
    helper: undefined,
  };
}

/** A provider as a plan uses it. Several offers stand for a choice among single mana. */
export interface Use {
  readonly id: Entity;
  readonly offers: readonly Offer[];
  /** For each need of its offer, what pays it. Absent when that can only be itself. */
  readonly picks?: readonly (readonly Entity[])[];
}

export type Origin = Use | Mana | Helper;

export interface Plan {
  readonly cost: ManaCost;
  /** In the order in which they are carried out. Each that costs mana has a stage, and the bill has the last. */
  readonly uses: readonly Use[];
  readonly assignments: readonly Assignment<Origin>[];
}
