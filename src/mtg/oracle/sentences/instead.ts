import type { Condition, Effect } from "../../abilities/index.ts";
import { not, sequence, stepsOf } from "../grammar/build.ts";
import { deferred, oneOf, phrase, type Phrase } from "../grammar/phrase.ts";
import { reject, type Meaning, type Mention, type Scope } from "../grammar/scope.ts";
import { rewrite, substitute, usesOf, usesX } from "../grammar/tree.ts";
import { condition } from "../nouns/conditions.ts";
import { number } from "../nouns/numbers.ts";
import { divideAmongLastTarget } from "../nouns/targets.ts";
import { clauses, command, type Sentence } from "./sentences.ts";

function isAboutCosts(test: Condition): boolean {
  if (test.kind === "matches") return test.who.kind === "self" && test.filter.kind === "paidFor";
  return test.kind === "paid" || (test.kind === "not" && isAboutCosts(test.of));
}

/** The targets of a part that depends on kicker or the like are chosen only if that part applies (CR 601.2c). */
export function requireTargetsOnlyIf(test: Condition, from: number, scope: Scope, to = Infinity): void {
  if (!isAboutCosts(test) || !scope.face.types.some((type) => type === "Instant" || type === "Sorcery")) return;
  scope.targets = scope.targets.map((each, index) => {
    if (index < from || index >= to) return each;
    if (each.count === "most") reject("a varying number of targets that depends on a cost");
    const count = each.count === "any" ? Number.MAX_SAFE_INTEGER : each.count;
    return { ...each, count: { kind: "when", condition: test, then: count, otherwise: 0 } };
  });
}

export function openCondition(earlier: readonly Effect[]): Extract<Effect, { kind: "if" }> | undefined {
  const last = earlier.at(-1);
  return last?.kind === "if" && !last.otherwise ? last : undefined;
}

function isPreparation(step: Effect): boolean {
  return step.kind === "calculate" || (step.kind === "select" && step.what.kind !== "choice");
}

function kindsOf(effect: Effect): string[] {
  const steps = stepsOf(effect).filter(({ kind }) => !["select", "calculate", "mayPay"].includes(kind));
  return steps.flatMap((step) =>
    step.kind === "if" ? kindsOf(step.then) : step.kind === "may" ? kindsOf(step.effect) : step.kind,
  );
}

/** Gives each step the binding of the step of its kind that it replaces. */
function namedLike(effect: Effect, model: Effect): Effect {
  const models = stepsOf(
    model.kind === "if" ? model.then : model.kind === "may" && effect.kind !== "may" ? model.effect : model,
  ).filter(({ kind }) => kind !== "select");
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

/** "Twice that much instead" is about how much there would have been. */
function withSizeOf(old: Effect, effect: Effect): Effect {
  const size = "amount" in old ? old.amount : "count" in old ? old.count : undefined;
  const isSized =
    old.kind === "damage" ||
    old.kind === "mill" ||
    old.kind === "draw" ||
    old.kind === "gainLife" ||
    old.kind === "loseLife";
  return isSized && old.bind && size !== "share" && effect.kind === old.kind
    ? substitute(effect, old.bind, size)
    : effect;
}

/** "Gets -4/-4 instead" lasts as long as what it replaces. */
function withDurationOf(old: Effect, effect: Effect): Effect {
  const isUnstated = effect.kind === "continuous" && effect.duration.kind === "forever";
  return isUnstated && old.kind === "continuous" && effect.modifications?.[0]?.kind === "boost"
    ? { ...effect, duration: old.duration }
    : effect;
}

function swapped(test: Condition, replacement: Effect, old: Effect): Effect {
  const then = withDurationOf(old, withSizeOf(old, replacement));
  if (stepsOf(old).some(({ bind }) => bind && usesOf([test, then], bind) > 0)) reject('an unclear "instead"');
  return { kind: "if", condition: test, then: namedLike(then, old), otherwise: old };
}

/** It replaces the whole sentence, or else the only step that is of its kind. */
function replacedIn(sentence: Effect, test: Condition, then: Effect, isOnlySentence: boolean): Effect {
  const [old, fresh] = [kindsOf(sentence), kindsOf(then)];
  if (sentence.kind === "may" && then.kind !== "may" && old.length > 1)
    return { ...sentence, effect: replacedIn(sentence.effect, test, then, false) };
  if (sentence.kind === "if" && !sentence.otherwise && then.kind !== "if") {
    return sentence.condition.kind === "happened"
      ? { ...sentence, then: replacedIn(sentence.then, test, then, false) }
      : reject('an unclear "instead"');
  }
  const steps = stepsOf(sentence);
  const start = steps.findIndex((step) => !isPreparation(step));
  if (old.every((kind) => fresh.includes(kind)) || (old.length === 1 && isOnlySentence)) {
    return sequence(...steps.slice(0, start), swapped(test, then, sequence(...steps.slice(start))));
  }
  // A draw in place of "draw, then discard" may or may not do away with the discard.
  if (old.join() === "draw,discard" && fresh.join() === "draw") reject('an unclear "instead"');
  const [kind, ...more] = fresh;
  const alike = steps.filter((step) => step.kind === kind);
  if (more.length > 0 || alike.length !== 1 || old.filter((each) => each === kind).length !== 1)
    reject('an unclear "instead"');
  return sequence(...steps.map((step) => (alike.includes(step) ? swapped(test, then, step) : step)));
}

function instead(test: Condition, meaning: Meaning<Effect>, mentions: readonly Mention[], scope: Scope): Sentence {
  const { targets: before, outcomes, pool } = scope;
  // Nothing has been taken from a group yet, since the sentence before does not happen.
  scope.pool = pool && { ...pool, since: outcomes.length };
  const then = meaning(scope);
  const swapsTarget = scope.targets.length > before.length;
  if (swapsTarget) {
    if (!isAboutCosts(test) || before.length !== 1) reject('a target that is only chosen "instead"');
    requireTargetsOnlyIf(test, before.length, scope);
    if (before.every(({ name }) => usesOf([then, scope.targets], name) === 0))
      requireTargetsOnlyIf(not(test), 0, scope, before.length);
  }
  // What it makes goes by the same names, though it may differ in number.
  const last = mentions.at(-1);
  const made = scope.mentions.filter(
    (each) => each.origin === "result" && !mentions.includes(each) && each.plural !== last?.plural,
  );
  const renumbered = last?.origin === "result" ? made.map(({ plural }) => ({ ...last, plural })) : [];
  const known = swapsTarget ? mentions.map((each) => ({ ...each, unreachable: true })) : [...mentions, ...renumbered];
  Object.assign(scope, { outcomes, pool, mentions: known });
  return (earlier) => [
    ...earlier.slice(0, -1),
    replacedIn(earlier.at(-1) ?? reject('an unclear "instead"'), test, then, earlier.length === 1),
  ];
}

/** Forgets what the sentence before made, since that does not happen. */
function forgetLastResults(scope: Scope): void {
  const names = scope.outcomes.slice(scope.sentenceStarts[0]).map(({ name }) => name);
  const isGroup = (each: Mention): boolean =>
    each.origin === "group" && scope.pool !== undefined && each.selection !== scope.pool.of;
  scope.mentions = scope.mentions.filter(
    (each) => names.every((name) => usesOf(each.selection, name) === 0) && !isGroup(each),
  );
}

interface Replacing {
  readonly test: Meaning<Condition>;
  readonly meaning: Meaning<Effect>;
}

/** It is read as if the sentence before had not happened. If only a part is replaced, it may go on from the rest. */
export const insteadSentence: Phrase<Sentence> = oneOf<Sentence>(() => {
  const wording = oneOf<Replacing>(() => [
    phrase`if ${deferred(condition)} , ${deferred(command)} instead`((test, meaning) => ({ test, meaning })),
    phrase`if ${deferred(condition)} , instead [only] ${deferred(command)}`((test, meaning) => ({ test, meaning })),
    phrase`${deferred(clauses)} instead if ${deferred(condition)}`((meaning, test) => ({ test, meaning })),
  ]);
  const moreToDivide = phrase`if ${condition} , (~|it) deals ${number} damage divided as you choose among them instead`(
    (test, then, scope): Sentence => {
      const { divide } = scope.targets.at(-1) ?? {};
      if (divide === undefined || (!isAboutCosts(test) && !usesX(test)))
        reject("a division that depends on how it resolves");
      divideAmongLastTarget(scope, { kind: "when", condition: test, then, otherwise: divide });
      return (earlier) => earlier;
    },
  );
  return [
    moreToDivide,
    phrase`${wording}`(({ test, meaning }, scope) => {
      const { mentions } = scope;
      const searched = scope.outcomes.slice(scope.sentenceStarts[0]).some(({ effect }) => effect.kind === "search");
      if (!searched) forgetLastResults(scope);
      return instead(test(scope), meaning, mentions, scope);
    }),
    phrase`${wording}`(({ test, meaning }, scope) => instead(test(scope), meaning, scope.mentions, scope)),
  ];
});
