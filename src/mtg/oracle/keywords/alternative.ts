import {
  PLOTTED,
  type Ability,
  type AlternativeCost,
  type CastingRule,
  type Choice,
  type Condition,
  type Cost,
  type Duration,
  type Effect,
  type EntryChange,
  type EventPattern,
  type Filter,
  type Reference,
  type Replacement,
  type Trigger,
  type TriggeredAbility,
  type TriggerEvent,
} from "../../abilities/index.ts";
import { paid } from "../costs/casting.ts";
import { keywordCost, returning, sacrificing, yours } from "../costs/costs.ts";
import {
  and,
  ANYTHING,
  bound,
  cardsIn,
  compare,
  CREATURE,
  is,
  ITSELF,
  matches,
  ofType,
  OPPONENT,
  or,
  PLAYER,
  sequence,
  status,
  YOU,
} from "../grammar/build.ts";
import { oneOf, phrase, table, type Phrase } from "../grammar/phrase.ts";
import type { Scope } from "../grammar/scope.ts";
import { abilitiesFromRules } from "../lines.ts";
import { ofSubtype, UNBLOCKED } from "../nouns/adjectives.ts";
import { integer } from "../nouns/numbers.ts";
import type { Expansion } from "./keywords.ts";

type Terms = Partial<AlternativeCost>;

const SELF: Filter = { kind: "is", who: { kind: "self" } };
const FROM_GRAVEYARD: Terms = { from: "graveyard" };
const HASTE: Ability = { kind: "keyword", keyword: "haste", text: "Haste" };

function alternative(id: string, costs: readonly Cost[], terms?: Terms, ...others: readonly Ability[]): Expansion {
  return [id, [{ kind: "casting", text: id, rule: { kind: "alternativeCost", id, costs, ...terms } }, ...others]];
}

function setAside(rule: Omit<Extract<CastingRule, { kind: "setAside" }>, "kind">): Ability {
  return { kind: "casting", text: rule.verb, rule: { kind: "setAside", ...rule } };
}

function triggered(event: TriggerEvent, effect: Effect, rest?: Partial<TriggeredAbility>): Ability {
  return { kind: "triggered", text: "", events: [event], body: { targets: [], effect }, ...rest };
}

function entering(id: string, change: EntryChange): Ability {
  return { kind: "replacement", text: id, condition: paid(id), replacement: { kind: "enters", subject: SELF, change } };
}

/** If that cost was paid, this is done to the permanent at the next end step. */
function atNextEnd(id: string, text: string, effect: Effect): Ability {
  const trigger: Trigger = { events: [{ kind: "step", step: "end" }] };
  return entering(id, { kind: "perform", effect: { kind: "delayed", trigger, body: { targets: [], effect }, text } });
}

function whilePaid(id: string, abilities: readonly Ability[]): Ability {
  return {
    kind: "static",
    text: id,
    affects: ITSELF,
    condition: paid(id),
    modifications: [{ kind: "addAbilities", abilities }],
  };
}

function happenedThisTurn(event: EventPattern): Terms {
  return { condition: compare({ kind: "history", events: [event] }, ">=", 1) };
}

function discarding(filter: Filter): Cost {
  return {
    kind: "action",
    action: { kind: "discard", what: { kind: "choice", by: YOU, from: cardsIn("hand", YOU, filter), count: 1 } },
  };
}

function timeCounters(): Condition {
  return matches(ITSELF, { kind: "hasCounter", counter: "time" });
}

const TICK: Effect = { kind: "removeCounters", from: { kind: "self" }, counter: "time", amount: 1 };

/** CR 702.35a. */
function madness(costs: readonly Cost[]): Expansion {
  const card = bound("subject");
  const uncast: Reference = { kind: "among", of: card, filter: { kind: "inZone", zone: "exile" } };
  const effect = sequence(
    { kind: "cast", who: YOU, what: card, count: 1, using: "madness" },
    { kind: "move", what: uncast, to: { zone: "graveyard" } },
  );
  const then: Effect = { kind: "reflexive", text: "Madness", body: { targets: [], effect } };
  const event = { kind: "zoneChange", subject: SELF, from: "hand", to: "graveyard" } as const;
  const replacement: Replacement = { kind: "redirect", event, cause: "discard", to: "exile", then };
  return alternative(
    "madness",
    costs,
    { timing: "byEffect" },
    { kind: "replacement", text: "", zone: "anywhere", replacement },
  );
}

/** CR 702.62a. */
function suspend(counters: number, costs: readonly Cost[]): Expansion {
  const spell = bound("spell");
  const stays: Duration = { kind: "while", condition: matches(spell, { kind: "controlledBy", who: YOU }) };
  const creature: Reference = { kind: "among", of: spell, filter: CREATURE };
  const release = sequence(
    { kind: "cast", who: YOU, what: ITSELF, count: 1, free: true, bind: "spell" },
    {
      kind: "continuous",
      affects: creature,
      modifications: [{ kind: "addAbilities", abilities: [HASTE] }],
      duration: stays,
    },
  );
  return [
    "suspend",
    [
      setAside({ verb: "Suspend", costs, timing: "castable", timeCounters: counters }),
      triggered({ kind: "step", step: "upkeep", player: is(YOU) }, TICK, { zone: "exile", condition: timeCounters() }),
      triggered({ kind: "countersRemoved", subject: SELF, counter: "time", last: true }, release, { zone: "exile" }),
    ],
  ];
}

/** CR 702.176a. */
function impending(amount: number, costs: readonly Cost[]): Expansion {
  const condition: Condition = { kind: "and", of: [paid("impending"), timeCounters()] };
  return alternative(
    "impending",
    costs,
    {},
    entering("impending", { kind: "counters", counter: "time", amount }),
    {
      kind: "static",
      text: "",
      affects: ITSELF,
      condition,
      modifications: [{ kind: "removeTypes", types: ["Creature"] }],
    },
    triggered({ kind: "step", step: "end", player: is(YOU) }, TICK, { condition }),
  );
}

/** CR 702.185a. */
function warp(costs: readonly Cost[]): Expansion {
  const leave = sequence(
    { kind: "move", what: ITSELF, to: { zone: "exile" }, bind: "card" },
    { kind: "designate", what: bound("card"), name: "warped" },
  );
  const [, again] = alternative("from exile", [], { from: "exile", designation: "warped", withManaCost: true });
  return alternative("warp", costs, { from: "hand" }, atNextEnd("warp", "Exile it.", leave), ...again);
}

function combatDamageBy(source: Filter): Terms {
  return happenedThisTurn({
    kind: "damage",
    combat: true,
    subject: and(source, { kind: "controlledBy", who: YOU }),
    other: PLAYER,
  });
}

type Builder = (costs: readonly Cost[], scope: Scope) => Expansion;

function builders(): Record<string, Builder> {
  const sacrifice: Effect = { kind: "sacrifice", what: ITSELF };
  return {
    flashback: (costs) => alternative("flashback", costs, { ...FROM_GRAVEYARD, thenExile: true }),
    escape: (costs) => alternative("escape", costs, FROM_GRAVEYARD),
    disturb: (costs) => alternative("disturb", costs, { ...FROM_GRAVEYARD, form: "transformed" }),
    mayhem: (costs) => alternative("mayhem", costs, { ...FROM_GRAVEYARD, ifDiscarded: true }),
    harmonize(costs) {
      const what: Choice = { kind: "choice", by: YOU, from: yours(CREATURE), count: 1, upTo: true };
      return alternative(
        "harmonize",
        [...costs, { kind: "action", action: { kind: "tap", what }, discount: "power" }],
        { ...FROM_GRAVEYARD, thenExile: true },
      );
    },
    emerge: (costs) => alternative("emerge", [...costs, { ...sacrificing(CREATURE), discount: "manaValue" }]),
    bestow: (costs) => alternative("bestow", costs, { form: "bestowed" }),
    "more than meets the eye": (costs) => alternative("more than meets the eye", costs, { form: "transformed" }),
    evoke: (costs) =>
      alternative(
        "evoke",
        costs,
        {},
        triggered({ kind: "zoneChange", subject: SELF, to: "battlefield" }, sacrifice, { condition: paid("evoke") }),
      ),
    dash: (costs) =>
      alternative(
        "dash",
        costs,
        {},
        whilePaid("dash", [HASTE]),
        atNextEnd("dash", "Return it to its owner's hand.", { kind: "move", what: ITSELF, to: { zone: "hand" } }),
      ),
    blitz(costs, scope) {
      const draws = abilitiesFromRules(
        "When this permanent is put into a graveyard from the battlefield, draw a card.",
        scope,
      );
      return alternative(
        "blitz",
        costs,
        {},
        whilePaid("blitz", [HASTE, ...draws]),
        atNextEnd("blitz", "Sacrifice it.", { ...sacrifice, by: YOU }),
      );
    },
    spectacle: (costs) =>
      alternative("spectacle", costs, happenedThisTurn({ kind: "life", change: "lose", player: OPPONENT })),
    surge: (costs) => alternative("surge", costs, happenedThisTurn({ kind: "act", act: "cast", player: is(YOU) })),
    freerunning: (costs) =>
      alternative("freerunning", costs, combatDamageBy(and(CREATURE, or(ofSubtype("Assassin"), status("commander"))))),
    prowl: (costs) =>
      alternative("prowl", costs, combatDamageBy({ kind: "shares", trait: "creatureType", with: ITSELF })),
    "web-slinging": (costs) => alternative("web-slinging", [...costs, returning(and(CREATURE, status("tapped")))]),
    sneak(costs) {
      const condition: Condition = { kind: "duringStep", steps: ["declareBlockers"] };
      return alternative("sneak", [...costs, returning(UNBLOCKED, "returned")], {
        timing: "instant",
        condition,
        attacksLike: bound("returned"),
      });
    },
    foretell(costs) {
      const foretelling = setAside({
        verb: "Foretell",
        costs: [{ kind: "mana", mana: "{2}" }],
        timing: "yourTurn",
        designation: "foretold",
        faceDown: true,
      });
      return alternative("foretell", costs, { from: "exile", designation: "foretold" }, foretelling);
    },
    plot: (costs) => ["plot", [setAside({ verb: "Plot", costs, timing: "sorcery", designation: PLOTTED })]],
    miracle: (costs) => alternative("miracle", costs, { timing: "byEffect" }),
    madness,
    warp,
  };
}

/** Keywords that give another way to cast a card. */
export const alternativeKeyword: Phrase<Expansion> = oneOf<Expansion>(() => [
  phrase`${table(builders())} ${keywordCost}`((build, costs, scope) => build(costs, scope)),
  phrase`retrace`(() =>
    alternative("retrace", [discarding(ofType("Land"))], { ...FROM_GRAVEYARD, withManaCost: true }),
  ),
  phrase`jump-start`(() =>
    alternative("jump-start", [discarding(ANYTHING)], { ...FROM_GRAVEYARD, withManaCost: true, thenExile: true }),
  ),
  phrase`suspend ${integer} ${keywordCost}`(suspend),
  phrase`impending ${integer} ${keywordCost}`(impending),
]);
