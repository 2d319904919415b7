import { playsOf } from "../casting/plays.ts";
import type { Action, Answer } from "../decisions/decision.ts";
import { resetLoopWatch, watchForLoop } from "../rules/loops.ts";
import { settle } from "../rules/settle.ts";
import { resolveTop } from "../stack/resolve.ts";
import { reversibly } from "../state/checkpoint.ts";
import type { Game, Process } from "../state/game.ts";
import type { PlayerId } from "../state/vocabulary.ts";
import { takeMulligans } from "./opening.ts";
import { beginNextStep } from "./steps.ts";

const PASS: Action = { kind: "pass", label: "Pass" };
const PASSING: Answer = { kind: "priority", action: 0 };

/** 117.3d, 117.4. */
function* pass(game: Game, player: PlayerId): Process {
  const { state } = game;
  const players = game.playersInOrder(player);
  if (++state.passes < players.length) {
    state.priority = players[1];
    return;
  }
  state.passes = 0;
  const top = state.stack.at(-1);
  state.priority = top && state.turn.activePlayer;
  if (!top) return resetLoopWatch(game);
  yield* resolveTop(game, top);
  watchForLoop(game);
}

function* givePriority(game: Game, holder: PlayerId): Process {
  const { state } = game;
  // 800.4j: a player who has left passes it on.
  const player = (state.priority = game.exists(holder) ? holder : (game.playersInOrder(holder)[0] ?? holder));
  const plays = playsOf(game, player);
  const prompt = state.stack.length > 0 ? "Respond, or pass to let it resolve" : "You have priority";
  const actions = [PASS, ...plays.map(({ action }) => action)];
  const answer = yield { question: { kind: "priority", player, prompt, actions }, suggested: PASSING };
  if (answer?.kind !== "priority") return;
  const play = plays[answer.action - 1];
  if (!play) return yield* pass(game, player);
  if (!(yield* reversibly(game, player, play.run(answer.payByHand ?? false)))) return;
  state.passes = 0;
  resetLoopWatch(game);
}

/** Plays the game from its first decision, or from any priority: nothing but the state is needed at those points. */
export function* playOn(game: Game): Process {
  const { state } = game;
  if (state.turn.number === 0) yield* takeMulligans(game);
  for (;;) {
    if (state.turn.ended) [state.turn.ended, state.priority, state.passes] = [undefined, undefined, 0];
    if (state.priority === undefined) {
      yield* beginNextStep(game);
    } else {
      yield* settle(game);
      yield* givePriority(game, state.priority);
    }
  }
}
