import type { Amount, Body, Condition, Effect, Instructions, Trigger } from "../../abilities/index.ts";
import { rider } from "../effects/actions.ts";
import { resultTable } from "../effects/chance.ts";
import { delayedTrigger, reflexiveOnResult } from "../effects/later.ts";
import { amend } from "../effects/riders.ts";
import { destination } from "../effects/zones.ts";
import { bound, happened, ifThen, not, sequence, stepsOf } from "../grammar/build.ts";
import { actedOn, isAllOrNothing, lastOutcome } from "../grammar/outcomes.ts";
import {
  deferred,
  flag,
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
import { countNodes, isSame, replaceX, usesOf, usesX } from "../grammar/tree.ts";
import { quantity } from "../nouns/amounts.ts";
import { condition } from "../nouns/conditions.ts";
import { duration } from "../nouns/durations.ts";
import { triggerEvent } from "../triggers/events.ts";
import { laterMoment } from "../triggers/steps.ts";
import { clause, joined } from "./clauses.ts";
import { continuingDelayed, usesChoiceOf, withOtherwise } from "./continuations.ts";
import { asProcess, echo } from "./echoes.ts";
import { forEach } from "./for-each.ts";
import { insteadSentence, openCondition, requireTargetsOnlyIf } from "./instead.ts";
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
      return continuingDelayed(first, rest) ?? sequence(first, rest);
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
    "you pay": true,
  })}`((did, scope) => {
    const isOffer = ({ effect }: Outcome): boolean =>
      effect.kind === "may" || effect.kind === "mayPay" || effect.kind === "cast";
    const about = (did ? undefined : scope.outcomes.findLast(isOffer)) ?? scope.outcomes.at(-1);
    if (!about || !(isOffer(about) || isAllOrNothing(about.effect))) reject('an unclear "if you do"');
    // "Any number" may be none, so such an instruction is always carried out.
    const picked = actedOn(about.effect);
    if (did && !isOffer(about) && picked?.kind === "choice" && picked.count === "any") return { kind: "and", of: [] };
    return did ? happened(about.name) : not(happened(about.name));
  }),
]);

const premise: Phrase<Condition> = oneOf<Condition>(() => [
  compliance,
  phrase`you ${flag("don't|didn't")} put (it|the card|that card|a card|the revealed card) ${destination} [this way]`(
    (negated, { zone }, scope) => {
      const { name } = lastOutcome(scope, (effect) => effect.kind === "move" && effect.to.zone === zone, "this way");
      return negated ? not(happened(name)) : happened(name);
    },
  ),
  condition,
  phrase`${compliance} or if ${condition}`((first, second) => ({ kind: "or", of: [first, second] })),
]);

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
  return delayedTrigger(event, meaning, { thisTurn: true, repeats: repeats || undefined }, scope);
}

const sentenceForms: Phrase<Sentence> = oneOf<Sentence>(() => [
  rider,
  echo,
  phrase`${optional(phrase`if ${condition} ,`((test) => test))} excess damage is dealt to that creature's controller instead`(
    (test): Sentence =>
      (earlier) => {
        const spilling = amend("damage", { spillsOver: true })(earlier);
        const [then, otherwise] = [spilling.at(-1), earlier.at(-1)];
        return test && then ? [...earlier.slice(0, -1), { kind: "if", condition: test, then, otherwise }] : spilling;
      },
  ),
  phrase`[then] ${deferred(command)}`((meaning, scope): Sentence => {
    const { targets } = scope;
    const effect = meaning(scope);
    const hasTargets = scope.targets.length > targets.length;
    // "If you do, put a counter on this. It gains flying." goes on under the same condition.
    const continues = scope.continuesCondition;
    return (earlier) => {
      const delayed = continuingDelayed(earlier.at(-1), effect);
      if (delayed) return hasTargets ? reject("a target that is chosen later") : earlier.with(-1, delayed);
      const open = continues || usesChoiceOf(earlier.at(-1), effect) ? openCondition(earlier) : undefined;
      const isOtherCase = effect.kind === "if" && isSame(effect.condition, open && not(open.condition));
      return open && !isOtherCase
        ? [...earlier.slice(0, -1), { ...open, then: sequence(open.then, effect) }]
        : [...earlier, effect];
    };
  }),
  phrase`otherwise , ${deferred(command)}`((meaning, scope): Sentence => {
    // What the other branch would have made does not exist.
    scope.mentions = scope.mentions.filter((each) => !each.conditional || each.origin !== "result");
    const { outcomes } = scope;
    const shared = outcomes.slice(0, scope.sentenceStarts[0]);
    scope.outcomes = shared;
    const otherwise = marking(scope, { unreachable: true }, meaning);
    scope.outcomes = [...outcomes, ...scope.outcomes.slice(shared.length)];
    return (earlier) => withOtherwise(earlier, otherwise);
  }),
  insteadSentence,
]);

const sentence: Phrase<Sentence> = oneOf(() => [
  phrase`${deferred(sentenceForms)}`((meaning, scope) => {
    scope.continuesCondition = false;
    scope.topic = undefined;
    scope.sentenceStarts = [scope.sentenceStarts[1], scope.outcomes.length];
    return meaning(scope);
  }),
]);

/** "When you do" takes the rest of the text with it (CR 603.12). */
const reflexive: Phrase<Effect> = oneOf(() => [
  phrase`when ${compliance} , ${withText(deferred(sentences))}`((test, { value, text }, scope) => {
    const body = separately(scope, value);
    const [first] = stepsOf(body.effect);
    // An intervening "if" also keeps it from triggering (CR 603.4).
    const intervenes =
      text.startsWith("if ") &&
      first?.kind === "if" &&
      !first.otherwise &&
      body.targets.every(({ name }) => usesOf(first.condition, name) === 0);
    return ifThen(intervenes ? { kind: "and", of: [test, first.condition] } : test, { kind: "reflexive", body, text });
  }),
]);

/** Sentences, without the full stop after the last. */
export const sentences: Phrase<Effect> = oneOf(() => [
  phrase`${list(sentence, ".")} ${optional(phrase`. ${oneOf(() => [reflexive, reflexiveOnResult, resultTable])}`((effect) => effect))}`(
    (parts, last) => {
      const effects = parts.reduce<readonly Effect[]>((earlier, part) => part(earlier), []);
      const delayed = last && continuingDelayed(effects.at(-1), last);
      return asProcess(delayed ? effects.with(-1, delayed) : [...effects, ...(last ? [last] : [])]);
    },
  ),
]);

/** All that an ability does. */
export const body: Phrase<Body> = oneOf<Body>(() => [
  phrase`${sentences} ${flag(". x can't be 0")}`((effect, positiveX, scope) => ({
    targets: scope.targets,
    effect,
    positiveX: positiveX || undefined,
  })),
  modal,
]);
