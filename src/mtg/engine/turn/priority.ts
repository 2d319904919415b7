import { playsOf, type Play } from "../casting/plays.ts";
import { hasSorceryTiming } from "../casting/timing.ts";
import type { Action, Answer } from "../decisions/decision.ts";
import type { Derived } from "../layers/derived.ts";
import { derive } from "../layers/index.ts";
import { sharingEffort } from "../mana/effort.ts";
import { resetLoopWatch, watchForLoop } from "../rules/loops.ts";
import { settle } from "../rules/settle.ts";
import { resolveTop } from "../stack/resolve.ts";
import { reversibly } from "../state/checkpoint.ts";
import type { Game, Process } from "../state/game.ts";
import type { PlayerId } from "../state/vocabulary.ts";
import { takeMulligans } from "./opening.ts";
import { beginNextStep } from "./steps.ts";

const PASS: Action = { kind: "pass", label: "Pass", object: undefined };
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

export interface KnownPlays {
  readonly derived: Derived;
  readonly isMain: boolean;
  readonly plays: readonly Play[];
  readonly actions: readonly Action[];
}

function knownPlaysOf(game: Game, player: PlayerId): KnownPlays {
  const known = game.plays[player];
  const derived = derive(game);
  const isMain = hasSorceryTiming(game, player);
  if (known?.derived === derived && known.isMain === isMain) return known;
  const plays = sharingEffort(game, () => playsOf(game, player));
  const actions = [PASS];
  for (const { action } of plays) actions.push(action);
  return (game.plays[player] = { derived, isMain, plays, actions });
}

function* givePriority(game: Game, holder: PlayerId): Process {
  const { state } = game;
  // 800.4j: a player who has left passes it on.
  const player = (state.priority = game.exists(holder) ? holder : (game.playersInOrder(holder)[0] ?? holder));
  const { plays, actions } = knownPlaysOf(game, player);
  const prompt = state.stack.length > 0 ? "Respond, or pass to let it resolve" : "You have priority";
  const answer = yield { question: { kind: "priority", player, prompt, actions }, suggested: PASSING };
  if (answer?.kind !== "priority") return;
  const play = plays[answer.action - 1];
  if (!play) return yield* pass(game, player);
  const running = play.run(answer.payByHand ?? false);
  if (play.certain) yield* running;
  else if (!(yield* reversibly(game, player, running))) return;
  game.plays = [];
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
      if (!game.derived?.settled || state.pendingTriggers.length > 0) yield* settle(game);
      yield* givePriority(game, state.priority);
    }
  }
}
