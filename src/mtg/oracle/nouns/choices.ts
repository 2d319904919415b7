import { BOUND, type Amount, type Choice, type Effect, type Reference } from "../../abilities/index.ts";
import { all, and, ANYTHING, bound, cardsIn, countOf, is, not, OPPONENT, or, YOU } from "../grammar/build.ts";
import { drawFrom, lastOutcome, stillInPool, theRest } from "../grammar/outcomes.ts";
import { deferred, flag, oneOf, optional, phrase, series, table, type Phrase } from "../grammar/phrase.ts";
import { asNamed, otherThan, that, them } from "../grammar/pronouns.ts";
import { freshName, mention, reject, within, type Mention, type Scope } from "../grammar/scope.ts";
import { substitute } from "../grammar/tree.ts";
import { quantity, rounding, statistic } from "./amounts.ts";
import { ANY_CARD, description, filterOf, narrowed, plural, queryOf, type Description } from "./descriptions.ts";
import { count, integer, number } from "./numbers.ts";
import { bareNoun } from "./objects.ts";
import { qualifier } from "./qualifiers.ts";
import { participle } from "./results.ts";
import { place, type Place } from "./zones.ts";

export type ChoiceSize = Pick<Choice, "count" | "upTo" | "limit">;

export const CHOOSER = bound(BOUND.chooser);

export const choiceSize: Phrase<ChoiceSize> = oneOf<ChoiceSize>(() => [
  phrase`${count}`((count) => ({ count })),
  phrase`up to ${number}`((count) => ({ count, upTo: true })),
  phrase`any number of`(() => ({ count: "any", upTo: true })),
]);

export interface Counted {
  readonly size: ChoiceSize;
  readonly described: Description;
}

/** "A land", "another creature", "up to two artifact cards". */
export const counted: Phrase<Counted> = oneOf<Counted>(() => {
  const agree = (size: ChoiceSize, other: boolean, described: Description, scope: Scope): Counted => {
    const single = size.count === 1;
    if (described.ofEach && size.count !== "any") reject("a pick from each of several zones");
    if (described.plural === single || (described.joined && single)) reject("a noun whose number is unclear");
    return { size, described: other ? narrowed(described, otherThan(scope, described.nouns, false)) : described };
  };
  return [
    phrase`${choiceSize} ${flag("other")} ${description}`(agree),
    phrase`any card`(() => ({ size: { count: 1 }, described: ANY_CARD })),
    phrase`another ${description}`((described, scope) => agree({ count: 1 }, true, described, scope)),
  ];
});

const manner = table({
  "[chosen] at random": "random",
  "of their choice": "theirs",
  "of your choice": "yours",
  "": "plain",
});

function choose(scope: Scope, size: ChoiceSize, pool: Reference, nouns: readonly string[], how: string): Mention {
  const from = stillInPool(scope, pool);
  const by = how === "yours" ? YOU : scope.actor;
  if (how === "theirs" && by.kind === "you") reject('an unclear "their choice"');
  const selection: Choice = { kind: "choice", by, from, ...size, random: how === "random" || undefined };
  if (from.kind === "all" && !(scope.pool && from.query.in.includes("players"))) {
    // Two choices from different groups leave it open what "the rest" are.
    const chosenBefore = scope.outcomes.some(({ effect }) => effect.kind === "select");
    if (chosenBefore) scope.pool = undefined;
    else drawFrom(scope, substitute(from, BOUND.chooser, by));
  }
  return mention(scope, { selection, origin: "choice", plural: size.count !== 1, nouns });
}

/** Adds what the verb implies. `who` is the player whose things they are. */
export function confined(described: Description, { confine }: Scope, who: Reference): Description {
  if (!confine) return described;
  return {
    ...narrowed(described, { kind: confine.to, who }),
    places: described.places.length > 0 ? described.places : [confine.zone],
  };
}

/** The objects of a verb that only applies to the actor's own things. */
export function own<T>(confine: Scope["confine"], things: Phrase<T>): Phrase<T> {
  return phrase`${deferred(things)}`((meaning, scope) => within(scope, { confine }, meaning));
}

/** Has a choice made before the instruction, for where the tree takes only a reference. */
export function settled(mentioned: Mention, scope: Scope, selection = mentioned.selection): Reference {
  if (selection.kind !== "choice" || !scope.verb || scope.verb === "prevent") return asNamed(mentioned);
  const reference = bound(freshName(scope, "chosen"));
  scope.choices = [...scope.choices, { kind: "select", what: selection, bind: reference.name }];
  scope.mentions = scope.mentions.map((each) => (each === mentioned ? { ...each, selection: reference } : each));
  scope.partners = [...scope.partners, reference];
  return reference;
}

/** Things that were named before: "them", "the milled cards". */
export const earlierGroup: Phrase<Reference> = oneOf<Reference>(() => {
  const named = oneOf<Reference>(() => [
    phrase`them`((scope) => asNamed(them(scope))),
    phrase`those ${bareNoun}`(({ noun }, scope) => asNamed(that(scope, noun, true))),
    phrase`the ${participle} cards`((group, scope) => recalled(scope, group)),
    phrase`[the] cards ${participle} this way`((group, scope) => recalled(scope, group)),
  ]);
  return [phrase`${named}`((group, scope) => drawFrom(scope, group)), phrase`the rest`(theRest)];
});

function recalled(scope: Scope, selection: Reference): Reference {
  return asNamed(mention(scope, { selection, origin: "result", plural: true, nouns: ["card"] }));
}

/** A hand that was just revealed or looked at is "it". */
export const shownHand: Phrase<Reference> = oneOf(() => [
  phrase`it`((scope) => {
    const { effect } = lastOutcome(scope, ({ kind }) => kind === "reveal" || kind === "look", "it");
    return "what" in effect && effect.what.kind === "all" && effect.what.query.in[0] === "hand"
      ? effect.what
      : reject('an unclear "it"');
  }),
]);

const source: Phrase<Reference> = oneOf<Reference>(() => [
  earlierGroup,
  phrase`[the] ${plural}`((described, scope) => drawFrom(scope, { kind: "all", query: queryOf(described) })),
]);

/** "A creature card and/or a land card": a pick for each. A card that is moved cannot be picked twice. */
function oneOfEach(kinds: readonly Counted[], of: Reference, optional: boolean, scope: Scope): Mention {
  const picks: Reference[] = [];
  const distinct = !/^chooses?$/.test(scope.verb ?? "");
  for (const { size, described } of kinds) {
    const filter = and(filterOf(described), ...(distinct ? picks.map((pick) => not(is(pick))) : []));
    picks.push(
      settled(
        choose(
          scope,
          optional ? { ...size, upTo: true } : size,
          { kind: "among", of, filter },
          described.nouns,
          "plain",
        ),
        scope,
      ),
    );
  }
  return mention(scope, {
    selection: { kind: "union", of: picks },
    origin: "group",
    plural: true,
    nouns: kinds.flatMap(({ described }) => described.nouns),
  });
}

export const choice: Phrase<Mention> = oneOf<Mention>(() => [
  phrase`${series(counted, "and/or")} from among ${earlierGroup}`((kinds, of, scope) => {
    // One card may fit several of the descriptions, but is taken for only one.
    const picks: Reference[] = [];
    for (const { size, described } of kinds) {
      const from: Reference = { kind: "among", of, filter: and(filterOf(described), not(or(...picks.map(is)))) };
      const selection: Choice = { kind: "choice", by: scope.actor, from, count: size.count, upTo: true };
      picks.push(settled({ selection, origin: "choice", plural: false, nouns: [] }, scope));
    }
    return mention(scope, { selection: { kind: "union", of: picks }, origin: "group", plural: true, nouns: ["card"] });
  }),
  phrase`${counted} of an opponent's choice`(({ size, described }, scope) => {
    const query = queryOf(confined(described, scope, scope.actor));
    const opponents: Choice = { kind: "choice", by: scope.actor, from: all("players", OPPONENT), count: 1 };
    const actor = settled({ selection: opponents, origin: "choice", plural: false, nouns: [] }, scope);
    return within(scope, { actor }, () => choose(scope, size, { kind: "all", query }, described.nouns, "plain"));
  }),
  phrase`${counted} ${manner}`(({ size, described }, how, scope) => {
    const query = queryOf(confined(described, scope, how === "yours" ? scope.actor : CHOOSER));
    return choose(scope, size, { kind: "all", query }, described.nouns, how);
  }),
  phrase`${counted} from ${oneOf(() => [shownHand, phrase`among ${earlierGroup}`((group) => group)])} ${optional(qualifier)}`(
    ({ size, described }, of, more, scope) =>
      choose(
        scope,
        size,
        { kind: "among", of, filter: and(filterOf(described), more?.filter ?? ANYTHING) },
        described.nouns,
        "plain",
      ),
  ),
  phrase`${counted} with total ${statistic} ${number} or less ${optional(oneOf<Place | { readonly of: Reference }>(() => [phrase`from ${place}`((from) => from), phrase`from among ${earlierGroup}`((of) => ({ of }))]))}`(
    ({ size, described }, summed, atMost, from, scope) => {
      const pool: Reference = !from
        ? { kind: "all", query: queryOf(confined(described, scope, CHOOSER)) }
        : "of" in from
          ? { kind: "among", of: from.of, filter: described.filter }
          : all(from.zone, described.filter, from.owner ? { kind: "ownedBy", who: from.owner } : ANYTHING);
      if (!size.upTo) reject("a total for an exact number of things");
      return choose(
        scope,
        { ...size, limit: { kind: "total", statistic: summed, atMost } },
        pool,
        described.nouns,
        "plain",
      );
    },
  ),
  phrase`${counted} ${participle} this way`(({ size, described }, of, scope) =>
    choose(
      scope,
      size,
      { kind: "among", of: drawFrom(scope, of), filter: filterOf(described) },
      described.nouns,
      "plain",
    ),
  ),
  phrase`${series(counted, "and")} from among ${source}`((kinds, of, scope) => oneOfEach(kinds, of, false, scope)),
  phrase`${series(counted, "and/or")} from among ${source}`((kinds, of, scope) => oneOfEach(kinds, of, true, scope)),
  phrase`${counted} from ${shownHand} or ${counted}`((first, of, second, scope) => {
    if (first.size.count !== 1 || second.size.count !== 1) reject("two numbers of cards in one choice");
    const sources: Reference[] = [
      { kind: "among", of, filter: first.described.filter },
      { kind: "all", query: queryOf(second.described) },
    ];
    return choose(scope, first.size, { kind: "union", of: sources }, ["card"], "plain");
  }),
  phrase`${counted} of their choice ${qualifier}`(({ size, described }, { filter }, scope) => {
    const query = queryOf(confined(narrowed(described, filter), scope, CHOOSER));
    return choose(scope, size, { kind: "all", query }, described.nouns, "theirs");
  }),
  phrase`${counted} [chosen] at random from|in ${place}`(({ size, described }, { zone, owner }, scope) =>
    choose(
      scope,
      size,
      owner ? cardsIn(zone, owner, described.filter) : all(zone, described.filter),
      described.nouns,
      "random",
    ),
  ),
  phrase`half [of] the ${plural} ${manner} ${rounding}`((described, how, round, scope) => {
    const from: Reference = { kind: "all", query: queryOf(confined(described, scope, CHOOSER)) };
    return choose(scope, { count: { kind: "half", of: countOf(from), round } }, from, described.nouns, how);
  }),
  phrase`a number of ${plural} equal to ${quantity}`((described, count, scope) =>
    choose(
      scope,
      { count },
      { kind: "all", query: queryOf(confined(described, scope, CHOOSER)) },
      described.nouns,
      "plain",
    ),
  ),
  phrase`${plural} equal to ${quantity}`((described, count, scope) =>
    scope.confine
      ? choose(
          scope,
          { count },
          { kind: "all", query: queryOf(confined(described, scope, CHOOSER)) },
          described.nouns,
          "plain",
        )
      : reject("a number of things with no article"),
  ),
  phrase`one`((scope) => choose(scope, { count: 1 }, drawFrom(scope, asNamed(them(scope))), ["card"], "plain")),
  phrase`${choiceSize} of ${earlierGroup} ${manner}`((size, from, how, scope) =>
    choose(scope, size, from, scope.mentions.at(-1)?.nouns ?? ["card"], how),
  ),
]);

/** "Choose a number between 0 and 10". */
export const numberChoice: Phrase<Effect> = oneOf(() => [
  phrase`choose a number between ${integer} and ${integer}`((minimum, maximum, scope) => ({
    kind: "chooseNumber" as const,
    who: scope.actor,
    minimum,
    maximum,
  })),
]);

/** A number from 0 to `maximum` that the actor picks just before the instruction. */
export function chosenNumber(maximum: Amount, scope: Scope): Amount {
  const picked = bound(freshName(scope, "chosen"));
  scope.choices = [
    ...scope.choices,
    { kind: "chooseNumber", who: scope.actor, minimum: 0, maximum, bind: picked.name },
  ];
  return picked;
}
