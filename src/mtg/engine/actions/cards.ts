import { offerMiracle } from "../casting/miracle.ts";
import { rulesOn } from "../layers/index.ts";
import { faceUpValuesOf } from "../layers/printed.ts";
import { replaceDraws } from "../replacement/amounts.ts";
import type { GameEvent, Mention } from "../state/events.ts";
import type { Game, Process } from "../state/game.ts";
import type { GameObject } from "../state/object.ts";
import { shuffled } from "../state/random.ts";
import type { ObjectId, PlayerId } from "../state/vocabulary.ts";
import type { Audience } from "../view/table.ts";
import { emit, mention } from "./emit.ts";
import { moveObjects } from "./move.ts";

/** Topmost first. */
export function libraryTop(game: Game, player: PlayerId, count: number): GameObject[] {
  return count > 0 ? game.player(player).library.slice(-count).reverse() : [];
}

function hasDrawnEnough(game: Game, player: PlayerId): boolean {
  const isDraw = (event: GameEvent): boolean =>
    event.type === "moved" && event.cause === "draw" && event.player === player;
  return rulesOn(game, player, "drawLimit").some(({ rule }) => game.state.history.filter(isDraw).length >= rule.count);
}

/** Cards are drawn one at a time (121.2). */
export function* draw(game: Game, player: PlayerId, wanted: number): Process<GameObject[]> {
  const count = yield* replaceDraws(game, player, wanted, "instruction");
  const drawn: GameObject[] = [];
  for (let index = 0; index < count && game.exists(player); index++) {
    if (hasDrawnEnough(game, player)) break;
    if ((yield* replaceDraws(game, player, 1, "card")) === 0) continue;
    const top = game.player(player).library.at(-1);
    if (!top) {
      game.player(player).drewFromEmptyLibrary = true;
      game.changed();
      break;
    }
    const [card] = yield* moveObjects(game, [{ object: top.id, to: "hand", cause: "draw" }]);
    if (card) drawn.push(card);
    if (card && game.keywords.has("miracle")) yield* offerMiracle(game, card);
  }
  return drawn;
}

export function mill(game: Game, player: PlayerId, count: number): Process<GameObject[]> {
  return moveObjects(
    game,
    libraryTop(game, player, count).map(({ id }) => ({ object: id, to: "graveyard", cause: "mill" })),
  );
}

export function discard(game: Game, ids: readonly ObjectId[]): Process<GameObject[]> {
  return moveObjects(
    game,
    ids
      .filter((id) => game.current(id)?.zone === "hand")
      .map((id) => ({ object: id, to: "graveyard", cause: "discard" })),
  );
}

/** Cards keep their ids. `onTop` is topmost first. */
export function shuffleLibrary(game: Game, player: PlayerId, onTop: readonly ObjectId[] = []): void {
  if (!game.exists(player)) return;
  const owner = game.player(player);
  const kept = onTop.flatMap((id) => owner.library.find((card) => card.id === id) ?? []).reverse();
  const rest = owner.library.filter((card) => !kept.includes(card));
  owner.library = [...shuffled(game.state.random, rest), ...kept];
  game.changed();
  emit(game, { type: "shuffled", player });
}

function show(game: Game, ids: readonly ObjectId[], seenBy: Audience): Mention[] {
  return ids.flatMap((id) => {
    const object = game.current(id);
    return object ? { ...mention(game, id), name: faceUpValuesOf(game, object).name, seenBy } : [];
  });
}

export function reveal(game: Game, player: PlayerId, ids: readonly ObjectId[]): void {
  const cards = show(game, ids, "all");
  if (cards.length > 0) emit(game, { type: "revealed", player, cards });
}

export function lookAt(game: Game, player: PlayerId, ids: readonly ObjectId[]): void {
  const cards = show(game, ids, [player]);
  if (cards.length > 0) emit(game, { type: "lookedAt", player, cards });
}
