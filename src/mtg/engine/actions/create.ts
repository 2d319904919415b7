import type { Ability } from "../../abilities/index.ts";
import { valuesOf } from "../layers/printed.ts";
import { replaceAmount } from "../replacement/amounts.ts";
import { type Arrival, type Entry, prepareArrival } from "../replacement/entry.ts";
import { passes } from "../replacement/pipeline.ts";
import type { Game, Process } from "../state/game.ts";
import type { Characteristics, GameObject } from "../state/object.ts";
import type { PlayerId } from "../state/vocabulary.ts";
import { emit, emitAll, endGame, mention, simultaneously } from "./emit.ts";
import { arrivalEvents, arrive, isPermanentType } from "./move.ts";

/** A game that would hold more permanents than this is a draw, so that no table can exhaust the server. */
export const MOST_PERMANENTS = 2000;

function* makeTokens(
  game: Game,
  player: PlayerId,
  kinds: readonly Characteristics[],
  wanted: number,
  entry: Entry,
): Process<GameObject[]> {
  const count = yield* replaceAmount(
    game,
    player,
    { player, amount: wanted },
    (pattern, context) => pattern.kind === "tokensCreated" && passes(game, player, pattern.player, context),
  );
  if (game.state.battlefield.length + count * kinds.length > MOST_PERMANENTS) {
    endGame(game, { winners: [], reason: "limit" });
  }
  const prepared: Arrival[] = [];
  for (const values of kinds.filter(({ types }) => isPermanentType(types))) {
    for (let made = 0; made < count; made++) {
      const { tapped, controller: baseController } = entry;
      const token = game.create({ kind: "token", owner: player, zone: "battlefield", baseController, values, tapped });
      const arrival = yield* prepareArrival(game, token, entry);
      if (arrival) prepared.push(arrival);
      else game.forget(token);
    }
  }
  if (!game.exists(player) || prepared.length === 0) {
    for (const { object } of prepared) game.forget(object);
    return [];
  }
  for (const arrival of prepared) arrive(game, arrival);
  game.changed();
  for (const arrival of prepared) {
    emit(game, { type: "moved", object: mention(game, arrival.object.id), to: "battlefield", player });
    emitAll(game, arrivalEvents(game, arrival));
  }
  emit(game, { type: "tokensCreated", player, amount: prepared.length });
  return prepared.map(({ object }) => object);
}

/** `player` creates `count` tokens of each of `kinds`. */
export function createTokens(
  game: Game,
  player: PlayerId,
  kinds: readonly Characteristics[],
  count: number,
  entry: Entry = {},
): Process<GameObject[]> {
  return simultaneously(game, makeTokens(game, player, kinds, count, entry));
}

/** 114. */
export function createEmblem(game: Game, player: PlayerId, abilities: readonly Ability[]): GameObject {
  const values = valuesOf({ name: "Emblem", abilities });
  const emblem = game.create({ kind: "emblem", owner: player, zone: "command", values });
  game.state.command.push(emblem);
  game.changed();
  emit(game, { type: "note", player, text: "gets an emblem" });
  return emblem;
}
