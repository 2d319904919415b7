import type { EventPattern, PlayerAct } from "../../abilities/index.ts";
import type { GameEvent } from "../state/events.ts";
import { stepNamed } from "../state/vocabulary.ts";

export const STATE_EVENTS = {
  tapped: "tapped",
  untapped: "untapped",
  faceUp: "turnedFaceUp",
  transformed: "transformed",
} as const;

export const ACT_EVENTS: Partial<Record<PlayerAct, GameEvent["type"]>> = {
  cast: "cast",
  copy: "copied",
  cycle: "activated",
};

/** The type of the events that a pattern can match. */
export function eventTypeOf(pattern: EventPattern): GameEvent["type"] | undefined {
  switch (pattern.kind) {
    case "zoneChange":
      return "moved";
    case "act":
      return ACT_EVENTS[pattern.act] ?? "moved";
    case "activates":
      return "activated";
    case "expend":
      return "cast";
    case "blocked":
      return "blocks";
    case "becomes":
      return STATE_EVENTS[pattern.state];
    case "countersPut":
    case "countersRemoved":
    case "chapter":
      return "counters";
    case "state":
      return undefined;
    default:
      return pattern.kind;
  }
}

/** Sorts of event as bits. A pattern can match an event only if they share one, which rules out most pairs at once. */
export type Signals = number;

/** The bit of the triggers that watch the state, and no event (603.8). */
export const STATE_SIGNAL: Signals = 1;

const BITS = 29;
const signals = new Map<string, Signals>();

/** Past 29 sorts some share a bit, which costs only a closer look. */
function signalNamed(name: string): Signals {
  let signal = signals.get(name);
  if (signal === undefined) signals.set(name, (signal = 2 << (signals.size % BITS)));
  return signal;
}

export function signalOfPattern(pattern: EventPattern): Signals {
  const type = pattern.kind === "step" ? stepNamed(pattern.step) : eventTypeOf(pattern);
  return type === undefined ? STATE_SIGNAL : signalNamed(type);
}

export function signalOfEvent(event: GameEvent): Signals {
  return signalNamed(event.type === "step" ? event.step : event.type);
}
