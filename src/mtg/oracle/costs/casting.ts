import {
  GIFT,
  type Ability,
  type AlternativeCost,
  type CastingRule,
  type Condition,
  type Cost,
  type Effect,
  type Zone,
} from "../../abilities/index.ts";
import { discarded, sacrificed } from "../effects/zones.ts";
import { is, ITSELF, not, YOU } from "../grammar/build.ts";
import { list, oneOf, optional, phrase, table, word, type Phrase } from "../grammar/phrase.ts";
import { reject } from "../grammar/scope.ts";
import { countNodes } from "../grammar/tree.ts";
import { condition } from "../nouns/conditions.ts";
import { timing } from "../nouns/durations.ts";
import { integer } from "../nouns/numbers.ts";
import { mentionSelf, self } from "../nouns/objects.ts";
import { subtype } from "../nouns/types.ts";
import { costChange } from "../statics/casting.ts";
import { enters } from "../statics/replacements.ts";
import { whileTrue } from "../statics/statics.ts";
import { manaCost, payment } from "./costs.ts";

export function paid(id: string): Condition {
  return { kind: "paid", id };
}

/** The id of an optional additional cost that has no keyword. */
const ADDITIONAL = "additional cost";

const NAMED_COSTS = [
  "blitz",
  "dash",
  "evoke",
  "emerge",
  "freerunning",
  "madness",
  "mayhem",
  "prowl",
  "sneak",
  "spectacle",
  "surge",
  "warp",
];

/** Conditions on how the spell was paid for. */
export const paidCondition: Phrase<Condition> = oneOf<Condition>(() => {
  const spell = oneOf<unknown>(() => [
    self,
    phrase`it|he|she`(
      (scope) =>
        scope.mentions.some(
          ({ origin, nouns }) => origin === "event" || (origin === "target" && nouns.includes("spell")),
        ) && reject("how something else was paid for"),
    ),
  ]);
  const possessive = oneOf<unknown>(() => [table({ "its|his|her": true }), phrase`${self} 's`(() => true)]);
  return [
    phrase`${spell} was kicked`(() => ({ kind: "paid", id: "kicker" })),
    phrase`${spell} wasn't kicked`(() => not({ kind: "paid", id: "kicker" })),
    phrase`${spell} (was|'s) ${table({ bargained: "bargain", foretold: "foretell", "cast using teamwork": "teamwork", "cast using web-slinging": "web-slinging" })}`(
      (_, id) => paid(id),
    ),
    phrase`you cast ${spell} during your main phase`(() => ({ kind: "castWhen", time: "mainPhase" })),
    phrase`${spell} escaped`(() => paid("escape")),
    phrase`${spell} was kicked with its ${manaCost} kicker`((_, mana) => paid(`kicker ${mana}`)),
    phrase`${possessive} ${word((text) => NAMED_COSTS.find((id) => id === text))} cost was paid`((_, id) => paid(id)),
    phrase`${possessive} additional cost was paid`(() => paid(ADDITIONAL)),
    phrase`evidence was collected`(() => paid(ADDITIONAL)),
    phrase`a|an ${subtype} was beheld`(() => paid(ADDITIONAL)),
    table<Condition>({ "the gift was promised": paid(GIFT), "the gift wasn't promised": not(paid(GIFT)) }),
  ];
});

function permission(from: Zone, costs: readonly Cost[]): AlternativeCost {
  return { kind: "alternativeCost", id: `from ${from}`, from, costs, withManaCost: true };
}

function flashIf(condition: Condition): CastingRule {
  return countNodes(condition, ({ kind }) => kind === "targets") > 0
    ? reject("flash that depends on a target")
    : { kind: "flashIf", condition };
}

/** A cost after "by": "paying 3 life", "discarding a card". */
const payingFor: Phrase<Cost[]> = oneOf<Cost[]>(() => [
  phrase`paying ${manaCost}`((mana) => [{ kind: "mana", mana }]),
  phrase`[paying] ${integer} life`((amount) => [{ kind: "life", amount }]),
  phrase`discarding ${discarded}`((what) => [{ kind: "action", action: { kind: "discard", what } }]),
  phrase`sacrificing ${sacrificed}`((what) => [{ kind: "action", action: { kind: "sacrifice", what, by: YOU } }]),
]);

const castingRule: Phrase<CastingRule> = oneOf<CastingRule>(() => {
  const provided = phrase`if ${condition}`((test) => test);
  const itself = phrase`${self}`((_, scope) => mentionSelf(scope));
  const whenever = optional(oneOf(() => [provided, whileTrue]));
  const zone = table<Zone>({ "from your graveyard": "graveyard", "from exile": "exile" });
  const paying = list(payingFor, "(,|and|, and)");
  const alternative = phrase`you may ${list(payment, "and")} rather than pay ${self} 's mana cost`((parts) =>
    parts.flat(),
  );
  return [
    phrase`as an additional cost to cast ${self} , ${list(payment, "or")}`((_, options) => ({
      kind: "additionalCost",
      options,
    })),
    phrase`${itself} costs ${costChange} ${optional(oneOf(() => [provided, timing]))}`((_, change, condition) => ({
      kind: "costChange",
      ...change,
      condition,
    })),
    phrase`${provided} , ${self} costs ${costChange}`((condition, _, change) => ({
      kind: "costChange",
      ...change,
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
    phrase`as an additional cost to cast ${self} , you may ${payment}`((_, costs) => ({
      kind: "optionalCost",
      id: ADDITIONAL,
      costs,
    })),
    phrase`${self} costs ${manaCost} more to cast for each target beyond the first`((_, mana) => ({
      kind: "costPerExtraTarget",
      mana,
    })),
    phrase`${provided} , you may cast ${self} without paying its mana cost`((condition) => ({
      kind: "alternativeCost",
      id: "alternative",
      costs: [],
      condition,
    })),
    phrase`you may cast ${itself} ${zone} ${whenever}`((_, from, condition) => ({
      ...permission(from, []),
      condition,
    })),
    phrase`you may cast ${self} ${zone} by ${paying} in addition to paying its other costs`((_, from, costs) =>
      permission(from, costs.flat()),
    ),
    phrase`you may cast ${self} ${zone} by ${paying} rather than paying its mana cost`((_, from, costs) => ({
      ...permission(from, costs.flat()),
      withManaCost: undefined,
    })),
    phrase`you may cast ${self} as though it had flash if you pay ${manaCost} more to cast it`((_, mana) => ({
      kind: "alternativeCost",
      id: "flash",
      costs: [{ kind: "mana", mana }],
      withManaCost: true,
      timing: "instant",
    })),
    phrase`you may cast ${itself} as though it had flash ${provided}`((_, condition) => flashIf(condition)),
    phrase`${oneOf(() => [provided, whileTrue])} , you may cast ${self} as though it had flash`(flashIf),
    phrase`${itself} has flash ${whileTrue}`((_, condition) => flashIf(condition)),
    phrase`if ${self} is in your opening hand , you may begin the game with it|him|her on the battlefield`(() => ({
      kind: "startsInPlay",
    })),
    phrase`${self} can be your commander`(() => ({ kind: "deckRule" })),
    phrase`a deck can have (any number of|up to seven|up to nine) cards named ~`(() => ({ kind: "deckRule" })),
    phrase`cast ${self} only ${timing} and only ${provided}`((_, time, test) => ({
      kind: "castOnlyIf",
      condition: { kind: "and", of: [time, test] },
    })),
    phrase`you can't cast ${self} unless ${condition}`((_, condition) => ({ kind: "castOnlyIf", condition })),
    phrase`cast ${self} only ${oneOf(() => [provided, timing])}`((_, condition) => ({ kind: "castOnlyIf", condition })),
  ];
});

export const castingLine: Phrase<Ability[]> = oneOf(() => [
  phrase`you may cast ${self} as though it had flash . if you cast it any time a sorcery couldn't have been cast , the controller of the permanent it becomes sacrifices it at the beginning of the next cleanup step`(
    (_, scope): Ability[] => {
      const body = { targets: [], effect: { kind: "sacrifice", what: ITSELF } } as const;
      const effect: Effect = {
        kind: "delayed",
        trigger: { events: [{ kind: "step", step: "cleanup" }] },
        body,
        text: "Sacrifice it.",
      };
      return [
        { kind: "casting", text: scope.text, rule: flashIf({ kind: "and", of: [] }) },
        ...enters(is(ITSELF), [{ kind: "perform", effect }], { kind: "castWhen", time: "instantOnly" }, scope),
      ];
    },
  ),
  phrase`${castingRule}`((rule, scope) => [{ kind: "casting" as const, text: scope.text, rule }]),
]);
