import type { Context } from "../state/context.ts";
import type { Game } from "../state/game.ts";
import type { Entity, ObjectId } from "../state/vocabulary.ts";

/** Lets the rest of a spell or ability find the object that `was` became (400.7e, 400.7j). */
export function follow(context: Context, moves: readonly { readonly was?: ObjectId; readonly id: ObjectId }[]): void {
  const followed = { ...context.followed };
  for (const { was, id } of moves) if (was !== undefined && was !== id) followed[was] = id;
  context.followed = followed;
}

/** The object to act on, after the zone changes that the context follows. */
export function latest(context: Context, entity: Entity): Entity {
  const next = context.followed?.[entity];
  return next === undefined ? entity : latest(context, next);
}

/** The object to ask about. One that left the battlefield or the stack answers as it last was there (608.2h). */
export function informant(game: Game, context: Context, entity: Entity): Entity {
  const next = context.followed?.[entity];
  if (next === undefined) return entity;
  const from = game.find(entity)?.zone;
  const remembered = (from === "battlefield" || from === "stack") && game.find(next)?.zone !== "battlefield";
  return remembered && context.followed?.[next] === undefined ? entity : informant(game, context, next);
}
