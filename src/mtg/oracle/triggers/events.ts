import { BOUND, type Trigger, type TriggerEvent } from "../../abilities/index.ts";
import { oneOf, phrase, type Phrase } from "../grammar/phrase.ts";
import { reject, type Mention, type Scope } from "../grammar/scope.ts";
import { ordinal } from "../nouns/numbers.ts";
import { layoutEvent } from "../statics/layouts.ts";
import { objectEvent } from "./object-events.ts";
import { playerEvent } from "./player-events.ts";

/** The events that the engine remembers for the turn, and so can count. */
const COUNTABLE = new Set<TriggerEvent["kind"]>([
  "zoneChange",
  "act",
  "life",
  "attacks",
  "targeted",
  "did",
  "countersPut",
]);

/** One trigger with the events of both. What only one of them names is out of a pronoun's reach. */
export function eitherOf(first: Trigger, second: Trigger, scope: Scope): Trigger {
  if (
    first.batch !== second.batch ||
    first.per !== second.per ||
    first.nth ||
    second.nth ||
    first.when ||
    second.when
  ) {
    reject("two unlike events in one trigger");
  }
  const hasSubject = ({ events }: Trigger): boolean => events.every((event) => "subject" in event && event.subject);
  const shared = (each: Mention): boolean =>
    each.selection.kind !== "bound" ||
    (each.selection.name === BOUND.subject && hasSubject(first) && hasSubject(second));
  scope.mentions = scope.mentions.map((each) => (shared(each) ? each : { ...each, unreachable: true }));
  scope.eventAmount = undefined;
  return { ...first, events: [...first.events, ...second.events] };
}

const oneEvent: Phrase<Trigger> = oneOf<Trigger>(() => [layoutEvent, objectEvent, playerEvent]);

/** What follows "when" or "whenever". */
export const triggerEvent: Phrase<Trigger> = oneOf<Trigger>(() => [
  oneEvent,
  phrase`${oneEvent} for the ${ordinal} time each turn`((trigger, place) => {
    const { events, batch } = trigger;
    if (batch || trigger.nth || events.some(({ kind, when }) => when || !COUNTABLE.has(kind)))
      reject("an event that cannot be counted");
    const ofPlayer = events.every(
      (event) => event.kind === "life" || event.kind === "act" || (event.kind === "did" && !event.subject),
    );
    const ofOne = events.every((event) => "subject" in event && event.subject?.kind === "is");
    return ofPlayer || ofOne
      ? { ...trigger, nth: { place, per: ofPlayer ? "player" : "subject" } }
      : reject("an event that cannot be counted");
  }),
  phrase`${oneEvent} or ${oneEvent}`(eitherOf),
]);
