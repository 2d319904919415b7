import type { Ability, Rule, Zone } from "../../abilities/index.ts";
import { parseManaCost } from "../mana/cost.ts";
import type { ManaSource } from "../mana/sources.ts";
import { entitiesOf, holds } from "../select/index.ts";
import { contextOf, type Context } from "../state/context.ts";
import type { Game } from "../state/game.ts";
import type { Characteristics, GameObject } from "../state/object.ts";
import type { Entity, ObjectId, PlayerId } from "../state/vocabulary.ts";
import { indexOf, type AbilityOf } from "./ability-index.ts";
import { applyInLayer } from "./apply.ts";
import { LAYERS } from "./modify.ts";
import { asBestowed, baseValuesOf } from "./printed.ts";

type WatchingKind = "static" | "triggered" | "replacement";

/** An ability of an object. */
export interface Sourced<Kind extends WatchingKind> {
  readonly object: GameObject;
  readonly controller: PlayerId;
  readonly ability: AbilityOf<Kind>;
}

type Working = { readonly [Kind in WatchingKind]: Sourced<Kind>[] };

/** A rule that some effect has changed. */
export interface RuleInForce {
  readonly rule: Rule;
  readonly context: Context;
  readonly affected: () => readonly Entity[];
}

export function worksIn(ability: { readonly zone?: Zone | "anywhere" }, object: GameObject): boolean {
  return ability.zone === "anywhere" || (ability.zone ?? "battlefield") === object.zone;
}

function gatherSources(game: Game): GameObject[] {
  const { battlefield, stack, command, exile, players } = game.state;
  const sources = battlefield.concat(stack, command);
  const gather = (zone: readonly GameObject[]): void => {
    for (const object of zone) if (game.worksElsewhere[object.card ?? -1]) sources.push(object);
  };
  if (game.worksElsewhere.length === 0) return sources;
  gather(exile);
  for (const player of players) gather(player.graveyard);
  return sources;
}

/** Everything that follows from the state by applying continuous effects. It is dropped whenever the state changes. */
export class Derived {
  /** Only the objects that some effect has changed are in these two. */
  values = new Map<ObjectId, Characteristics>();
  controllers = new Map<ObjectId, PlayerId>();
  /** What effects have given to players: hexproof, shroud and protection. `self` is the effect's source. */
  readonly playerAbilities = new Map<PlayerId, { abilities: readonly Ability[]; self: ObjectId }[]>();
  /** The objects in public zones whose abilities may be working. */
  readonly sources: readonly GameObject[];
  /** Some static ability changes spells on the stack, so one that is being considered must go through the layers. */
  changesSpells = false;
  /** State-based actions have been checked against this, and found nothing to do. */
  settled = false;
  /** Some static ability changes a group of objects, which a permanent that is entering may join. */
  changesEntrants = false;
  /** Every layer has been applied. */
  complete = false;
  #manaSources: (readonly ManaSource[] | undefined)[] = [];
  #defining = false;
  #defined: Map<ObjectId, Characteristics> | undefined;
  readonly #game: Game;
  #found: Working | undefined;
  #rules: Map<Rule["kind"], RuleInForce[]> | undefined;
  #memos: Map<string, unknown> | undefined;

  constructor(game: Game) {
    this.#game = game;
    this.sources = gatherSources(game);
  }

  of(object: GameObject): Characteristics {
    const changed = this.values.size > 0 ? this.values.get(object.id) : undefined;
    if (changed) return changed;
    const printed = baseValuesOf(this.#game, object);
    const base = object.cast?.bestowed ? asBestowed(printed) : printed;
    return object.zone === "battlefield" ? base : this.#offBattlefield(object, base);
  }

  /** Characteristic-defining abilities work everywhere (604.3), and X counts on the stack (202.3e). */
  #offBattlefield(object: GameObject, printed: Characteristics): Characteristics {
    const x = object.zone === "stack" ? (object.cast?.x ?? 0) : 0;
    const base =
      x > 0 ? { ...printed, manaValue: printed.manaValue + x * parseManaCost(printed.manaCost).variables } : printed;
    const statics = indexOf(base).static;
    if (!statics.some((ability) => ability.defining)) return base;
    const modifications = statics.flatMap((ability) => (ability.defining ? (ability.modifications ?? []) : []));
    const known = this.#defined?.get(object.id);
    if (known) return known;
    const itself = { affected: [object.id], context: contextOf(object.id, object.baseController) };
    this.values.set(object.id, base);
    // Cards that count each other ask only about types and colours. Working out their sizes too would never end.
    const isOutermost = !this.#defining;
    this.#defining = true;
    for (const layer of LAYERS) {
      if (isOutermost || layer !== "setStats") applyInLayer(this.#game, this, modifications, itself, layer);
    }
    this.#defining = !isOutermost;
    const defined = this.of(object);
    // Until the layers are done, the permanents that it counted may be only part of the way through them.
    if (isOutermost && this.complete && object.zone !== "stack") (this.#defined ??= new Map()).set(object.id, defined);
    this.values.delete(object.id);
    return defined;
  }

  controllerOf(object: GameObject): PlayerId {
    return this.controllers.size === 0
      ? object.baseController
      : (this.controllers.get(object.id) ?? object.baseController);
  }

  #working(): Working {
    if (this.#found) return this.#found;
    const found: Working = { static: [], triggered: [], replacement: [] };
    for (const object of this.sources) {
      for (const ability of this.of(object).abilities) {
        const { kind } = ability;
        if ((kind !== "static" && kind !== "triggered" && kind !== "replacement") || !worksIn(ability, object))
          continue;
        (found[kind] as Sourced<WatchingKind>[]).push({ object, controller: this.controllerOf(object), ability });
      }
    }
    if (this.complete) this.#found = found;
    return found;
  }

  /** The triggered abilities that are in the zone where they work, hands and libraries aside. */
  triggered(): readonly Sourced<"triggered">[] {
    return this.#working().triggered;
  }

  replacements(): readonly Sourced<"replacement">[] {
    return this.#working().replacement;
  }

  rules(kind: Rule["kind"]): readonly RuleInForce[] | undefined {
    return (this.#rules ??= this.#gatherRules()).get(kind);
  }

  #gatherRules(): Map<Rule["kind"], RuleInForce[]> {
    const game = this.#game;
    const byKind = new Map<Rule["kind"], RuleInForce[]>();
    const add = (rules: readonly Rule[], context: Context, find: () => readonly Entity[]): void => {
      let found: readonly Entity[] | undefined;
      const affected = (): readonly Entity[] => (found ??= find());
      for (const rule of rules) {
        const list = byKind.get(rule.kind) ?? [];
        list.push({ rule, context, affected });
        byKind.set(rule.kind, list);
      }
    };
    for (const { object, controller, ability } of this.#working().static) {
      const { rules, condition, affects } = ability;
      if (!rules) continue;
      const context = contextOf(object.id, controller);
      add(rules, context, () =>
        !condition || holds(game, condition, context) ? entitiesOf(game, affects, context) : [],
      );
    }
    for (const { rules, affects, context } of game.state.changes) {
      add(rules, context, () => entitiesOf(game, affects, context));
    }
    return byKind;
  }

  /** What the player can make mana with, kept until something is tapped or untapped. */
  manaSources(player: PlayerId, find: () => readonly ManaSource[]): readonly ManaSource[] {
    return (this.#manaSources[player] ??= find());
  }

  forgetMana(): void {
    this.#manaSources = [];
  }

  /** Keeps a result until the state changes. Each key must always be used with one type. */
  memo<Value>(key: string, compute: () => Value): Value {
    const memos = (this.#memos ??= new Map<string, unknown>());
    if (!memos.has(key)) memos.set(key, compute());
    return memos.get(key) as Value;
  }
}
