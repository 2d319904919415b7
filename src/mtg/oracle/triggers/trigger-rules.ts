import type { Ability, EventPattern, Filter, Rule } from "../../abilities/index.ts";
import { and, PLAYER, YOU } from "../grammar/build.ts";
import { oneOf, oneOrSeries, optional, phrase, table, type Phrase } from "../grammar/phrase.ts";
import type { Scope } from "../grammar/scope.ts";
import { plural } from "../nouns/descriptions.ts";
import { ON_BATTLEFIELD, other, subject } from "./participants.ts";

const causing: Phrase<(subject: Filter) => EventPattern> = table({
  "entering [the battlefield]": (subject: Filter): EventPattern => ({ kind: "zoneChange", subject, to: "battlefield" }),
  "entering [the battlefield] under your control": (subject: Filter): EventPattern => ({
    kind: "zoneChange",
    subject: and(subject, { kind: "controlledBy", who: YOU }),
    to: "battlefield",
  }),
  "leaving the battlefield": (subject: Filter): EventPattern => ({ kind: "zoneChange", subject, from: "battlefield" }),
  dying: (subject: Filter): EventPattern => ({ kind: "zoneChange", subject, from: "battlefield", to: "graveyard" }),
  attacking: (subject: Filter): EventPattern => ({ kind: "attacks", subject }),
  "dealing combat damage to a player": (subject: Filter): EventPattern => ({
    kind: "damage",
    subject,
    other: PLAYER,
    combat: true,
  }),
});

/** Static abilities about how often others trigger. */
export const triggerRuleLine: Phrase<Ability[]> = oneOf<Ability[]>(() => {
  const again = table({ ", (that ability|it) triggers an additional time": true });
  const causes = oneOrSeries(causing, "or");
  const line = (rule: Rule, scope: Scope): Ability[] => [
    { kind: "static", text: scope.text, affects: YOU, rules: [rule] },
  ];
  return [
    phrase`if (a triggered ability|an ability) of ${subject} triggers ${again}`(({ filter }, _, scope) =>
      line({ kind: "triggersAgain", sources: filter }, scope),
    ),
    phrase`if ${subject} ${causes} causes a triggered ability of ${other} to trigger ${again}`(
      (cause, events, { filter }, _, scope) =>
        line({ kind: "triggersAgain", sources: filter, events: events.map((event) => event(cause.filter)) }, scope),
    ),
    phrase`${plural} ${causes} don't cause abilities ${optional(phrase`of ${plural}`((sources) => sources))} to trigger`(
      ({ filter }, events, sources, scope) =>
        line(
          {
            kind: "causesNoTriggers",
            sources: sources && and(sources.filter, ON_BATTLEFIELD),
            events: events.map((event) => event(filter)),
          },
          scope,
        ),
    ),
  ];
});
