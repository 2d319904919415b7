import {
  BOUND,
  type Amount,
  type Deed,
  type Filter,
  type Trigger,
  type TriggerEvent,
  type Zone,
} from "../../abilities/index.ts";
import { damageSort } from "../effects/damage.ts";
import {
  all,
  and,
  ANYTHING,
  bound,
  compare,
  countOf,
  is,
  not,
  OPPONENT,
  PLAYER,
  status,
  YOU,
} from "../grammar/build.ts";
import { flag, nothing, oneOf, oneOrSeries, optional, phrase, table, type Phrase } from "../grammar/phrase.ts";
import { mention, reject, type Scope } from "../grammar/scope.ts";
import { description, plural, singular } from "../nouns/descriptions.ts";
import { counterKind, integer, numberRange, ordinal } from "../nouns/numbers.ts";
import { mentionPlayer } from "../nouns/players.ts";
import { other, subject, type Participant } from "./participants.ts";

type Happening = (subject: Participant) => TriggerEvent | readonly TriggerEvent[];

export function measuring(scope: Scope): void {
  scope.eventAmount = bound(BOUND.amount);
}

function alone(party: Participant | undefined): Filter | undefined {
  return party?.batch ? reject('"one or more" as the second party') : party?.filter;
}

/** "A player or planeswalker" is each of them apart, but "you or a planeswalker you control" is all of them together. */
export function isOneDefender(defender: Filter): boolean {
  return defender.kind !== "or" || !defender.of.some(({ kind }) => kind === "is");
}

export function attackers(...filters: Filter[]): Amount {
  return countOf(all("battlefield", status("attacking"), ...filters));
}

export const whoseZone: Phrase<Filter> = oneOf(() => [
  table<Filter>({
    "(a|a player's|its owner's)": ANYTHING,
    your: { kind: "ownedBy", who: YOU },
    "an opponent's": { kind: "ownedBy", who: all("players", OPPONENT) },
  }),
]);

const origin: Phrase<Zone | undefined> = table({
  "from anywhere": undefined,
  "from the battlefield": "battlefield",
  "from (your|their|a) library": "library",
  "from (your|their) hand": "hand",
});

function moves(from: Zone | undefined, to: Zone | undefined, ...filters: Filter[]): Happening {
  return ({ filter, zone }) => {
    const elsewhere = zone === "battlefield" && to !== "battlefield" && from !== "battlefield";
    if (elsewhere) reject("a permanent that moves from another zone");
    return { kind: "zoneChange", subject: and(filter, ...filters), from, to };
  };
}

/** A card that is put into a graveyard belongs to that graveyard's player. */
function mentionOwner(owned: Filter, scope: Scope): void {
  if (owned.kind !== "ownedBy" || owned.who.kind !== "you")
    mentionPlayer(scope, { kind: "ownerOf", of: bound(BOUND.subject) });
}

const ELSEWHERE = ["hand", "library", "stack", "exile", "command"] as const;

const movement: Phrase<Happening> = oneOf<Happening>(() => [
  phrase`is|are put into ${whoseZone} graveyard from anywhere other than the battlefield`(
    (owned): Happening =>
      (party) =>
        ELSEWHERE.flatMap((from) => moves(from, "graveyard", owned)(party)),
  ),
  phrase`is|are put into ${whoseZone} graveyard from your hand or library`(
    (owned): Happening =>
      (party) =>
        (["hand", "library"] as const).flatMap((from) => moves(from, "graveyard", owned)(party)),
  ),
  phrase`leaves? the battlefield without dying`(
    (): Happening => (party) =>
      (["hand", "library", "exile", "command"] as const).flatMap((to) => moves("battlefield", to)(party)),
  ),
  table<Happening>({
    "enters? [the battlefield]": moves(undefined, "battlefield"),
    "enters? [the battlefield] under your control": moves(undefined, "battlefield", { kind: "controlledBy", who: YOU }),
    "enters? [the battlefield] untapped": moves(undefined, "battlefield", not(status("tapped"))),
    "enters? [the battlefield] tapped": moves(undefined, "battlefield", status("tapped")),
    "enters? [the battlefield] from exile": moves("exile", "battlefield"),
    "dies?": moves("battlefield", "graveyard"),
    "leaves? the battlefield": moves("battlefield", undefined),
    "is|are (put into exile|exiled) from the battlefield": moves("battlefield", "exile"),
    "is|are milled": ({ filter }) => ({ kind: "act", act: "mill", subject: filter }),
  }),
  phrase`enters? [the battlefield] under an opponent's control`((scope) => {
    mentionPlayer(scope, bound(BOUND.player));
    return moves(undefined, "battlefield", { kind: "controlledBy", who: all("players", OPPONENT) });
  }),
  phrase`enters? [the battlefield] from ${whoseZone} graveyard`((owned) => moves("graveyard", "battlefield", owned)),
  phrase`leaves? ${whoseZone} graveyard`((owned) => moves("graveyard", undefined, owned)),
  phrase`is|are put into ${whoseZone} graveyard ${origin}`((owned, from, scope) => {
    mentionOwner(owned, scope);
    return moves(from, "graveyard", owned);
  }),
  phrase`is|are put into ${whoseZone} graveyard`(
    (owned): Happening =>
      (party) =>
        party.zone === "battlefield"
          ? moves("battlefield", "graveyard", owned)(party)
          : reject("a move from no stated zone"),
  ),
  phrase`is|are returned to ${oneOf(() => [whoseZone, nothing(ANYTHING)])} hand`(
    (owned): Happening =>
      (party) =>
        party.zone === "battlefield"
          ? moves("battlefield", "hand", owned)(party)
          : reject("a move from no stated zone"),
  ),
]);

const combat: Phrase<Happening> = oneOf<Happening>(() => [
  phrase`attacks? ${other} and isn't|aren't blocked`((defender): Happening => ({ filter }) => ({
    kind: "did",
    deed: "is unblocked",
    subject: and(filter, { kind: "inCombat", as: "attacking", who: all("players", defender.filter) }),
    when:
      defender.filter.kind === "is" && defender.filter.who.kind === "you"
        ? undefined
        : reject("a defender that the event does not name"),
  })),
  table<Happening>({
    "attacks?": ({ filter }) => ({ kind: "attacks", subject: filter }),
    "attacks? alone": ({ filter }) => ({ kind: "attacks", subject: filter, when: compare(attackers(), "=", 1) }),
    "attacks? and isn't|aren't blocked": ({ filter }) => ({ kind: "did", deed: "is unblocked", subject: filter }),
    "becomes? blocked": ({ filter }) => ({ kind: "blocked", subject: filter }),
  }),
  phrase`attacks? ${other}`((defender): Happening => ({ filter }) => ({
    kind: "attacks",
    subject: filter,
    other: alone(defender),
  })),
  phrase`attacks? the player with the most life or tied for most life`((scope): Happening => {
    mentionPlayer(scope, bound(BOUND.other));
    const most: Amount = { kind: "statistic", statistic: "life", of: all("players", PLAYER), extreme: "greatest" };
    return ({ filter }) => ({
      kind: "attacks",
      subject: filter,
      other: and(PLAYER, { kind: "compare", statistic: "life", is: ">=", to: most }),
    });
  }),
  phrase`and at least ${integer} ${flag("other")} ${description} attack`(
    (least, _, company): Happening =>
      ({ filter }) => ({
        kind: "attacks",
        subject: filter,
        when: compare(attackers(company.filter, not(is(bound(BOUND.subject)))), ">=", least),
      }),
  ),
  phrase`blocks or becomes blocked by ${other}`(
    (foe): Happening =>
      ({ filter }) =>
        (["blocks", "blocked"] as const).map((kind) => ({ kind, subject: filter, other: alone(foe) })),
  ),
  phrase`blocks? ${optional(other)}`((attacker): Happening => ({ filter }) => ({
    kind: "blocks",
    subject: filter,
    other: alone(attacker),
  })),
  phrase`becomes? blocked by ${other}`((blocker): Happening => ({ filter }) => ({
    kind: "blocked",
    subject: filter,
    other: alone(blocker),
  })),
  phrase`deals? ${damageSort} to ${other}`((sort, recipient, scope): Happening => {
    measuring(scope);
    return ({ filter }) => ({ kind: "damage", subject: filter, other: alone(recipient), combat: sort });
  }),
  phrase`deals ${damageSort}`((sort, scope): Happening => {
    measuring(scope);
    return ({ filter }) => ({ kind: "damage", subject: filter, combat: sort });
  }),
]);

function does(deed: Deed): Happening {
  return ({ filter }) => ({ kind: "did", deed, subject: filter });
}

const change: Phrase<Happening> = oneOf<Happening>(() => [
  phrase`${table<Deed>({ crews: "crews", saddles: "saddles" })} ${other}`(
    (deed, ridden): Happening =>
      ({ filter }) => ({ kind: "did", deed, subject: filter, other: ridden.filter }),
  ),
  phrase`transforms into a|an ${singular}`((noun): Happening => ({ filter }) => ({
    kind: "becomes",
    state: "transformed",
    subject: and(filter, noun.filter),
  })),
  phrase`is tapped for mana`((): Happening => ({ filter }) => ({ kind: "tappedForMana", subject: filter })),
  table<Happening>({
    "becomes? tapped": ({ filter }) => ({ kind: "becomes", state: "tapped", subject: filter }),
    "becomes? untapped": ({ filter }) => ({ kind: "becomes", state: "untapped", subject: filter }),
    "is turned face up": ({ filter }) => ({ kind: "becomes", state: "faceUp", subject: filter }),
    "transforms into ~": ({ filter }) => ({ kind: "becomes", state: "transformed", subject: filter }),
    explores: does("explores"),
    connives: does("connives"),
    "becomes monstrous": does("becomes monstrous"),
    "becomes renowned": does("becomes renowned"),
  }),
  phrase`exploits ${other}`((victim): Happening => ({ filter }) => ({
    kind: "did",
    deed: "exploits",
    subject: filter,
    other: alone(victim),
  })),
  phrase`becomes attached to ${other}`((wearer): Happening => ({ filter }) => ({
    kind: "attached",
    subject: filter,
    other: wearer.filter,
  })),
  phrase`becomes? the target of ${other}`((source): Happening => ({ filter }) => ({
    kind: "targeted",
    subject: filter,
    other: alone(source),
  })),
]);

const counterPlace = oneOf<number>(() => [ordinal, table({ eighth: 8, ninth: 9, tenth: 10, twelfth: 12 })]);

/** What follows "whenever" when an object is the subject. */
export const objectEvent: Phrase<Trigger> = oneOf<Trigger>(() => [
  phrase`the ${counterPlace} ${counterKind} counter is put on ${subject}`((nth, counter, { filter }) => ({
    events: [{ kind: "countersPut", counter, subject: filter, reaching: nth }],
  })),
  phrase`${other} is dealt ${numberRange} ${damageSort}`(({ filter }, { is: size, to }, combat, scope) => {
    measuring(scope);
    return { events: [{ kind: "damage", other: filter, combat }], when: compare(bound(BOUND.amount), size, to) };
  }),
  phrase`${subject} deals ${numberRange} ${damageSort} ${optional(phrase`to ${other}`((party) => party))}`(
    ({ filter }, { is: size, to }, combat, victim, scope) => {
      measuring(scope);
      return {
        events: [{ kind: "damage", subject: filter, other: alone(victim), combat }],
        when: compare(bound(BOUND.amount), size, to),
      };
    },
  ),
  phrase`${subject} deals ${damageSort} to ${other}`((source, combat, victims, scope) => {
    if (source.batch || !victims.batch) reject("one victim");
    measuring(scope);
    return {
      events: [{ kind: "damage", subject: source.filter, other: victims.filter, combat }],
      batch: true,
      per: "subject",
    };
  }),
  phrase`${subject} blocks ${numberRange} ${plural}`(({ filter }, { is: size, to }, noun) => ({
    events: [{ kind: "blocks", subject: filter, other: noun.filter }],
    batch: true,
    per: "subject",
    when: compare(countOf(bound(BOUND.other)), size, to),
  })),
  phrase`${subject} becomes blocked by ${numberRange} ${plural}`(({ filter }, { is: size, to }, noun) => ({
    events: [{ kind: "blocked", subject: filter, other: noun.filter }],
    batch: true,
    per: "subject",
    when: compare(countOf(bound(BOUND.other)), size, to),
  })),
  phrase`${numberRange} ${plural} attack ${optional(other)}`(({ is: size, to }, noun, defender, scope) => {
    if (to === 1) reject("one or more");
    const declared = bound(BOUND.subject);
    mention(scope, { selection: declared, origin: "event", plural: true, nouns: noun.nouns });
    scope.eventAmount = countOf(declared);
    const events: TriggerEvent[] = [{ kind: "attacks", subject: noun.filter, other: alone(defender) }];
    return { events, batch: true, per: defender && "other", when: compare(countOf(declared), size, to) };
  }),
  phrase`${subject} ${oneOrSeries(
    oneOf(() => [movement, combat, change]),
    "or",
  )}`((party, happenings) => {
    const events = happenings.flatMap((happening) => happening(party));
    if (party.zone === "players" && events.some(({ kind }) => kind !== "targeted"))
      reject("a player doing what only objects do");
    // "One or more creatures attack a player" is once for each such player.
    const apart =
      party.batch && events.some((event) => event.kind === "attacks" && event.other && isOneDefender(event.other));
    return { events, batch: party.batch, per: apart ? "other" : undefined };
  }),
  phrase`${subject} deal ${damageSort} to one or more ${table({ players: PLAYER, "(opponents|of your opponents)": OPPONENT })}`(
    ({ filter, batch }, combat, players, scope) => {
      measuring(scope);
      return { events: [{ kind: "damage", subject: filter, other: players, combat }], batch, per: "batch" };
    },
  ),
  phrase`${oneOf(() => [other, table({ "you're": undefined })])} [is|are] dealt ${damageSort}`(
    (recipient, combat, scope) => {
      measuring(scope);
      scope.mentions = scope.mentions.map((each) =>
        each.origin === "bystander" ? { ...each, origin: "event" } : each,
      );
      return { events: [{ kind: "damage", other: alone(recipient) ?? is(YOU), combat }] };
    },
  ),
  phrase`${table({ "one or more": undefined, "a|an": true })} ${optional(counterKind)} counters? is|are put on ${subject}`(
    (each, counter, { filter, batch }, scope) => {
      measuring(scope);
      return { events: [{ kind: "countersPut", counter, subject: filter, each }], batch };
    },
  ),
  phrase`${table({ "one or more": {}, "a|an": { each: true }, "the last": { last: true } })} ${counterKind} counters? is|are removed from ${subject}`(
    (which, counter, { filter, batch }, scope) => {
      measuring(scope);
      return { events: [{ kind: "countersRemoved", counter, subject: filter, ...which }], batch };
    },
  ),
]);
