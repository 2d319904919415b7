import {
  describeEvent,
  type GameEvent,
  holdsSecrets,
  type PlayerId,
  type Viewer,
  viewEvents,
} from "../engine/index.ts";
import type { Step } from "./moves.ts";
import type { LogEntry } from "./public.ts";

export type SeatChange =
  | { readonly type: "event_join"; readonly seat: PlayerId; readonly name: string }
  | { readonly type: "event_leave"; readonly seat: PlayerId; readonly name: string; readonly reason: LeavingReason };
export type LeavingReason = "left" | "kicked" | "absent";

/** A line of the log that the game did not make. */
export interface Notice {
  readonly entry: Exclude<LogEntry, { kind: "game" }>;
  /** How many of the update's steps came before it. */
  readonly after: number;
  /** Chat from a spectator who can see the hands. */
  readonly spectatorsOnly?: true;
  readonly seatChange?: SeatChange;
}

/** What one update adds to the log, secrets included. */
export interface Happenings {
  /** The events of a game's start, which no move caused. */
  readonly opening?: readonly GameEvent[];
  readonly steps?: readonly Step[];
  readonly notices?: readonly Notice[];
}

export function isSameForAll({ opening, steps = [], notices = [] }: Happenings): boolean {
  const hasSecrets = steps.some((step) => "events" in step && holdsSecrets(step.events));
  return !opening && !hasSecrets && !notices.some(({ spectatorsOnly }) => spectatorsOnly);
}

export function logFor(
  { opening, steps = [], notices = [] }: Happenings,
  viewer: Viewer,
  names: readonly string[],
): LogEntry[] {
  const entries: LogEntry[] = [];
  const addEvents = (events: readonly GameEvent[]): void => {
    for (const event of viewEvents(events, viewer)) {
      const text = describeEvent(event, names);
      entries.push(text === undefined ? { kind: "game", event } : { kind: "game", text, event });
    }
  };
  const addNotices = (index: number): void => {
    for (const { entry, after, spectatorsOnly } of notices) {
      if (after === index && !(spectatorsOnly && viewer.seat !== undefined)) entries.push(entry);
    }
  };
  addNotices(0);
  if (opening) addEvents(opening);
  steps.forEach((step, index) => {
    if ("events" in step && step.events.length > 0) addEvents(step.events);
    addNotices(index + 1);
  });
  return entries;
}
