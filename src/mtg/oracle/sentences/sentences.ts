import type { Amount, Body, Condition, Effect, Instructions } from "../../abilities/index.ts";
import { rider } from "../effects/actions.ts";
import { bound, happened, ifThen, not, sequence, stepsOf } from "../grammar/build.ts";
import { deferred, list, oneOf, optional, phrase, table, withText, type Phrase } from "../grammar/phrase.ts";
import { marking } from "../grammar/pronouns.ts";
import { freshName, reject, within, type Meaning, type Scope } from "../grammar/scope.ts";
import { countNodes, replaceX, usesX } from "../grammar/tree.ts";
import { quantity } from "../nouns/amounts.ts";
import { condition } from "../nouns/conditions.ts";
import { duration } from "../nouns/durations.ts";
import { laterMoment, triggerEvent } from "../triggers/events.ts";
import { clause, joined } from "./clauses.ts";
import { modal } from "./modes.ts";

/** A sentence gets the effects of the sentences before it, and gives them back with its own part done. */
export type Sentence = (earlier: readonly Effect[]) => readonly Effect[];

/** ", where X is ...". A token that the same sentence makes cannot be what defines its own X. */
export const definitionOfX: Phrase<Amount> = oneOf(() => [
  phrase`, where x is ${deferred(quantity)}`((meaning, scope) => {
    const known = scope.mentions.filter((each) => each.origin !== "result" || !each.nouns.includes("token"));
    return within(scope, { mentions: known }, meaning);
  }),
]);

function defineX(effect: Effect, amount: Amount, scope: Scope): Effect {
  const steps = stepsOf(effect);
  const first = steps.findIndex(usesX);
  if (usesX(amount) || (first < 0 && !usesX(scope.targets))) reject("a definition of X that nothing uses");
  scope.targets = replaceX(scope.targets, amount);
  if (first < 0) return effect;
  const bind = freshName(scope, "x");
  scope.x = bound(bind);
  return sequence(
    ...steps.slice(0, first),
    { kind: "calculate", amount, bind },
    ...replaceX(steps.slice(first), scope.x),
  );
}

const step: Phrase<Effect> = oneOf<Effect>(() => [
  phrase`${list(clause, "(and|,|, and)")} ${optional(definitionOfX)}`((effects, x, scope) => {
    if (effects.length > 1 && effects.at(-1)?.kind === "if") reject("a proviso after several clauses");
    return x === undefined ? joined(effects) : defineX(joined(effects), x, scope);
  }),
]);

/** Clauses joined by "and" and "then". */
export const clauses: Phrase<Effect> = oneOf<Effect>(() => [
  phrase`${step}`((effect) => effect),
  phrase`${step} (, then|then|, and then|and then) ${command}`((first, rest) => sequence(first, rest)),
]);

function conditionally(scope: Scope, meaning: Meaning<Effect>): Effect {
  return marking(scope, { conditional: true }, meaning);
}

/** Instructions that go on the stack by themselves, with their own targets. */
export function separately(scope: Scope, meaning: Meaning<Effect>): Instructions {
  return within(scope, { targets: [] }, () => {
    const effect = marking(scope, { unreachable: true }, meaning);
    return { targets: scope.targets, effect };
  });
}

/** "You do" and "they don't" are about the last offer, or else the last instruction. */
const compliance: Phrase<Condition> = oneOf(() => [
  phrase`(you|they|that player|the player|a player) ${table({ "do|does": true, "don't|doesn't": false })}`(
    (did, scope) => {
      const last = scope.outcomes.findLast(({ effect }) => effect.kind === "may" || effect.kind === "mayPay");
      const latest = scope.outcomes.at(-1);
      const about = !did || latest === last ? last : latest;
      if (!about || about.effect.kind === "continuous") reject('an unclear "if you do"');

      return did ? happened(about.name) : not(happened(about.name));
    },
  ),
]);

const premise: Phrase<Condition> = oneOf(() => [compliance, condition]);

/** A sentence that stands by itself. */
export const command: Phrase<Effect> = oneOf<Effect>(() => [
  clauses,
  phrase`${duration} , ${deferred(clauses)}`((duration, meaning, scope) => {
    const effect = within(scope, { duration }, meaning);
    return countNodes(
      effect,
      (node) => node.duration === duration || JSON.stringify(node.duration) === JSON.stringify(duration),
    ) > 0
      ? effect
      : reject("a duration that nothing uses");
  }),
  phrase`if ${premise} , ${deferred(command)}`((test, meaning, scope) => ifThen(test, conditionally(scope, meaning))),
  phrase`${laterMoment} , ${deferred(command)}`((trigger, meaning, scope) => ({
    kind: "delayed",
    trigger,
    body: separately(scope, meaning),
    text: scope.text,
  })),
  phrase`${deferred(phrase`${table({ when: undefined, whenever: true })} ${triggerEvent} this turn`((repeats, trigger) => ({ repeats, trigger })))} , ${deferred(command)}`(
    (readEvent, meaning, scope) => {
      if (scope.eventAmount || scope.mentions.some((each) => each.origin === "event"))
        reject("a delayed trigger inside a trigger");
      const { repeats, trigger } = readEvent(scope);
      const body = separately(scope, meaning);
      scope.mentions = scope.mentions.map((each) => ({ ...each, unreachable: true }));
      return { kind: "delayed", trigger, body, text: scope.text, thisTurn: true, repeats };
    },
  ),
]);

function shapeOf(effect: Effect): string {
  const kinds = stepsOf(effect)
    .map(({ kind }) => kind)
    .filter((kind) => kind !== "select" && kind !== "calculate");
  return kinds.length === 1 && kinds[0] !== "if" && kinds[0] !== "may" ? "single" : kinds.join();
}

/** It must be plain that the whole of the sentence before is what it replaces. */
function instead(test: Condition, meaning: Meaning<Effect>, scope: Scope): Sentence {
  const { length } = scope.targets;
  const outcomes = scope.outcomes.slice(0, -1);

  const then = marking(scope, { unreachable: true }, meaning);
  if (scope.targets.length > length) reject('a target that is only chosen "instead"');
  scope.outcomes = outcomes;

  return (earlier) => {
    const otherwise = earlier.at(-1);
    if (!otherwise || shapeOf(otherwise) !== shapeOf(then)) reject('an unclear "instead"');
    if (stepsOf(otherwise).some(({ bind }) => bind && countNodes([test, then], (node) => node.name === bind) > 0))
      reject('an unclear "instead"');
    return [...earlier.slice(0, -1), { kind: "if", condition: test, then, otherwise }];
  };
}

function openCondition(earlier: readonly Effect[]): Extract<Effect, { kind: "if" }> | undefined {
  const last = earlier.at(-1);
  return last?.kind === "if" && !last.otherwise ? last : undefined;
}

const sentenceForms: Phrase<Sentence> = oneOf<Sentence>(() => [
  rider,
  phrase`[then] ${command}`((effect, scope): Sentence => {
    // "If you do, put a counter on this. It gains flying." goes on under the same condition.
    const continues = scope.continuesCondition;
    return (earlier) => {
      const open = continues ? openCondition(earlier) : undefined;
      return open ? [...earlier.slice(0, -1), { ...open, then: sequence(open.then, effect) }] : [...earlier, effect];
    };
  }),
  phrase`otherwise , ${deferred(command)}`((meaning, scope): Sentence => {
    const otherwise = marking(scope, { unreachable: true }, meaning);
    return (earlier) => [
      ...earlier.slice(0, -1),
      { ...(openCondition(earlier) ?? reject('an unclear "otherwise"')), otherwise },
    ];
  }),
  phrase`if ${condition} , ${deferred(command)} instead`(instead),
  phrase`if ${condition} , instead ${deferred(command)}`(instead),
  phrase`${deferred(clauses)} instead if ${condition}`((meaning, test, scope) => instead(test, meaning, scope)),
]);

const sentence: Phrase<Sentence> = oneOf(() => [
  phrase`${deferred(sentenceForms)}`((meaning, scope) => {
    scope.continuesCondition = false;
    return meaning(scope);
  }),
]);

/** "When you do" takes the rest of the text with it (CR 603.12). */
const reflexive: Phrase<Effect> = oneOf(() => [
  phrase`when ${compliance} , ${withText(deferred(sentences))}`((test, { value, text }, scope) =>
    ifThen(test, { kind: "reflexive", body: separately(scope, value), text }),
  ),
]);

/** Sentences, without the full stop after the last. */
export const sentences: Phrase<Effect> = oneOf(() => [
  phrase`${list(sentence, ".")} ${optional(phrase`. ${reflexive}`((effect) => effect))}`((parts, last) =>
    sequence(...parts.reduce<readonly Effect[]>((earlier, part) => part(earlier), []), ...(last ? [last] : [])),
  ),
]);

/** All that an ability does. */
export const body: Phrase<Body> = oneOf<Body>(() => [
  phrase`${sentences}`((effect, scope) => ({ targets: scope.targets, effect })),
  modal,
]);
