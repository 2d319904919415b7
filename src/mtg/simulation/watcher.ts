import {
  type Answer,
  type Decision,
  type GameEvent,
  type GameSetup,
  MagicGame,
  type Snapshot,
} from "../engine/index.ts";
import { Fault } from "./fault.ts";

export interface Command {
  readonly decision: Decision;
  readonly answer: Answer;
  readonly events: readonly GameEvent[];
}

/** Checks a game after each accepted command, and throws a `Fault` when something is wrong. */
export type Watcher = (game: MagicGame, command: Command) => void;

export function restored(setup: GameSetup, snapshot: Snapshot | undefined): MagicGame {
  if (!snapshot) throw new Fault("The game could not be saved at priority.");
  const result = MagicGame.restore(setup, snapshot);
  if (!result.ok) throw new Fault(`The game could not be restored: ${result.message}`);
  return result.value;
}
