import type { Ability, Trigger } from "../../abilities/index.ts";
import { flag, list, oneOf, optional, phrase, word, type Phrase } from "../grammar/phrase.ts";
import { reject } from "../grammar/scope.ts";
import { condition } from "../nouns/conditions.ts";
import { timing } from "../nouns/durations.ts";
import { body } from "../sentences/sentences.ts";
import { stepEvent, triggerEvent } from "./events.ts";

const trigger: Phrase<Trigger> = oneOf<Trigger>(() => [
  stepEvent,
  phrase`when|whenever ${triggerEvent} ${optional(oneOf(() => [timing, phrase`while ${condition}`((test) => test)]))}`(
    (event, when) => ({ ...event, when }),
  ),
]);

const NUMERALS = ["I", "II", "III", "IV", "V", "VI"];
const chapter = word((_, printed) => NUMERALS.indexOf(printed) + 1 || undefined);

function isAboutSelf({ events }: Trigger): boolean {
  return events.some(
    (event) => event.kind === "zoneChange" && event.subject.kind === "is" && event.subject.who.kind === "self",
  );
}

export const triggeredLine: Phrase<Ability[]> = oneOf<Ability[]>(() => [
  phrase`${trigger} , ${optional(phrase`if ${condition} ,`((test) => test))} ${body} ${flag(". this ability triggers only once each turn")}`(
    (event, test, does, once, scope) => {
      // A trigger that puts the card in the zone from which it then moves it works where the trigger says (CR 113.6m).
      const zone = isAboutSelf(event) ? undefined : scope.selfZone;
      if (!test && /^[^,]*, if /.test(scope.text)) reject('an unread intervening "if"');
      return [
        {
          kind: "triggered",
          text: scope.text,
          ...event,
          condition: test,
          body: does,
          zone,
          oncePerTurn: once || undefined,
        },
      ];
    },
  ),
  phrase`${list(chapter, ",")} — ${body}`((chapters, does, scope) => [
    { kind: "triggered", text: scope.text, events: [{ kind: "chapter", chapters }], body: does },
  ]),
]);
