import { BOUND, type CopyException, type Rule } from "../../abilities/index.ts";
import { amountOf } from "../select/index.ts";
import { type Context, contextOf, withBindings } from "../state/context.ts";
import type { Game } from "../state/game.ts";
import type { Characteristics, GameObject } from "../state/object.ts";
import { NONE } from "../state/shapes.ts";
import type { Entity, PlayerId } from "../state/vocabulary.ts";
import { hasKeyword } from "./ability-index.ts";
import { applyLayers } from "./apply.ts";
import { Derived, type RuleInForce } from "./derived.ts";
import { modify } from "./modify.ts";
import { baseValuesOf } from "./printed.ts";

export { CREATURE_TYPES } from "../../abilities/index.ts";
export { hasKeyword, indexOf } from "./ability-index.ts";
export { addContinuousEffect } from "./lasting.ts";
export { hasSubtype } from "./printed.ts";

export function derive(game: Game): Derived {
  return game.derived ?? deriveAfresh(game);
}

function deriveAfresh(game: Game): Derived {
  const derived = (game.derived = new Derived(game));
  applyLayers(game, derived);
  derived.complete = true;
  return derived;
}

/** Current values, or last known ones for an object that has left its zone. */
export function characteristicsOf(game: Game, object: GameObject): Characteristics {
  if (object.lastKnown) return object.lastKnown.characteristics ?? baseValuesOf(game, object);
  return object.entering ?? derive(game).of(object);
}

export function controllerOf(game: Game, object: GameObject): PlayerId {
  return object.lastKnown ? object.lastKnown.controller : derive(game).controllerOf(object);
}

export function hasType(game: Game, object: GameObject, type: string): boolean {
  return characteristicsOf(game, object).types.includes(type);
}

export function objectHas(game: Game, object: GameObject, keyword: string): boolean {
  return hasKeyword(characteristicsOf(game, object), keyword);
}

export function permanentsOf(game: Game, player: PlayerId): GameObject[] {
  const derived = derive(game);
  const permanents: GameObject[] = [];
  for (const object of game.state.battlefield) if (derived.controllerOf(object) === player) permanents.push(object);
  return permanents;
}

/** What a copy of the object starts from (707.2, 707.9). */
export function copiableValuesOf(
  game: Game,
  object: GameObject,
  except: CopyException = [],
  context: Context = contextOf(object.id, object.owner),
): Characteristics {
  return except.reduce(
    (values, modification) => {
      // 707.9d: a copy that is given its own power, toughness or colour does not copy the ability that defines it.
      const abilities = values.abilities.filter(
        (ability) =>
          !(ability.kind === "static" && ability.defining) ||
          !ability.modifications?.some(({ kind }) => kind === modification.kind),
      );
      return modify(values.with({ abilities }), modification, (amount) => amountOf(game, amount, context));
    },
    baseValuesOf(game, object),
  );
}

export interface AppliedRule<Kind extends Rule["kind"]> {
  readonly rule: Extract<Rule, { kind: Kind }>;
  readonly context: Context;
}

/** The rules of one kind that effects have changed for this player or object. */
export function rulesOn<Kind extends Rule["kind"]>(
  game: Game,
  entity: Entity,
  kind: Kind,
): readonly AppliedRule<Kind>[] {
  const inForce = derive(game).rules(kind);
  return inForce ? appliedTo(entity, inForce) : NONE;
}

function appliedTo<Kind extends Rule["kind"]>(
  entity: Entity,
  inForce: readonly RuleInForce[],
): readonly AppliedRule<Kind>[] {
  const applied: AppliedRule<Kind>[] = [];
  for (const { rule, context, affected } of inForce) {
    if (!affected().includes(entity)) continue;
    const about = withBindings(context, { [BOUND.affected]: { entities: [entity] } });
    applied.push({ rule: rule as Extract<Rule, { kind: Kind }>, context: about });
  }
  return applied.length > 0 ? applied : NONE;
}

export function isUnder(game: Game, entity: Entity, kind: Rule["kind"]): boolean {
  for (const { affected } of derive(game).rules(kind) ?? NONE) if (affected().includes(entity)) return true;
  return false;
}
