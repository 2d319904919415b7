import type { Game } from "../state/game.ts";
import type { PlayerId } from "../state/vocabulary.ts";

/** Whether the player could cast a sorcery now (307.5). */
export function hasSorceryTiming({ state: { turn, stack } }: Game, player: PlayerId): boolean {
  const isMain = turn.step === "precombatMain" || turn.step === "postcombatMain";
  return isMain && turn.activePlayer === player && stack.length === 0;
}
