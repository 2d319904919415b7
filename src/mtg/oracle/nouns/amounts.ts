import { BOUND, type Amount, type Comparator, type Reference, type Statistic } from "../../abilities/index.ts";
import { chanceQuantity, voteTally } from "../effects/chance.ts";
import { namedTally } from "../effects/named-results.ts";
import { titleQuantity } from "../effects/titles.ts";
import { all, bound, cardsIn, compare, countOf, CREATURE, OPPONENT, PLAYER, times, YOU } from "../grammar/build.ts";
import { lastOutcome, thatMuch } from "../grammar/outcomes.ts";
import { nothing, oneOf, oneOrSeries, optional, phrase, table, type Phrase } from "../grammar/phrase.ts";
import { asNamed, them } from "../grammar/pronouns.ts";
import { reject, type Scope } from "../grammar/scope.ts";
import { historyQuantity, historyTally } from "../triggers/history.ts";
import { announced, spentMana } from "./casting-facts.ts";
import { earlierGroup } from "./choices.ts";
import { description, narrowed, queryOf } from "./descriptions.ts";
import { count, counterKind, integer, number, numberRange, type Bound } from "./numbers.ts";
import { askedObject, everything, objectPossessive } from "./objects.ts";
import { onePlayer, playerGroup, playerPossessive } from "./players.ts";
import { AFFECTED, trait } from "./relations.ts";
import { color } from "./types.ts";

export const statistic: Phrase<Statistic> = table({
  power: "power",
  toughness: "toughness",
  "mana value": "manaValue",
});

export const extreme: Phrase<"greatest" | "least"> = table({ "greatest|highest": "greatest", "least|lowest": "least" });

export const PARTY: Amount = { kind: "party", of: all("battlefield", CREATURE, { kind: "controlledBy", who: YOU }) };

function statisticOf(name: Statistic, of: Reference): Amount {
  return { kind: "statistic", statistic: name, of };
}

function distance(first: Amount, second: Amount): Amount {
  return {
    kind: "when",
    condition: compare(first, ">", second),
    then: minus(first, second),
    otherwise: minus(second, first),
  };
}

export function excessDamage(scope: Scope): Amount {
  return { ...bound(lastOutcome(scope, ({ kind }) => kind === "damage", "this way").name), excess: true };
}

const paidFreely: Phrase<Amount> = oneOf(() => [
  phrase`{e}|life|mana paid this way`((scope) => {
    const { effect } = lastOutcome(scope, ({ kind }) => kind === "mayPay", "this way");
    return bound((effect.kind === "mayPay" && effect.choosesX) || reject('an unclear "this way"'));
  }),
]);

const asAnnounced = table({ "as you (cast this spell|activate this ability)": true });

function minus(first: Amount, second: Amount): Amount {
  return { kind: "sum", of: [first, times(-1, second)] };
}

/** What can follow "for each" or "the number of". */
export const tally: Phrase<Amount> = oneOf<Amount>(() => [
  namedTally,
  voteTally,
  historyTally,

  phrase`${everything}`(({ of }) => countOf(of)),
  phrase`${optional(counterKind)} counters? on ${askedObject}`((counter, on, scope) => ({
    kind: "counters",
    counter,
    // In "creatures get -1/-1 for each counter on them", each counts its own.
    on: on.kind === "all" && on === scope.subject ? bound(BOUND.affected) : on,
  })),
  phrase`${optional(counterKind)} counters? on|among ${everything}`((counter, { of }) => ({
    kind: "counters",
    counter,
    on: of,
  })),
  phrase`${counterKind} counters? ${oneOf(() => [onePlayer, playerGroup])} has|have`((counter, on) => ({
    kind: "counters",
    counter,
    on,
  })),
  phrase`[different] ${trait} among ${everything}`((varied, { of }) => ({
    kind: "distinct",
    trait: varied,
    among: of,
  })),
  phrase`[different] ${trait} among ${earlierGroup}`((varied, among) => ({ kind: "distinct", trait: varied, among })),
  phrase`differently named ${everything}`(({ of }) => ({ kind: "distinct", trait: "name", among: of })),
  phrase`${everything} with different ${trait}`(({ of }, varied) => ({ kind: "distinct", trait: varied, among: of })),
  phrase`creatures? in your party`(() => PARTY),
  phrase`${everything} beyond the first`(({ of }) => ({
    kind: "when",
    condition: compare(countOf(of), ">", 0),
    then: { kind: "sum", of: [countOf(of), -1] },
    otherwise: 0,
  })),
  spentMana,
  paidFreely,
  phrase`creatures? that convoked ${askedObject}`((spell) =>
    spell.kind === "self" ? countOf({ kind: "convokers" }) : reject("what convoked another spell"),
  ),
  phrase`opponents? you have`(() => countOf({ kind: "all", query: { in: ["players"], filter: { kind: "opponent" } } })),
  phrase`times? (it|~|this spell|this creature) was kicked`(() => ({ kind: "timesPaid", id: "kicker" })),
  phrase`of ${objectPossessive} colors`((of) => statisticOf("colors", of)),
  phrase`${optional(counterKind)} counters? removed this way`((_, scope) =>
    bound(lastOutcome(scope, (effect) => effect.kind === "removeCounters", "this way").name),
  ),
]);

export const rounding: Phrase<"up" | "down"> = oneOf(() => [
  table({ "[,] rounded up": "up", "[,] rounded down": "down" }),
  phrase`${nothing(true)}`(
    (_, { text }) =>
      (/Round (up|down) each time/.exec(text)?.[1] as "up" | "down" | undefined) ??
      reject("a half that is not rounded"),
  ),
]);

const simpleQuantity: Phrase<Amount> = oneOf<Amount>(() => [
  titleQuantity,
  chanceQuantity,
  historyQuantity,

  number,
  phrase`the [total] number of ${tally}`((amount) => amount),
  phrase`${objectPossessive} ${statistic}`((of, name) => statisticOf(name, of)),
  phrase`the ${statistic} of ${askedObject}`(statisticOf),
  phrase`the total ${statistic} of ${everything}`((name, { of }) => statisticOf(name, of)),
  phrase`the ${extreme} ${statistic} among ${everything}`((end, name, { of }) => ({
    kind: "statistic",
    statistic: name,
    of,
    extreme: end,
  })),
  phrase`the ${extreme} ${statistic} among ${earlierGroup}`((end, name, of) => ({
    kind: "statistic",
    statistic: name,
    of,
    extreme: end,
  })),
  phrase`the total ${statistic} of ${earlierGroup}`(statisticOf),
  phrase`their total ${statistic}`((name, scope) => statisticOf(name, asNamed(them(scope)))),
  spentMana,
  phrase`${playerPossessive} life [total]`((of) => statisticOf("life", of)),
  phrase`your|their starting life total`(() => ({ kind: "startingLife" })),
  phrase`that number`((scope) => scope.x ?? reject('an unclear "that number"')),
  phrase`the chosen number`((scope) =>
    bound(lastOutcome(scope, ({ kind }) => kind === "chooseNumber", "the chosen number").name),
  ),
  phrase`the greatest number of ${description} ${table({ "a player": PLAYER, "an opponent": OPPONENT })} controls`(
    (described, among) => ({
      kind: "greatestFor",
      of: all("players", among),
      amount: countOf({ kind: "all", query: queryOf(narrowed(described, { kind: "controlledBy", who: AFFECTED })) }),
    }),
  ),
  phrase`the difference`((scope) => {
    const { amount, to } = scope.compared ?? reject('an unclear "the difference"');
    return distance(amount, to);
  }),
  phrase`the amount of ${paidFreely}`((amount) => amount),
  phrase`the (amount of excess damage|excess damage) dealt [to that creature|to that permanent] this way`(excessDamage),
  phrase`your devotion to ${oneOrSeries(color, "and")}`((colors) => ({ kind: "devotion", colors })),
  phrase`the [amount of] (life lost|life you lost) this way`((scope) =>
    bound(lastOutcome(scope, (effect) => effect.kind === "loseLife", "this way").name),
  ),
  phrase`the [amount of] damage dealt this way`((scope) =>
    bound(lastOutcome(scope, (effect) => effect.kind === "damage", "this way").name),
  ),
  phrase`(that damage|the damage dealt|the amount of life you gained)`((scope) =>
    scope.eventAmount ? thatMuch(scope) : reject('an unclear "that much"'),
  ),
  phrase`twice ${simpleQuantity}`((amount) => times(2, amount)),
  phrase`${integer} times ${simpleQuantity}`((factor, amount) => times(factor, amount)),
  phrase`half ${simpleQuantity} ${rounding}`((of, round) => ({ kind: "half", of, round })),
]);

/** What can follow "equal to" or "where X is". */
export const quantity: Phrase<Amount> = oneOf<Amount>(() => [
  simpleQuantity,
  phrase`${simpleQuantity} plus ${quantity}`((first, second) => ({ kind: "sum", of: [first, second] })),
  phrase`${simpleQuantity} or ${simpleQuantity} , whichever is ${table<Comparator>({ greater: ">", "less|lower": "<" })}`(
    (first, second, is) => ({
      kind: "when",
      condition: compare(first, is, second),
      then: first,
      otherwise: second,
    }),
  ),
  phrase`the difference between ${simpleQuantity} and ${simpleQuantity}`(distance),
  phrase`${simpleQuantity} ${asAnnounced}`((amount, _, scope) => announced(amount, scope)),
  phrase`${simpleQuantity} minus ${simpleQuantity}`(minus),
]);

export const comparator: Phrase<Comparator> = table<Comparator>({
  "equal to": "=",
  "less than": "<",
  "greater than": ">",
  "(less than or equal to|equal to or less than)": "<=",
  "(greater than or equal to|equal to or greater than)": ">=",
});

/** "3 or less", "less than your life total", or a bare number. */
export const comparison: Phrase<Bound> = oneOf<Bound>(() => [
  numberRange,
  phrase`${number}`((to) => ({ is: "=", to })),
  phrase`${comparator} ${quantity}`((is, to) => ({ is, to })),
]);

/** A closing "for each ...", or 1 when there is none. */
export const multiplier: Phrase<Amount> = oneOf<Amount>(() => [
  nothing(1),
  phrase`[once] for each ${tally}`((amount) => amount),
  phrase`for each ${tally} ${asAnnounced}`((amount, _, scope) => announced(amount, scope)),
  phrase`for each of ${earlierGroup}`(countOf),
  phrase`for each ${tally} and [for] each ${tally}`((first, second) => ({ kind: "sum", of: [first, second] })),
]);

/** An amount of the thing that `unit` names: "3 life", "a card for each ...", "life equal to ...". */
export function measured(unit: string): Phrase<Amount> {
  const noun = table({ [unit]: true });
  return oneOf<Amount>(() => [
    phrase`${count} ${noun} ${multiplier}`((amount, _, factor) => times(amount, factor)),
    phrase`[a number of|an amount of] ${noun} equal to ${quantity}`((_, amount) => amount),
    phrase`half ${number} ${noun} ${rounding} [,]`((of, _, round) => ({ kind: "half", of, round })),
    phrase`half ${playerPossessive} ${table({ life: "life", library: "cards?" })} ${rounding}`((who, halved, round) => {
      if (!unit.endsWith(halved)) reject("half of the wrong thing");
      return {
        kind: "half",
        of: halved === "life" ? statisticOf("life", who) : countOf(cardsIn("library", who)),
        round,
      };
    }),
    phrase`that many|much ${noun} plus ${integer}`((_, extra, scope) => ({
      kind: "sum",
      of: [thatMuch(scope), extra],
    })),
  ]);
}
