import type { Ability, Condition, EntryChange, Filter, Replacement } from "../../abilities/index.ts";
import { payment } from "../costs/costs.ts";
import { damageSort, dealtBy, dealtTo } from "../effects/damage.ts";
import { counters } from "../effects/permanents.ts";
import { is, ITSELF, not, times } from "../grammar/build.ts";
import { oneOf, oneOrSeries, optional, phrase, table, type Phrase } from "../grammar/phrase.ts";
import type { Scope } from "../grammar/scope.ts";
import { replaceX } from "../grammar/tree.ts";
import { multiplier, quantity } from "../nouns/amounts.ts";
import { condition } from "../nouns/conditions.ts";
import { plural } from "../nouns/descriptions.ts";
import { counterKind } from "../nouns/numbers.ts";
import { mentionSelf, self } from "../nouns/objects.ts";
import { definitionOfX } from "../sentences/sentences.ts";

const entering: Phrase<Filter> = oneOf<Filter>(() => [
  phrase`(it|he|she) enters [the battlefield]`(() => is(ITSELF)),
  phrase`${self} enters [the battlefield]`((_, scope) => {
    mentionSelf(scope);
    return is(ITSELF);
  }),
  phrase`${plural} enter [the battlefield]`(({ filter }) => filter),
]);

const entryChanges: Phrase<EntryChange[]> = oneOf<EntryChange[]>(() => [
  phrase`tapped`(() => [{ kind: "tapped" }]),
  phrase`with ${oneOrSeries(counters, "and")} on it|him|her|them ${multiplier} ${optional(definitionOfX)}`(
    (kinds, factor, x) =>
      kinds.map(({ counter, amount }) => ({
        kind: "counters" as const,
        counter,
        amount: times(x === undefined ? amount : replaceX(amount, x), factor),
      })),
  ),
  phrase`with a number of ${counterKind} counters on it equal to ${quantity}`((counter, amount) => [
    { kind: "counters", counter, amount },
  ]),
  phrase`tapped [and] ${entryChanges}`((others) => [{ kind: "tapped" }, ...others]),
]);

export function replacementAbility(replacement: Replacement, scope: Scope, test?: Condition): Ability {
  return { kind: "replacement", text: scope.text, replacement, condition: test };
}

function enters(
  subject: Filter,
  changes: readonly EntryChange[],
  test: Condition | undefined,
  scope: Scope,
): Ability[] {
  return changes.map((change) => replacementAbility({ kind: "enters", subject, change }, scope, test));
}

export const replacementLine: Phrase<Ability[]> = oneOf<Ability[]>(() => {
  const provided = oneOf<Condition>(() => [phrase`if ${condition}`((test) => test), phrase`unless ${condition}`(not)]);
  return [
    phrase`${entering} ${entryChanges} ${optional(provided)}`(enters),
    phrase`${provided} , ${entering} ${entryChanges}`((test, subject, changes, scope) =>
      enters(subject, changes, test, scope),
    ),
    phrase`as ${entering} , you may ${payment} . if you don't , ${entering} tapped`((subject, unlessPaid, _, scope) =>
      enters(subject, [{ kind: "tapped", unlessPaid }], undefined, scope),
    ),
    phrase`as ${entering} , choose a ${table({ color: "color", "creature type": "creatureType" })}`(
      (subject, choice, scope) =>
        enters(subject, [{ kind: "perform", effect: { kind: "chooseValue", choice } }], undefined, scope),
    ),
    phrase`prevent all ${damageSort} that would be dealt ${optional(dealtTo)} ${optional(dealtBy)}`(
      (combat, other, subject, scope) => [
        replacementAbility({ kind: "prevent", event: { kind: "damage", combat, other, subject } }, scope),
      ],
    ),
  ];
});
