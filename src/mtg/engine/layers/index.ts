import type { Ability, ContinuousEffect, CopyException, Duration, Rule } from "../../abilities/index.ts";
import type { Context } from "../state/context.ts";
import type { Game } from "../state/game.ts";
import type { Characteristics, GameObject } from "../state/object.ts";
import type { Entity, PlayerId } from "../state/vocabulary.ts";
import type { Derived } from "./derived.ts";
export declare function derive(game: Game): Derived;
/** Current values, or last known ones for an object that has left its zone. */
export declare function characteristicsOf(game: Game, object: GameObject): Characteristics;
export declare function controllerOf(game: Game, object: GameObject): PlayerId;
export declare function copiableValuesOf(
  game: Game,
  object: GameObject,
  except?: CopyException,
  context?: Context,
): Characteristics;
export declare function hasKeyword(characteristics: { abilities: readonly Ability[] }, keyword: string): boolean;
export declare function hasSubtype(characteristics: Characteristics, subtype: string): boolean;
export declare function rulesOn<Kind extends Rule["kind"]>(
  game: Game,
  entity: Entity,
  kind: Kind,
): readonly { rule: Extract<Rule, { kind: Kind }>; context: Context }[];
export declare function addContinuousEffect(
  game: Game,
  effect: ContinuousEffect,
  duration: Duration,
  context: Context,
): readonly Entity[];
export declare const CREATURE_TYPES: readonly string[];
