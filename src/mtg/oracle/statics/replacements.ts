import type { Ability, Condition, Effect, EntryChange, Filter, Replacement } from "../../abilities/index.ts";
import { payment } from "../costs/costs.ts";
import { counters } from "../effects/permanents.ts";
import { bound, is, ITSELF, not, times, YOU } from "../grammar/build.ts";
import { flag, oneOf, oneOrSeries, optional, phrase, series, table, withText, type Phrase } from "../grammar/phrase.ts";
import { reject, type Scope } from "../grammar/scope.ts";
import { countNodes, replaceX, type TreeNode } from "../grammar/tree.ts";
import { grantedAbilities } from "../lines.ts";
import { multiplier, quantity } from "../nouns/amounts.ts";
import { condition } from "../nouns/conditions.ts";
import { plural, singular } from "../nouns/descriptions.ts";
import { counterKind, number } from "../nouns/numbers.ts";
import { mentionSelf, self } from "../nouns/objects.ts";
import { command, definitionOfX, sentences } from "../sentences/sentences.ts";
import { cloneLine } from "./copying.ts";
import { insteadLine } from "./instead.ts";
import { layoutLine } from "./layouts.ts";
import { whileTrue } from "./statics.ts";

const entering: Phrase<Filter> = oneOf<Filter>(() => [
  phrase`(it|he|she) enters [the battlefield]`(() => is(ITSELF)),
  phrase`${self} enters [the battlefield]`((_, scope) => {
    mentionSelf(scope);
    return is(ITSELF);
  }),
  phrase`${flag("other")} ${plural} enter [the battlefield]`((_, { filter }) => filter),
  phrase`each [other] ${singular} enters [the battlefield]`(({ filter }) => filter),
]);

/** The entering permanent has these for as long as it stays. */
export function gaining(abilities: readonly Ability[]): Effect {
  return {
    kind: "continuous",
    affects: bound("subject"),
    modifications: [{ kind: "addAbilities", abilities }],
    duration: { kind: "forever" },
  };
}

export const entryChanges: Phrase<EntryChange[]> = oneOf<EntryChange[]>(() => {
  const additional = phrase`an additional ${number} ${counterKind} counters?`((amount, counter) => ({
    counter,
    amount,
  }));
  const some = oneOrSeries(
    oneOf(() => [counters, additional]),
    "and",
  );
  const withCounters = phrase`with ${some} on it|him|her|them ${multiplier} ${optional(definitionOfX)}`(
    (kinds, factor, x) =>
      kinds.map(({ counter, amount }): EntryChange => ({
        kind: "counters",
        counter,
        amount: times(x === undefined ? amount : replaceX(amount, x), factor),
      })),
  );
  return [
    table<EntryChange[]>({ tapped: [{ kind: "tapped" }], untapped: [{ kind: "untapped" }] }),
    withCounters,
    phrase`with a number of [additional] ${counterKind} counters on it|him|her|them equal to ${quantity}`(
      (counter, amount) => [{ kind: "counters", counter, amount }],
    ),
    phrase`${withCounters} and with ${grantedAbilities}`((put, abilities) => [
      ...put,
      { kind: "perform", effect: gaining(abilities) },
    ]),
    phrase`with your choice of ${series(withText(counters), "or")} on it`((options) => [
      {
        kind: "perform",
        effect: {
          kind: "either",
          who: YOU,
          options: options.map(({ text, value }) => ({
            text,
            effect: { kind: "addCounters", on: bound("subject"), ...value },
          })),
        },
      },
    ]),
    phrase`tapped [and] ${entryChanges}`((others) => [{ kind: "tapped" }, ...others]),
  ];
});

export function replacementAbility(replacement: Replacement, scope: Scope, test?: Condition): Ability {
  return { kind: "replacement", text: scope.text, replacement, condition: test };
}

export function enters(
  subject: Filter,
  changes: readonly EntryChange[],
  test: Condition | undefined,
  scope: Scope,
): Ability[] {
  return changes.map((change) => replacementAbility({ kind: "enters", subject, change }, scope, test));
}

/** What is done before the permanent is on the battlefield cannot count on its being there. */
function asItEnters(subject: Filter, effect: Effect, scope: Scope): Ability[] {
  const isUnsafe = ({ kind }: TreeNode): boolean =>
    ["continuous", "delayed", "reflexive", "attach", "tap"].includes(String(kind));
  if (subject.kind !== "is" || countNodes(effect, isUnsafe) > 0)
    reject("an instruction that needs the permanent to have entered");
  return enters(subject, [{ kind: "perform", effect }], undefined, scope);
}

export const replacementLine: Phrase<Ability[]> = oneOf<Ability[]>(() => {
  const provided = oneOf<Condition>(() => [phrase`if ${condition}`((test) => test), phrase`unless ${condition}`(not)]);
  return [
    phrase`${entering} ${entryChanges} ${optional(provided)}`(enters),
    phrase`${oneOf(() => [provided, whileTrue])} , ${entering} ${entryChanges}`((test, subject, changes, scope) =>
      enters(subject, changes, test, scope),
    ),
    phrase`${self} escapes ${entryChanges}`((_, changes, scope) =>
      enters(is(ITSELF), changes, { kind: "paid", id: "escape" }, scope),
    ),
    phrase`as ${entering} , you may ${payment} . if you don't , ${entering} tapped`((subject, unlessPaid, _, scope) =>
      enters(subject, [{ kind: "tapped", unlessPaid }], undefined, scope),
    ),
    phrase`as ${entering} , ${command} . then you may ${payment} . if you don't , ${entering} tapped`(
      (subject, effect, unlessPaid, _, scope) => [
        ...asItEnters(subject, effect, scope),
        ...enters(subject, [{ kind: "tapped", unlessPaid }], undefined, scope),
      ],
    ),
    phrase`as ${entering} , ${sentences}`(asItEnters),
    insteadLine,
    cloneLine,
    layoutLine,
  ];
});
