import { BOUND, type Filter, type Reference } from "../../abilities/index.ts";
import { attachmentsOf } from "../actions/attach.ts";
import { libraryTop } from "../actions/index.ts";
import { titleOf } from "../effects/designations.ts";
import { partnerOf } from "../effects/pairs.ts";
import { controllerOf } from "../layers/index.ts";
import type { Context } from "../state/context.ts";
import type { Game } from "../state/game.ts";
import type { GameObject } from "../state/object.ts";
import { isPlayer, type Entity, type PlayerId } from "../state/vocabulary.ts";
import { quantityOf } from "./amounts.ts";
import { matches, search } from "./filters.ts";
import { informant, latest } from "./following.ts";

const NOTHING: readonly Entity[] = [];

/** What a reference means when it is asked about. Some of the objects may have left their zones. */
export function entitiesOf(game: Game, reference: Reference, context: Context): readonly Entity[] {
  switch (reference.kind) {
    case "self":
      return [informant(game, context, context.self)];
    case "you":
      return [context.you];
    case "all":
      return search(game, reference.query, context);
    default:
      return entitiesFoundBy(game, reference, context);
  }
}

/** Apart from the commonest references, because its closures make V8 allocate at every call. */
function entitiesFoundBy(
  game: Game,
  reference: Exclude<Reference, { kind: "self" | "you" | "all" }>,
  context: Context,
): readonly Entity[] {
  switch (reference.kind) {
    case "resolving":
      return [context.stackObject ?? context.self];
    case "bound": {
      const entities = context.bindings[reference.name]?.entities ?? NOTHING;
      return context.followed ? entities.map((entity) => informant(game, context, entity)) : entities;
    }
    case "host": {
      const host = game.find(context.self)?.attachedTo;
      return host === undefined ? NOTHING : [informant(game, context, host)];
    }
    case "grantor":
      return reference.id === undefined ? NOTHING : [informant(game, context, reference.id)];
    case "remembered":
      return game.find(context.self)?.remembered ?? NOTHING;
    case "convokers":
      return game.find(context.self)?.cast?.convokedBy ?? NOTHING;
    case "controllerOf":
      return playersBehind(game, entitiesOf(game, reference.of, context), (object) => controllerOf(game, object));
    case "ownerOf":
      return playersBehind(game, entitiesOf(game, reference.of, context), (object) => object.owner);
    case "giftRecipient": {
      const player = game.find(context.self)?.cast?.giftTo;
      return player === undefined ? NOTHING : [player];
    }
    case "activePlayer":
      return [game.state.turn.activePlayer];
    case "defendingPlayer":
      return defendingPlayers(game, context);
    case "libraryTop": {
      const { until } = reference;
      const count = quantityOf(game, reference.count, context);
      return playersOf(game, reference.of, context).flatMap((player) =>
        libraryTop(game, player, until ? depthOf(game, player, count, until, context) : count).map((card) => card.id),
      );
    }
    case "exiledWithSelf": {
      // 607.2q: a permanent is linked to what was exiled to pay for it.
      const self = game.find(context.self);
      const spell = self?.cast ? self.was : undefined;
      return game.state.exile
        .filter(({ exiledBy }) => exiledBy === context.self || (spell !== undefined && exiledBy === spell))
        .map((card) => card.id);
    }
    case "title":
      return playersOf(game, reference.of, context).flatMap(
        (player) => titleOf(game, player, reference.name)?.id ?? [],
      );
    case "partnerOf":
      return entitiesOf(game, reference.of, context).flatMap((id) => partnerOf(game, id) ?? []);
    case "attachments":
      return entitiesOf(game, reference.of, context).flatMap((id) => {
        const known = game.find(id)?.lastKnown;
        return known ? (known.attachments ?? NOTHING) : attachmentsOf(game, id);
      });
    case "among":
      return entitiesOf(game, reference.of, context).filter((one) => matches(game, one, reference.filter, context));
    case "union":
      return [...new Set(reference.of.flatMap((part) => entitiesOf(game, part, context)))];
  }
}

/** What a reference means when it is acted on: only what is still there. */
export function actedOn(game: Game, reference: Reference, context: Context): Entity[] {
  const present: Entity[] = [];
  for (const named of entitiesOf(game, reference, context)) {
    const entity = latest(context, named);
    if (game.exists(entity)) present.push(entity);
  }
  return present;
}

/** The players of a reference who are still in the game, in APNAP order (101.4). */
export function playersOf(game: Game, reference: Reference, context: Context): PlayerId[] {
  const entities = entitiesOf(game, reference, context);
  if (entities.length > 1) return game.playersInOrder().filter((player) => entities.includes(player));
  return entities.filter((entity) => isPlayer(entity) && game.exists(entity));
}

/** A player stands for themself, as in "that player or that planeswalker's controller". */
function playersBehind(game: Game, entities: readonly Entity[], of: (object: GameObject) => PlayerId): PlayerId[] {
  const players: PlayerId[] = [];
  for (const entity of entities) {
    const object = game.find(entity);
    const player = object ? of(object) : entity;
    if (isPlayer(player) && !players.includes(player)) players.push(player);
  }
  return players;
}

/** 508.5: it is still the player that the creature was attacking once that has left combat. */
function defendingPlayers(game: Game, context: Context): readonly Entity[] {
  const { combat, turn } = game.state;
  const history = game.history();
  // Combat begins with a step.
  game.step();
  const { subject, other } = BOUND;
  const attackers = [
    context.self,
    game.find(context.self)?.attachedTo,
    ...(context.bindings[subject]?.entities ?? NOTHING),
    ...(context.bindings[other]?.entities ?? NOTHING),
  ];
  for (const id of attackers) {
    const attacking = combat?.attackers.find((attacker) => attacker.id === id);
    if (attacking) return [attacking.defendingPlayer];
    const declared = history.findLast((event) => event.type === "attacks" && event.object.id === id);
    if (declared?.type === "attacks") return [declared.player];
  }
  return combat ? game.playersInOrder().filter((player) => player !== turn.activePlayer) : NOTHING;
}

/** How many cards from the top of the library it takes to hold `count` that match. */
function depthOf(game: Game, player: PlayerId, count: number, filter: Filter, context: Context): number {
  let [depth, found] = [0, 0];
  for (const card of game.player(player).library.toReversed()) {
    if (found === count) break;
    depth++;
    if (matches(game, card.id, filter, context)) found++;
  }
  return depth;
}
