import type { Ability, Condition, Reference, Rule, Zone } from "../../abilities/index.ts";
import type { Supply } from "../mana/supply.ts";
import { entitiesOf, holds } from "../select/index.ts";
import { contextOf, type Context } from "../state/context.ts";
import type { Game } from "../state/game.ts";
import type { Characteristics, GameObject } from "../state/object.ts";
import { NONE } from "../state/shapes.ts";
import type { Entity, ObjectId, PlayerId } from "../state/vocabulary.ts";
import type { Signals } from "../triggers/signals.ts";
import type { AbilityOf } from "./ability-index.ts";
import { applyInLayer } from "./apply.ts";
import { LAYERS } from "./modify.ts";
import { asCast, baseValuesOf } from "./printed.ts";

type WatchingKind = "static" | "triggered" | "replacement";

/** An ability of an object. */
export interface Sourced<Kind extends WatchingKind> {
  readonly object: GameObject;
  readonly controller: PlayerId;
  readonly ability: AbilityOf<Kind>;
}

export interface Listener extends Sourced<"triggered"> {
  readonly signals: Signals;
}

/** The abilities that are in the zone where they work, hands and libraries aside. */
interface Working {
  readonly triggered: readonly Listener[];
  /** All that those listen for. */
  readonly signals: Signals;
  readonly replacements: readonly Sourced<"replacement">[];
  /** The static abilities that change rules. */
  readonly ruling: readonly Sourced<"static">[];
}

/** A rule that some effect has changed. */
export interface RuleInForce {
  readonly rule: Rule;
  readonly context: Context;
  readonly affected: () => readonly Entity[];
}

export function worksIn(zone: Zone | "anywhere" | undefined, object: GameObject): boolean {
  return zone === "anywhere" || (zone ?? "battlefield") === object.zone;
}

function gatherSources(game: Game): GameObject[] {
  const { battlefield, stack, command, exile, players } = game.state;
  const sources = battlefield.slice();
  for (const object of stack) sources.push(object);
  for (const object of command) sources.push(object);
  const { worksElsewhere } = game;
  if (worksElsewhere.length === 0) return sources;
  for (let seat = -1; seat < players.length; seat++) {
    for (const object of seat < 0 ? exile : game.player(seat).graveyard) {
      if (object.card !== undefined && worksElsewhere[object.card]) sources.push(object);
    }
  }
  return sources;
}

function joined<Item>(items: readonly Item[], item: Item): readonly Item[] {
  if (items === NONE) return [item];
  (items as Item[]).push(item);
  return items;
}

/** Most boards need none of a `Derived`'s maps, so each starts as this one, which is never written to. */
const EMPTY: ReadonlyMap<never, never> = new Map<never, never>();

function withEntry<Key, Value>(map: ReadonlyMap<Key, Value>, key: Key, value: Value): ReadonlyMap<Key, Value> {
  return (map === EMPTY ? new Map<Key, Value>() : (map as Map<Key, Value>)).set(key, value);
}

/** Hexproof, shroud or protection that an effect has given to a player. `self` is the effect's source. */
export interface PlayerAbilities {
  readonly abilities: readonly Ability[];
  readonly self: ObjectId;
}

/** Everything that follows from the state by applying continuous effects. It is dropped whenever the state changes. */
export class Derived {
  /** The objects in public zones whose abilities may be working. */
  readonly sources: readonly GameObject[];
  /** Some static ability changes spells on the stack, so one that is being considered must go through the layers. */
  changesSpells = false;
  /** Some effect has changed an object outside the battlefield. */
  changesCards = false;
  /** State-based actions have been checked against this, and found nothing to do. */
  settled = false;
  /** Some static ability changes a group of objects, which a permanent that is entering may join. */
  changesEntrants = false;
  /** Every layer has been applied. */
  complete = false;
  /** Only the objects that some effect has changed are in these two. */
  #values: ReadonlyMap<ObjectId, Characteristics> = EMPTY;
  #controllers: ReadonlyMap<ObjectId, PlayerId> = EMPTY;
  #playerAbilities: ReadonlyMap<PlayerId, readonly PlayerAbilities[]> = EMPTY;
  /** The number under which it notes each object's characteristics on the object. */
  #derivation: number;
  /** What each player can make mana with, kept until something is tapped or untapped. */
  manaSupplies: (Supply | undefined)[] = [];
  #defining = false;
  readonly #game: Game;
  #found: Working | undefined;
  #rules: ReadonlyMap<Rule["kind"], readonly RuleInForce[]> | undefined;
  #memos: ReadonlyMap<string, unknown> = EMPTY;

  constructor(game: Game) {
    this.#game = game;
    this.#derivation = ++game.derivations;
    this.sources = gatherSources(game);
  }

  of(object: GameObject): Characteristics {
    return object.recall(this.#derivation) ?? this.#workOut(object);
  }

  #workOut(object: GameObject): Characteristics {
    let values = this.#values.get(object.id);
    if (!values) {
      values = baseValuesOf(this.#game, object);
      if (object.cast) values = asCast(object, values);
      if (values.index.defines && object.zone !== "battlefield") return this.#define(object, values);
    }
    object.note(this.#derivation, values);
    return values;
  }

  /** Characteristic-defining abilities work everywhere (604.3). */
  #define(object: GameObject, base: Characteristics): Characteristics {
    const modifications = base.index.static.flatMap((ability) => (ability.defining && ability.modifications) || []);
    const itself = { affected: [object.id], context: contextOf(object.id, object.baseController) };
    // Cards that count each other ask only about types and colours. Working out their sizes too would never end.
    const isOutermost = !this.#defining;
    this.#defining = true;
    this.change(object, base);
    for (const layer of LAYERS) {
      if (isOutermost || layer !== "setStats") applyInLayer(this.#game, this, modifications, itself, layer);
    }
    this.#defining = !isOutermost;
    const defined = this.of(object);
    (this.#values as Map<ObjectId, Characteristics>).delete(object.id);
    // Until the layers are done, the permanents that it counted may be only part of the way through them.
    object.note(this.#derivation, isOutermost && this.complete && object.zone !== "stack" ? defined : undefined);
    return defined;
  }

  change(object: GameObject, values: Characteristics): void {
    this.#values = withEntry(this.#values, object.id, values);
    if (object.zone !== "battlefield" && !this.#defining) this.changesCards = true;
    object.note(this.#derivation, values);
  }

  hasChanged(card: GameObject): boolean {
    return this.changesCards && this.#values.has(card.id);
  }

  controllerOf(object: GameObject): PlayerId {
    return this.#controllers.get(object.id) ?? object.baseController;
  }

  giveControl(id: ObjectId, player: PlayerId): void {
    this.#controllers = withEntry(this.#controllers, id, player);
  }

  abilitiesOfPlayer(player: PlayerId): readonly PlayerAbilities[] {
    return this.#playerAbilities.get(player) ?? NONE;
  }

  giveToPlayer(player: PlayerId, given: PlayerAbilities): void {
    this.#playerAbilities = withEntry(this.#playerAbilities, player, [...this.abilitiesOfPlayer(player), given]);
  }

  /** Runs `trial`, and takes back what it did to characteristics and control. */
  trying<Value>(trial: () => Value): Value {
    const [values, controllers] = [this.#values, this.#controllers];
    this.#values = new Map(values);
    this.#controllers = new Map(controllers);
    const value = trial();
    this.#values = values;
    this.#controllers = controllers;
    this.#derivation = ++this.#game.derivations;
    return value;
  }

  #working(): Working {
    return this.#found ?? this.#findWorking();
  }

  #findWorking(): Working {
    let triggered: Working["triggered"] = NONE;
    let replacements: Working["replacements"] = NONE;
    let ruling: Working["ruling"] = NONE;
    let all: Signals = 0;
    for (const object of this.sources) {
      const { index } = this.of(object);
      if (!index.watches) continue;
      const controller = this.controllerOf(object);
      let place = 0;
      for (const ability of index.triggered) {
        const signals = index.signals[place++] ?? 0;
        if (!worksIn(ability.zone, object)) continue;
        triggered = joined(triggered, { object, controller, ability, signals });
        all |= signals;
      }
      for (const ability of index.standing) {
        if (worksIn(ability.zone, object)) replacements = joined(replacements, { object, controller, ability });
      }
      for (const ability of index.static) {
        if (ability.rules && worksIn(ability.zone, object)) ruling = joined(ruling, { object, controller, ability });
      }
    }
    const found = { triggered, signals: all, replacements, ruling };
    if (this.complete) this.#found = found;
    return found;
  }

  /** The triggered abilities that are in the zone where they work, hands and libraries aside. */
  triggered(): readonly Listener[] {
    return this.#working().triggered;
  }

  /** All that those abilities listen for. */
  signals(): Signals {
    return this.#working().signals;
  }

  /** Those about their own object's entering are left out. */
  replacements(): readonly Sourced<"replacement">[] {
    return this.#working().replacements;
  }

  rules(kind: Rule["kind"]): readonly RuleInForce[] | undefined {
    const rules = (this.#rules ??= this.#gatherRules());
    return rules === EMPTY ? undefined : rules.get(kind);
  }

  #gatherRules(): ReadonlyMap<Rule["kind"], readonly RuleInForce[]> {
    const game = this.#game;
    let byKind: ReadonlyMap<Rule["kind"], readonly RuleInForce[]> = EMPTY;
    const add = (rules: readonly Rule[], context: Context, affects: Reference, condition?: Condition): void => {
      let found: readonly Entity[] | undefined;
      const affected = (): readonly Entity[] =>
        (found ??= !condition || holds(game, condition, context) ? entitiesOf(game, affects, context) : []);
      for (const rule of rules) {
        byKind = withEntry(byKind, rule.kind, joined(byKind.get(rule.kind) ?? NONE, { rule, context, affected }));
      }
    };
    for (const { object, controller, ability } of this.#working().ruling) {
      add(ability.rules ?? NONE, contextOf(object.id, controller), ability.affects, ability.condition);
    }
    for (const { rules, affects, context } of game.state.changes) if (rules.length > 0) add(rules, context, affects);
    return byKind;
  }

  forgetMana(): void {
    this.manaSupplies = [];
  }

  /** Keeps a result until the state changes. Each key must always be used with one type. */
  memo<Value>(key: string, compute: () => Value): Value {
    if (!this.#memos.has(key)) {
      const value = compute();
      this.#memos = withEntry(this.#memos, key, value);
    }
    return this.#memos.get(key) as Value;
  }
}
