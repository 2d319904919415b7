import { BOUND, type Modification, type StaticAbility } from "../../abilities/index.ts";
import { amountOf, entitiesOf, holds } from "../select/index.ts";
import { contextOf, withBindings, type Context } from "../state/context.ts";
import type { Game } from "../state/game.ts";
import type { GameObject } from "../state/object.ts";
import { isPlayer, type Entity } from "../state/vocabulary.ts";
import { indexOf } from "./ability-index.ts";
import { takeNext } from "./dependency.ts";
import { worksIn, type Derived } from "./derived.ts";
import { KEYWORD_COUNTERS } from "./intrinsic.ts";
import { linkedTo } from "./grants.ts";
import { boost, LAYER_OF, LAYERS, modify, withChoices, type Layer } from "./modify.ts";

/** A continuous effect on its way through the layers. */
export interface LayerEffect {
  readonly timestamp: number;
  readonly modifications: readonly Modification[];
  /** Where a static ability's effect comes from. */
  readonly origin?: { readonly object: GameObject; readonly ability: StaticAbility };
  /** Set once it has started to apply. It then goes on to the same objects in later layers (613.6). */
  started?: { readonly affected: readonly Entity[]; readonly context: Context };
}

function staticEffect(object: GameObject, ability: StaticAbility, timestamp: number): LayerEffect[] {
  const { modifications } = ability;
  if (!modifications?.length || !worksIn(ability, object)) return [];
  return [{ timestamp, modifications, origin: { object, ability }, started: undefined }];
}

function keywordCounterEffects(object: GameObject): LayerEffect[] {
  return Object.entries(object.counterTimestamps ?? {}).flatMap(([counter, timestamp]) => {
    const ability = KEYWORD_COUNTERS.get(counter);
    if (!ability || !object.counters[counter]) return [];
    const started = { affected: [object.id], context: contextOf(object.id, object.owner) };
    return { timestamp, modifications: [{ kind: "addAbilities", abilities: [ability] }], started };
  });
}

function gatherEffects(game: Game, derived: Derived): LayerEffect[] {
  const effects: LayerEffect[] = [];
  for (const object of derived.sources) {
    for (const ability of derived.of(object).abilities) {
      if (ability.kind === "static") effects.push(...staticEffect(object, ability, object.timestamp));
    }
    if (object.counterTimestamps) effects.push(...keywordCounterEffects(object));
  }
  for (const { timestamp, modifications, affected, context } of game.state.changes) {
    if (modifications.length > 0)
      effects.push({ timestamp, modifications, origin: undefined, started: { affected, context } });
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
        const held = derived.playerAbilities.get(entity) ?? [];
        derived.playerAbilities.set(entity, [...held, { abilities: modification.abilities, self: context.self }]);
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
        derived.values.set(entity, { ...values, abilities });
      } else if (modification.kind === "control") {
        const [player] = entitiesOf(game, modification.player, about());
        if (player !== undefined && game.exists(player)) derived.controllers.set(entity, player);
      } else {
        const values = modify(derived.of(object), modification, (amount) =>
          typeof amount === "number" ? amount : amountOf(game, amount, about()),
        );
        derived.values.set(entity, values);
      }
    }
  }
}

/** The effects of the static abilities that `effect` has just granted (613.7a). */
function grantedBy(game: Game, effect: LayerEffect): LayerEffect[] {
  return effect.modifications.flatMap((modification) => {
    if (modification.kind !== "addAbilities") return [];
    return indexOf(modification).static.flatMap((ability) =>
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

function applyLayer(game: Game, derived: Derived, effects: LayerEffect[], layer: Layer): void {
  const isInLayer = (effect: LayerEffect): boolean => effect.modifications.some(({ kind }) => LAYER_OF[kind] === layer);
  if (!effects.some(isInLayer)) return;
  const waiting = effects.filter(isInLayer).sort(earlier);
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
    for (const counter in object.counters) {
      const slash = counter.indexOf("/");
      if (slash < 0) continue;
      const count = object.counters[counter] ?? 0;
      const [power, toughness] = [Number(counter.slice(0, slash)) || 0, Number(counter.slice(slash + 1)) || 0];
      derived.values.set(object.id, boost(derived.of(object), power * count, toughness * count));
    }
  }
}

/** Fills `derived` layer by layer. Filters that are tested meanwhile see the layers applied so far, as 613.1 asks. */
export function applyLayers(game: Game, derived: Derived): void {
  const effects = gatherEffects(game, derived);
  derived.changesEntrants = effects.some(({ origin }) => origin?.ability.affects.kind === "all");
  derived.changesSpells = effects.some(({ origin }) => {
    const affects = origin?.ability.affects;
    return affects?.kind === "all" && affects.query.in.includes("stack");
  });
  for (const layer of LAYERS) {
    if (layer === "boost") applyCounters(game, derived);
    if (effects.length > 0) applyLayer(game, derived, effects, layer);
  }
}
