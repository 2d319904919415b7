import {
  BOUND,
  type Amount,
  type Condition,
  type Deed,
  type EventPattern,
  type Filter,
  type PlayerAct,
  type Reference,
  type Zone,
} from "../../abilities/index.ts";
import { damageSort } from "../effects/damage.ts";
import {
  all,
  and,
  ANYTHING,
  bound,
  compare,
  is,
  ITSELF,
  matches,
  not,
  ofType,
  OPPONENT,
  or,
  PLAYER,
  status,
  YOU,
} from "../grammar/build.ts";
import { flag, nothing, oneOf, oneOrSeries, optional, phrase, table, type Phrase } from "../grammar/phrase.ts";
import { thatPlayer } from "../grammar/pronouns.ts";
import { reject } from "../grammar/scope.ts";
import { howMany, quantified } from "../nouns/conditions.ts";
import { description, filterOf, singular } from "../nouns/descriptions.ts";
import { counterKind, numberRange, ordinal, type Bound } from "../nouns/numbers.ts";
import { askedObject } from "../nouns/objects.ts";
import { onePlayer, playerPossessive } from "../nouns/players.ts";
import { PERMANENT_TYPES } from "../nouns/types.ts";
import { whoseZone } from "./object-events.ts";

type History = Extract<Amount, { kind: "history" }>;

/** Something in the past tense, which is given who or what did it. */
type Past = (doer: Filter) => Amount;

function history(measure: History["measure"], ...events: EventPattern[]): History {
  return { kind: "history", events, measure };
}

function moved(from: Zone | undefined, to: Zone | undefined, owned: Filter = ANYTHING, under?: Filter): Past {
  return (mover) => history(undefined, { kind: "zoneChange", subject: and(mover, owned), from, to, player: under });
}

/** Who an event in the past is said of. It names nobody for a pronoun. */
const somebody: Phrase<Filter> = oneOf<Filter>(() => [
  table<Filter>({ "(an opponent|your opponents|one of your opponents)": OPPONENT, "a player": PLAYER }),
  phrase`${onePlayer}`(is),
]);

const party: Phrase<Filter> = oneOf<Filter>(() => [
  somebody,
  phrase`${askedObject}`(is),
  phrase`a|an ${singular}`(filterOf),
]);

const under: Phrase<Filter | undefined> = oneOf(() => [
  optional(
    oneOf(() => [phrase`under ${playerPossessive} control`(is), phrase`under an opponent's control`(() => OPPONENT)]),
  ),
]);

/** What can be said of an object that is still where it was. */
const pastOfPermanent: Phrase<Past> = oneOf<Past>(() => [
  phrase`${table<Deed>({ crewed: "crews", saddled: "saddles" })} ${askedObject}`(
    (deed, ridden): Past =>
      (rider) =>
        history("subject", { kind: "did", deed, subject: rider, other: is(ridden) }),
  ),
  phrase`entered [the battlefield] ${under}`((who) => moved(undefined, "battlefield", ANYTHING, who)),
  phrase`attacked ${optional(somebody)}`(
    (defender): Past =>
      (attacker) =>
        history("subject", { kind: "attacks", subject: attacker, other: defender }),
  ),
  table<Past>({
    blocked: (blocker) => history("subject", { kind: "blocks", subject: blocker }),
    "attacked or blocked": (one) =>
      history("subject", { kind: "attacks", subject: one }, { kind: "blocks", subject: one }),
    "(was|were|became) blocked": (attacker) => history("subject", { kind: "blocked", subject: attacker }),
  }),
  phrase`(was|were|has been|have been) dealt ${damageSort} ${optional(phrase`by ${party}`((source) => source))}`(
    (combat, source): Past =>
      (victim) =>
        history("other", { kind: "damage", subject: source, other: victim, combat }),
  ),
  phrase`[has] dealt ${damageSort} ${optional(phrase`to ${party}`((victim) => victim))}`(
    (combat, victim): Past =>
      (source) =>
        history("subject", { kind: "damage", subject: source, other: victim, combat }),
  ),
]);

const origin = table({
  "from anywhere": undefined,
  "from the battlefield": "battlefield",
  "from (a|your|their) library": "library",
});

const pastOfObject: Phrase<Past> = oneOf<Past>(() => [
  phrase`was warped`(
    (): Past => (spell) =>
      history(undefined, { kind: "act", act: "cast", subject: and(spell, { kind: "paidFor", id: "warp" }) }),
  ),
  pastOfPermanent,
  phrase`died ${under}`((who) => moved("battlefield", "graveyard", ANYTHING, who)),
  phrase`left the battlefield ${under}`((who) => moved("battlefield", undefined, ANYTHING, who)),
  phrase`left ${whoseZone} graveyard`((owned) => moved("graveyard", undefined, owned)),
  phrase`[was|were] put into ${whoseZone} graveyard ${origin}`((owned, from) => moved(from, "graveyard", owned)),
  phrase`[was|were] ${table<PlayerAct>({ cast: "cast", sacrificed: "sacrifice", discarded: "discard" })}`(
    (act): Past =>
      (object) =>
        history(undefined, { kind: "act", act, subject: object }),
  ),
]);

const pastAct = table<PlayerAct>({
  cast: "cast",
  "drew|drawn|draw": "draw",
  "discarded|discard": "discard",
  "sacrificed|sacrifice": "sacrifice",
  "cycled|cycle": "cycle",
  "played|play": "playLand",
});

/** What a player did to objects that fit a filter. */
type Verb = (who: Filter, object: Filter) => Amount;

const pastVerb: Phrase<Verb> = oneOf<Verb>(() => [
  phrase`${oneOrSeries(pastAct, "or")}`(
    (acts) => (who: Filter, object: Filter) =>
      // Cycling a card also discards it.
      history("subject", ...acts.map((act): EventPattern => ({ kind: "act", act, player: who, subject: object }))),
  ),
  phrase`attacked|attack with`(() => attackedWith),
]);

/** Only the active player can have attacked, whoever controls the creatures by now. */
function attackedWith(who: Filter, attacker: Filter = ANYTHING): Amount {
  const attackers = history("subject", { kind: "attacks", subject: attacker });
  return { kind: "when", condition: matches({ kind: "activePlayer" }, who), then: attackers, otherwise: 0 };
}

const lifeChange: Phrase<Past> = oneOf(() => [
  phrase`${oneOrSeries(table({ "gained|gain": "gain", "lost|lose": "lose" }), "or")}`(
    (changes): Past =>
      (who) =>
        history("amount", ...changes.map((change): EventPattern => ({ kind: "life", change, player: who }))),
  ),
]);

function damageTo(combat: boolean | undefined): Past {
  return (who) => history("amount", { kind: "damage", other: who, combat });
}

type AboutPlayer = (who: Reference) => Condition;

function reaches(past: Past, { is: size, to }: Bound = { is: ">=", to: 1 }): AboutPlayer {
  return (who) => compare(past(is(who)), size, to);
}

const playerDeed: Phrase<AboutPlayer> = oneOf<AboutPlayer>(() => [
  phrase`gained and lost life`((): AboutPlayer => (who) => ({
    kind: "and",
    of: (["gain", "lose"] as const).map((change) =>
      compare(history(undefined, { kind: "life", change, player: is(who) }), ">=", 1),
    ),
  })),
  phrase`put (a|an|one or more) ${optional(counterKind)} counters? on ${party}`((counter, subject) =>
    reaches((who) => history(undefined, { kind: "countersPut", counter, subject, player: who })),
  ),
  phrase`${lifeChange} ${optional(numberRange)} life`((past, range) => reaches(past, range)),
  phrase`${pastVerb} ${quantified}`((verb, { range, described }) =>
    reaches((who) => verb(who, filterOf(described)), range),
  ),
  phrase`(was|were|been) dealt ${optional(numberRange)} ${damageSort}`((range, combat) =>
    reaches(damageTo(combat), range),
  ),
  phrase`had ${quantified} enter [the battlefield] under your|their control`(({ range, described }) =>
    reaches((who) => moved(undefined, "battlefield", ANYTHING, who)(described.filter), range),
  ),
  phrase`${table<Past>({
    "attacked|attack": attackedWith,
    "committed a crime": (who) => history(undefined, { kind: "did", deed: "commits a crime", player: who }),
    "created (a token|one or more tokens)": (who) => history(undefined, { kind: "tokensCreated", player: who }),
    descended,
  })}`((past) => reaches(past)),
]);

/** CR 700.11. */
function descended(who: Filter): Amount {
  const card = and(not(status("token")), or(...PERMANENT_TYPES.map(ofType)), {
    kind: "ownedBy",
    who: all("players", who),
  });
  return moved(undefined, "graveyard")(card);
}

/** After a player: "gained life this turn". */
export const playerHistory: Phrase<AboutPlayer> = oneOf<AboutPlayer>(() => [
  phrase`[has|have] ${playerDeed} this turn`((test) => test),
  phrase`(hasn't|haven't|didn't) ${playerDeed} this turn`((test) => (who: Reference) => not(test(who))),
  phrase`cast ${howMany} spells? last turn`(
    ({ is: size, to }) =>
      (by: Reference) =>
        compare({ kind: "castLastTurn", by }, size, to),
  ),
]);

const didNot: Phrase<Past> = oneOf(() => [
  table<Past>({
    "(didn't attack|hasn't attacked)": (one) => history(undefined, { kind: "attacks", subject: one }),
    "didn't enter [the battlefield]": moved(undefined, "battlefield"),
    "wasn't dealt damage": damageTo(undefined),
  }),
]);

function having(past: Past): Filter {
  return { kind: "satisfies", condition: compare(past(is(bound(BOUND.affected))), ">=", 1) };
}

/** After an object, or after "that" in a description: "was dealt damage this turn". */
export const objectHistory: Phrase<Filter> = oneOf<Filter>(() => [
  phrase`${pastOfPermanent} this turn`(having),
  phrase`${didNot} this turn`((past) => not(having(past))),
  phrase`(was|were) put there ${oneOf(() => [origin, nothing(undefined)])} this turn`((from) =>
    having((card) => history(undefined, { kind: "zoneChange", subject: ANYTHING, other: card, from })),
  ),
]);

/** A description's closing words. */
export const historyQualifier: Phrase<Filter> = oneOf<Filter>(() => [
  phrase`that ${objectHistory}`((filter) => filter),
  phrase`who ${playerHistory}`((test) => ({ kind: "satisfies", condition: test(bound(BOUND.affected)) })),
  phrase`dealt damage by ${askedObject} this turn`((source) =>
    having((victim) => history(undefined, { kind: "damage", subject: is(source), other: victim })),
  ),
]);

const onceYours: Phrase<Filter> = oneOf(() => [
  table<Filter>({ "": ANYTHING, "you controlled": { kind: "controlledBy", who: YOU } }),
]);

export const historyCondition: Phrase<Condition> = oneOf<Condition>(() => [
  phrase`it's the first combat phase of the|your turn`(() => compare({ kind: "combats" }, "=", 1)),
  phrase`${howMany} ${optional(counterKind)} counters? was|were put on ${party} ${under} this turn`(
    ({ is: size, to }, counter, holder, who) =>
      compare(
        history("amount", {
          kind: "countersPut",
          counter,
          subject: and(holder, who ? { kind: "controlledBy", who: all("players", who) } : ANYTHING),
        }),
        size,
        to,
      ),
  ),
  phrase`${quantified} ${onceYours} ${pastOfObject} this turn`(({ range, described }, yours, past) =>
    compare(past(and(filterOf(described), yours)), range.is, range.to),
  ),
  phrase`you've ${playerDeed} this turn`((test) => test(YOU)),
  phrase`(a|one or more) ${optional(counterKind)} counters? was|were put on ${party} ${under} this turn`(
    (counter, holder, who) =>
      compare(
        history(undefined, {
          kind: "countersPut",
          counter,
          subject: who ? and(holder, { kind: "controlledBy", who: all("players", who) }) : holder,
        }),
        ">=",
        1,
      ),
  ),
  phrase`no spells were cast last turn`(() => compare({ kind: "castLastTurn", by: all("players", PLAYER) }, "=", 0)),
  phrase`(this is|it's) the ${ordinal} time this ability has resolved this turn`((place) =>
    compare({ kind: "resolutions" }, "=", place),
  ),
  phrase`it's the ${ordinal} time`((place, scope) =>
    scope.text.includes("this ability has resolved")
      ? compare({ kind: "resolutions" }, "=", place)
      : reject('an unclear "time"'),
  ),
]);

const doer: Phrase<Filter> = oneOf<Filter>(() => [
  phrase`${somebody} [has|have]`((who) => who),
  phrase`you've`(() => is(YOU)),
  phrase`they've`((scope) => is(thatPlayer(scope))),
]);

const lifeThisTurn: Phrase<Amount> = oneOf(() => [
  phrase`life ${doer} ${lifeChange} this turn`((who, past) => past(who)),
]);

/** After "for each" or "the number of". It counts what is gone too (CR 608.2i). */
export const historyTally: Phrase<Amount> = oneOf<Amount>(() => {
  const things = phrase`${flag("other")} ${description}`((others, noun) =>
    and(filterOf(noun), others ? not(is(ITSELF)) : ANYTHING),
  );
  return [
    phrase`${things} [that] ${onceYours} [that] ${pastOfObject} this turn`((filter, yours, past) =>
      past(and(filter, yours)),
    ),
    phrase`${things} ${doer} ${pastVerb} this turn`((filter, who, verb) => verb(who, filter)),
    phrase`1 ${lifeThisTurn}`((amount) => amount),
    phrase`times? you descended this turn`(() => descended(is(YOU))),
  ];
});

export const historyQuantity: Phrase<Amount> = oneOf<Amount>(() => [
  phrase`the [total] [amount of] ${lifeThisTurn}`((amount) => amount),
  phrase`the [total] [amount of] ${damageSort} [already] dealt to ${party} [so far] this turn`((combat, victim) =>
    damageTo(combat)(victim),
  ),
]);
