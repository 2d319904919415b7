import { BOUND, type Effect, type Filter, type Replacement, type Trigger } from "../../abilities/index.ts";
import { all, bound, countOf, ifThen, is, sequence, YOU } from "../grammar/build.ts";
import {
  deferred,
  oneOf,
  oneOrSeries,
  optional,
  phrase,
  startingWith,
  withText,
  type Phrase,
} from "../grammar/phrase.ts";
import { asNamed, that } from "../grammar/pronouns.ts";
import { freshName, mention, reject, type Meaning, type Scope } from "../grammar/scope.ts";
import { usesOf } from "../grammar/tree.ts";
import { condition } from "../nouns/conditions.ts";
import { filterOf, singular } from "../nouns/descriptions.ts";
import { command, sentences, separately } from "../sentences/sentences.ts";
import { triggerEvent } from "../triggers/events.ts";
import { subject } from "../triggers/participants.ts";
import { counters } from "./permanents.ts";

/** A delayed trigger (CR 603.7), whose event takes over the bindings of the one that triggered this ability. */
export function delayedTrigger(
  event: Meaning<Trigger>,
  meaning: Meaning<Effect>,
  lasts: Pick<Delayed, "thisTurn" | "untilYourTurn" | "repeats">,
  scope: Scope,
): Effect {
  const kept = scope.mentions.map((each) =>
    [BOUND.subject, BOUND.other, BOUND.player].some((name) => usesOf(each.selection, name) > 0)
      ? { ...each, unreachable: true }
      : each,
  );
  Object.assign(scope, { mentions: kept, eventAmount: undefined });
  const trigger = event(scope);
  if (trigger.events.some(({ kind }) => kind === "tappedForMana")) reject("a delayed mana ability");
  const hasEntered = scope.outcomes.some(({ effect }) => effect.kind === "move" && effect.to.zone === "battlefield");
  // CR 603.7a: it would wait for something that has already happened.
  if (hasEntered && trigger.events.some((one) => one.kind === "zoneChange" && one.to === "battlefield"))
    reject("a delayed trigger for an earlier event");
  const body = separately(scope, meaning);
  scope.mentions = scope.mentions.map((each) => ({ ...each, unreachable: true }));
  return { kind: "delayed", trigger, body, text: scope.text, ...lasts };
}

type Delayed = Extract<Effect, { kind: "delayed" }>;

const nextSpell: Phrase<Trigger> = oneOf(() => {
  const cast = (spell: Filter): Trigger => ({
    events: [{ kind: "act", act: "cast", player: is(YOU), subject: spell }],
  });
  return [
    phrase`you next cast ${subject}`(({ filter }) => cast(filter)),
    phrase`you cast your next ${singular}`((noun, scope) => {
      mention(scope, { selection: bound(BOUND.subject), origin: "event", plural: false, nouns: noun.nouns });
      return cast(filterOf(noun));
    }),
  ];
});

export const laterAction: Phrase<Effect> = oneOf<Effect>(() => {
  return [
    phrase`when ${deferred(nextSpell)} this turn , ${deferred(command)}`((event, meaning, scope) =>
      delayedTrigger(event, meaning, { thisTurn: true }, scope),
    ),
    phrase`until your next turn , whenever ${deferred(triggerEvent)} , ${deferred(command)}`((event, meaning, scope) =>
      delayedTrigger(event, meaning, { untilYourTurn: true, repeats: true }, scope),
    ),
    phrase`when ${deferred(startingWith((first) => first === "that", triggerEvent))} , ${deferred(command)}`(
      (event, meaning, scope) => delayedTrigger(event, meaning, {}, scope),
    ),
  ];
});

/** "When you discard a card this way" triggers once for each such card (CR 603.12a). */
export const reflexiveOnResult: Phrase<Effect> = oneOf(() => [
  phrase`when ${withText(condition)} , ${withText(deferred(sentences))}`(
    ({ value: test, text: premise }, { value, text }, scope) => {
      if (!/(this way|the flip)$/.test(premise)) reject("a state trigger inside an ability");
      if (/\bWhen you (win|lose) the flip/.test(text)) reject("a trigger inside the other outcome");
      const counted =
        test.kind === "compare" && typeof test.amount === "object" && test.amount.kind === "count"
          ? test.amount.of
          : undefined;
      if (!counted || /\bor more\b/.test(premise)) {
        if (counted) {
          scope.eventAmount = countOf(counted);
          mention(scope, {
            selection: counted,
            origin: "event",
            plural: true,
            nouns: premise.toLowerCase().split(" "),
          });
        }
        return ifThen(test, { kind: "reflexive", body: separately(scope, value), text });
      }
      const one = bound(freshName(scope, "each"));
      mention(scope, { selection: one, origin: "event", plural: false, nouns: premise.toLowerCase().split(" ") });
      return {
        kind: "forEach",
        of: counted,
        as: one.name,
        effect: { kind: "reflexive", body: separately(scope, value), text },
      };
    },
  ),
]);

/** "That creature enters with ...", said of a spell. */
export const entryOfSpell: Phrase<Effect> = oneOf(() => [
  phrase`enters with ${oneOrSeries(counters, "and")} on it`((kinds, scope) => {
    const isSpell = scope.mentions.some((each) => each.selection === scope.subject && each.nouns.includes("spell"));
    if (!isSpell) reject("counters for something that has already entered");
    const subject: Filter = { kind: "resolvedFrom", spell: scope.subject };
    return sequence(
      ...kinds.flatMap(({ counter, amount }): Effect[] => {
        const fixed = bound(freshName(scope, "count"));
        const replacement: Replacement = {
          kind: "enters",
          subject,
          change: { kind: "counters", counter, amount: fixed },
        };
        return [
          { kind: "calculate", amount, bind: fixed.name },
          { kind: "replace", replacement, duration: { kind: "endOfTurn" } },
        ];
      }),
    );
  }),
]);

/** "Exile that spell instead of putting it into your graveyard as it resolves", and what is then done with the card. */
export const resolutionExile: Phrase<Effect> = oneOf(() => [
  phrase`exile (it|that card|that spell) ${optional(phrase`with ${counters} on it`((kind) => kind))} instead of putting it into (your|its owner's|a) graveyard as it resolves ${optional(phrase`. if you do , ${deferred(command)}`((meaning) => meaning))}`(
    (marked, afterwards, scope) => {
      const spell = asNamed(that(scope, "spell", false));
      const card = bound(freshName(scope, "card"));
      mention(scope, { selection: card, origin: "result", plural: false, nouns: ["card"] });
      const then = sequence(
        { kind: "select", what: all("exile", { kind: "resolvedFrom", spell }), bind: card.name },
        ...(marked ? [{ kind: "addCounters", on: card, ...marked } as const] : []),
        ...(afterwards ? [afterwards(scope)] : []),
      );
      const event = { kind: "zoneChange", subject: is(spell), from: "stack", to: "graveyard" } as const;
      return {
        kind: "replace",
        replacement: { kind: "redirect", event, cause: "resolve", to: "exile", then },
        duration: { kind: "endOfTurn" },
      };
    },
  ),
]);
