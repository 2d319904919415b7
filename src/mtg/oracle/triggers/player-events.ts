import {
  BOUND,
  type Deed,
  type Filter,
  type PlayerAct,
  type Trigger,
  type TriggerEvent,
} from "../../abilities/index.ts";
import { manaType } from "../effects/mana.ts";
import {
  all,
  and,
  ANYTHING,
  bound,
  compare,
  countOf,
  happened,
  is,
  ITSELF,
  matches,
  not,
  OPPONENT,
  PLAYER,
  status,
  YOU,
} from "../grammar/build.ts";
import { flag, oneOf, oneOrSeries, optional, phrase, table, type Phrase } from "../grammar/phrase.ts";
import { mention, reject, type Scope } from "../grammar/scope.ts";
import { filterOf, plural, singular } from "../nouns/descriptions.ts";
import { timing } from "../nouns/durations.ts";
import { counterKind, integer, numberRange, ordinal } from "../nouns/numbers.ts";
import { eitherOf } from "./events.ts";
import { isOneDefender, measuring } from "./object-events.ts";
import { other, player, subject, type Participant } from "./participants.ts";

type Doing = (who: Filter) => Trigger;

const act = table<PlayerAct>({
  "casts?": "cast",
  "copy|copies": "copy",
  "draws?": "draw",
  "discards?": "discard",
  "sacrifices?": "sacrifice",
  "cycles?": "cycle",
  "mills?": "mill",
});

function acting(acts: readonly PlayerAct[], { filter, batch, zone }: Participant): Doing {
  const onStack = acts.includes("cast") || acts.includes("copy");
  if (onStack && zone !== undefined && zone !== "stack") reject("casting something that is not a spell");
  if (zone === "battlefield" && !acts.includes("sacrifice")) reject("a permanent where a card is meant");
  // 702.29d: cycling is a discard, and triggers once.
  const distinct = acts.includes("discard") ? acts.filter((did) => did !== "cycle") : acts;
  return (who) => ({
    events: distinct.map((did) => ({ kind: "act", act: did, player: who, subject: filter })),
    batch,
    per: batch && "player",
  });
}

function on(event: (player: Filter) => TriggerEvent, rest?: Omit<Trigger, "events">): Doing {
  return (who) => ({ events: [event(who)], ...rest });
}

function doing(deed: Deed, rest?: Omit<Trigger, "events">): Doing {
  return on((who) => ({ kind: "did", deed, player: who }), rest);
}

function attacking(attacker: Filter, defender: Filter | undefined, rest: Omit<Trigger, "events">): Doing {
  return (who) => ({
    events: [{ kind: "attacks", subject: attacker, other: defender, when: matches({ kind: "activePlayer" }, who) }],
    ...rest,
  });
}

/** Only the active player attacks, and the event's own player is the defending one. */
function mentionAttacker(scope: Scope): void {
  scope.mentions = scope.mentions.map((each) =>
    each.selection.kind === "bound" && each.selection.name === BOUND.player
      ? { ...each, selection: { kind: "activePlayer" } }
      : each,
  );
}

const attack: Phrase<Doing> = oneOf<Doing>(() => [
  phrase`attacks? with ${plural} ${optional(phrase`with total power ${numberRange}`((range) => range))}`(
    (noun, power, scope) => {
      mentionAttacker(scope);
      const declared = bound(BOUND.subject);
      mention(scope, { selection: declared, origin: "event", plural: true, nouns: noun.nouns });
      const when = power && compare({ kind: "statistic", statistic: "power", of: declared }, power.is, power.to);
      return attacking(noun.filter, undefined, { batch: true, when });
    },
  ),
  phrase`attacks? ${optional(other)} ${optional(phrase`with ${subject}`((party) => party))}`(
    (defender, party, scope) => {
      mentionAttacker(scope);
      const apart = defender && isOneDefender(defender.filter) && !defender.batch;
      return attacking(party?.filter ?? ANYTHING, defender?.filter, {
        batch: party ? party.batch : true,
        per: apart ? "other" : undefined,
      });
    },
  ),
  phrase`attacks? ${optional(other)} with ${numberRange} ${flag("other")} ${plural}`(
    (defender, { is: size, to }, others, noun, scope) => {
      mentionAttacker(scope);
      const declared = bound(BOUND.subject);
      mention(scope, { selection: declared, origin: "event", plural: true, nouns: noun.nouns });
      scope.eventAmount = countOf(declared);
      const filter = others ? and(noun.filter, not(is(ITSELF))) : noun.filter;
      const per = defender && isOneDefender(defender.filter) ? "other" : undefined;
      return attacking(filter, defender?.filter, { batch: true, per, when: compare(countOf(declared), size, to) });
    },
  ),
]);

const nthObject = oneOf(() => [
  phrase`your|their ${ordinal} ${singular}`((place, noun, scope) => {
    mention(scope, { selection: bound(BOUND.subject), origin: "event", plural: false, nouns: noun.nouns });
    return { place, party: { filter: filterOf(noun), zone: noun.places[0] } };
  }),
]);

const doings: Phrase<Doing> = oneOf<Doing>(() => [
  phrase`activates? a|an ${table({ exhaust: "exhaust", boast: "boast", ninjutsu: "ninjutsu", "power-up": "power-up", equip: "equip" })} ability`(
    (keyword, scope) => {
      mention(scope, { selection: bound(BOUND.other), origin: "event", plural: false, nouns: ["ability"] });
      return on((who) => ({ kind: "activates", player: who, keyword }));
    },
  ),
  phrase`creates? or sacrifices? ${subject}`((party) => acting(["create", "sacrifice"], party)),
  phrase`taps? ${subject} for ${oneOf(() => [table({ mana: undefined }), manaType])}`(({ filter }, mana) =>
    on((who) => ({ kind: "tappedForMana", subject: filter, player: who, mana })),
  ),
  phrase`creates? ${subject}`(({ filter, batch }) =>
    on((who) => ({ kind: "act", act: "create", player: who, subject: filter }), { batch }),
  ),
  phrase`puts? ${table({ "one or more": undefined, "a|an": true })} ${optional(counterKind)} counters? on ${subject}`(
    (each, counter, { filter, batch }, scope) => {
      measuring(scope);
      return on((who) => ({ kind: "countersPut", counter, subject: filter, player: who, each }), { batch });
    },
  ),
  phrase`${oneOrSeries(act, "or")} ${subject}`(acting),
  phrase`${act} ${nthObject} ${oneOf(() => [table({ "(each turn|in a turn)": undefined }), timing])}`(
    (did, { place, party }, when): Doing =>
      (who) => ({
        ...acting([did], party)(who),
        nth: { place, per: "player" },
        when,
      }),
  ),
  phrase`plays? ${subject}`(({ filter, zone }) =>
    zone === "battlefield"
      ? on((who) => ({ kind: "act", act: "playLand", player: who, subject: filter }))
      : reject("playing something that is not a land"),
  ),
  phrase`${oneOrSeries(table({ "gains?": "gain", "loses?": "lose" }), "or")} life`((changes, scope): Doing => {
    measuring(scope);
    return (who) => ({ events: changes.map((change) => ({ kind: "life", change, player: who })) });
  }),
  phrase`creates? ${subject}`(({ filter, batch, zone }): Doing => {
    if (zone !== "battlefield") reject("creating something that is not a token");
    return (who) => ({
      events: [
        {
          kind: "zoneChange",
          subject: and(filter, status("token"), { kind: "ownedBy", who: all("players", who) }),
          to: "battlefield",
        },
      ],
      batch,
    });
  }),
  phrase`expends? ${integer}`((mana) => on((who) => ({ kind: "expend", player: who, mana }))),
  phrase`gets? one or more {e}`((scope) => {
    measuring(scope);
    return on((who) => ({ kind: "countersPut", counter: "energy", subject: who }));
  }),
  phrase`activates? an ability ${optional(phrase`of ${subject}`((source) => source))} (that isn't|, if it isn't) a mana ability`(
    (source, scope) => {
      mention(scope, { selection: bound(BOUND.other), origin: "bystander", plural: false, nouns: ["ability"] });
      return on((who) => ({ kind: "activates", player: who, subject: source?.filter }));
    },
  ),
  phrase`rolls? (a die|one or more dice)`(() => doing("rolls a die")),
  attack,
  table<Doing>({
    "scry|scries": doing("scries"),
    "surveils?": doing("surveils"),
    "proliferates?": doing("proliferates"),
    "investigates?": doing("investigates"),
    "discovers?": doing("discovers"),
    "manifests? dread": doing("manifests dread"),
    "commits? a crime": doing("commits a crime"),
    "becomes? the monarch": doing("becomes the monarch"),
    "wins? a coin flip": doing("wins a flip"),
    "loses? a coin flip": doing("loses a flip"),
    "(win a clash|clash and win)": doing("wins a clash"),
    "search|searches your|their library": doing("searches a library", { when: not(happened(BOUND.other)) }),
    "shuffles? your|their library": on((who) => ({ kind: "shuffled", player: who })),
    "loses the game": on((who) => ({ kind: "lost", player: who })),
  }),
]);

/** What follows "whenever" when a player is the subject. */
export const playerEvent: Phrase<Trigger> = oneOf<Trigger>(() => [
  phrase`one or more ${table({ players: PLAYER, opponents: OPPONENT })} ${doings}`((who, does) => {
    const trigger = does(who);
    return trigger.nth || trigger.when
      ? reject("a count for several players")
      : { ...trigger, batch: true, per: "batch" };
  }),
  phrase`${player} ${doings}`((who, does) => does(who)),
  phrase`${player} ${doings} or ${doings}`((who, first, second, scope) => eitherOf(first(who), second(who), scope)),
  phrase`${other} is|are attacked`(({ filter }) =>
    attacking(ANYTHING, filter, { batch: true, per: "other" })(ANYTHING),
  ),
  phrase`the ring tempts you`(() => doing("is tempted by the Ring")(is(YOU))),
  phrase`players finish voting`(() => doing("finishes voting")(ANYTHING)),
]);
