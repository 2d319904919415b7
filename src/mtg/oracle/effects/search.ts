import { BOUND, type Condition, type Effect, type Reference } from "../../abilities/index.ts";
import { and, bound, compare, countOf, happened, is, not, sequence } from "../grammar/build.ts";
import { affectedBy, lastOutcome } from "../grammar/outcomes.ts";
import { flag, oneOf, phrase, series, table, type Phrase } from "../grammar/phrase.ts";
import { freshName, mention, reject } from "../grammar/scope.ts";
import { counted } from "../nouns/choices.ts";
import { quantified } from "../nouns/conditions.ts";
import { plural } from "../nouns/descriptions.ts";
import { onePlayer, playerPossessive } from "../nouns/players.ts";

type Search = Extract<Effect, { kind: "search" }>;

const otherZone = table({ graveyard: "graveyard", hand: "hand" });

const zones: Phrase<Search["also"]> = oneOf<Search["also"]>(() => {
  const zone = oneOf(() => [otherZone, table({ library: undefined })]);
  const others = (named: readonly ("graveyard" | "hand" | undefined)[]): ("graveyard" | "hand")[] =>
    named.includes(undefined) ? named.filter((each) => each !== undefined) : reject("a search without a library");
  return [
    phrase`library`(() => undefined),
    phrase`${series(zone, "and/or")}`((named) => ({ zones: others(named), optional: true })),
    phrase`${series(zone, "and")}`((named) => ({ zones: others(named) })),
  ];
});

type Wanted = Pick<Search, "filter" | "count" | "mustFind" | "upTo" | "different">;

const wanted: Phrase<Wanted> = oneOf<Wanted>(() => [
  phrase`${counted} ${flag("(with different names|that each have different names)")}`(
    ({ size, described: { filter, places } }, different) => {
      if (places.length > 0) reject("a search for something that is not a card");
      const anyCard = filter.kind === "and" && filter.of.length === 0;
      return {
        filter,
        ...size,
        mustFind: (anyCard && !size.upTo && !different) || undefined,
        different: different ? "name" : undefined,
      };
    },
  ),
  phrase`all ${plural}`(({ filter, places }) =>
    places.length > 0 ? reject("a search for something that is not a card") : { filter, count: "any" },
  ),
]);

export const searchAction: Phrase<Effect> = oneOf<Effect>(() => [
  phrase`search|searches ${playerPossessive} ${zones} for ${wanted}`((of, also, cards, scope) => ({
    kind: "search",
    who: scope.actor,
    of,
    also,
    ...cards,
  })),
  phrase`search|searches ${playerPossessive} ${zones} for ${series(wanted, "and|and/or")}`((of, also, kinds, scope) => {
    const found: Reference[] = [];
    const searches = kinds.map(({ filter, ...cards }): Effect => {
      const result = bound(freshName(scope, "found"));
      const search: Search = {
        kind: "search",
        who: scope.actor,
        of,
        also,
        ...cards,
        filter: and(filter, ...found.map((earlier) => not(is(earlier)))),
        continued: found.length > 0 || undefined,
      };
      found.push(result);
      scope.outcomes = [...scope.outcomes, { effect: search, name: result.name }];
      return { ...search, bind: result.name };
    });
    mention(scope, { selection: { kind: "union", of: found }, origin: "result", plural: true, nouns: ["card"] });
    return sequence(...searches);
  }),
  phrase`search the ${zones} of ${onePlayer} for ${wanted}`((also, of, cards, scope) => ({
    kind: "search",
    who: scope.actor,
    of,
    also,
    ...cards,
  })),
]);

export const searchCondition: Phrase<Condition> = oneOf(() => [
  phrase`you put ${quantified} ${table({ "onto the battlefield": "battlefield", "into your hand": "hand", "into your graveyard": "graveyard" })} this way`(
    ({ range, described }, zone, scope) => {
      const of = affectedBy(scope, (effect) => effect.kind === "move" && effect.to.zone === zone);
      return compare(countOf({ kind: "among", of, filter: described.filter }), range.is, range.to);
    },
  ),
  phrase`(you|they|that player) search|searched|searches your|their library this way`((scope) => {
    const { effect } = lastOutcome(scope, ({ kind }) => kind === "search", "this way");
    return effect.kind === "search" && effect.also ? happened(BOUND.searchedLibrary) : reject('an unclear "this way"');
  }),
]);
