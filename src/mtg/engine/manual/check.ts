import { accept, refuse, type Result } from "../../../shared/result.ts";
import { canAttach } from "../actions/index.ts";
import { isPermanentType } from "../actions/move.ts";
import { characteristicsOf, controllerOf } from "../layers/index.ts";
import type { Game } from "../state/game.ts";
import type { GameObject } from "../state/object.ts";
import { type Entity, isPlayer, type PlayerId } from "../state/vocabulary.ts";
import { castableFaces } from "./cards.ts";
import { type ManualAction, type ManualCommand, zonesFor } from "./command.ts";
import { abilitiesOfKeyword, tokenValues } from "./typed.ts";

/** Marks a triggered ability that a player put on the stack by hand. */
export const MANUAL_TRIGGER = "manual";

const NEEDS_SOURCE = new Set<ManualAction["kind"]>(["damage", "trigger", "pay"]);

/** Whether its controller may have something to do by hand now that it has resolved or entered. */
export function needsHands(game: Game, object: GameObject): boolean {
  if (object.kind === "ability") return object.stack?.ability?.keyword === MANUAL_TRIGGER;
  return characteristicsOf(game, object).unread.length > 0;
}

/** The players and objects that an action names. */
export function entitiesIn(action: ManualAction): Entity[] {
  return [
    ...("objects" in action ? action.objects : []),
    ...("object" in action ? [action.object] : []),
    ...("target" in action && action.target !== undefined ? [action.target] : []),
  ];
}

/** An id that the player was never given is treated exactly like one that does not exist. */
export function knownTo(player: PlayerId, object: GameObject | undefined): object is GameObject {
  return object !== undefined && object.zone !== "library" && (object.zone !== "hand" || object.owner === player);
}

function isManualCard(game: Game, player: PlayerId, object: GameObject | undefined): boolean {
  if (
    !knownTo(player, object) ||
    (object.faceDown && (object.zone === "exile" || controllerOf(game, object) !== player))
  ) {
    return false;
  }
  return game.cardOf(object)?.enforced === false || needsHands(game, object);
}

function isInGame(game: Game, player: PlayerId | undefined): boolean {
  return player === undefined || game.playersInOrder().includes(player);
}

function faultInEntities(game: Game, { player, action }: ManualCommand): string | undefined {
  const named = [
    "player" in action ? action.player : undefined,
    "controller" in action ? action.controller : undefined,
  ];
  if (![player, ...named].every((seat) => isInGame(game, seat))) return "That player is not in the game.";
  const entities = entitiesIn(action);
  if (new Set(entities).size < entities.length) return "An object is named twice.";
  const zones = zonesFor(action.kind);
  const isThere = (entity: Entity): boolean => {
    if (isPlayer(entity)) return "target" in action && action.target === entity && isInGame(game, entity);
    const object = game.current(entity);
    return knownTo(player, object) && zones.includes(object.zone) && object.kind !== "emblem";
  };
  return entities.every(isThere)
    ? undefined
    : `There is no such object in a zone where that works (${zones.join(", ")}).`;
}

function faultInDetails(game: Game, { source, action }: ManualCommand): string | undefined {
  if (
    source === undefined &&
    (NEEDS_SOURCE.has(action.kind) || ("duration" in action && action.duration === "whileSourceRemains"))
  ) {
    return "That needs a card as its source.";
  }
  switch (action.kind) {
    case "token": {
      const { types, power, toughness } = tokenValues(action.token);
      if (!isPermanentType(types)) return "A token's type line needs a permanent type, such as Creature.";
      const lacksStats = power === undefined || toughness === undefined;
      return types.includes("Creature") && lacksStats ? "A creature needs a power and a toughness." : undefined;
    }
    case "keyword":
      return abilitiesOfKeyword(action.keyword).length > 0 ? undefined : "The engine does not know that ability.";
    case "counters":
      return action.counter in Object.prototype ? "That is not a kind of counter." : undefined;
    case "attach": {
      const fits = action.target === undefined || canAttach(game, game.object(action.object), action.target);
      return fits ? undefined : "It cannot be attached to that.";
    }
    case "cast": {
      const { kind, faceDown } = game.object(action.object);
      const isCastable = kind === "card" && !faceDown && castableFaces(game, action.object).length > 0;
      return isCastable ? undefined : "Only a face-up card that is not a land can be cast.";
    }
    default:
      return undefined;
  }
}

export function checkManual(game: Game, command: ManualCommand): Result<undefined, "not_manual" | "illegal_manual"> {
  const { player, source } = command;
  if (source !== undefined && !isManualCard(game, player, game.find(source))) {
    return refuse("not_manual", "The source must be a card that you can see, with a line that is not enforced.");
  }
  const fault = faultInEntities(game, command) ?? faultInDetails(game, command);
  return fault ? refuse("illegal_manual", fault) : accept(undefined);
}

/** The players whose hand, library or face-down cards a command shows or moves. */
export function secretsTouched(game: Game, { action }: ManualCommand): PlayerId[] {
  const opensZone =
    "zone" in action || action.kind === "move_top" || action.kind === "draw" || action.kind === "shuffle";
  const hidden = entitiesIn(action)
    .flatMap((entity) => game.current(entity) ?? [])
    .filter(({ faceDown, zone }) => faceDown || zone === "hand");
  return [
    ...(opensZone ? [action.player] : []),
    ...hidden.flatMap((object) => [object.owner, controllerOf(game, object)]),
  ];
}
