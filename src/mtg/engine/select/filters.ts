import { BOUND, type Filter, type Query, type Reference, type Status, type Trait } from "../../abilities/index.ts";
import type { Color } from "../../cards/card.ts";
import { attackerOf, blockedBy } from "../combat/state.ts";
import { titleOf } from "../effects/designations.ts";
import { partnerOf } from "../effects/pairs.ts";
import { characteristicsOf, controllerOf, hasKeyword, hasSubtype } from "../layers/index.ts";
import { uniformFilter } from "../layers/uniform.ts";
import { targetsOf } from "../stack/targets.ts";
import { withBindings, type Context } from "../state/context.ts";
import type { Game } from "../state/game.ts";
import type { GameObject, StackEntry } from "../state/object.ts";
import { NONE } from "../state/shapes.ts";
import { isPlayer, isPlayerZone, type Entity } from "../state/vocabulary.ts";
import { amountOf, compare, countersOn, statisticOf } from "./amounts.ts";
import { holds } from "./conditions.ts";
import { latest } from "./following.ts";
import { entitiesOf } from "./references.ts";
import { traitsOf } from "./traits.ts";

/** An object that has left its zone is tested as it last was. */
export function matches(game: Game, entity: Entity, filter: Filter, context: Context): boolean {
  return fits(game, entity, uniformFilter(filter), context);
}

/** This and the functions under it hold no closures, for which V8 would allocate at every call, whichever case it takes. */
function fits(game: Game, entity: Entity, filter: Filter, context: Context): boolean {
  switch (filter.kind) {
    case "and":
      for (const part of filter.of) if (!fits(game, entity, part, context)) return false;
      return true;
    case "or":
      for (const part of filter.of) if (fits(game, entity, part, context)) return true;
      return false;
    case "not":
      return !fits(game, entity, filter.of, context);
    case "is":
      return isAmong(game, entity, filter.who, context);
    case "player":
      return isPlayer(entity);
    case "opponent":
      return isPlayer(entity) && entity !== context.you;
    case "designated":
      if (isPlayer(entity)) return titleOf(game, entity, filter.name) !== undefined;
      return game.find(entity)?.designations?.includes(filter.name) ?? false;
    case "hasCounter":
      return countersOn(game, entity, filter.counter) > 0;
    case "compare":
      return compare(statisticOf(game, entity, filter.statistic), filter.is, amountOf(game, filter.to, context));
    case "satisfies":
      return holds(game, filter.condition, withBindings(context, { [BOUND.affected]: { entities: [entity] } }));
    default: {
      const object = game.find(entity);
      return object !== undefined && objectMatches(game, object, filter, context);
    }
  }
}

type ObjectFilter = Exclude<
  Filter,
  { kind: "and" | "or" | "not" | "is" | "player" | "opponent" | "designated" | "hasCounter" | "compare" | "satisfies" }
>;

function objectMatches(game: Game, object: GameObject, filter: ObjectFilter, context: Context): boolean {
  switch (filter.kind) {
    case "resolvedFrom":
      return object.was !== undefined && isAmong(game, object.was, filter.spell, context);
    case "paidFor":
      return (object.cast?.paid[filter.id] ?? 0) > 0;
    case "inZone":
      return object.zone === filter.zone;
    case "type":
      return characteristicsOf(game, object).types.includes(filter.type);
    case "supertype":
      return characteristicsOf(game, object).supertypes.includes(filter.supertype);
    case "subtype":
      return hasSubtype(characteristicsOf(game, object), filter.subtype);
    case "color":
      return characteristicsOf(game, object).colors.includes(filter.color);
    case "named":
      return characteristicsOf(game, object).name.split(" // ").includes(filter.name);
    case "keyword":
      return hasKeyword(characteristicsOf(game, object), filter.keyword);
    case "status":
      return hasStatus(game, object, filter.status);
    case "controlledBy":
      return isAmong(game, controllerOf(game, object), filter.who, context);
    case "ownedBy":
      return isAmong(game, object.owner, filter.who, context);
    case "attachedTo":
      return object.attachedTo !== undefined && isAmong(game, object.attachedTo, filter.host, context);
    case "manaCost": {
      const { manaCost } = characteristicsOf(game, object);
      return manaCost === (filter.is ?? manaCost) && manaCost.includes(filter.has ?? "");
    }
    case "shares":
      return sharesTrait(game, object, filter.trait, entitiesOf(game, filter.with, context));
    case "targets":
      return areAmong(game, object.stack ? targetsOf(object.stack) : NONE, filter.who, context, filter.only);
    case "inCombat":
      return (
        areAmong(game, opposite(game, object, filter.as), filter.who, context) ||
        wasOpposedBy(game, object, filter, context)
      );
    case "castFrom":
      return object.cast?.from !== undefined && (filter.zone === undefined || object.cast.from === filter.zone);
    case "hasChosen": {
      const chosen = context.chosen?.[filter.choice] ?? game.find(context.self)?.chosen?.[filter.choice];
      if (chosen === undefined) return false;
      const values = characteristicsOf(game, object);
      return filter.choice === "color"
        ? values.colors.includes(chosen as Color)
        : hasSubtype(values, chosen) || values.types.includes(chosen);
    }
  }
}

function sharesTrait(game: Game, { id }: GameObject, trait: Trait, others: readonly Entity[]): boolean {
  const own = traitsOf(game, id, trait);
  return others.some((one) => traitsOf(game, one, trait).some((value) => own.includes(value)));
}

/** Whether one of the entities is, or with `all` whether there are some and all are. */
function areAmong(
  game: Game,
  entities: readonly Entity[],
  reference: Reference,
  context: Context,
  all = false,
): boolean {
  const named = (one: Entity): boolean => isAmong(game, one, reference, context);
  return entities.some(named) && (!all || entities.every(named));
}

/** What a creature is attacking, blocking or blocked by. */
function opposite(
  game: Game,
  { id, lastKnown }: GameObject,
  role: "attacking" | "blocking" | "blockedBy",
): readonly Entity[] {
  if (lastKnown && role !== "attacking")
    return (role === "blocking") === !!lastKnown.blocking ? (lastKnown.opposed ?? []) : [];
  if (role === "blocking") return blockedBy(game, id).map((attacker) => attacker.id);
  const attacker = attackerOf(game, id);
  return role === "blockedBy" ? (attacker?.blockers ?? []) : [attacker?.defender ?? lastKnown?.attacking ?? []].flat();
}

/** Whether a creature that has left was, as it left, on the other side of a block with this one (608.2h). */
function wasOpposedBy(
  game: Game,
  { id }: GameObject,
  { as, who }: Extract<Filter, { kind: "inCombat" }>,
  context: Context,
): boolean {
  if (as === "attacking" || who.kind === "all") return false;
  return entitiesOf(game, who, context).some((entity) => {
    const other = game.find(entity);
    const known = other?.lastKnown ?? (other?.was === undefined ? undefined : game.find(other.was)?.lastKnown);
    return known?.opposed?.includes(id) === true && (as === "blockedBy") === !!known.blocking;
  });
}

function isAmong(game: Game, entity: Entity, reference: Reference, context: Context): boolean {
  if (reference.kind === "you") return entity === context.you;
  for (const one of entitiesOf(game, reference, context))
    if (one === entity || latest(context, one) === entity) return true;
  return false;
}

function timesTargeting({ parts, context }: StackEntry): number {
  return parts.flatMap(({ targets }) => targets.flatMap(({ name }) => context.bindings[name]?.entities ?? [])).length;
}

function hasStatus(game: Game, object: GameObject, status: Status): boolean {
  const { combat, turn } = game.state;
  const { id, lastKnown } = object;
  switch (status) {
    case "tapped":
      game.reads.tapped = true;
      return object.tapped;
    case "faceDown":
      return object.faceDown;
    case "attacking":
      return lastKnown ? lastKnown.attacking !== undefined : attackerOf(game, id) !== undefined;
    case "blocking":
      return !!(lastKnown ? lastKnown.blocking : combat?.blockers.includes(id));
    case "blocked":
      return !!(lastKnown ? lastKnown.blocked : attackerOf(game, id)?.blocked);
    case "card":
      return object.kind === "card";
    case "paired":
      return partnerOf(game, id) !== undefined;

    case "token":
      return object.kind === "token";
    case "adventurer":
      return !object.faceDown && !object.values && game.cardOf(object)?.layout === "adventure";
    case "commander":
      return object.commander !== undefined;
    case "enteredThisTurn":
      return object.zone === "battlefield" && object.arrivedOn === turn.number;
    case "newSinceLastUpkeep":
      // The count goes up as a step begins.
      game.reads.step = true;
      return (object.upkeeps ?? 0) < (turn.activePlayer === controllerOf(game, object) ? 2 : 1);
    case "singleTarget":
      return object.stack !== undefined && timesTargeting(object.stack) === 1;
    case "spell":
      return object.zone === "stack" && object.kind !== "ability";
    case "activatedAbility":
      return object.stack?.ability?.kind === "activated";
    case "triggeredAbility":
      return object.stack?.ability?.kind === "triggered";
  }
}

function addMatches(
  found: Entity[],
  game: Game,
  objects: readonly GameObject[],
  filter: Filter,
  context: Context,
): void {
  for (const { id, kind, zone } of objects) {
    const counts = kind === "card" || zone === "battlefield" || zone === "stack";
    if (counts && fits(game, id, filter, context)) found.push(id);
  }
}

/** Everything that matches now. Outside the battlefield and the stack only cards count (111.6). */
export function search(game: Game, query: Query, context: Context): readonly Entity[] {
  const { in: places, departed } = query;
  const filter = uniformFilter(query.filter);
  const found: Entity[] = [];
  const { players } = game.state;
  for (const place of places) {
    if (place === "stack") game.reads.stack = true;
    if (place === "players") {
      for (const id of game.playersInOrder()) if (fits(game, id, filter, context)) found.push(id);
      if (departed) for (const { id, lost } of players) if (lost && fits(game, id, filter, context)) found.push(id);
    } else if (isPlayerZone(place)) {
      for (const { id } of players) addMatches(found, game, game.zone(place, id), filter, context);
    } else {
      addMatches(found, game, game.zone(place, 0), filter, context);
    }
  }
  return found;
}
