import type {
  Ability,
  Amount,
  Condition,
  Duration,
  Effect,
  PatternOf,
  Replacement,
  Selection,
} from "../../abilities/index.ts";
import { counters } from "../effects/permanents.ts";
import { bound, is, sequence, times, YOU } from "../grammar/build.ts";
import { oneOf, optional, phrase, table, type Phrase } from "../grammar/phrase.ts";
import { reject, type Scope } from "../grammar/scope.ts";
import { countNodes, rewrite } from "../grammar/tree.ts";
import { condition } from "../nouns/conditions.ts";
import { counterKind, number } from "../nouns/numbers.ts";
import { bareNoun, recipients, self } from "../nouns/objects.ts";
import { command, type Sentence } from "../sentences/sentences.ts";
import { whileTrue } from "./statics.ts";
import {
  describedDamage,
  impendingCounters,
  impendingDamage,
  impendingDraw,
  impendingLife,
  impendingMove,
  impendingTokens,
  type Impending,
} from "./would.ts";

/** Replacement effects that one sentence makes, before it is known whether they are static or created. */
interface Replacing {
  readonly replacements: readonly Replacement[];
  readonly duration?: Duration;
  readonly choice?: Effect;
}

const AMOUNT: Amount = { kind: "bound", name: "amount" };
const NOTHING: Effect = { kind: "sequence", effects: [] };

function replacing({ duration, choice }: Impending, replacement: Replacement): Replacing {
  return { replacements: [replacement], duration, choice };
}

/** "Twice that much damage", "that many plus one +1/+1 counters", "that much life plus 1". */
function changed(unit: Phrase<unknown>): Phrase<Amount> {
  const sign = table({ plus: 1, minus: -1 });
  const offset = (by: number, amount: Amount): Amount => ({ kind: "sum", of: [AMOUNT, times(by, amount)] });
  return oneOf<Amount>(() => [
    phrase`${table({ "twice|double": 2, "(triple|three times)": 3 })} that [much|many] ${unit}`((factor) =>
      times(factor, AMOUNT),
    ),
    phrase`that much|many ${unit} ${sign} ${number}`((_, by, amount) => offset(by, amount)),
    phrase`that much|many ${sign} ${number} ${unit}`(offset),
    phrase`half that [much|many] ${unit} , rounded ${table({ up: "up", down: "down" })} [,]`((_, round) => ({
      kind: "half",
      of: AMOUNT,
      round,
    })),
  ]);
}

/** An instruction with "instead" before or after it. */
const otherwise: Phrase<Effect> = oneOf(() => [
  phrase`instead ${command}`((effect) => effect),
  phrase`${command} instead`((effect) => effect),
]);

const afterwards: Phrase<Effect | undefined> = oneOf(() => [
  optional(phrase`(and|, and|, then) ${command}`((effect) => effect)),
]);

type Outcome<Kind extends Replacement["kind"]> = Kind extends unknown
  ? Omit<Extract<Replacement, { kind: Kind }>, "event">
  : never;

const damageOutcome = oneOf<Outcome<"prevent" | "deflect" | "changeAmount" | "instead">>(() => {
  const dealer = table({ "(it|he|she|that source|that creature|that spell)": true });
  const sameRecipient = table({
    "[to that permanent or player|to that player|to that creature|to that player or permanent|to that creature or player|to that permanent|to it|to you]": true,
  });
  const more = changed(table({ damage: true }));
  return [
    phrase`prevent that damage ${afterwards}`((then) => ({ kind: "prevent", then })),
    phrase`prevent ${number} of that damage`((amount) => ({ kind: "prevent", amount })),
    phrase`prevent all but ${number} of that damage`((kept) => ({
      kind: "prevent",
      amount: { kind: "sum", of: [AMOUNT, times(-1, kept)] },
    })),
    phrase`${dealer} deals ${more} ${sameRecipient} instead`((_, to) => ({ kind: "changeAmount", to })),
    phrase`instead ${dealer} deals ${more} ${sameRecipient}`((_, to) => ({ kind: "changeAmount", to })),
    phrase`(that damage is dealt|it deals that damage|that source deals that damage|that creature deals that damage) to ${recipients} instead`(
      (to) => deflection(to),
    ),
    phrase`${otherwise}`((effect) =>
      countNodes(effect, ({ kind }) => kind === "damage") > 0
        ? reject("damage in place of damage")
        : { kind: "instead", effect },
    ),
  ];
});

function deflection(to: Selection): Outcome<"deflect"> {
  return to.kind === "choice" || to.kind === "all" || to.kind === "union"
    ? reject("damage that is sent to several")
    : { kind: "deflect", to };
}

const moveOutcome = oneOf<Outcome<"redirect">>(() => {
  const thing = oneOf<unknown>(() => [table({ "(it|him|her|that card|that creature|that permanent)": true }), self]);
  const owners = table({ "(its|his|her) owner's": true });
  const place = oneOf<Outcome<"redirect">>(() => [
    phrase`exile ${thing}`(() => ({ kind: "redirect", to: "exile" })),
    phrase`return|put ${thing} to|into ${owners} hand`(() => ({ kind: "redirect", to: "hand" })),
    phrase`put ${thing} on ${table({ top: "top", "the bottom": "bottom" })} of ${owners} library`((_, position) => ({
      kind: "redirect",
      to: "library",
      position,
    })),
    phrase`shuffle ${thing} into ${owners} library`(() => ({ kind: "redirect", to: "library", position: "shuffled" })),
    phrase`reveal ${self} and shuffle it into its owner's library`(() => ({
      kind: "redirect",
      to: "library",
      position: "shuffled",
      then: { kind: "reveal", what: bound("subject") },
    })),
  ]);
  const withCounters = phrase`exile ${thing} with ${counters} on it`((_, put): Outcome<"redirect"> => ({
    kind: "redirect",
    to: "exile",
    then: { kind: "addCounters", on: bound("subject"), ...put },
  }));
  const where = oneOf(() => [place, withCounters]);
  const extended = (moved: Outcome<"redirect">, more: Effect | undefined): Outcome<"redirect"> =>
    more ? { ...moved, then: moved.then ? sequence(moved.then, more) : more } : moved;
  return [
    phrase`${where} instead [of putting it anywhere else]`((moved) => moved),
    phrase`instead ${where} ${afterwards}`(extended),
  ];
});

/** The words from the event to the end of what happens instead. */
const substitution: Phrase<Replacing> = oneOf<Replacing>(() => {
  const amountIs = (impending: Impending<PatternOf<"life" | "countersPut" | "tokensCreated">>, to: Amount): Replacing =>
    replacing(impending, { kind: "changeAmount", event: impending.event, to });
  const they = table({ "(you|they|that player)": true });
  const counted = changed(
    oneOf<unknown>(() => [
      phrase`${counterKind} counters`(() => true),
      table({ "of (those|each of those kinds of) counters": true }),
    ]),
  );
  const tokens = changed(table({ "of those tokens": true }));
  const there = oneOf<unknown>(() => [
    table({ "it|him|her": true }),
    self,
    phrase`that ${bareNoun} [or player]`(() => true),
  ]);
  const life = changed(table({ life: true }));
  return [
    phrase`${impendingDamage} , ${damageOutcome}`((impending, outcome) =>
      replacing(impending, { ...outcome, event: impending.event }),
    ),
    phrase`${impendingMove} , ${moveOutcome}`((impending, outcome) =>
      replacing(impending, { ...outcome, event: impending.event }),
    ),
    phrase`${impendingLife} , ${they} ${table({ "gains?": "gain", "loses?": "lose" })} ${life} instead`(
      (impending, _, change, to) =>
        change === impending.event.change ? amountIs(impending, to) : reject("a gain in place of a loss"),
    ),
    phrase`${impendingLife} , ${they} gains? no life instead`((impending) => amountIs(impending, 0)),
    phrase`${impendingCounters} , ${counted} are put on ${there} instead`(amountIs),
    phrase`${impendingCounters} , it puts ${counted} on ${there} instead`(amountIs),
    phrase`${impendingCounters} , you get ${counted} instead`(amountIs),
    phrase`${impendingTokens} , ${tokens} are created instead`(amountIs),
    phrase`${impendingTokens} , [it creates|create] ${tokens} instead`(amountIs),
    phrase`you would draw one or more cards , you draw ${changed(table({ cards: true }))} instead`((to) => ({
      replacements: [{ kind: "changeAmount", event: { kind: "act", act: "draw", player: is(YOU) }, to }],
    })),
    phrase`${impendingDraw} , [that player] skips? that draw instead`((impending) =>
      replacing(impending, { kind: "instead", event: impending.event, effect: NOTHING }),
    ),
    phrase`${oneOf<Impending<PatternOf<"life" | "act">>>(() => [impendingDraw, impendingLife])} , ${otherwise}`(
      (impending, effect) => {
        const isOffer = effect.kind === "may" && effect.who.kind === "you";
        if (!isOffer && countNodes(effect, ({ kind }) => kind === "may" || kind === "if") > 0)
          reject('a condition under "instead"');
        const { event } = impending;
        return replacing(impending, {
          kind: "instead",
          event,
          effect: isOffer ? effect.effect : effect,
          optional: isOffer || undefined,
        });
      },
    ),
  ];
});

function ofDamage(
  all: readonly Impending<PatternOf<"damage">>[],
  outcome: Outcome<"prevent" | "deflect" | "changeAmount">,
): Replacing {
  return {
    duration: all[0]?.duration,
    choice: all[0]?.choice,
    replacements: all.map(({ event }) => ({ ...outcome, event })),
  };
}

const replacingSentence: Phrase<Replacing> = oneOf<Replacing>(() => [
  phrase`if ${substitution}`((made) => made),
  phrase`prevent all ${describedDamage}`((all) => ofDamage(all, { kind: "prevent" })),
  phrase`double all ${describedDamage}`((all) => ofDamage(all, { kind: "changeAmount", to: times(2, AMOUNT) })),
  phrase`all ${describedDamage} is dealt to ${recipients} instead`((all, to) => ofDamage(all, deflection(to))),
]);

/** "Prevent that damage. Remove a counter": the second sentence is part of the prevention effect (CR 615.5). */
function withSequel(made: Replacing, sequel: Effect): Replacing {
  const [only, ...others] = made.replacements;
  if (only?.kind !== "prevent" || only.then || others.length > 0) reject("a second sentence of a replacement");
  return { ...made, replacements: [{ ...only, then: sequel }] };
}

function standing({ replacements, duration, choice }: Replacing, test: Condition | undefined, scope: Scope): Ability[] {
  if (duration || choice) reject("a static ability with a duration");
  return replacements.map((replacement) => {
    const event = replacement.kind === "redirect" ? replacement.event : undefined;
    const ofItself =
      event &&
      !event.from &&
      countNodes(event.subject, ({ kind }) => kind === "self") > 0 &&
      countNodes(event.subject, ({ kind }) => kind === "not") === 0;
    return {
      kind: "replacement",
      text: scope.text,
      replacement,
      condition: test,
      zone: ofItself ? "anywhere" : scope.selfZone,
    };
  });
}

export const insteadLine: Phrase<Ability[]> = oneOf<Ability[]>(() => {
  const made = oneOf(() => [replacingSentence, phrase`if ${substitution} . ${command}`(withSequel)]);
  return [
    phrase`${made} ${optional(whileTrue)}`(standing),
    phrase`${whileTrue} , ${made}`((test, effect, scope) => standing(effect, test, scope)),
    phrase`if ${impendingDraw} while ${condition} , ${otherwise}`((impending, test, effect, scope) =>
      standing(replacing(impending, { kind: "instead", event: impending.event, effect }), test, scope),
    ),
  ];
});

function created({ replacements, duration, choice }: Replacing, scope: Scope, next?: Replacement["next"]): Effect {
  // What waits for one permanent to leave needs no end, since that permanent then no longer exists.
  const endsItself = replacements.every(
    (one) => one.kind === "redirect" && one.event.subject.kind === "is" && !one.event.to,
  );
  const lasts =
    duration ?? scope.duration ?? (endsItself ? { kind: "forever" } : reject("a replacement with no duration"));
  // The event's parties are known only while the effect applies.
  scope.mentions = scope.mentions.map((each) => (each.origin === "event" ? { ...each, unreachable: true } : each));
  scope.eventAmount = undefined;
  const effects = replacements.map((one): Effect => ({
    kind: "replace",
    replacement: { ...one, next },
    duration: lasts,
  }));
  return sequence(...(choice ? [choice] : []), ...effects);
}

/** The instructions that create a replacement or prevention effect. */
export const replacingAction: Phrase<Effect> = oneOf<Effect>(() => [
  phrase`${replacingSentence}`((made, scope) => created(made, scope)),
  phrase`the next time ${substitution}`((made, scope) => created(made, scope, "time")),
  phrase`the next ${number} ${describedDamage} is dealt to ${recipients} instead`((amount, all, to, scope) =>
    created(ofDamage(all, deflection(to)), scope, amount),
  ),
  phrase`prevent the next ${number} ${describedDamage}`((amount, all, scope) =>
    all.every(({ event }) => event.subject)
      ? created(ofDamage(all, { kind: "prevent" }), scope, amount)
      : reject("a shield for each of several"),
  ),
]);

/** "You gain life equal to the damage prevented this way", which is part of the prevention effect before it. */
export const preventionRider: Phrase<Sentence> = oneOf(() => [
  phrase`you gain life equal to the damage prevented this way`((): Sentence => (earlier) => {
    const then: Effect = { kind: "gainLife", who: YOU, amount: AMOUNT };
    const last = earlier.at(-1);
    if (countNodes(last, ({ kind }) => kind === "prevent") !== 1) reject("a rider with nothing to amend");
    return [
      ...earlier.slice(0, -1),
      ...rewrite(earlier.slice(-1), (node) => (node.kind === "prevent" ? { ...node, then } : node)),
    ];
  }),
]);
