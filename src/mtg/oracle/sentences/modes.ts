import type { Amount, Condition, Modal, Mode } from "../../abilities/index.ts";
import { manaCost } from "../costs/costs.ts";
import { deferred, flag, list, oneOf, phrase, table, withText, type Phrase } from "../grammar/phrase.ts";
import { within } from "../grammar/scope.ts";
import { condition } from "../nouns/conditions.ts";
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

/** CR 702.172a, 702.183a. */
const priced: Phrase<Mode> = oneOf(() => [
  phrase`+|• ${manaCost} — ${mode}`((mana, one) => ({
    ...one,
    text: `${mana} — ${one.text}`,
    costs: [{ kind: "mana" as const, mana }],
  })),
]);

const unchosen = table<Modal["unchosen"]>({
  "": undefined,
  "that hasn't been chosen": "ever",
  "that hasn't been chosen this turn": "thisTurn",
});

/** "If you control a commander as you cast this spell, you may choose both instead." */
const widening: Phrase<{ readonly test: Condition; readonly range: Range }> = oneOf(() => [
  phrase`if ${condition} [as you cast this spell] , ${flag("you may")} choose ${oneOf<Range>(() => [range, table({ both: [2, 2] })])} [instead]`(
    (test, optional, [minimum, maximum]) => ({ test, range: [optional ? Math.min(minimum, 1) : minimum, maximum] }),
  ),
]);

export const modal: Phrase<Modal> = oneOf<Modal>(() => {
  const modes = phrase`• ${list(mode, ". •")}`((each) => each);
  return [
    phrase`${table({ spree: true, tiered: false })} ${list(priced, ".")}`((several, modes) => ({
      modes,
      minimum: 1,
      maximum: several ? modes.length : 1,
    })),
    phrase`choose ${range} ${unchosen} —|. ${modes}`(([minimum, maximum], unchosen, modes) => ({
      modes,
      minimum,
      maximum: Math.min(maximum, modes.length),
      unchosen,
    })),
    phrase`choose one . ${widening} . ${modes}`(({ test, range: [minimum, maximum] }, modes) => {
      const ifWidened = (count: number): Amount =>
        count === 1 ? 1 : { kind: "when", condition: test, then: count, otherwise: 1 };
      return { modes, minimum: ifWidened(minimum), maximum: ifWidened(Math.min(maximum, modes.length)) };
    }),
  ];
});
