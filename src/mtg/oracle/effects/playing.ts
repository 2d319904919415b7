import type { Amount, Duration, Effect, Filter, Reference, Rule, Zone } from "../../abilities/index.ts";
import { all, and, ANYTHING, bound, cardsIn, is, matches, not, ofType, sequence, YOU } from "../grammar/build.ts";
import { drawFrom, record } from "../grammar/outcomes.ts";
import { deferred, flag, oneOf, optional, phrase, table, type Phrase } from "../grammar/phrase.ts";
import { freshName, reject, within, type Scope } from "../grammar/scope.ts";
import { comparison } from "../nouns/amounts.ts";
import { counted, earlierGroup } from "../nouns/choices.ts";
import { plural, type Description } from "../nouns/descriptions.ts";
import { duration } from "../nouns/durations.ts";
import { integer, number } from "../nouns/numbers.ts";
import { objects } from "../nouns/objects.ts";
import { onePlayer } from "../nouns/players.ts";
import { PERMANENT_TYPES } from "../nouns/types.ts";
import type { Sentence } from "../sentences/sentences.ts";
import { amend } from "./riders.ts";
import { announce } from "./rules-text.ts";

interface Playable {
  readonly what: Reference;
  readonly count: Amount | "any";
  readonly spells?: Filter;
}

const FROM_ZONE = table<Zone>({ "your hand": "hand", "your graveyard": "graveyard" });

/** Cards that are named, or spells that are described with where their cards are. */
const playable: Phrase<Playable> = oneOf<Playable>(() => {
  const source = oneOf<Reference>(() => [
    phrase`among ${earlierGroup}`((group, scope) => drawFrom(scope, group)),
    phrase`${FROM_ZONE}`((zone) => cardsIn(zone, YOU)),
  ]);
  const asSpells = ({ filter, places }: Description): Filter =>
    places.join() === "stack" ? filter : reject("casting something that is not a spell");
  return [
    phrase`${counted} from ${source}`(({ size, described }, what) => ({
      what,
      count: size.count,
      spells: asSpells(described),
    })),
    phrase`${plural} from ${source}`((described, what) => ({ what, count: "any", spells: asSpells(described) })),
    phrase`${objects}`((what, scope) => {
      const onSpell = !scope.face.types.some((type) => PERMANENT_TYPES.includes(type));
      if (what.kind === "self" && onSpell && !scope.text.startsWith("When")) reject("a spell's own way of being cast");
      if (what.kind !== "choice") return { what, count: "any" };
      return what.random ? reject("a card played at random") : { what: what.from, count: what.count };
    }),
  ];
});

const verb = table({ play: false, cast: true });
const free = flag("without paying (its mana cost|their mana costs)");

/** Each card stops being the one that was meant once it moves, so the permission needs no end of its own. */
const whileExiled: Phrase<Duration> = table<Duration>({
  "for as long as (it remains|they remain|that card remains|those cards remain) exiled": { kind: "forever" },
});

function permit(
  { what, count, spells }: Playable,
  castOnly: boolean,
  free: boolean,
  duration: Duration,
  scope: Scope,
): Effect {
  if (count !== "any") reject("a lasting permission for some of the cards");
  const cards = spells ? and(is(what), spells) : is(what);
  const lasts: Duration =
    duration.kind === "forever" ? { kind: "while", condition: matches(all("exile"), is(what)) } : duration;
  const rule: Rule = { kind: "mayPlay", cards, free: free || undefined, castOnly: castOnly || undefined };
  return { kind: "continuous", affects: scope.actor, rules: [rule], duration: lasts };
}

/** What follows "may" when that is leave to play cards, for a while or at once (CR 608.2g). */
export const playing: Phrase<Effect> = oneOf<Effect>(() => [
  phrase`${verb} ${playable} ${free} ${optional(oneOf(() => [whileExiled, duration]))} ${free}`(
    (castOnly, cards, first, stated, last, scope) => {
      const lasts = stated ?? scope.duration;
      if (lasts) return permit(cards, castOnly, first || last, lasts, scope);
      return record(scope, {
        kind: "cast",
        who: scope.actor,
        ...cards,
        free: first || last || undefined,
        orLand: !castOnly || undefined,
      });
    },
  ),
  phrase`cast ${playable} without paying its mana cost if (that spell's|the spell's) mana value is ${comparison}`(
    (cards, range, scope) =>
      record(scope, {
        kind: "cast",
        who: scope.actor,
        ...cards,
        spells: and(cards.spells ?? ANYTHING, { kind: "compare", statistic: "manaValue", ...range }),
        free: true,
      }),
  ),
  phrase`play (an|one) additional land this turn`((scope) => extraLands(1, scope)),
  phrase`play [up to] ${integer} additional lands this turn`(extraLands),
]);

function extraLands(count: number, scope: Scope): Effect {
  return {
    kind: "continuous",
    affects: scope.actor,
    rules: [{ kind: "extraLands", count }],
    duration: { kind: "endOfTurn" },
  };
}

export const playingWhileExiled: Phrase<Effect> = oneOf(() => [
  phrase`${whileExiled} , ${onePlayer} may ${deferred(playing)}`((duration, actor, meaning, scope) =>
    within(scope, { duration, actor }, meaning),
  ),
]);

export const playingRider: Phrase<Sentence> = oneOf(() => [
  phrase`if (that spell|a spell cast this way) would be put into (a|your|their|its owner's) graveyard [this turn] , exile it instead`(
    () => amend("cast", { thenExile: true }),
  ),
]);

/** Cascade (CR 702.85a) and discover (CR 701.57a). */
export function digAndCast(limit: Filter, keepsUncast: boolean, scope: Scope): Effect {
  const [exiled, found] = [bound(freshName(scope, "exiled")), bound(freshName(scope, "found"))];
  const until = and(not(ofType("Land")), limit);
  const stillExiled = (of: Reference): Reference => all("exile", is(of));
  return sequence(
    { kind: "move", what: { kind: "libraryTop", of: YOU, count: 1, until }, to: { zone: "exile" }, bind: exiled.name },
    { kind: "select", what: { kind: "among", of: exiled, filter: until }, bind: found.name },
    // Once it is cast, `found` follows it to the stack.
    { kind: "cast", who: YOU, what: found, count: 1, spells: limit, free: true },
    ...(keepsUncast ? [{ kind: "move", what: stillExiled(found), to: { zone: "hand" } } as const] : []),
    { kind: "move", what: stillExiled(exiled), to: { zone: "library", position: "bottom", random: true } },
  );
}

export const discoverAction: Phrase<Effect> = oneOf(() => [
  phrase`discover ${number}`((amount, scope) => {
    if (scope.actor.kind !== "you") reject("a keyword action by another player");
    const to = bound(freshName(scope, "limit"));
    return sequence(
      { kind: "calculate", amount, bind: to.name },
      digAndCast({ kind: "compare", statistic: "manaValue", is: "<=", to }, true, scope),
      announce("discovers", YOU),
    );
  }),
]);
