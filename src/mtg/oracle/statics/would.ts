import {
  BOUND,
  type Duration,
  type Effect,
  type EventPattern,
  type Filter,
  type PatternOf,
  type Reference,
  type Selection,
  type Zone,
} from "../../abilities/index.ts";
import { damageSort } from "../effects/damage.ts";
import { all, and, ANYTHING, bound, is, ITSELF, not, OPPONENT, or, status, YOU } from "../grammar/build.ts";
import { affectedBy } from "../grammar/outcomes.ts";
import { flag, list, oneOf, optional, phrase, series, table, type Phrase } from "../grammar/phrase.ts";
import { freshName, mention, reject, type Scope } from "../grammar/scope.ts";
import { filterOf, plural, singular, type Description } from "../nouns/descriptions.ts";
import { duration } from "../nouns/durations.ts";
import { counterKind } from "../nouns/numbers.ts";
import { objectReference, recipients } from "../nouns/objects.ts";
import { mentionDescribed } from "../nouns/targets.ts";
import { other, player, subject } from "../triggers/participants.ts";

/** An event that has not happened yet: the "If ... would ..." of a replacement effect. */
export interface Impending<Event extends EventPattern = EventPattern> {
  readonly event: Event;
  /** "This turn", wherever it stood among the words. */
  readonly duration?: Duration;
  /** The choice of a source, which is made as the effect is created. */
  readonly choice?: Effect;
}

export interface Party {
  readonly filter: Filter;
  readonly choice?: Effect;
}

/** The whole test of a description, with its place. */
export function placed(described: Description): Filter {
  const [zone, ...others] = described.places;
  const inPlace: Filter = zone && zone !== "players" && others.length === 0 ? { kind: "inZone", zone } : ANYTHING;
  return and(inPlace, filterOf(described));
}

function party(binding: "subject" | "other"): Phrase<Party> {
  const one = oneOf<Party>(() => [
    phrase`${table({ "a|an": false, another: true })} ${singular}`((others, noun, scope) => {
      mentionDescribed(scope, noun, { selection: bound(binding), origin: "event", plural: false });
      return { filter: and(placed(noun), others ? not(is(ITSELF)) : ANYTHING) };
    }),
    phrase`${binding === "subject" ? subject : other}`(({ filter, zone }) =>
      zone && zone !== "players" ? reject("several things in one replaced event") : { filter },
    ),
    phrase`${objectReference}`((who) =>
      who.kind === "all" ? reject("several things in one replaced event") : { filter: is(who) },
    ),
  ]);
  return oneOf<Party>(() => [
    one,
    phrase`${series(one, "or|and/or")}`((parts, scope) => {
      const nouns = ["permanent", "player", "creature"];
      mention(scope, { selection: bound(binding), origin: "event", plural: false, nouns });
      return { filter: or(...parts.map(({ filter }) => filter)) };
    }),
  ]);
}

export const moving: Phrase<Party> = oneOf(() => [party("subject")]);
const recipient: Phrase<Party> = oneOf<Party>(() => [
  party("other"),
  phrase`${recipients}`((who) => ({ filter: isAmong(who) })),
]);

export function isAmong(selection: Selection): Filter {
  return selection.kind === "choice" ? reject("a choice where none can be made") : is(selection);
}

/** What deals damage: "a source you control", "red sources", "a source of your choice" (CR 609.7a). */
export const damageSource: Phrase<Party> = oneOf<Party>(() => [
  phrase`a|an ${singular} of your choice`((noun, scope) => {
    const bind = freshName(scope, "source");
    const places = noun.places.length > 0 ? noun.places : (["battlefield", "stack", "command"] as const);
    const isAbility = or(status("activatedAbility"), status("triggeredAbility"));
    const from: Reference = { kind: "all", query: { in: places, filter: and(filterOf(noun), not(isAbility)) } };
    mentionDescribed(scope, noun, { selection: bound("subject"), origin: "event", plural: false });
    const choice: Effect = { kind: "select", what: { kind: "choice", by: YOU, from, count: 1 }, bind };
    return { filter: and(is(bound(bind)), noun.filter), choice };
  }),
  moving,
  phrase`${plural}`((noun) => ({ filter: placed(noun) })),
  phrase`${objectReference}`((who) => ({ filter: is(who) })),
]);

function withAmount<Event>(scope: Scope, event: Event): Event {
  scope.eventAmount = bound(BOUND.amount);
  return event;
}

export const impendingDamage: Phrase<Impending<PatternOf<"damage">>> = oneOf<Impending<PatternOf<"damage">>>(() => {
  const to = optional(phrase`to ${recipient}`((who) => who));
  const by = optional(phrase`by ${damageSource}`((who) => who));
  const damage = (
    scope: Scope,
    combat?: boolean,
    source?: Party,
    target?: Party,
    lasts?: Duration,
  ): Impending<PatternOf<"damage">> =>
    withAmount(scope, {
      event: { kind: "damage", combat, subject: source?.filter, other: target?.filter },
      duration: lasts,
      choice: source?.choice,
    });
  return [
    phrase`${damageSource} would deal ${damageSort} ${to} ${optional(duration)}`(
      (source, combat, target, lasts, scope) => damage(scope, combat, source, target, lasts),
    ),
    phrase`${damageSource} would deal ${damageSort} ${duration} to ${recipient}`(
      (source, combat, lasts, target, scope) => damage(scope, combat, source, target, lasts),
    ),
    phrase`${damageSort} would be dealt ${to} ${by} ${optional(duration)}`((combat, target, source, lasts, scope) =>
      damage(scope, combat, source, target, lasts),
    ),
  ];
});

/** What follows "all" or "the next 3": "combat damage that would be dealt to you this turn". */
export const describedDamage: Phrase<Impending<PatternOf<"damage">>[]> = oneOf<Impending<PatternOf<"damage">>[]>(() => {
  type Part = { readonly target?: Party; readonly source?: Party; readonly lasts?: Duration };
  const part = oneOf<Part>(() => [
    phrase`to ${recipient}`((target) => ({ target })),
    phrase`by ${damageSource}`((source) => ({ source })),
    phrase`${duration}`((lasts) => ({ lasts })),
  ]);
  const damage = (
    scope: Scope,
    combat: boolean | undefined,
    parts: readonly Part[] = [],
  ): Impending<PatternOf<"damage">> => {
    const { source, target, lasts }: Part = Object.assign({}, ...parts) as Part;
    if ([source, target, lasts].filter(Boolean).length < parts.length) reject("damage that is described twice");
    return withAmount(scope, {
      event: { kind: "damage", combat, subject: source?.filter, other: target?.filter },
      duration: lasts,
      choice: source?.choice,
    });
  };
  const parts = optional(list(part));
  return [
    phrase`${damageSort} that would be dealt ${parts}`((combat, all, scope) => [damage(scope, combat, all)]),
    phrase`${damageSort} [that] ${damageSource} would deal ${parts}`((combat, source, all = [], scope) => [
      damage(scope, combat, [{ source }, ...all]),
    ]),
    phrase`${damageSort} that would be dealt to and dealt by ${objectReference} ${optional(duration)}`(
      (combat, who, lasts, scope) => {
        const when = lasts ? [{ lasts }] : [];
        return [{ target: { filter: is(who) } }, { source: { filter: is(who) } }].map((one) =>
          damage(scope, combat, [one, ...when]),
        );
      },
    ),
  ];
});

export const impendingMove: Phrase<Impending<PatternOf<"zoneChange">>> = oneOf<Impending<PatternOf<"zoneChange">>>(
  () => {
    type Route = { readonly from?: Zone; readonly to?: Zone; readonly owner?: Filter };
    const graveyard = table<Filter>({
      "a graveyard": ANYTHING,
      "your graveyard": { kind: "ownedBy", who: YOU },
      "an opponent's graveyard": { kind: "ownedBy", who: all("players", OPPONENT) },
    });
    const origin = table<Zone | undefined>({
      "from anywhere": undefined,
      "from the battlefield": "battlefield",
      "": undefined,
    });
    const route = oneOf<Route>(() => [
      table<Route>({ die: { from: "battlefield", to: "graveyard" }, "leave the battlefield": { from: "battlefield" } }),
      phrase`be put into ${graveyard} ${origin}`((owner, from) => ({ from, to: "graveyard", owner })),
    ]);
    const mover = oneOf<Party>(() => [
      phrase`a card or token`((scope) => {
        mention(scope, { selection: bound("subject"), origin: "event", plural: false, nouns: ["card"] });
        return { filter: ANYTHING };
      }),
      phrase`a|an ${singular} dealt damage this way`((noun, scope) => {
        const damaged = affectedBy(scope, ({ kind }) => kind === "damage");
        mentionDescribed(scope, noun, { selection: bound("subject"), origin: "event", plural: false });
        return { filter: and(placed(noun), is(damaged)) };
      }),
      moving,
    ]);
    return [
      phrase`${mover} would ${route} ${optional(duration)}`(({ filter }, { from, to, owner = ANYTHING }, lasts) => ({
        event: { kind: "zoneChange", subject: and(filter, owner), from, to },
        duration: lasts,
      })),
    ];
  },
);

export const impendingLife: Phrase<Impending<PatternOf<"life">>> = oneOf<Impending<PatternOf<"life">>>(() => [
  phrase`${player} would ${table({ gain: "gain", lose: "lose" })} life ${optional(duration)}`(
    (who, change, lasts, scope) => withAmount(scope, { event: { kind: "life", change, player: who }, duration: lasts }),
  ),
]);

export const impendingDraw: Phrase<Impending<PatternOf<"act">>> = oneOf<Impending<PatternOf<"act">>>(() => [
  phrase`${player} would draw a card ${optional(duration)}`((who, lasts) => ({
    event: { kind: "act", act: "draw", player: who },
    duration: lasts,
  })),
]);

export const impendingCounters: Phrase<Impending<PatternOf<"countersPut">>> = oneOf<
  Impending<PatternOf<"countersPut">>
>(() => [
  phrase`one or more ${optional(counterKind)} counters would be put on ${moving}`((counter, { filter }) => ({
    event: { kind: "countersPut", subject: filter, counter },
  })),
  phrase`an effect would put one or more counters on ${moving}`(({ filter }) => ({
    event: { kind: "countersPut", subject: filter, byEffect: true },
  })),
  phrase`you would get one or more counters`(() => ({ event: { kind: "countersPut", subject: is(YOU) } })),
]);

export const impendingTokens: Phrase<Impending<PatternOf<"tokensCreated">>> = oneOf<
  Impending<PatternOf<"tokensCreated">>
>(() => [
  phrase`(an effect would create one or more tokens|one or more tokens would be created) ${flag("under your control")}`(
    (yours) => ({
      event: { kind: "tokensCreated", player: yours ? is(YOU) : undefined },
    }),
  ),
  phrase`you would create one or more tokens`(() => ({ event: { kind: "tokensCreated", player: is(YOU) } })),
]);
