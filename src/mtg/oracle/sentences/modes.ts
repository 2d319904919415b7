import type { Modal, Mode } from "../../abilities/index.ts";
import { deferred, list, oneOf, phrase, table, withText, type Phrase } from "../grammar/phrase.ts";
import { within } from "../grammar/scope.ts";
import { integer } from "../nouns/numbers.ts";
import { sentences } from "./sentences.ts";

type Range = readonly [minimum: number, maximum: number];

const range: Phrase<Range> = oneOf<Range>(() => [
  phrase`${integer}`((exactly) => [exactly, exactly]),
  phrase`up to ${integer}`((most) => [0, most]),
  table<Range>({ "one or both": [1, 2], "one or more": [1, Infinity], "any number": [0, Infinity] }),
]);

/** No mode may lean on another, since any of them may be the only one chosen. */
export const mode: Phrase<Mode> = oneOf(() => [
  phrase`${withText(deferred(sentences))}`(({ value, text }, scope) =>
    within(scope, { targets: [], mentions: scope.mentions, outcomes: scope.outcomes, x: scope.x }, () => {
      const effect = value(scope);
      return { text, targets: scope.targets, effect };
    }),
  ),
]);

export const modal: Phrase<Modal> = oneOf(() => [
  phrase`choose ${range} — • ${list(mode, ". •")}`(([minimum, maximum], modes) => ({
    modes,
    minimum,
    maximum: Math.min(maximum, modes.length),
  })),
]);
