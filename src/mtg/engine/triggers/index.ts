import type { GameEvent } from "../state/events.ts";
import type { Game, Process } from "../state/game.ts";
/** Adds to `state.pendingTriggers` what these simultaneous events trigger. */
export declare function collectTriggers(game: Game, events: readonly GameEvent[]): void;
/** Puts the pending triggers on the stack in APNAP order (603.3b). */
export declare function stackTriggers(game: Game): Process;
