import {
  BOUND,
  SADDLED,
  type Ability,
  type Body,
  type Condition,
  type Effect,
  type Filter,
  type PlayerAct,
  type Trigger,
  type TriggeredAbility,
  type TriggerEvent,
  type Zone,
} from "../../abilities/index.ts";
import { announce, designated } from "../effects/rules-text.ts";
import { compare, happened, ifThen, is, ITSELF, matches, sequence, stepsOf, YOU } from "../grammar/build.ts";
import { flag, list, oneOf, optional, phrase, table, withText, word, type Phrase } from "../grammar/phrase.ts";
import { reject, type Scope } from "../grammar/scope.ts";
import { countNodes, usesOf } from "../grammar/tree.ts";
import { condition } from "../nouns/conditions.ts";
import { timing } from "../nouns/durations.ts";
import { body } from "../sentences/sentences.ts";
import { triggerEvent } from "./events.ts";
import { stepEvent } from "./steps.ts";

const trigger: Phrase<Trigger> = oneOf<Trigger>(() => [
  stepEvent,
  phrase`when|whenever ${triggerEvent} ${optional(oneOf(() => [timing, table({ "while saddled": matches(ITSELF, designated(SADDLED)) }), phrase`while ${condition}`((test) => test)]))}`(
    (event, when) => ({
      ...event,
      when: event.when && when ? { kind: "and", of: [event.when, when] } : (when ?? event.when),
    }),
  ),
  // CR 603.8.
  phrase`when|whenever ${withText(condition)}`(({ value: test, text }) =>
    /\b(controls?|has|have|is|are)\b/.test(text) &&
    countNodes(test, ({ kind }) => kind === "history" || kind === "castFrom") === 0
      ? { events: [{ kind: "state", condition: test }] }
      : reject("a state trigger on something that happens"),
  ),
]);

const NUMERALS = ["I", "II", "III", "IV", "V", "VI"];
const chapter = word((_, printed) => NUMERALS.indexOf(printed) + 1 || undefined);

const ZONE_AFTER: Partial<Record<PlayerAct, Zone>> = {
  cast: "stack",
  cycle: "graveyard",
  discard: "graveyard",
  mill: "graveyard",
};

function isSelf(filter: Filter | undefined): boolean {
  if (filter?.kind === "and") return filter.of.some(isSelf);
  return filter?.kind === "is" && filter.who.kind === "self";
}

/** An ability works where the event leaves its card, or else where its effect says that the card is (CR 113.6k, 113.6m). */
function zoneFor(event: TriggerEvent, stated: Zone | undefined): Zone | undefined {
  if (event.kind === "act" && isSelf(event.subject)) return ZONE_AFTER[event.act];
  // Only a permanent has a host, even if the effect finds the card in the graveyard afterwards (CR 400.7f).
  if (countNodes(event, ({ kind }) => kind === "host") > 0) return undefined;
  if (event.kind !== "zoneChange" || !isSelf(event.subject)) return stated;
  if (event.from === "battlefield" || event.to === "battlefield") return undefined;
  return event.from === "graveyard" ? event.from : event.to;
}

/** The zone that a condition such as "while it's exiled" requires the card to be in. */
function zoneRequiredBy(test: Condition | undefined): Zone | undefined {
  if (test?.kind === "and") return test.of.map(zoneRequiredBy).find((zone) => zone !== undefined);
  const counted =
    test?.kind === "compare" && test.is === ">=" && typeof test.amount === "object" ? test.amount : undefined;
  if (counted?.kind !== "count" || counted.of.kind !== "all" || !isSelf(counted.of.query.filter)) return undefined;
  const [zone, ...others] = counted.of.query.in;
  return zone !== "battlefield" && others.length === 0 && zone !== "players" ? zone : undefined;
}

/** "Put a counter on that creature", after a creature has died, must mean some other creature. */
function actsOnTheDead({ events }: Trigger, does: Body): boolean {
  const [first] = "effect" in does ? stepsOf(does.effect) : [];
  const object = first?.kind === "addCounters" ? first.on : first?.kind === "continuous" ? first.affects : undefined;
  const left = events.every((event) => event.kind === "zoneChange" && event.from === "battlefield");
  return left && object?.kind === "bound" && object.name === BOUND.subject;
}

/** One ability for each zone that the events need. */
function abilitiesOf(
  event: Trigger,
  rest: Pick<TriggeredAbility, "condition" | "body" | "oncePerTurn">,
  scope: Scope,
): Ability[] {
  const stated = scope.selfZone ?? zoneRequiredBy(event.when) ?? zoneRequiredBy(rest.condition);
  const zones = [...new Set(event.events.map((each) => zoneFor(each, stated)))];
  if (zones.length > 1 && event.when) reject('a "while" that may be about only the last event');
  if (actsOnTheDead(event, rest.body)) reject("a change to a permanent that has left");
  return zones.map((zone) => {
    if (zone === "hand" || zone === "library") reject("a trigger in a hidden zone");
    const events = event.events.filter((each) => zoneFor(each, stated) === zone);
    const { body: does } = rest;
    // CR 605.1b.
    const mana =
      events.some(({ kind }) => kind === "tappedForMana") &&
      "targets" in does &&
      does.targets.length === 0 &&
      countNodes(does, ({ kind }) => kind === "addMana") > 0;
    if (mana && (events.length > 1 || rest.oncePerTurn)) reject("a mana ability with other triggers");
    return { kind: "triggered", text: scope.text, ...event, events, ...rest, zone, mana: mana || undefined };
  });
}

const NOT_YET = compare(
  {
    kind: "history",
    events: [{ kind: "did", deed: "uses a once-a-turn ability", subject: is(ITSELF), player: is(YOU) }],
  },
  "=",
  0,
);

/** CR 603.2h: the limit is on taking the optional action. */
function onceEachTurn(does: Body): Body {
  const isOffer = (step: Effect): boolean => step.kind === "may" || step.kind === "mayPay" || step.kind === "cast";
  if (!("effect" in does) || stepsOf(does.effect).filter(isOffer).length !== 1) reject('an unclear "do this"');
  const steps = stepsOf(does.effect).map((step) => {
    if (!isOffer(step)) return step;
    const bind = step.bind ?? "offered";
    return ifThen(
      NOT_YET,
      sequence({ ...step, bind }, ifThen(happened(bind), announce("uses a once-a-turn ability", YOU, ITSELF))),
    );
  });
  return { ...does, effect: sequence(...steps) };
}

export const triggeredLine: Phrase<Ability[]> = oneOf<Ability[]>(() => [
  phrase`${list(trigger, "and|or")} , ${optional(phrase`if ${condition} ,`((test) => test))} ${body} ${flag(". this ability triggers only once each turn")} ${flag(". do this only once each turn")}`(
    (stated, test, instructions, once, doneOnce, scope) => {
      const does = doneOnce ? onceEachTurn(instructions) : instructions;
      const triggers = stated.map((each): Trigger =>
        doneOnce ? { ...each, when: each.when ? { kind: "and", of: [each.when, NOT_YET] } : NOT_YET } : each,
      );
      if (!test && /^[^,]*, if (?!it isn't a mana)/.test(scope.text)) reject('an unread intervening "if"');
      const aboutEvent = [BOUND.subject, BOUND.other, BOUND.player, BOUND.amount].some(
        (name) => usesOf([test, does], name) > 0,
      );
      if (triggers.length > 1 && aboutEvent) reject("a pronoun after several triggers");
      return triggers.flatMap((event) =>
        abilitiesOf(event, { condition: test, body: does, oncePerTurn: once || undefined }, scope),
      );
    },
  ),
  phrase`${list(chapter, ",")} — ${body}`((chapters, does, scope) => [
    { kind: "triggered", text: scope.text, events: [{ kind: "chapter", chapters }], body: does },
  ]),
]);
