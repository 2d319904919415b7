import { BOUND, type Filter, type Query, type Reference, type Status } from "../../abilities/index.ts";
import { attackerOf, blockedBy } from "../combat/state.ts";
import { titleOf } from "../effects/designations.ts";
import { partnerOf } from "../effects/pairs.ts";
import { characteristicsOf, controllerOf, hasKeyword, hasSubtype } from "../layers/index.ts";
import { targetsOf } from "../stack/targets.ts";
import { withBindings, type Context } from "../state/context.ts";
import type { Game } from "../state/game.ts";
import type { GameObject } from "../state/object.ts";
import { isPlayer, type Entity } from "../state/vocabulary.ts";
import { amountOf, compare, countersOn, statisticOf } from "./amounts.ts";
import { holds } from "./conditions.ts";
import { latest } from "./following.ts";
import { entitiesOf } from "./references.ts";
import { traitsOf } from "./traits.ts";

/** An object that has left its zone is tested as it last was. */
export function matches(game: Game, entity: Entity, filter: Filter, context: Context): boolean {
  switch (filter.kind) {
    case "and":
      for (const part of filter.of) if (!matches(game, entity, part, context)) return false;
      return true;
    case "or":
      for (const part of filter.of) if (matches(game, entity, part, context)) return true;
      return false;
    case "not":
      return !matches(game, entity, filter.of, context);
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
    case "shares": {
      const own = traitsOf(game, object.id, filter.trait);
      return entitiesOf(game, filter.with, context).some((one) =>
        traitsOf(game, one, filter.trait).some((value) => own.includes(value)),
      );
    }
    case "targets": {
      const chosen = object.stack ? targetsOf(object.stack) : [];
      const named = (one: Entity): boolean => isAmong(game, one, filter.who, context);
      return chosen.some(named) && (!filter.only || chosen.every(named));
    }
    case "inCombat":
      return opposite(game, object, filter.as).some((one) => isAmong(game, one, filter.who, context));
    case "castFrom":
      return object.cast?.from !== undefined && (filter.zone === undefined || object.cast.from === filter.zone);
    case "hasChosen": {
      const chosen = context.chosen?.[filter.choice] ?? game.find(context.self)?.chosen?.[filter.choice];
      if (chosen === undefined) return false;
      const values = characteristicsOf(game, object);
      return filter.choice === "color"
        ? values.colors.some((color) => color === chosen)
        : hasSubtype(values, chosen) || values.types.includes(chosen);
    }
  }
}

/** What a creature is attacking, blocking or blocked by. */
function opposite(
  game: Game,
  { id, lastKnown }: GameObject,
  role: "attacking" | "blocking" | "blockedBy",
): readonly Entity[] {
  if (role === "blocking") return blockedBy(game, id).map((attacker) => attacker.id);
  const attacker = attackerOf(game, id);
  return role === "blockedBy" ? (attacker?.blockers ?? []) : [attacker?.defender ?? lastKnown?.attacking ?? []].flat();
}

function isAmong(game: Game, entity: Entity, reference: Reference, context: Context): boolean {
  if (reference.kind === "you") return entity === context.you;
  const entities = entitiesOf(game, reference, context);
  if (!context.followed) return entities.includes(entity);
  return entities.some((one) => one === entity || latest(context, one) === entity);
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
      return lastKnown ? lastKnown.attacking !== undefined : !!combat?.attackers.some((one) => one.id === id);
    case "blocking":
      return !!(lastKnown ? lastKnown.blocking : combat?.blockers.includes(id));
    case "blocked":
      return !!(lastKnown ? lastKnown.blocked : combat?.attackers.some((one) => one.id === id && one.blocked));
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
      return (object.upkeeps ?? 0) < (turn.activePlayer === controllerOf(game, object) ? 2 : 1);
    case "singleTarget": {
      const { parts = [], context } = object.stack ?? {};
      return (
        parts.flatMap(({ targets }) => targets.flatMap(({ name }) => context?.bindings[name]?.entities ?? []))
          .length === 1
      );
    }
    case "spell":
      return object.zone === "stack" && object.kind !== "ability";
    case "activatedAbility":
      return object.stack?.ability?.kind === "activated";
    case "triggeredAbility":
      return object.stack?.ability?.kind === "triggered";
  }
}

/** Everything that matches now. Outside the battlefield and the stack only cards count (111.6). */
export function search(game: Game, { in: places, filter, departed }: Query, context: Context): readonly Entity[] {
  const found: Entity[] = [];
  const look = (objects: readonly GameObject[], cardsOnly: boolean): void => {
    for (const { id, kind } of objects) {
      if ((!cardsOnly || kind === "card") && matches(game, id, filter, context)) found.push(id);
    }
  };
  for (const place of places) {
    if (place === "stack") game.reads.stack = true;
    if (place === "players") {
      const gone = departed ? game.state.players.filter(({ lost }) => lost).map(({ id }) => id) : [];
      found.push(...[...game.playersInOrder(), ...gone].filter((id) => matches(game, id, filter, context)));
    } else if (place === "battlefield" || place === "stack") look(game.state[place], false);
    else if (place === "exile" || place === "command") look(game.state[place], true);
    else for (const player of game.state.players) look(player[place], true);
  }
  return found;
}
