import { endGame } from "../actions/emit.ts";
import type { Game } from "../state/game.ts";

/** Progress is judged over stretches of this many resolutions. */
const STRETCH = 50;
/** A run with this many stretches in a row without progress will never end. */
const MOST_STALLED = 3;
const MOST_RESOLUTIONS = 20_000;

/** Numbers that cannot fall for ever. While one of them is falling, the loop is heading for an end. */
function measuresOf({ state }: Game): number[] {
  const counters = state.battlefield.reduce(
    (sum, object) => Object.values(object.counters).reduce((a, b) => a + b, sum),
    0,
  );
  return [
    state.stack.length + state.pendingTriggers.length,
    state.battlefield.length,
    counters,
    ...state.players.flatMap((player) => [
      Math.max(0, player.life),
      Math.max(0, 10 - (player.counters.poison ?? 0)),
      player.library.length,
      player.hand.length,
      player.graveyard.length,
    ]),
  ];
}

/** A player made a choice, or the stack emptied, so what is going on is not a mandatory loop. */
export function resetLoopWatch({ state }: Game): void {
  if (state.loop.resolutions > 0) state.loop = { resolutions: 0, lows: [], earlierLows: [], stalled: 0 };
}

/** Called after each resolution. Ends the game in a draw if mandatory actions are repeating without end (104.4b). */
export function watchForLoop(game: Game): void {
  const { loop } = game.state;
  if (++loop.resolutions <= STRETCH) return;
  loop.lows = measuresOf(game).map((value, index) => Math.min(value, loop.lows[index] ?? value));
  if (loop.resolutions % STRETCH !== 0) return;
  const progressed = loop.lows.some((low, index) => low < (loop.earlierLows[index] ?? Infinity));
  Object.assign(loop, { earlierLows: loop.lows, lows: [], stalled: progressed ? 0 : loop.stalled + 1 });
  if (loop.stalled >= MOST_STALLED || loop.resolutions >= MOST_RESOLUTIONS)
    endGame(game, { winners: [], reason: "loop" });
}
