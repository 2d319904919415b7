import { objectHas } from "../layers/index.ts";
import type { Game } from "../state/game.ts";
import type { PlayerId } from "../state/vocabulary.ts";

/** Whether the player could cast a sorcery now (307.5). */
export function hasSorceryTiming({ state: { turn, stack } }: Game, player: PlayerId): boolean {
  const isMain = turn.step === "precombatMain" || turn.step === "postcombatMain";
  return isMain && turn.activePlayer === player && stack.length === 0;
}

/** 702.61a. */
export function isSplitSecond(game: Game): boolean {
  return game.state.stack.some((spell) => objectHas(game, spell, "split second"));
}
