import type { Condition, Filter, Reference } from "../../abilities/index.ts";
import { paidCondition } from "../costs/casting.ts";
import { chanceCondition } from "../effects/chance.ts";
import { pairedCondition } from "../effects/named-results.ts";
import { searchCondition } from "../effects/search.ts";
import { titleCondition } from "../effects/titles.ts";
import { destination } from "../effects/zones.ts";
import { all, and, cardsIn, compare, countOf, isIn, matches, not, status, YOU } from "../grammar/build.ts";
import { actedOn, affectedBy } from "../grammar/outcomes.ts";
import { deferred, flag, oneOf, optional, phrase, series, table, type Phrase } from "../grammar/phrase.ts";
import { asNamed, otherThan } from "../grammar/pronouns.ts";
import { reject, within, type Scope } from "../grammar/scope.ts";
import { usesOf } from "../grammar/tree.ts";
import { daytimeCondition } from "../statics/layouts.ts";
import { historyCondition, objectHistory } from "../triggers/history.ts";
import { comparator, comparison, quantity, statistic, tally } from "./amounts.ts";
import { castingFact } from "./casting-facts.ts";
import { description, filterOf, narrowed, queryOf, type Description } from "./descriptions.ts";
import { counterKind, numberRange, type Bound } from "./numbers.ts";
import { askedObject, everything, inspectedObject, mentionSelf, objectPossessive, self } from "./objects.ts";
import { aboutPlayers } from "./player-conditions.ts";
import { onePlayer } from "./players.ts";
import { possession, predicate } from "./qualifiers.ts";
import { relation } from "./relations.ts";
import { participle } from "./results.ts";
import { place } from "./zones.ts";

export const SOME: Bound = { is: ">=", to: 1 };

/** How many there must be: "a", "no", "three or more". */
export const howMany: Phrase<Bound> = oneOf<Bound>(() => [
  numberRange,
  table<Bound>({ "a|an|any": SOME, no: { is: "=", to: 0 } }),
]);

interface Quantified {
  readonly range: Bound;
  readonly described: Description;
}

export const quantified: Phrase<Quantified> = oneOf<Quantified>(() => {
  const others = (described: Description, scope: Scope): Description =>
    narrowed(described, otherThan(scope, described.nouns, false));
  return [
    phrase`${howMany} ${flag("other")} ${description}`((range, other, described, scope) => ({
      range,
      described: other ? others(described, scope) : described,
    })),
    phrase`another ${description}`((described, scope) => ({ range: SOME, described: others(described, scope) })),
  ];
});

export function numbering(of: Reference, { is, to }: Bound): Condition {
  return compare(countOf(of), is, to);
}

export function controlled(described: Description, who: Reference): Reference {
  return { kind: "all", query: queryOf(narrowed(described, { kind: "controlledBy", who })) };
}

type AboutObject = (who: Reference) => Condition;

/** What a condition says of an object. */
export const objectState: Phrase<AboutObject> = oneOf<AboutObject>(() => {
  const fits =
    (filter: Filter): AboutObject =>
    (who) =>
      matches(who, filter);
  return [
    phrase`${objectHistory}`(fits),

    phrase`(is|'s|was) ${predicate}`(fits),
    phrase`remains? ${predicate}`((filter) => (who: Reference) => isIn("battlefield", who, filter)),
    phrase`(is|'s|remains|remain) exiled`(() => (who: Reference) => isIn("exile", who)),
    phrase`(isn't|is not|'s not|wasn't) ${predicate}`((filter) => fits(not(filter))),
    phrase`${relation}`(fits),
    phrase`has|had ${possession}`(({ filter }) => fits(filter)),
    phrase`doesn't|didn't have ${possession}`(({ filter }) => fits(not(filter))),
    phrase`has|had ${numberRange} ${optional(counterKind)} counters? on it|him|her`(
      ({ is, to }, counter) =>
        (on: Reference) =>
          compare({ kind: "counters", counter, on }, is, to),
    ),
    phrase`entered [the battlefield] this turn`(() => fits(status("enteredThisTurn"))),
    phrase`(is|'s|remains) on the battlefield`(() => (who: Reference) => isIn("battlefield", who)),
    phrase`(is|'s) attached to a creature`(() =>
      fits({ kind: "attachedTo", host: all("battlefield", { kind: "type", type: "Creature" }) }),
    ),
  ];
});

const aboutObjects: Phrase<Condition> = oneOf<Condition>(() => [
  phrase`${inspectedObject} ${objectState}`((who, test) =>
    who.kind === "all" ? reject("a condition on each of several") : test(who),
  ),
  phrase`${self} is in your graveyard`((_, scope) => {
    scope.selfZone = "graveyard";
    return isIn("graveyard", asNamed(mentionSelf(scope)));
  }),
  phrase`${onePlayer} controls? ${inspectedObject}`((who, object) =>
    object.kind === "all"
      ? reject("a condition on each of several")
      : isIn("battlefield", object, { kind: "controlledBy", who }),
  ),
  phrase`${onePlayer} don't|doesn't control ${inspectedObject}`((who, object) =>
    object.kind === "all"
      ? reject("a condition on each of several")
      : not(matches(object, { kind: "controlledBy", who })),
  ),
  phrase`you put ${quantified} ${destination} this way`(({ range, described }, { zone }, scope) =>
    numbering(
      {
        kind: "among",
        of: affectedBy(scope, (effect) => effect.kind === "move" && effect.to.zone === zone),
        filter: described.filter,
      },
      range,
    ),
  ),
  phrase`${onePlayer} controlled ${inspectedObject}`((who, object) => matches(object, { kind: "controlledBy", who })),
  phrase`(there is|there are|there's) ${howMany} ${tally}`(({ is, to }, amount, scope) => {
    if (typeof amount === "object" && amount.kind === "counters" && amount.on.kind === "self") mentionSelf(scope);
    return compare(amount, is, to);
  }),
  phrase`${quantified} is|are in ${place}`(({ range, described }, { zone, owner }) =>
    numbering(owner ? cardsIn(zone, owner, described.filter) : all(zone, filterOf(described)), range),
  ),
  phrase`${quantified} is|are ${predicate}`(({ range, described }, filter) =>
    numbering({ kind: "all", query: queryOf(narrowed(described, filter)) }, range),
  ),
  phrase`${quantified} has|have ${possession}`(({ range, described }, { filter }) =>
    numbering({ kind: "all", query: queryOf(narrowed(described, filter)) }, range),
  ),
  phrase`${quantified} is|are exiled with ${self}`(({ range, described }) =>
    numbering({ kind: "among", of: { kind: "exiledWithSelf" }, filter: described.filter }, range),
  ),
  phrase`there is|are ${series(quantified, "and")} in ${place}`((kinds, { zone, owner }) => ({
    kind: "and",
    of: kinds.map(({ range, described }) =>
      numbering(owner ? cardsIn(zone, owner, described.filter) : all(zone, described.filter), range),
    ),
  })),
  phrase`${objectPossessive} ${statistic} is|was ${comparator} ${askedObject} 's`((of, name, is, rival) =>
    compare({ kind: "statistic", statistic: name, of }, is, { kind: "statistic", statistic: name, of: rival }),
  ),
  phrase`${quantified} is|are on the battlefield`(({ range, described }) =>
    numbering({ kind: "all", query: queryOf(described) }, range),
  ),
  phrase`${quantified} is|are|was|were ${participle} this way`(({ range, described }, of) =>
    numbering({ kind: "among", of, filter: described.filter }, range),
  ),
  phrase`you ${participle} ${quantified} this way`((of, { range, described }, scope) => {
    // Where several players gave things up, only yours count.
    const { effect } = scope.outcomes.find(({ name }) => usesOf(of, name) > 0) ?? {};
    const selection = effect && actedOn(effect);
    const isShared = selection?.kind === "choice" && selection.by.kind !== "you";
    const filter = isShared ? and(described.filter, { kind: "controlledBy", who: YOU }) : described.filter;
    return numbering({ kind: "among", of, filter }, range);
  }),
  phrase`${everything} have total ${statistic} ${comparison}`(({ of }, name, { is, to }) =>
    compare({ kind: "statistic", statistic: name, of }, is, to),
  ),
  phrase`${quantity} is|was ${comparison}`((amount, { is, to }) => compare(amount, is, to)),
]);

/** "A creature" in a condition is any creature, and not one to choose. */
function outsideInstruction(test: Phrase<Condition>): Phrase<Condition> {
  return phrase`${deferred(test)}`((meaning, scope) => within(scope, { verb: undefined, confine: undefined }, meaning));
}

const simpleCondition: Phrase<Condition> = oneOf<Condition>(() => [
  paidCondition,
  pairedCondition,
  titleCondition,
  chanceCondition,
  searchCondition,
  historyCondition,

  aboutPlayers,
  outsideInstruction(aboutObjects),
  castingFact,
  daytimeCondition,
]);

/** What can follow "if", "unless" or "as long as". */
export const condition: Phrase<Condition> = oneOf<Condition>(() => [
  phrase`${simpleCondition}`((test, scope) => {
    if (test.kind === "compare") scope.compared = test;
    return test;
  }),
  phrase`${simpleCondition} and [if] ${simpleCondition}`((first, second) => ({ kind: "and", of: [first, second] })),
  phrase`${simpleCondition} or [if] ${simpleCondition}`((first, second) => ({ kind: "or", of: [first, second] })),
]);
