import type { Result } from "../../shared/result.ts";
import type { Answer, Decision } from "./decisions/decision.ts";
import type { EventView, GameEvent } from "./state/events.ts";
import type { Game, Process } from "./state/game.ts";
import type { GameSetup } from "./state/setup.ts";
import type { Outcome, PlayerId } from "./state/vocabulary.ts";
import type { Observation, TableView, Viewer } from "./view/table.ts";

export type * from "./decisions/decision.ts";
export type { EventView, GameEvent } from "./state/events.ts";
export * from "./state/setup.ts";
export * from "./state/vocabulary.ts";
export type * from "./view/table.ts";

export interface Snapshot {
  readonly version: number;
  /** JSON text. */
  readonly state: string;
}
export type RefusalCode =
  "game_over" | "not_in_game" | "not_your_decision" | "stale_decision" | "illegal_answer" | "not_at_priority";
export declare class MagicGame {
  static start(setup: GameSetup): Result<{ game: MagicGame; events: GameEvent[] }, "bad_setup">;
  static restore(setup: GameSetup, snapshot: Snapshot): Result<MagicGame, "newer_version">;
  /** Starts at priority from a board that `arrange` builds by hand, with no opening hands: for scenarios. */
  static arranged(
    setup: GameSetup,
    arrange: (game: Game) => void,
  ): Result<{ game: MagicGame; events: GameEvent[] }, "bad_setup">;
  readonly internals: Game;
  /** Absent once the game is over. */
  get decision(): Decision | undefined;
  get outcome(): Outcome | undefined;
  submit(player: PlayerId, decisionId: number, answer: Answer): Result<GameEvent[], RefusalCode>;
  concede(player: PlayerId): Result<GameEvent[], RefusalCode>;
  /** Runs something outside the rules, such as a manual command, while a player has priority. */
  intervene(process: (game: Game) => Process): Result<GameEvent[], RefusalCode>;
  /** Available at the first decision, at any priority and when the game is over. */
  snapshot(): Snapshot | undefined;
  digest(): string;
  observe(): Observation;
}
export declare function viewTable(observation: Observation, viewer: Viewer): TableView;
export declare function viewEvents(events: readonly GameEvent[], viewer: Viewer): EventView[];
export declare function viewDecision(decision: Decision | undefined, viewer: Viewer): Decision | undefined;
/** A line for the log, or nothing for an event too small to mention. */
export declare function describeEvent(event: EventView, playerNames: readonly string[]): string | undefined;
