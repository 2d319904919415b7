import {
  BOUND,
  RING_BEARER,
  type Ability,
  type Amount,
  type Condition,
  type Effect,
  type Filter,
  type Reference,
  type TriggeredAbility,
} from "../../abilities/index.ts";
import {
  all,
  bound,
  compare,
  countOf,
  CREATURE,
  happened,
  ifThen,
  is,
  matches,
  not,
  ofType,
  OPPONENT,
  PLAYER,
  sequence,
  YOU,
} from "../grammar/build.ts";
import { oneOf, phrase, table, type Phrase } from "../grammar/phrase.ts";
import { freshName, reject, type Scope } from "../grammar/scope.ts";
import type { Expansion } from "../keywords/keywords.ts";
import { abilitiesFromRules, abilityLine } from "../lines.ts";
import { count } from "../nouns/numbers.ts";
import { PERMANENT_TYPES } from "../nouns/types.ts";
import { gated } from "../sections.ts";
import { atSteps } from "../triggers/steps.ts";
import { youPick } from "./keyword-actions.ts";
import { announce, designated } from "./rules-text.ts";

export const MONARCH = "The Monarch";
const BLESSING = "The City's Blessing";
const RING = "The Ring";
const SPEED = "Speed";
const MAX_SPEED = 4;

/** The abilities that the rules give to a designation, which work from its emblem. */
function inherent(
  rules: string,
  scope: Scope,
  change: (ability: TriggeredAbility) => Partial<TriggeredAbility> = () => ({}),
): Ability[] {
  return abilitiesFromRules(rules, scope).flatMap((ability) =>
    ability.kind === "triggered" ? { ...ability, ...change(ability), zone: "command" as const } : [],
  );
}

/** CR 725.2. The new monarch's abilities are the old one's, since they cannot contain themselves. */
function monarchy(who: Reference, scope: Scope): Effect {
  const taken: TriggeredAbility = {
    kind: "triggered",
    text: "Whenever a creature deals combat damage to the monarch, its controller becomes the monarch.",
    events: [{ kind: "damage", subject: CREATURE, other: is(YOU), combat: true }],
    body: { targets: [], effect: crown({ kind: "controllerOf", of: bound(BOUND.subject) }, undefined, "crowned") },
    zone: "command",
  };
  return crown(
    who,
    [...inherent("At the beginning of your end step, draw a card.", scope), taken],
    freshName(scope, "crowned"),
  );
}

function crown(who: Reference, abilities: readonly Ability[] | undefined, bind: string): Effect {
  return sequence(
    { kind: "title", who, name: MONARCH, abilities, exclusive: true, bind },
    announce("becomes the monarch", bound(bind)),
  );
}

function levelOf(name: string, of: Reference): Amount {
  return { kind: "counters", on: { kind: "title", name, of } };
}

export const BEARER: Filter = {
  kind: "and",
  of: [
    { kind: "designated", name: RING_BEARER },
    { kind: "controlledBy", who: { kind: "you" } },
  ],
};

/** CR 701.54c. */
function ringAbilities(scope: Scope): Ability[] {
  const from = (level: number, rules: string): Ability[] =>
    inherent(rules.replace("your Ring-bearer", "a creature"), scope, ({ events }) => ({
      text: `From the ${["second", "third", "fourth"][level - 2]} temptation: ${rules}`,
      events: events.map((event) => ({ ...event, subject: BEARER })),
      when: compare(levelOf(RING, YOU), ">=", level),
    }));
  const stronger: Filter = {
    kind: "compare",
    statistic: "power",
    is: ">",
    to: { kind: "statistic", statistic: "power", of: bound(BOUND.affected) },
  };
  return [
    {
      kind: "static",
      text: "Your Ring-bearer is legendary and can't be blocked by creatures with greater power.",
      affects: all("battlefield", BEARER),
      modifications: [{ kind: "addTypes", supertypes: ["Legendary"] }],
      rules: [{ kind: "cantBeBlocked", by: stronger }],
      zone: "command",
    },
    ...from(2, "Whenever your Ring-bearer attacks, draw a card, then discard a card."),
    ...from(
      3,
      "Whenever your Ring-bearer becomes blocked by a creature, that creature's controller sacrifices that creature at end of combat.",
    ),
    ...from(4, "Whenever your Ring-bearer deals combat damage to a player, each opponent loses 3 life."),
  ];
}

/** CR 701.54a. */
function temptation(scope: Scope): Effect {
  const bearer = bound(freshName(scope, "bearer"));
  return sequence(
    { kind: "title", who: YOU, name: RING, abilities: ringAbilities(scope) },
    { kind: "addCounters", on: { kind: "title", name: RING, of: YOU }, counter: "temptation", amount: 1 },
    {
      kind: "select",
      what: youPick(all("battlefield", CREATURE, { kind: "controlledBy", who: YOU })),
      bind: bearer.name,
    },
    ifThen(
      happened(bearer.name),
      sequence(
        { kind: "designate", what: all("battlefield", BEARER), name: RING_BEARER, remove: true },
        { kind: "designate", what: bearer, name: RING_BEARER },
      ),
    ),
    announce("is tempted by the Ring", YOU, undefined, bearer),
  );
}

/** CR 728.1. */
function radiation(): Ability[] {
  const rads: Amount = { kind: "counters", counter: "rad", on: YOU };
  const harm = countOf({ kind: "among", of: bound("milled"), filter: not(ofType("Land")) });
  const effect = sequence(
    { kind: "mill", who: YOU, count: rads, bind: "milled" },
    { kind: "loseLife", who: YOU, amount: harm },
    { kind: "removeCounters", from: YOU, counter: "rad", amount: harm },
  );
  const text =
    "As your precombat main phase begins, mill a card for each of your rad counters. Each nonland card costs you 1 life and a rad counter.";
  return [
    {
      kind: "triggered",
      text,
      ...atSteps(["precombatMain"], is(YOU)),
      condition: compare(rads, ">", 0),
      body: { targets: [], effect },
      zone: "command",
    },
  ];
}

export const titleAction: Phrase<Effect> = oneOf(() => [
  phrase`gets? ${count} rad counters?`((amount, scope) =>
    sequence(
      { kind: "title", who: scope.actor, name: "Radiation", abilities: radiation() },
      { kind: "addCounters", on: scope.actor, counter: "rad", amount },
    ),
  ),
  phrase`becomes? the monarch`((scope) => monarchy(scope.actor, scope)),
]);

export const ringAction: Phrase<Effect> = oneOf(() => [phrase`the ring tempts you`(temptation)]);

function anyTime(test: Condition, effect: Effect): Ability[] {
  return [
    {
      kind: "triggered",
      text: "",
      events: [{ kind: "state", condition: test }],
      body: { targets: [], effect },
      immediate: true,
    },
  ];
}

/** CR 702.131. */
export function ascension(): { readonly test: Condition; readonly effect: Effect } {
  const enough = compare(countOf(all("battlefield", { kind: "controlledBy", who: YOU })), ">=", 10);
  return {
    test: { kind: "and", of: [not(matches(YOU, designated(BLESSING))), enough] },
    effect: { kind: "title", who: YOU, name: BLESSING, abilities: [] },
  };
}

/** CR 702.179. */
function startEngines(): Ability[] {
  const faster: Effect = {
    kind: "addCounters",
    on: { kind: "title", name: SPEED, of: YOU },
    counter: "speed",
    amount: 1,
  };
  const accelerate: Ability = {
    kind: "triggered",
    text: "Whenever one or more opponents lose life during your turn, if your speed is less than 4, your speed increases by 1. This ability triggers only once each turn.",
    events: [{ kind: "life", change: "lose", player: OPPONENT }],
    when: { kind: "turnOf", who: YOU },
    condition: compare(levelOf(SPEED, YOU), "<", MAX_SPEED),
    body: { targets: [], effect: faster },
    oncePerTurn: true,
    zone: "command",
  };
  return anyTime(
    not(matches(YOU, designated(SPEED))),
    sequence({ kind: "title", who: YOU, name: SPEED, abilities: [accelerate] }, faster),
  );
}

export const titleKeyword: Phrase<Expansion> = oneOf<Expansion>(() => [
  phrase`start your engines !`(() => ["start your engines!", startEngines()]),
  phrase`ascend`((scope) => {
    const { test, effect } = ascension();
    return scope.face.types.some((type) => PERMANENT_TYPES.includes(type))
      ? ["ascend", anyTime(test, effect)]
      : reject("ascend on a spell");
  }),
]);

/** On an instant or sorcery it is an instruction. */
export const ascendAction: Phrase<Effect> = oneOf(() => [
  phrase`ascend`(() => ifThen(ascension().test, ascension().effect)),
]);

/** CR 702.178a. */
export const maxSpeedLine: Phrase<Ability[]> = oneOf(() => [
  phrase`max speed — ${abilityLine}`((abilities) => gated(abilities, hasMaxSpeed(YOU))),
]);

function hasMaxSpeed(who: Reference): Condition {
  return compare(levelOf(SPEED, who), "=", MAX_SPEED);
}

type AboutPlayer = (who: Reference) => Condition;

/** After a player: "is the monarch". */
export const titleState: Phrase<AboutPlayer> = oneOf(() => [
  table<AboutPlayer>({
    "is|are the monarch": (who) => matches(who, designated(MONARCH)),
    "has|have the city's blessing": (who) => matches(who, designated(BLESSING)),
    "doesn't|don't have the city's blessing": (who) => not(matches(who, designated(BLESSING))),
    "has|have max speed": hasMaxSpeed,
    "doesn't|don't have max speed": (who) => not(hasMaxSpeed(who)),
  }),
]);

export const titleCondition: Phrase<Condition> = oneOf(() => [
  table<Condition>({
    "you're the monarch": matches(YOU, designated(MONARCH)),
    "you're not the monarch": not(matches(YOU, designated(MONARCH))),
    "there is no monarch": not(matches(all("players", PLAYER), designated(MONARCH))),
  }),
]);

export const titleQuantity: Phrase<Amount> = oneOf(() => [phrase`your speed`(() => levelOf(SPEED, YOU))]);

/** A permanent's designation, as an adjective. */
export const designation: Phrase<Filter> = oneOf(() => [
  table<Filter>({ kicked: { kind: "paidFor", id: "kicker" } }),
  table<Filter>({
    monstrous: designated("monstrous"),
    renowned: designated("renowned"),
    suspected: designated("suspected"),
  }),
]);
