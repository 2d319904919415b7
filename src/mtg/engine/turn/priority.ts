import { playsOf, type Play } from "../casting/plays.ts";
import { hasSorceryTiming } from "../casting/timing.ts";
import type { Action, Answer } from "../decisions/decision.ts";
import type { Derived } from "../layers/derived.ts";
import { derive } from "../layers/index.ts";
import { withFreshEffort } from "../mana/effort.ts";
import { resetLoopWatch, watchForLoop } from "../rules/loops.ts";
import { settle } from "../rules/settle.ts";
import { resolveTop } from "../stack/resolve.ts";
import { reversibly } from "../state/checkpoint.ts";
import type { Game, Process } from "../state/game.ts";
import type { GameObject } from "../state/object.ts";
import type { PlayerId } from "../state/vocabulary.ts";
import { takeMulligans } from "./opening.ts";
import { beginNextStep } from "./steps.ts";

const PASS: Action = { kind: "pass", label: "Pass", object: undefined };
const ONLY_PASS: readonly Action[] = [PASS];
const PASSING: Answer = { kind: "priority", action: 0 };

/** 117.3d, 117.4. Gives what resolves now, if anything. */
function pass(game: Game, player: PlayerId): GameObject | undefined {
  const { state } = game;
  const players = game.playersInOrder(player);
  if (++state.passes < players.length) {
    state.priority = players[1];
    return undefined;
  }
  state.passes = 0;
  const top = state.stack.at(-1);
  state.priority = top && state.turn.activePlayer;
  if (!top) resetLoopWatch(game);
  return top;
}

export interface KnownPlays {
  readonly derived: Derived;
  readonly plays: readonly Play[];
  readonly actions: readonly Action[];
}

function listPlays(game: Game, player: PlayerId, derived: Derived): KnownPlays {
  const plays = withFreshEffort(game, () => playsOf(game, player));
  const actions = [PASS];
  for (const { action } of plays) actions.push(action);
  return { derived, plays, actions };
}

function knownPlaysOf(game: Game, player: PlayerId): KnownPlays {
  const derived = derive(game);
  // Only one player at a time can have a sorcery's timing.
  const slot = hasSorceryTiming(game, player) ? 0 : player + 1;
  const known = game.plays[slot];
  return known?.derived === derived ? known : (game.plays[slot] = listPlays(game, player, derived));
}

function* carryOut(game: Game, player: PlayerId, play: Play, byHand: boolean): Process {
  const running = play.run(byHand);
  if (play.certain) yield* running;
  else if (!(yield* reversibly(game, player, running))) return;
  game.forgetPlays();
  game.state.passes = 0;
  resetLoopWatch(game);
}

/**
 * Plays the game from its first decision, or from any priority: nothing but the state is needed at those points.
 * `first` is done before that.
 */
export function* playOn(game: Game, first?: Process): Process {
  const { state } = game;
  if (first) yield* first;
  if (state.turn.number === 0) yield* takeMulligans(game);
  for (;;) {
    if (state.turn.ended) [state.turn.ended, state.priority, state.passes] = [undefined, undefined, 0];
    if (state.priority === undefined) {
      const actions = beginNextStep(game);
      if (actions) yield* actions;
      continue;
    }
    if (!game.derived?.settled || state.pendingTriggers.length > 0) yield* settle(game);
    // 800.4j: a player who has left passes it on.
    const holder = state.priority;
    const player = (state.priority = game.exists(holder) ? holder : (game.playersInOrder(holder)[0] ?? holder));
    let known: KnownPlays | undefined;
    const listed = (): KnownPlays => (known ??= knownPlaysOf(game, player));
    const prompt = state.stack.length > 0 ? "Respond, or pass to let it resolve" : "You have priority";
    const question = { kind: "priority", player, prompt, actions: ONLY_PASS } as const;
    const answer = yield { question, suggested: PASSING, listed };
    if (answer?.kind !== "priority") continue;
    const play = answer.action > 0 ? listed().plays[answer.action - 1] : undefined;
    const top = play ? undefined : pass(game, player);
    if (play) yield* carryOut(game, player, play, answer.payByHand ?? false);
    if (!top) continue;
    yield* resolveTop(game, top);
    watchForLoop(game);
  }
}
