import type { Amount, Condition, Filter, Reference } from "../../abilities/index.ts";
import { titleState } from "../effects/titles.ts";
import {
  all,
  and,
  cardsIn,
  compare,
  countOf,
  CREATURE,
  is,
  matches,
  not,
  OPPONENT,
  PLAYER,
  status,
  YOU,
} from "../grammar/build.ts";
import { flag, oneOf, oneOrSeries, phrase, series, table, type Phrase } from "../grammar/phrase.ts";
import { thatPlayer } from "../grammar/pronouns.ts";
import { reject } from "../grammar/scope.ts";
import { playerHistory } from "../triggers/history.ts";
import { excessDamage, PARTY, statistic } from "./amounts.ts";
import { controlled, howMany, numbering, quantified, SOME } from "./conditions.ts";
import { description, narrowed, plural, queryOf } from "./descriptions.ts";
import { COMBAT } from "./durations.ts";
import { counterKind, integer, numberRange, ordinal } from "./numbers.ts";
import { onePlayer, playerPossessive } from "./players.ts";
import { AFFECTED, trait } from "./relations.ts";
import { playerZone } from "./zones.ts";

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
      numbering(all("battlefield", status("commander"), { kind: "ownedBy", who }, { kind: "controlledBy", who }), SOME),
  ),
  phrase`${quantified}`(
    ({ range, described }) =>
      (who: Reference) =>
        numbering(controlled(described, who), range),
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
  phrase`has|have ${howMany} cards? in hand`((range) => (who: Reference) => numbering(cardsIn("hand", who), range)),
  phrase`has|have ${quantified} in your|their ${table({ hand: "hand", graveyard: "graveyard", library: "library" })}`(
    ({ range, described }, zone) =>
      (who: Reference) =>
        numbering(cardsIn(zone, who, described.filter), range),
  ),
  phrase`has|have ${quantified} in hand`(
    ({ range, described }) =>
      (who: Reference) =>
        numbering(cardsIn("hand", who, described.filter), range),
  ),
  phrase`owns? ${quantified}`(
    ({ range, described }) =>
      (who: Reference) =>
        numbering({ kind: "all", query: queryOf(narrowed(described, { kind: "ownedBy", who })) }, range),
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
      return numbering(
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

export const aboutPlayers: Phrase<Condition> = oneOf<Condition>(() => [
  phrase`${onePlayer} ${playerState}`((who, test) => test(who)),
  phrase`${table({ "an opponent": OPPONENT, "a|any player": PLAYER, "another player": and(PLAYER, not(is(YOU))) })} ${playerState}`(
    somePlayer,
  ),
  phrase`${table({ "no opponent": OPPONENT, "no player": PLAYER })} ${playerState}`((filter, test) =>
    not(somePlayer(filter, test)),
  ),
  phrase`your opponents control ${holding}`((test) => test(all("players", OPPONENT))),
  phrase`you have ${integer} or more opponents`((least) =>
    numbering(all("players", OPPONENT), { is: ">=", to: least }),
  ),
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
    numbering(cardsIn(zone, who), range),
  ),
  phrase`a ${playerZone} has ${howMany} cards? in it`((zone, range) =>
    somePlayer(PLAYER, (who) => numbering(cardsIn(zone, who), range)),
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
