import type { Amount, Condition, Filter, Reference } from "../../abilities/index.ts";
import { paidCondition } from "../costs/casting.ts";
import { chanceCondition } from "../effects/chance.ts";
import { pairedCondition } from "../effects/named-results.ts";
import { searchCondition } from "../effects/search.ts";
import { titleCondition, titleState } from "../effects/titles.ts";
import { destination } from "../effects/zones.ts";
import {
  all,
  and,
  cardsIn,
  compare,
  countOf,
  CREATURE,
  is,
  isIn,
  matches,
  not,
  OPPONENT,
  PLAYER,
  status,
  YOU,
} from "../grammar/build.ts";
import { affectedBy } from "../grammar/outcomes.ts";
import { deferred, flag, oneOf, oneOrSeries, optional, phrase, series, table, type Phrase } from "../grammar/phrase.ts";
import { asNamed, otherThan, thatPlayer } from "../grammar/pronouns.ts";
import { reject, within, type Scope } from "../grammar/scope.ts";
import { daytimeCondition } from "../statics/layouts.ts";
import { historyCondition, objectHistory, playerHistory } from "../triggers/history.ts";
import { comparator, comparison, excessDamage, PARTY, quantity, statistic, tally } from "./amounts.ts";
import { castingFact } from "./casting-facts.ts";
import { description, filterOf, narrowed, plural, queryOf, type Description } from "./descriptions.ts";
import { COMBAT } from "./durations.ts";
import { counterKind, integer, numberRange, ordinal, type Bound } from "./numbers.ts";
import { askedObject, everything, inspectedObject, mentionSelf, objectPossessive, self } from "./objects.ts";
import { onePlayer, playerPossessive } from "./players.ts";
import { possession, predicate } from "./qualifiers.ts";
import { AFFECTED, relation, trait } from "./relations.ts";
import { participle } from "./results.ts";
import { place, playerZone } from "./zones.ts";

const SOME: Bound = { is: ">=", to: 1 };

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

function number(of: Reference, { is, to }: Bound): Condition {
  return compare(countOf(of), is, to);
}

function controlled(described: Description, who: Reference): Reference {
  return { kind: "all", query: queryOf(narrowed(described, { kind: "controlledBy", who })) };
}

type AboutPlayer = (who: Reference) => Condition;

function combined(kind: "and" | "or"): (tests: AboutPlayer[]) => AboutPlayer {
  return (tests) => (who) => ({ kind, of: tests.map((test) => test(who)) });
}

const holding: Phrase<AboutPlayer> = oneOf<AboutPlayer>(() => [
  phrase`${quantified} with different ${trait}`(
    ({ range, described }, varied) =>
      (who: Reference) =>
        compare({ kind: "distinct", trait: varied, among: controlled(described, who) }, range.is, range.to),
  ),
  phrase`your|their commander`(
    () => (who: Reference) =>
      number(all("battlefield", status("commander"), { kind: "ownedBy", who }, { kind: "controlledBy", who }), SOME),
  ),
  phrase`${quantified}`(
    ({ range, described }) =>
      (who: Reference) =>
        number(controlled(described, who), range),
  ),
]);

/** What a condition says of a player. */
export const playerState: Phrase<AboutPlayer> = oneOf<AboutPlayer>(() => [
  titleState,
  playerHistory,

  phrase`controls? ${holding}`((test) => test),
  phrase`controls? ${series(holding, "and")}`(combined("and")),
  phrase`controls? ${series(holding, "or")}`(combined("or")),
  phrase`don't|doesn't control ${holding}`((test) => (who: Reference) => not(test(who))),
  phrase`controls? more ${description} than ${onePlayer} [do|does]`(
    (described, rival) => (who: Reference) =>
      compare(countOf(controlled(described, who)), ">", countOf(controlled(described, rival))),
  ),
  phrase`has|have ${howMany} cards? in hand`((range) => (who: Reference) => number(cardsIn("hand", who), range)),
  phrase`has|have ${quantified} in your|their ${table({ hand: "hand", graveyard: "graveyard", library: "library" })}`(
    ({ range, described }, zone) =>
      (who: Reference) =>
        number(cardsIn(zone, who, described.filter), range),
  ),
  phrase`has|have ${quantified} in hand`(
    ({ range, described }) =>
      (who: Reference) =>
        number(cardsIn("hand", who, described.filter), range),
  ),
  phrase`owns? ${quantified}`(
    ({ range, described }) =>
      (who: Reference) =>
        number({ kind: "all", query: queryOf(narrowed(described, { kind: "ownedBy", who })) }, range),
  ),
  phrase`controls? at least ${integer} more ${description} than ${onePlayer}`(
    (lead, described, rival) => (who: Reference) =>
      compare(countOf(controlled(described, who)), ">=", {
        kind: "sum",
        of: [countOf(controlled(described, rival)), lead],
      }),
  ),
  phrase`controls? fewer ${description} than ${onePlayer} [do|does]`(
    (described, rival) => (who: Reference) =>
      compare(countOf(controlled(described, who)), "<", countOf(controlled(described, rival))),
  ),
  phrase`has|have at least ${integer} life more than your starting life total`(
    (lead) => (of: Reference) =>
      compare({ kind: "statistic", statistic: "life", of }, ">=", {
        kind: "sum",
        of: [{ kind: "startingLife" }, lead],
      }),
  ),
  phrase`has|have the most life or (is|are) tied for [the] most life`(
    () => (of: Reference) =>
      compare({ kind: "statistic", statistic: "life", of }, ">=", {
        kind: "statistic",
        statistic: "life",
        of: all("players", PLAYER),
        extreme: "greatest",
      }),
  ),
  phrase`controls? (a|the) creature with the greatest ${statistic} (or tied for the greatest power|or tied for the greatest toughness|among creatures on the battlefield)`(
    (name) => (who: Reference) => {
      const to: Amount = { kind: "statistic", statistic: name, of: all("battlefield", CREATURE), extreme: "greatest" };
      return number(
        all("battlefield", CREATURE, { kind: "controlledBy", who }, { kind: "compare", statistic: name, is: "=", to }),
        SOME,
      );
    },
  ),
  phrase`controls? the most ${plural}`((described) => (who: Reference) => {
    const amount = countOf(controlled(described, AFFECTED));
    return compare(countOf(controlled(described, who)), ">=", {
      kind: "greatestFor",
      of: all("players", PLAYER),
      amount,
    });
  }),
  phrase`is poisoned`(() => (on: Reference) => compare({ kind: "counters", counter: "poison", on }, ">=", 1)),
  phrase`has|have more cards in [their] hand than ${onePlayer} [do|does]`(
    (rival) => (who: Reference) => compare(countOf(cardsIn("hand", who)), ">", countOf(cardsIn("hand", rival))),
  ),
  phrase`has|have ${numberRange} life`(
    ({ is, to }) =>
      (of: Reference) =>
        compare({ kind: "statistic", statistic: "life", of }, is, to),
  ),
  phrase`has|have ${table({ more: ">", less: "<" })} life than ${onePlayer} [do|does]`(
    (is, rival) => (of: Reference) =>
      compare({ kind: "statistic", statistic: "life", of }, is, { kind: "statistic", statistic: "life", of: rival }),
  ),
  phrase`has|have ${howMany} ${counterKind} counters?`(
    ({ is, to }, counter) =>
      (on: Reference) =>
        compare({ kind: "counters", counter, on }, is, to),
  ),
]);

function somePlayer(filter: Filter, test: AboutPlayer): Condition {
  return matches(all("players", filter), { kind: "satisfies", condition: test(AFFECTED) });
}

const aboutPlayers: Phrase<Condition> = oneOf<Condition>(() => [
  phrase`${onePlayer} ${playerState}`((who, test) => test(who)),
  phrase`${table({ "an opponent": OPPONENT, "a|any player": PLAYER, "another player": and(PLAYER, not(is(YOU))) })} ${playerState}`(
    somePlayer,
  ),
  phrase`${table({ "no opponent": OPPONENT, "no player": PLAYER })} ${playerState}`((filter, test) =>
    not(somePlayer(filter, test)),
  ),
  phrase`your opponents control ${holding}`((test) => test(all("players", OPPONENT))),
  phrase`you have ${integer} or more opponents`((least) => number(all("players", OPPONENT), { is: ">=", to: least })),
  phrase`it's your ${oneOrSeries(ordinal, "or")} turn of the game`((turns) => ({
    kind: "and",
    of: [
      { kind: "turnOf", who: YOU },
      {
        kind: "or",
        of: turns.map((turn) => compare({ kind: "statistic", statistic: "turnsBegun", of: YOU }, "=", turn)),
      },
    ],
  })),
  phrase`excess damage was dealt [to that creature|to a creature|to a permanent|to that permanent] this way`(
    (scope) => {
      scope.compared = { amount: excessDamage(scope), to: 0 };
      return compare(excessDamage(scope), ">", 0);
    },
  ),
  phrase`this ability has been activated ${numberRange} times this turn`(({ is, to }, { text }) =>
    /: Add /.test(text)
      ? reject("counting the uses of a mana ability")
      : compare({ kind: "activations", text }, is, to),
  ),
  phrase`you have a full party`(() => compare(PARTY, ">=", 4)),
  phrase`each ${table({ player: PLAYER, opponent: OPPONENT })} ${playerState}`((filter, test) =>
    not(somePlayer(filter, (who) => not(test(who)))),
  ),
  phrase`${playerPossessive} ${playerZone} has ${howMany} cards? in it`((who, zone, range) =>
    number(cardsIn(zone, who), range),
  ),
  phrase`a ${playerZone} has ${howMany} cards? in it`((zone, range) =>
    somePlayer(PLAYER, (who) => number(cardsIn(zone, who), range)),
  ),
  phrase`it's your combat phase`(() => ({ kind: "and", of: [{ kind: "turnOf", who: YOU }, COMBAT] })),
  phrase`it's your main phase`(() => ({
    kind: "and",
    of: [
      { kind: "turnOf", who: YOU },
      { kind: "duringStep", steps: ["precombatMain", "postcombatMain"] },
    ],
  })),
  phrase`it's ${flag("not")} (their|that player's) turn`((negated, scope) => {
    const theirs: Condition = { kind: "turnOf", who: thatPlayer(scope) };
    return negated ? not(theirs) : theirs;
  }),
  phrase`it's your turn`(() => ({ kind: "turnOf", who: YOU })),
  phrase`(it's not your turn|it isn't your turn|it's an opponent's turn)`(() => not({ kind: "turnOf", who: YOU })),
]);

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
    number(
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
    number(owner ? cardsIn(zone, owner, described.filter) : all(zone, filterOf(described)), range),
  ),
  phrase`${quantified} is|are ${predicate}`(({ range, described }, filter) =>
    number({ kind: "all", query: queryOf(narrowed(described, filter)) }, range),
  ),
  phrase`${quantified} has|have ${possession}`(({ range, described }, { filter }) =>
    number({ kind: "all", query: queryOf(narrowed(described, filter)) }, range),
  ),
  phrase`${quantified} is|are exiled with ${self}`(({ range, described }) =>
    number({ kind: "among", of: { kind: "exiledWithSelf" }, filter: described.filter }, range),
  ),
  phrase`there is|are ${series(quantified, "and")} in ${place}`((kinds, { zone, owner }) => ({
    kind: "and",
    of: kinds.map(({ range, described }) =>
      number(owner ? cardsIn(zone, owner, described.filter) : all(zone, described.filter), range),
    ),
  })),
  phrase`${objectPossessive} ${statistic} is|was ${comparator} ${askedObject} 's`((of, name, is, rival) =>
    compare({ kind: "statistic", statistic: name, of }, is, { kind: "statistic", statistic: name, of: rival }),
  ),
  phrase`${quantified} is|are on the battlefield`(({ range, described }) =>
    number({ kind: "all", query: queryOf(described) }, range),
  ),
  phrase`${quantified} is|are|was|were ${participle} this way`(({ range, described }, of) =>
    number({ kind: "among", of, filter: described.filter }, range),
  ),
  phrase`you ${participle} ${quantified} this way`((of, { range, described }) =>
    number({ kind: "among", of, filter: described.filter }, range),
  ),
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
  pairedCondition,
  titleCondition,
  chanceCondition,
  searchCondition,
  historyCondition,

  aboutPlayers,
  outsideInstruction(aboutObjects),
  castingFact,
  paidCondition,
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
