import type { Effect, Reference } from "../../abilities/index.ts";
import { payment } from "../costs/costs.ts";
import { impersonalAction, objectAction, playerAction } from "../effects/actions.ts";
import { playing } from "../effects/playing.ts";
import { wishing } from "../effects/wishes.ts";
import { all, bound, OPPONENT, PLAYER, sequence, stepsOf, YOU } from "../grammar/build.ts";
import { mentionMember, settleMembers } from "../grammar/members.ts";
import { record } from "../grammar/outcomes.ts";
import {
  deferred,
  list,
  oneOf,
  optional,
  phrase,
  series,
  startingWith,
  table,
  withText,
  type Phrase,
} from "../grammar/phrase.ts";
import { marking } from "../grammar/pronouns.ts";
import { freshName, reject, within, type Meaning, type Scope } from "../grammar/scope.ts";
import { withVariations } from "../grammar/variations.ts";
import { spell } from "../grammar/words.ts";
import { objectReference, subjectObjects } from "../nouns/objects.ts";
import { mentionPlayer, onePlayer, playersEach, severalPlayers } from "../nouns/players.ts";
import { eachPlayer } from "./each-player.ts";
import { proviso } from "./provisos.ts";

/** Reads one instruction in a scope of its own, and notes it for those that follow. */
export function instruction(scope: Scope, text: string, meaning: Meaning<Effect>, subject?: Reference): Effect {
  const fresh = { verb: spell(text)[0], partners: subject ? [subject] : [], choices: [], members: [] };
  return withVariations(scope, () =>
    within(scope, fresh, () => {
      const group = subject && scope.mentions.findLast((each) => each.selection === subject && each.plural);
      // A member of the subject is "its" and "itself", but never "that creature".
      if (group) scope.partners = [subject, mentionMember(scope, subject, ["member"])];
      const effect = record(scope, meaning(scope));
      return sequence(...scope.choices, settleMembers(scope, effect));
    }),
  );
}

const repetition = table({ "": 1, twice: 2, "three times": 3 });

function recorded(action: () => Phrase<Effect>, hasObjectSubject = false): Phrase<Effect> {
  return oneOf(() => [
    phrase`${withText(deferred(action()))} ${repetition}`(({ value, text }, repeats, scope) => {
      const effect = instruction(scope, text, value, hasObjectSubject ? scope.subject : undefined);
      if (repeats > 1 && effect.kind === "copyCard") reject("copies that share one name");
      return sequence(...Array.from({ length: repeats }, () => effect));
    }),
  ]);
}

/** In "you may pay {1} and exile it", both halves are part of the offer. */
function splitsPayment(earlier: Effect | undefined, effect: Effect): boolean {
  return earlier?.kind === "mayPay" || (earlier?.kind === "may" && effect.kind === "mayPay");
}

/** In "A gets +1/+1 and B gets -1/-1 until end of turn", the duration is for both. */
export function joined(effects: readonly Effect[]): Effect {
  if (effects.some((effect, index) => splitsPayment(effects[index - 1], effect)))
    reject("a payment among other actions");
  const steps = effects.flatMap(stepsOf);
  const last = steps.findLast((step) => step.kind === "continuous");
  if (last?.kind !== "continuous") return sequence(...steps);
  return sequence(
    ...steps.map((step) =>
      step.kind === "continuous" && step.duration.kind === "forever" && step.modifications?.[0]?.kind !== "control"
        ? { ...step, duration: last.duration }
        : step,
    ),
  );
}

function isThirdPerson(verb: string): boolean {
  return /[^s]s$|sses$/.test(verb);
}

const anyAction = recorded(() => playerAction);

/** Only the verb's ending tells "target player mills two cards, then draws" from "..., then draw". */
const plainAction = orAnother(startingWith((verb) => !isThirdPerson(verb), anyAction));
const thirdPersonAction = orAnother(startingWith(isThirdPerson, anyAction));

/** "Discard a card or sacrifice a land": the actor picks. */
function orAnother(action: Phrase<Effect>): Phrase<Effect> {
  return oneOf<Effect>(() => [
    action,
    phrase`${series(withText(deferred(action)), "or")}`((choices, scope) => {
      const { targets, outcomes } = scope;
      const options = choices.map(({ text, value }) => ({
        text,
        effect: marking(scope, { unreachable: true }, value),
      }));
      if (scope.targets.length > targets.length || options.some(({ effect }) => effect.kind === "mayPay"))
        reject("a choice between actions that are announced");
      scope.outcomes = outcomes;
      return { kind: "either", who: scope.actor, options };
    }),
  ]);
}

const CONNECTIVE = "(,|and|, and|, then|then|and then)";

function may(scope: Scope, text: string, effect: Effect): Effect {
  return record(scope, effect.kind === "mayPay" ? effect : { kind: "may", text, who: scope.actor, effect });
}

const permission: Phrase<Effect> = oneOf<Effect>(() => [
  phrase`may ${wishing}`((effect) => effect),
  phrase`may ${startingWith((verb) => ["forage", "collect", "behold"].includes(verb), payment)}`((costs, scope) =>
    record(scope, { kind: "mayPay", who: scope.actor, costs }),
  ),
  phrase`may ${playing}`((effect) => effect),
  phrase`may choose new targets for ${objectReference}`((what, scope) =>
    scope.actor.kind === "you" ? { kind: "retarget", what } : reject("targets that another player changes"),
  ),
  phrase`may ${withText(list(plainAction, CONNECTIVE))}`(({ value: effects, text }, scope) => {
    if (effects.length > 1 && effects.some((effect) => effect.kind === "mayPay"))
      reject("a payment among other actions");
    return may(scope, text, sequence(...effects));
  }),
  phrase`may have ${withText(deferred(statement))}`(({ value, text }, scope) =>
    may(scope, `have ${text}`, actingAs(YOU, value, scope)),
  ),
  phrase`may have ${withText(onePlayer)} ${withText(deferred(mandatory(plainAction)))}`((who, action, scope) =>
    may(scope, `have ${who.text} ${action.text}`, actingAs(who.value, action.value, scope)),
  ),
]);

/** A payment is only ever offered. That suits mana, which nobody is made to produce (CR 118.3c). */
function mandatory(action: Phrase<Effect>): Phrase<Effect> {
  return phrase`${action}`((effect) =>
    effect.kind === "mayPay" && effect.costs.some((cost) => cost.kind !== "mana")
      ? reject("a payment that must be made")
      : effect,
  );
}

function qualified(predicates: Phrase<Effect[]>): Phrase<Effect> {
  return phrase`${withText(predicates)} ${optional(proviso)}`(({ value, text }, qualify) => {
    if (qualify && /\bthen\b/.test(text) && !/^(may|search)/i.test(text)) reject("a proviso after several steps");
    return qualify ? qualify(joined(value)) : joined(value);
  });
}

function predicatesOf(action: Phrase<Effect>): Phrase<Effect> {
  return oneOf(() => [
    qualified(
      list(
        oneOf(() => [mandatory(action), permission]),
        CONNECTIVE,
      ),
    ),
  ]);
}

const plainPredicates = predicatesOf(plainAction);
const thirdPersonPredicates = predicatesOf(thirdPersonAction);

function actingAs(actor: Reference, predicate: Meaning<Effect>, scope: Scope): Effect {
  return within(scope, { actor }, predicate);
}

/** A clause with a subject. */
const statement: Phrase<Effect> = oneOf<Effect>(() => {
  const objectPredicates = qualified(
    list(
      recorded(() => objectAction, true),
      CONNECTIVE,
    ),
  );
  const plural = (first: string): boolean => first === "you" || first === "they";
  return [
    phrase`${startingWith(plural, onePlayer)} [also] ${deferred(plainPredicates)}`(actingAs),
    phrase`${startingWith((first) => !plural(first), onePlayer)} [also] ${deferred(thirdPersonPredicates)}`(actingAs),
    phrase`${severalPlayers} ${deferred(thirdPersonPredicates)}`((players, predicate, scope) =>
      eachPlayer(scope, players, predicate),
    ),
    phrase`${playersEach} each ${deferred(plainPredicates)}`((players, predicate, scope) =>
      eachPlayer(scope, players, predicate),
    ),
    phrase`an opponent ${deferred(thirdPersonPredicates)}`((predicate, scope) => {
      const chosen = bound(freshName(scope, "chosen"));
      const what = { kind: "choice", by: YOU, from: all("players", OPPONENT), count: 1 } as const;
      return sequence(
        { kind: "select", what, bind: chosen.name },
        actingAs(mentionPlayer(scope, chosen), predicate, scope),
      );
    }),
    phrase`any ${table({ player: PLAYER, opponent: OPPONENT })} ${deferred(permission)}`((filter, offer, scope) =>
      eachPlayer(scope, all("players", filter), offer),
    ),
    // After "this deals 2 damage to target creature", "it deals" goes on about the source.
    phrase`it [also] ${deferred(startingWith((verb) => verb === "deals", objectPredicates))}`((predicate, scope) => {
      const earlier = scope.outcomes.at(-1)?.effect;
      return earlier?.kind === "damage"
        ? within(scope, { subject: earlier.source }, predicate)
        : reject('an unclear "it"');
    }),
    phrase`${subjectObjects} [also] ${deferred(objectPredicates)}`((subject, predicate, scope) =>
      within(Object.assign(scope, { topic: subject }), { subject }, predicate),
    ),
    qualified(phrase`${recorded(() => impersonalAction)}`((effect) => [effect])),
  ];
});

/** One subject, or none for an imperative, and what it does. */
export const clause: Phrase<Effect> = oneOf<Effect>(() => [
  statement,
  qualified(phrase`[also] ${mandatory(plainAction)}`((effect) => [effect])),
]);
