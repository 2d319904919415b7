import type { EventPattern, Filter, NamedStep, PlayerAct, Trigger } from "../../abilities/index.ts";
import { damageSort } from "../effects/damage.ts";
import { and, bound, CREATURE, is, ITSELF, OPPONENT, PLAYER, YOU } from "../grammar/build.ts";
import { oneOf, oneOrSeries, optional, phrase, table, type Phrase } from "../grammar/phrase.ts";
import { reject, type Scope } from "../grammar/scope.ts";
import { counterKind } from "../nouns/numbers.ts";
import { mentionSelf, self } from "../nouns/objects.ts";
import { eventPlayer, other, player, subject, type Participant } from "./participants.ts";

type Happening = (subject: Filter) => EventPattern;

function measuring(scope: Scope): void {
  scope.eventAmount = bound("amount");
}

function alone(party: Participant | undefined): Filter | undefined {
  return party?.batch ? reject('"one or more" as the second party') : party?.filter;
}

const graveyardOf = table<Filter>({
  a: and(),
  your: { kind: "ownedBy", who: YOU },
  "an opponent's": { kind: "ownedBy", who: { kind: "all", query: { in: ["players"], filter: OPPONENT } } },
});

/** What happens to the subject of a trigger. */
const happening: Phrase<Happening> = oneOf<Happening>(() => [
  table<Happening>({
    "enters? [the battlefield]": (subject) => ({ kind: "zoneChange", subject, to: "battlefield" }),
    "enters? [the battlefield] under your control": (subject) => ({
      kind: "zoneChange",
      subject: and(subject, { kind: "controlledBy", who: YOU }),
      to: "battlefield",
    }),
    "dies?": (subject) => ({ kind: "zoneChange", subject, from: "battlefield", to: "graveyard" }),
    "leaves? the battlefield": (subject) => ({ kind: "zoneChange", subject, from: "battlefield" }),
    "attacks?": (subject) => ({ kind: "attacks", subject }),
    "attacks? you": (subject) => ({ kind: "attacks", subject, other: is(YOU) }),
    "becomes? tapped": (subject) => ({ kind: "becomes", state: "tapped", subject }),
    "becomes? untapped": (subject) => ({ kind: "becomes", state: "untapped", subject }),
    "is turned face up": (subject) => ({ kind: "becomes", state: "faceUp", subject }),
  }),
  phrase`is|are put into ${graveyardOf} graveyard from the battlefield`((owned): Happening => (subject) => ({
    kind: "zoneChange",
    subject: and(subject, owned),
    from: "battlefield",
    to: "graveyard",
  })),
  phrase`blocks? ${optional(other)}`((attacker): Happening => (subject) => ({
    kind: "blocks",
    subject,
    other: alone(attacker),
  })),
  phrase`becomes? blocked`((): Happening => (subject) => ({ kind: "blocked", subject })),
  phrase`becomes? blocked by ${other}`((blocker): Happening => (subject) => ({
    kind: "blocked",
    subject,
    other: alone(blocker),
  })),
  phrase`deals? ${damageSort} to ${other}`((combat, recipient, scope): Happening => {
    measuring(scope);
    return (subject) => ({ kind: "damage", subject, other: alone(recipient), combat });
  }),
  phrase`becomes? the target of ${other}`((source): Happening => (subject) => ({
    kind: "targeted",
    subject,
    other: alone(source),
  })),
]);

const step = table<NamedStep>({
  "upkeeps?": "upkeep",
  "draw steps?": "draw",
  "end steps?": "end",
  "first|precombat main phases?": "precombatMain",
  combat: "combat",
});

const whose = table<Filter>({
  "(your|each of your)": is(YOU),
  "(each|the|each player's)": PLAYER,
  "each opponent's": OPPONENT,
  "enchanted player's": is({ kind: "host" }),
});

function atStep(name: NamedStep, who: Filter, scope: Scope): Trigger {
  return { events: [{ kind: "step", step: name, player: eventPlayer(who, scope) }] };
}

export const stepEvent: Phrase<Trigger> = oneOf<Trigger>(() => [
  phrase`at the beginning of ${whose} ${step}`((who, name, scope) => atStep(name, who, scope)),
  phrase`at the beginning of combat on ${whose} turns?`((who, scope) => atStep("combat", who, scope)),
  phrase`at the beginning of the upkeep of enchanted creature|permanent|land|artifact|enchantment 's controller`(
    (scope) => atStep("upkeep", is({ kind: "controllerOf", of: { kind: "host" } }), scope),
  ),
  phrase`at end of combat`(() => ({ events: [{ kind: "step", step: "endOfCombat" }] })),
]);

/** When a delayed trigger fires. */
export const laterMoment: Phrase<Trigger> = oneOf<Trigger>(() => [
  phrase`at the beginning of ${table({ the: undefined, your: is(YOU) })} next ${step}`((who, name) => ({
    events: [{ kind: "step", step: name, player: who }],
  })),
  phrase`at the beginning of the next turn's upkeep`(() => ({ events: [{ kind: "step", step: "upkeep" }] })),
  phrase`at end of combat`(() => ({ events: [{ kind: "step", step: "endOfCombat" }] })),
]);

const act = table<PlayerAct>({
  "casts?": "cast",
  "draws?": "draw",
  "discards?": "discard",
  "sacrifices?": "sacrifice",
  "cycles?": "cycle",
});

const ZONE_AFTER: Partial<Record<PlayerAct, Scope["selfZone"]>> = {
  cast: "stack",
  cycle: "graveyard",
  discard: "graveyard",
};

/** What follows "when" or "whenever". */
export const triggerEvent: Phrase<Trigger> = oneOf<Trigger>(() => [
  phrase`${subject} ${oneOrSeries(happening, "or")}`(({ filter, batch }, happenings) => {
    const events = happenings.map((event) => event(filter));

    return { events, batch };
  }),
  phrase`${subject} deals ${damageSort}`(({ filter }, combat, scope) => {
    measuring(scope);
    return { events: [{ kind: "damage", subject: filter, combat }] };
  }),
  phrase`${self} is dealt ${damageSort}`((_, combat, scope) => {
    mentionSelf(scope);
    measuring(scope);
    return { events: [{ kind: "damage", other: is(ITSELF), combat }] };
  }),
  phrase`${player} ${act} ${subject}`((who, did, { filter, batch, zone }, scope) => {
    if (did === "cast" && zone !== "stack" && filter.kind !== "is") reject("casting something that is not a spell");
    if (filter.kind === "is" && filter.who.kind === "self") scope.selfZone = ZONE_AFTER[did];
    return { events: [{ kind: "act", act: did, player: who, subject: filter }], batch };
  }),
  phrase`${player} plays? a land`((who) => ({ events: [{ kind: "act", act: "playLand", player: who }] })),
  phrase`${player} ${table({ "gains?": "gain", "loses?": "lose" })} life`((who, change, scope) => {
    measuring(scope);
    return { events: [{ kind: "life", change, player: who }] };
  }),
  phrase`you attack ${optional(phrase`with ${subject}`((attackers) => attackers))}`((attackers) => ({
    events: [{ kind: "attacks", subject: and(attackers?.filter ?? CREATURE, { kind: "controlledBy", who: YOU }) }],
    batch: attackers ? attackers.batch : true,
  })),
  phrase`one or more ${counterKind} counters are put on ${subject}`((counter, { filter, batch }, scope) => {
    measuring(scope);
    return { events: [{ kind: "countersPut", counter, subject: filter }], batch };
  }),
]);
