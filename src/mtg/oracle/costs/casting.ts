import type { Ability, CastingRule, Condition } from "../../abilities/index.ts";
import { not } from "../grammar/build.ts";
import { list, oneOf, optional, phrase, table, type Phrase } from "../grammar/phrase.ts";
import { condition } from "../nouns/conditions.ts";
import { timing } from "../nouns/durations.ts";
import { self } from "../nouns/objects.ts";
import { costChange } from "../statics/statics.ts";
import { payment } from "./costs.ts";

/** Conditions on how the spell was paid for. */
export const paidCondition: Phrase<Condition> = oneOf<Condition>(() => {
  const spell = oneOf<unknown>(() => [self, table({ "it|he|she": true })]);
  return [
    phrase`${spell} was kicked`(() => ({ kind: "paid", id: "kicker" })),
    phrase`${spell} wasn't kicked`(() => not({ kind: "paid", id: "kicker" })),
  ];
});

const castingRule: Phrase<CastingRule> = oneOf<CastingRule>(() => {
  const provided = phrase`if ${condition}`((test) => test);
  const alternative = phrase`you may ${list(payment, "and")} rather than pay ${self} 's mana cost`((parts) =>
    parts.flat(),
  );
  return [
    phrase`as an additional cost to cast ${self} , ${list(payment, "or")}`((_, options) => ({
      kind: "additionalCost",
      options,
    })),
    phrase`${self} costs ${costChange} ${optional(oneOf(() => [provided, timing]))}`((_, change, condition) => ({
      kind: "costChange",
      change,
      condition,
    })),
    phrase`${provided} , ${self} costs ${costChange}`((condition, _, change) => ({
      kind: "costChange",
      change,
      condition,
    })),
    phrase`${alternative} ${optional(provided)}`((costs, condition) => ({
      kind: "alternativeCost",
      id: "alternative",
      costs,
      condition,
    })),
    phrase`${provided} , ${alternative}`((condition, costs) => ({
      kind: "alternativeCost",
      id: "alternative",
      costs,
      condition,
    })),
    phrase`cast ${self} only ${oneOf(() => [provided, timing])}`((_, condition) => ({ kind: "castOnlyIf", condition })),
  ];
});

export const castingLine: Phrase<Ability[]> = oneOf(() => [
  phrase`${castingRule}`((rule, scope) => [{ kind: "casting" as const, text: scope.text, rule }]),
]);
