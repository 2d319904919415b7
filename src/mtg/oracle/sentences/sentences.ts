import type { Amount, Body, Condition, Effect, Instructions, Trigger } from "../../abilities/index.ts";
import { rider } from "../effects/actions.ts";
import { resultTable } from "../effects/chance.ts";
import { bound, happened, ifThen, not, sequence, stepsOf } from "../grammar/build.ts";
import { isAllOrNothing } from "../grammar/outcomes.ts";
import {
  deferred,
  list,
  oneOf,
  optional,
  phrase,
  startingWith,
  table,
  withText,
  type Phrase,
} from "../grammar/phrase.ts";
import { isPlayer, marking } from "../grammar/pronouns.ts";
import { freshName, reject, within, type Meaning, type Outcome, type Scope } from "../grammar/scope.ts";
import { countNodes, replaceX, rewrite, usesOf, usesX } from "../grammar/tree.ts";
import { quantity } from "../nouns/amounts.ts";
import { condition } from "../nouns/conditions.ts";
import { duration } from "../nouns/durations.ts";
import { triggerEvent } from "../triggers/events.ts";
import { laterMoment } from "../triggers/steps.ts";
import { clause, joined } from "./clauses.ts";
import { forEach } from "./for-each.ts";
import { modal } from "./modes.ts";
import { proviso } from "./provisos.ts";

/** A sentence gets the effects of the sentences before it, and gives them back with its own part done. */
export type Sentence = (earlier: readonly Effect[]) => readonly Effect[];

/** ", where X is ...". A token that the same sentence makes cannot be what defines its own X. */
export const definitionOfX: Phrase<Amount> = oneOf(() => [
  phrase`, where x is ${withText(deferred(quantity))}`(({ value: meaning, text }, scope) => {
    const known = scope.mentions.filter((each) => each.origin !== "result" || !each.nouns.includes("token"));
    // "Its" could mean a target or the thing that the sentence began with.
    const last = known.findLast((each) => !each.plural && !isPlayer(each));
    const rivals =
      last?.origin === "target" &&
      last.selection !== scope.topic &&
      known.some((each) => each !== last && !each.plural && !isPlayer(each));
    return /^its /.test(text) && rivals ? reject('an unclear "its"') : within(scope, { mentions: known }, meaning);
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
  phrase`${step} (, then|then|, and then|and then) ${command}`((first, rest) => {
    // A closing "where X is" reaches back over the whole sentence.
    const [definition, ...others] = stepsOf(rest);
    if (!usesX(first) || definition?.kind !== "calculate" || !definition.bind?.startsWith("x"))
      return sequence(first, rest);
    return sequence(definition, replaceX(first, bound(definition.bind)), ...others);
  }),
]);

/** Instructions that go on the stack by themselves, with their own targets. */
export function separately(scope: Scope, meaning: Meaning<Effect>): Instructions {
  return within(scope, { targets: [] }, () => {
    const effect = marking(scope, { unreachable: true }, meaning);
    return { targets: scope.targets, effect };
  });
}

/** "You do" and "they don't" are about the last offer, or else the last instruction. */
const compliance: Phrase<Condition> = oneOf(() => [
  phrase`${table<boolean>({
    "(you|they|that player|the player|a player|an opponent) do|does": true,
    "(you|they|that player|the player) don't|doesn't|can't": false,
    "(no one|no player) does": false,
  })}`((did, scope) => {
    const isOffer = ({ effect }: Outcome): boolean =>
      effect.kind === "may" || effect.kind === "mayPay" || effect.kind === "cast";
    const about = (did ? undefined : scope.outcomes.findLast(isOffer)) ?? scope.outcomes.at(-1);
    if (!about || !(isOffer(about) || isAllOrNothing(about.effect))) reject('an unclear "if you do"');
    return did ? happened(about.name) : not(happened(about.name));
  }),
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
  phrase`if ${premise} , ${deferred(command)}`((test, meaning, scope) => {
    const { length } = scope.targets;
    const effect = marking(scope, { conditional: true }, meaning, test.kind === "happened");
    requireTargetsOnlyIf(test, length, scope);
    return ifThen(test, effect);
  }),
  phrase`${startingWith((first) => first === "unless", proviso)} , ${deferred(clauses)}`((unless, meaning, scope) =>
    unless(marking(scope, { conditional: true }, meaning)),
  ),
  forEach,
  phrase`until end of turn , whenever ${deferred(triggerEvent)} , ${deferred(command)}`((event, meaning, scope) =>
    thisTurn(true, event, meaning, scope),
  ),
  phrase`${laterMoment} , ${deferred(command)}`((trigger, meaning, scope) => ({
    kind: "delayed",
    trigger,
    body: separately(scope, meaning),
    text: scope.text,
  })),
  phrase`${table({ when: false, whenever: true })} ${deferred(triggerEvent)} this turn , ${deferred(command)}`(
    thisTurn,
  ),
]);

function thisTurn(repeats: boolean, event: Meaning<Trigger>, meaning: Meaning<Effect>, scope: Scope): Effect {
  // The new event takes over the bindings of the one that triggered this ability.
  const kept = scope.mentions.map((each) =>
    ["subject", "other", "player"].some((name) => usesOf(each.selection, name) > 0)
      ? { ...each, unreachable: true }
      : each,
  );
  Object.assign(scope, { mentions: kept, eventAmount: undefined });
  const trigger = event(scope);
  const body = separately(scope, meaning);
  scope.mentions = scope.mentions.map((each) => ({ ...each, unreachable: true }));
  return { kind: "delayed", trigger, body, text: scope.text, thisTurn: true, repeats: repeats || undefined };
}

function isAboutCosts(test: Condition): boolean {
  return test.kind === "paid" || (test.kind === "not" && isAboutCosts(test.of));
}

/** The targets of a part that depends on kicker or the like are chosen only if that part applies (CR 601.2c). */
function requireTargetsOnlyIf(test: Condition, from: number, scope: Scope, to = Infinity): void {
  if (!isAboutCosts(test) || !scope.face.types.some((type) => type === "Instant" || type === "Sorcery")) return;
  scope.targets = scope.targets.map((each, index) => {
    if (index < from || index >= to) return each;
    if (typeof each.count === "string" || each.minimum) reject("a varying number of targets that depends on a cost");
    return { ...each, count: { kind: "when", condition: test, then: each.count, otherwise: 0 } };
  });
}

function kindsOf(effect: Effect): string[] {
  const steps = stepsOf(effect).filter(({ kind }) => !["select", "calculate", "mayPay"].includes(kind));
  return steps.flatMap((step) =>
    step.kind === "if" ? kindsOf(step.then) : step.kind === "may" ? kindsOf(step.effect) : step.kind,
  );
}

/** Gives each step the binding of the step of its kind that it replaces. */
function namedLike(effect: Effect, model: Effect): Effect {
  const models = stepsOf(model.kind === "if" ? model.then : model).filter(({ kind }) => kind !== "select");
  const names = new Map<unknown, string | undefined>();
  for (const { kind, bind } of stepsOf(effect)) {
    const index = models.findIndex((step) => step.kind === kind);
    if (bind && index >= 0) names.set(bind, models.splice(index, 1)[0]?.bind);
  }
  return rewrite(effect, (node) => ({
    ...node,
    ...(names.get(node.bind) && { bind: names.get(node.bind) }),
    ...(names.get(node.name) && { name: names.get(node.name) }),
  }));
}

/** It must be plain that the whole of the sentence before is what it replaces. */
function instead(test: Condition, meaning: Meaning<Effect>, scope: Scope): Sentence {
  const { targets: before, outcomes, mentions, pool } = scope;
  // It starts from where the sentence before did, and what it makes goes by the same names.
  const then = meaning(scope);
  const made = scope.mentions.filter((each) => each.origin === "result" && !mentions.includes(each));
  if (scope.targets.length > before.length) {
    if (!isAboutCosts(test) || before.length !== 1) reject('a target that is only chosen "instead"');
    requireTargetsOnlyIf(test, before.length, scope);
    if (before.every(({ name }) => usesOf([then, scope.targets], name) === 0))
      requireTargetsOnlyIf(not(test), 0, scope, before.length);
  }
  const last = mentions.at(-1);
  const swapsTarget = scope.targets.length > before.length;
  const renumbered =
    last?.origin === "result"
      ? made.filter((each) => each.plural !== last.plural).map(({ plural }) => ({ ...last, plural }))
      : [];
  Object.assign(scope, {
    outcomes,
    pool,
    mentions: swapsTarget ? mentions.map((each) => ({ ...each, unreachable: true })) : [...mentions, ...renumbered],
  });
  return (earlier) => {
    const otherwise = earlier.at(-1) ?? reject('an unclear "instead"');
    const [old, fresh] = [kindsOf(otherwise), kindsOf(then)];
    const related = old.some((kind) => fresh.includes(kind));
    const whole = old.length === 1 ? related || earlier.length === 1 : old.every((kind) => fresh.includes(kind));
    const leans = stepsOf(otherwise).some(({ bind }) => bind && usesOf([test, then], bind) > 0);
    if (!whole || leans) reject('an unclear "instead"');
    const open = openCondition(earlier);
    const replaced = (old: Effect): Effect => ({
      kind: "if",
      condition: test,
      then: namedLike(then, old),
      otherwise: old,
    });
    if (open && open.condition.kind !== "happened" && then.kind !== "if") reject('an unclear "instead"');
    return [
      ...earlier.slice(0, -1),
      open && then.kind !== "if" ? { ...open, then: replaced(open.then) } : replaced(otherwise),
    ];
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
    scope.topic = undefined;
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
  phrase`${list(sentence, ".")} ${optional(phrase`. ${oneOf(() => [reflexive, resultTable])}`((effect) => effect))}`(
    (parts, last) =>
      sequence(...parts.reduce<readonly Effect[]>((earlier, part) => part(earlier), []), ...(last ? [last] : [])),
  ),
]);

/** All that an ability does. */
export const body: Phrase<Body> = oneOf<Body>(() => [
  phrase`${sentences}`((effect, scope) => ({ targets: scope.targets, effect })),
  modal,
]);
