import { draw, emit, moveObjects, shuffleLibrary } from "../actions/index.ts";
import { castingRulesOf } from "../casting/spell.ts";
import { chooseEntities, chooseOne } from "../decisions/ask.ts";
import { characteristicsOf } from "../layers/index.ts";
import type { Game, Process } from "../state/game.ts";
import type { GameObject } from "../state/object.ts";
import { randomBelow } from "../state/random.ts";
import type { PlayerId } from "../state/vocabulary.ts";

export const HAND_SIZE = 7;

/** 103.1 to 103.5. */
export function* deal(game: Game): Process {
  const { turn, random, players } = game.state;
  const player = game.rules.startingPlayer ?? randomBelow(random, players.length);
  turn.activePlayer = turn.lastRegularPlayer = player;
  emit(game, { type: "gameStarted", player });
  for (const seat of game.playersInOrder()) {
    shuffleLibrary(game, seat);
    yield* draw(game, seat, HAND_SIZE);
  }
}

function* mulligan(game: Game, player: PlayerId, penalty: number): Process {
  if (!game.exists(player)) return;
  emit(game, { type: "mulligan", player, amount: HAND_SIZE - penalty });
  const handOf = (): number[] => game.player(player).hand.map(({ id }) => id);
  const move = { to: "library", position: "bottom", cause: "mulligan" } as const;
  const putBack = (ids: readonly number[]): Process<unknown> =>
    moveObjects(
      game,
      ids.map((object) => ({ ...move, object })),
    );
  yield* putBack(handOf());
  shuffleLibrary(game, player);
  yield* draw(game, player, HAND_SIZE);
  const prompt = `Put ${penalty} on the bottom of your library`;
  yield* putBack(
    yield* chooseEntities(game, { player, prompt, purpose: "lose", min: penalty, max: penalty }, handOf()),
  );
}

/** 103.6a. Whoever has such a card in their deck is asked, so that being asked says nothing about the hand. */
function* startInPlay(game: Game, player: PlayerId): Process {
  const qualifies = (card: GameObject): boolean =>
    castingRulesOf(characteristicsOf(game, card), "startsInPlay").length > 0;
  const { hand, library } = game.player(player);
  if (![...hand, ...library].some(qualifies)) return;
  const cards = hand.filter(qualifies).map(({ id }) => id);
  const prompt = "Choose the cards that begin the game on the battlefield";
  const chosen = yield* chooseEntities(
    game,
    { player, prompt, purpose: "gain", min: 0, max: cards.length, always: true },
    cards,
  );
  for (const object of chosen) yield* moveObjects(game, [{ object, to: "battlefield" }]);
}

/** The London mulligan (103.5). With more than two players the first is free (103.5c). */
export function* takeMulligans(game: Game): Process {
  let penalty = game.state.players.length > 2 ? 0 : 1;
  for (let undecided = game.playersInOrder(); undecided.length > 0; penalty++) {
    const unhappy: PlayerId[] = [];
    for (const player of undecided) {
      const amount = game.player(player).hand.length;
      const options = penalty > HAND_SIZE ? ["Keep"] : ["Keep", "Mulligan"];
      const asking = { player, prompt: `Keep this hand of ${amount}?`, purpose: "mulligan" } as const;
      if ((yield* chooseOne(game, asking, options, String)) === "Mulligan") unhappy.push(player);
      else if (game.exists(player)) emit(game, { type: "kept", player, amount });
    }
    for (const player of unhappy) yield* mulligan(game, player, penalty);
    undecided = unhappy;
  }
  for (const player of game.playersInOrder()) yield* startInPlay(game, player);
}
