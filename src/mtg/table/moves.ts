import { refuse, type Result } from "../../shared/result.ts";
import { endGame } from "../engine/actions/emit.ts";
import type { Answer, GameEvent, MagicGame, PlayerId } from "../engine/index.ts";
import type { ManualCommand } from "../engine/manual/command.ts";
import { carryOut, checkManual } from "../engine/manual/index.ts";
import type { Game, Process } from "../engine/state/game.ts";

/** One input to the engine. A game's setup and its moves determine all the rest. */
export type Move =
  | { readonly kind: "answer"; readonly seat: PlayerId; readonly answer: Answer }
  | { readonly kind: "concede"; readonly seat: PlayerId }
  | { readonly kind: "manual"; readonly command: ManualCommand }
  /** Ends a game that has grown too long to keep, in a draw. */
  | { readonly kind: "limit" };

export interface Played {
  readonly move: Move;
  readonly events: readonly GameEvent[];
}

/** A move with what it caused, or a return to the time when the game had had `rewind` moves. */
export type Step = Played | { readonly rewind: number };

function* endAtLimit(game: Game): Process {
  yield* endGame(game, { winners: [], reason: "limit" }) as Process;
}

export function applyMove(game: MagicGame, move: Move): Result<GameEvent[]> {
  if (move.kind === "concede") return game.concede(move.seat);
  if (!game.outline) return refuse("game_over", "The game is over.");
  if (move.kind === "answer") return game.submit(move.seat, game.outline.id, move.answer);
  if (move.kind === "limit") return game.intervene(endAtLimit);
  const checked = checkManual(game.internals, move.command);
  return checked.ok ? game.intervene((internals) => carryOut(internals, move.command)) : checked;
}

/** The moves that still stand after every rewind, of steps that began after `base` moves. */
export function standingMoves(steps: Iterable<Step>, base = 0): Played[] {
  const standing: Played[] = [];
  for (const step of steps) {
    if ("rewind" in step) standing.length = Math.max(0, step.rewind - base);
    else standing.push(step);
  }
  return standing;
}

/** Makes a stored move again, and tells whether it caused exactly what it did before. */
export function repeats(game: MagicGame, { move, events }: Played): boolean {
  try {
    const result = applyMove(game, move);
    return result.ok && JSON.stringify(result.value) === JSON.stringify(events);
  } catch {
    return false;
  }
}
