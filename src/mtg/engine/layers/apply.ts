import { BOUND, type Amount, type Modification, type Reference, type StaticAbility } from "../../abilities/index.ts";
import { amountOf, entitiesOf, holds } from "../select/index.ts";
import { contextOf, withBindings, type Context } from "../state/context.ts";
import type { Game } from "../state/game.ts";
import type { GameObject } from "../state/object.ts";
import { NONE } from "../state/shapes.ts";
import { isPlayer, type Entity } from "../state/vocabulary.ts";
import { indexOf, indexOfList } from "./ability-index.ts";
import { applyCounters } from "./counters.ts";
import { takeNext } from "./dependency.ts";
import { worksIn, type Derived } from "./derived.ts";
import { KEYWORD_COUNTERS } from "./intrinsic.ts";
import { linkedTo } from "./grants.ts";
import { LAYER_OF, LAYERS, modify, withChoices, type Layer } from "./modify.ts";

/** A continuous effect on its way through the layers. */
export interface LayerEffect {
  readonly timestamp: number;
  readonly modifications: readonly Modification[];
  /** The layers that they are in: see `spanOf`. */
  readonly span: number;
  /** Where a static ability's effect comes from. */
  readonly origin?: { readonly object: GameObject; readonly ability: StaticAbility; readonly defining: boolean };
  /** Set once it has started to apply. It then goes on to the same objects in later layers (613.6). */
  started?: { readonly affected: readonly Entity[]; readonly context: Context };
}

function addStaticEffect(
  effects: LayerEffect[],
  object: GameObject,
  ability: StaticAbility,
  grant?: LayerEffect,
): void {
  const { modifications } = ability;
  if (!modifications?.length || !worksIn(ability.zone, object)) return;
  effects.push({
    timestamp: grant ? Math.max(object.timestamp, grant.timestamp) : object.timestamp,
    modifications,
    span: spanOf(modifications),
    // 604.3a: an ability that an effect grants is never characteristic-defining.
    origin: { object, ability, defining: !grant && ability.defining === true },
    started: undefined,
  });
}

function keywordCounterEffects(object: GameObject): LayerEffect[] {
  return Object.entries(object.counterTimestamps ?? {}).flatMap(([counter, timestamp]) => {
    const modifications = KEYWORD_COUNTERS.get(counter);
    if (!modifications || !object.counters[counter]) return [];
    const started = { affected: [object.id], context: contextOf(object.id, object.owner) };
    return { timestamp, modifications, span: spanOf(modifications), origin: undefined, started };
  });
}

function gatherEffects(game: Game, derived: Derived): LayerEffect[] {
  const effects: LayerEffect[] = [];
  for (const object of derived.sources) {
    for (const ability of derived.of(object).index.static) {
      addStaticEffect(effects, object, ability);
    }
    if (object.counterTimestamps) effects.push(...keywordCounterEffects(object));
  }
  for (const { timestamp, modifications, affected, context } of game.state.changes) {
    if (modifications.length > 0)
      effects.push({
        timestamp,
        modifications,
        span: spanOf(modifications),
        origin: undefined,
        started: { affected, context },
      });
  }
  return effects;
}

/** What the effect would apply to now. Nothing if its ability has been lost or its condition is false. */
export function reach(game: Game, derived: Derived, effect: LayerEffect): LayerEffect["started"] {
  if (effect.started || !effect.origin) return effect.started;
  const { object, ability } = effect.origin;
  if (!derived.of(object).abilities.includes(ability)) return undefined;
  const context = contextOf(object.id, derived.controllerOf(object));
  if (ability.condition && !holds(game, ability.condition, context)) return undefined;
  return { affected: entitiesOf(game, ability.affects, context), context };
}

function about(context: Context, entity: Entity): Context {
  return withBindings(context, { [BOUND.affected]: { entities: [entity] } });
}

function borrow(game: Game, derived: Derived, object: GameObject, from: Reference, context: Context): void {
  const lenders = entitiesOf(game, from, about(context, object.id)).flatMap((id) =>
    id === object.id ? [] : (game.current(id) ?? []),
  );
  const values = derived.of(object);
  // Two objects may have the very same ability, and borrowers may borrow from each other.
  const abilities = [
    ...new Set([...values.abilities, ...lenders.flatMap((lender) => indexOf(derived.of(lender)).activated)]),
  ];
  derived.change(object, values.with({ abilities }));
}

function applyTo(
  game: Game,
  derived: Derived,
  affected: readonly Entity[],
  modification: Modification,
  context: Context,
): void {
  const { kind } = modification;
  let entity: Entity;
  const evaluate = (amount: Amount): number =>
    typeof amount === "number" ? amount : amountOf(game, amount, about(context, entity));
  for (entity of affected) {
    if (kind === "addAbilities" && isPlayer(entity)) {
      derived.giveToPlayer(entity, { abilities: modification.abilities, self: context.self });
    }
    const object = game.current(entity);
    if (!object) continue;
    if (kind === "borrowAbilities") {
      borrow(game, derived, object, modification.of, context);
    } else if (kind === "control") {
      const [player] = entitiesOf(game, modification.player, about(context, entity));
      if (player !== undefined && game.exists(player)) derived.giveControl(entity, player);
    } else {
      derived.change(object, modify(derived.of(object), modification, evaluate));
    }
  }
}

export function applyInLayer(
  game: Game,
  derived: Derived,
  modifications: readonly Modification[],
  { affected, context }: NonNullable<LayerEffect["started"]>,
  layer: Layer,
): void {
  if (affected.length === 0) return;
  for (const stated of modifications) {
    if (LAYER_OF[stated.kind] !== layer) continue;
    const modification =
      "chosen" in stated ? withChoices(stated, game.find(context.self)?.chosen) : linkedTo(game, stated, context);
    applyTo(game, derived, affected, modification, context);
  }
}

/** The effects of the static abilities that `effect` has just granted (613.7a). */
function grantedBy(game: Game, effect: LayerEffect): LayerEffect[] {
  const granted: LayerEffect[] = [];
  for (const modification of effect.modifications) {
    if (modification.kind !== "addAbilities") continue;
    for (const ability of indexOfList(modification.abilities).static) {
      for (const entity of effect.started?.affected ?? NONE) {
        const object = game.current(entity);
        if (object) addStaticEffect(granted, object, ability, effect);
      }
    }
  }
  return granted;
}

function earlier(a: LayerEffect, b: LayerEffect): number {
  return Number(!a.origin?.defining) - Number(!b.origin?.defining) || a.timestamp - b.timestamp;
}

const spans = new WeakMap<readonly Modification[], number>();

/** The layers that the modifications are in, as bits by their places in `LAYERS`. */
function spanOf(modifications: readonly Modification[]): number {
  let span = spans.get(modifications);
  if (span === undefined) {
    const bitOf = (layer: Layer, place: number): number =>
      Number(modifications.some(({ kind }) => LAYER_OF[kind] === layer)) << place;
    spans.set(modifications, (span = LAYERS.reduce((bits, layer, place) => bits | bitOf(layer, place), 0)));
  }
  return span;
}

function applyLayer(game: Game, derived: Derived, effects: LayerEffect[], layer: Layer, bit: number): void {
  const isInLayer = ({ span }: LayerEffect): boolean => (span & bit) !== 0;
  const waiting = effects.filter(isInLayer);
  if (waiting.length > 1) waiting.sort(earlier);
  for (let effect; (effect = takeNext(game, derived, waiting, layer));) {
    effect.started = reach(game, derived, effect);
    if (!effect.started) continue;
    applyInLayer(game, derived, effect.modifications, effect.started, layer);
    const granted = layer === "abilities" ? grantedBy(game, effect) : NONE;
    if (granted.length === 0) continue;
    effects.push(...granted);
    waiting.push(...granted.filter(isInLayer));
    waiting.sort(earlier);
  }
}

function spanOfAll(effects: readonly LayerEffect[]): number {
  let all = 0;
  for (const { span } of effects) all |= span;
  return all;
}

/** Fills `derived` layer by layer. Filters that are tested meanwhile see the layers applied so far, as 613.1 asks. */
export function applyLayers(game: Game, derived: Derived): void {
  const effects = gatherEffects(game, derived);
  if (effects.length === 0) return applyCounters(game, derived);
  for (const { origin } of effects) {
    const affects = origin?.ability.affects;
    if (affects?.kind !== "all") continue;
    derived.changesEntrants = true;
    derived.changesSpells ||= affects.query.in.includes("stack");
  }
  let span = spanOfAll(effects);
  let bit = 1;
  for (const layer of LAYERS) {
    if (layer === "boost") applyCounters(game, derived);
    if (span & bit) applyLayer(game, derived, effects, layer, bit);
    if (layer === "abilities") span = spanOfAll(effects);
    bit <<= 1;
  }
}
