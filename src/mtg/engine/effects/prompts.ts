import { mention } from "../actions/index.ts";
import type { Asking } from "../decisions/ask.ts";
import type { Purpose } from "../decisions/decision.ts";
import type { Context } from "../state/context.ts";
import type { Game } from "../state/game.ts";
import type { Entity, PlayerId } from "../state/vocabulary.ts";

/** A question from a spell or ability, headed by its source's name. */
export function askingFor(game: Game, context: Context, player: PlayerId, prompt: string, purpose: Purpose): Asking {
  const self = game.find(context.self);
  const named = self && (self.owner === player || (self.zone !== "hand" && self.zone !== "library"));
  const source = [context.stackObject ?? context.self, context.self].find((id) => {
    const zone = game.current(id)?.zone;
    return zone !== undefined && zone !== "hand" && zone !== "library";
  });
  return { player, prompt: named ? `${mention(game, self.id).name}: ${prompt}` : prompt, purpose, source };
}

export const MOVES = {
  battlefield: "put onto the battlefield",
  library: "put into the library",
  exile: "exile",
  hand: "put into hand",
  graveyard: "put into the graveyard",
} as const;

export function publicNames(game: Game, entities: readonly Entity[]): string {
  const known = entities.filter((entity) => game.find(entity) ?? game.exists(entity));
  return known
    .map((entity) => mention(game, entity))
    .map(({ name, hiddenIn }) => (hiddenIn ? "a card" : name))
    .join(", ");
}
