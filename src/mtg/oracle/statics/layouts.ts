import {
  PREPARED,
  type Ability,
  type Condition,
  type Effect,
  type Reference,
  type Trigger,
} from "../../abilities/index.ts";
import { is, ITSELF, YOU } from "../grammar/build.ts";
import { oneOf, phrase, table, type Phrase } from "../grammar/phrase.ts";
import { objectReference, self } from "../nouns/objects.ts";
import { enters } from "./replacements.ts";

function prepared(what: Reference, remove?: true): Effect {
  return { kind: "designate", what, name: PREPARED, remove };
}

const daytime = table({ day: "day", night: "night" });
const NEITHER: Condition = {
  kind: "not",
  of: {
    kind: "or",
    of: [
      { kind: "daytime", is: "day" },
      { kind: "daytime", is: "night" },
    ],
  },
};

export const layoutObjectAction: Phrase<Effect> = oneOf<Effect>(() => [
  phrase`becomes? prepared`((scope) => prepared(scope.subject)),
  phrase`becomes? unprepared`((scope) => prepared(scope.subject, true)),
]);

export const layoutAction: Phrase<Effect> = oneOf<Effect>(() => [
  phrase`it becomes ${daytime}`((to) => ({ kind: "setDaytime", to })),
]);

export const flipAction: Phrase<Effect> = oneOf<Effect>(() => [
  phrase`flip ${objectReference}`((what) => ({ kind: "flip", what })),
]);

export const daytimeCondition: Phrase<Condition> = oneOf<Condition>(() => [
  phrase`it's ${daytime}`((time) => ({ kind: "daytime", is: time })),
  phrase`it's neither day nor night`(() => NEITHER),
]);

export const layoutEvent: Phrase<Trigger> = oneOf<Trigger>(() => [
  phrase`you unlock this door`(() => ({ events: [{ kind: "did", deed: "unlocks this door" }] })),
  phrase`you fully unlock a room`(() => ({ events: [{ kind: "did", deed: "fully unlocks a Room", player: is(YOU) }] })),
  phrase`day becomes night or night becomes day`(() => ({
    events: [{ kind: "did", deed: "sees day and night change" }],
  })),
]);

export const layoutLine: Phrase<Ability[]> = oneOf<Ability[]>(() => [
  phrase`${self} enters prepared`((_, scope) =>
    enters(is(ITSELF), [{ kind: "perform", effect: prepared(ITSELF) }], undefined, scope),
  ),
  phrase`if it's neither day nor night , it becomes day as ${self} enters [the battlefield]`((_, scope) =>
    enters(is(ITSELF), [{ kind: "perform", effect: { kind: "setDaytime", to: "day" } }], NEITHER, scope),
  ),
]);
