import { BOUND, type Modification, type StaticAbility } from "../../abilities/index.ts";
import { amountOf, entitiesOf, holds } from "../select/index.ts";
import { contextOf, withBindings, type Context } from "../state/context.ts";
import type { Game } from "../state/game.ts";
import { NO_COUNTERS, type GameObject } from "../state/object.ts";
import { isPlayer, type Entity } from "../state/vocabulary.ts";
import { indexOf, indexOfList } from "./ability-index.ts";
import { takeNext } from "./dependency.ts";
import { worksIn, type Derived } from "./derived.ts";
import { KEYWORD_COUNTERS } from "./intrinsic.ts";
import { linkedTo } from "./grants.ts";
import { boost, LAYER_OF, LAYERS, modify, withChoices, type Layer } from "./modify.ts";

/** A continuous effect on its way through the layers. */
export interface LayerEffect {
  readonly timestamp: number;
  readonly modifications: readonly Modification[];
  /** The layers that they are in: see `spanOf`. */
  readonly span: number;
  /** Where a static ability's effect comes from. */
  readonly origin?: { readonly object: GameObject; readonly ability: StaticAbility };
  /** Set once it has started to apply. It then goes on to the same objects in later layers (613.6). */
  started?: { readonly affected: readonly Entity[]; readonly context: Context };
}

function staticEffect(object: GameObject, ability: StaticAbility, timestamp: number): LayerEffect[] {
  const { modifications } = ability;
  if (!modifications?.length || !worksIn(ability.zone, object)) return [];
  return [{ timestamp, modifications, span: spanOf(modifications), origin: { object, ability }, started: undefined }];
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
      if (ability.modifications) effects.push(...staticEffect(object, ability, object.timestamp));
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

export function applyInLayer(
  game: Game,
  derived: Derived,
  modifications: readonly Modification[],
  { affected, context }: NonNullable<LayerEffect["started"]>,
  layer: Layer,
): void {
  for (const stated of modifications) {
    if (LAYER_OF[stated.kind] !== layer) continue;
    const modification =
      "chosen" in stated ? withChoices(stated, game.find(context.self)?.chosen) : linkedTo(game, stated, context);
    for (const entity of affected) {
      if (isPlayer(entity) && modification.kind === "addAbilities") {
        derived.giveToPlayer(entity, { abilities: modification.abilities, self: context.self });
      }
      const object = game.current(entity);
      if (!object) continue;
      const about = (): Context => withBindings(context, { [BOUND.affected]: { entities: [entity] } });
      if (modification.kind === "borrowAbilities") {
        const lenders = entitiesOf(game, modification.of, about()).flatMap((id) =>
          id === entity ? [] : (game.current(id) ?? []),
        );
        const values = derived.of(object);
        // Two objects may have the very same ability, and borrowers may borrow from each other.
        const abilities = [
          ...new Set([...values.abilities, ...lenders.flatMap((lender) => indexOf(derived.of(lender)).activated)]),
        ];
        derived.change(object, values.with({ abilities }));
      } else if (modification.kind === "control") {
        const [player] = entitiesOf(game, modification.player, about());
        if (player !== undefined && game.exists(player)) derived.giveControl(entity, player);
      } else {
        const values = modify(derived.of(object), modification, (amount) =>
          typeof amount === "number" ? amount : amountOf(game, amount, about()),
        );
        derived.change(object, values);
      }
    }
  }
}

/** The effects of the static abilities that `effect` has just granted (613.7a). */
function grantedBy(game: Game, effect: LayerEffect): LayerEffect[] {
  return effect.modifications.flatMap((modification) => {
    if (modification.kind !== "addAbilities") return [];
    return indexOfList(modification.abilities).static.flatMap((ability) =>
      (effect.started?.affected ?? []).flatMap((entity) => {
        const object = game.current(entity);
        return object ? staticEffect(object, ability, Math.max(object.timestamp, effect.timestamp)) : [];
      }),
    );
  });
}

function earlier(a: LayerEffect, b: LayerEffect): number {
  return Number(!a.origin?.ability.defining) - Number(!b.origin?.ability.defining) || a.timestamp - b.timestamp;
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
    const granted = layer === "abilities" ? grantedBy(game, effect) : [];
    if (granted.length === 0) continue;
    effects.push(...granted);
    waiting.push(...granted.filter(isInLayer));
    waiting.sort(earlier);
  }
}

/** 613.4c, for counters such as +1/+1 and -0/-2. */
function applyCounters(game: Game, derived: Derived): void {
  for (const object of game.state.battlefield) {
    if (object.counters === NO_COUNTERS) continue;
    for (const counter in object.counters) {
      const slash = counter.indexOf("/");
      if (slash < 0) continue;
      const count = object.counters[counter] ?? 0;
      const [power, toughness] = [Number(counter.slice(0, slash)) || 0, Number(counter.slice(slash + 1)) || 0];
      derived.change(object, boost(derived.of(object), power * count, toughness * count));
    }
  }
}

/** Fills `derived` layer by layer. Filters that are tested meanwhile see the layers applied so far, as 613.1 asks. */
export function applyLayers(game: Game, derived: Derived): void {
  const effects = gatherEffects(game, derived);
  if (effects.length === 0) return applyCounters(game, derived);
  derived.changesEntrants = effects.some(({ origin }) => origin?.ability.affects.kind === "all");
  derived.changesSpells = effects.some(({ origin }) => {
    const affects = origin?.ability.affects;
    return affects?.kind === "all" && affects.query.in.includes("stack");
  });
  let bit = 1;
  for (const layer of LAYERS) {
    if (layer === "boost") applyCounters(game, derived);
    if (effects.some(({ span }) => span & bit)) applyLayer(game, derived, effects, layer, bit);
    bit <<= 1;
  }
}
