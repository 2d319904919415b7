import { objectHas } from "../layers/index.ts";
import type { Game } from "../state/game.ts";
import type { PlayerId } from "../state/vocabulary.ts";

export function isMainPhaseOf({ state: { turn } }: Game, player: PlayerId): boolean {
  return turn.activePlayer === player && (turn.step === "precombatMain" || turn.step === "postcombatMain");
}

/** Whether the player could cast a sorcery now (307.5). */
export function hasSorceryTiming(game: Game, player: PlayerId): boolean {
  return game.state.stack.length === 0 && isMainPhaseOf(game, player);
}

/** 702.61a. */
export function isSplitSecond(game: Game): boolean {
  for (const spell of game.state.stack) if (objectHas(game, spell, "split second")) return true;
  return false;
}
