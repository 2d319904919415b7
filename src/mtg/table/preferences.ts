import type { ObjectId, StepName } from "../engine/state/vocabulary.ts";

export interface Stops {
  readonly own: readonly StepName[];
  readonly others: readonly StepName[];
}

export const PASS_UNTIL = ["stack_empty", "end_of_turn", "my_turn"] as const;
export type PassUntil = (typeof PASS_UNTIL)[number];

/** A stop that lasts for as long as a manual card stays where it is. */
export interface Reminder {
  readonly object: ObjectId;
  readonly step: StepName;
  readonly turns: "own" | "others" | "all";
}

export function isDue({ step, turns }: Reminder, now: StepName, isOwnTurn: boolean): boolean {
  return step === now && (turns === "all" || turns === (isOwnTurn ? "own" : "others"));
}

/** How a player wants priority handled. Only that player sees it. */
export interface Preferences {
  stops: Stops;
  /** Never pass for the player. */
  fullControl: boolean;
  /** Also pass when there is nothing to play, which tells the others as much. */
  passWithoutPlays: boolean;
  /** Accept others' manual commands, unless they touch this player's hidden cards. */
  autoAccept: boolean;
  passUntil?: PassUntil;
  reminders: readonly Reminder[];
}

export function defaultPreferences(): Preferences {
  return {
    stops: {
      own: ["precombatMain", "declareBlockers", "postcombatMain"],
      others: ["declareAttackers", "declareBlockers", "end"],
    },
    fullControl: false,
    passWithoutPlays: false,
    autoAccept: false,
    reminders: [],
  };
}
