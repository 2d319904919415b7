import type { Ability, Amount, Duration, Effect, Filter, PlayingTerms, Reference } from "../../abilities/index.ts";
import { genericMana, manaCost } from "../costs/costs.ts";
import {
  all,
  and,
  ANYTHING,
  bound,
  cardsIn,
  CREATURE,
  ifThen,
  is,
  ITSELF,
  matches,
  not,
  ofType,
  PLAYER,
  sequence,
  status,
  stepsOf,
  YOU,
} from "../grammar/build.ts";
import { affectedBy, record } from "../grammar/outcomes.ts";
import { deferred, flag, nothing, oneOf, optional, phrase, table, type Phrase } from "../grammar/phrase.ts";
import { freshName, reject, within, type Scope } from "../grammar/scope.ts";
import { countNodes, rewrite, type TreeNode } from "../grammar/tree.ts";
import { SELF } from "../grammar/words.ts";
import { ofSubtype } from "../nouns/adjectives.ts";
import { comparison } from "../nouns/amounts.ts";
import { counted, earlierGroup } from "../nouns/choices.ts";
import { plural, type Description } from "../nouns/descriptions.ts";
import { duration } from "../nouns/durations.ts";
import { integer, number } from "../nouns/numbers.ts";
import { everything, objectReference, objects } from "../nouns/objects.ts";
import { onePlayer } from "../nouns/players.ts";
import { PERMANENT_TYPES } from "../nouns/types.ts";
import { place } from "../nouns/zones.ts";
import type { Sentence } from "../sentences/sentences.ts";
import { youPick } from "./keyword-actions.ts";
import { amend } from "./riders.ts";
import { announce } from "./rules-text.ts";

interface Playable {
  readonly what: Reference;
  readonly count: Amount | "any";
  readonly spells?: Filter;
}

/** Cards that are named, or spells that are described with where their cards are. */
const playable: Phrase<Playable> = oneOf<Playable>(() => {
  const source = oneOf<Reference>(() => [
    phrase`among ${earlierGroup}`((group) => group),
    phrase`among ${everything}`(({ of }) => of),
    phrase`${place}`(({ zone, owner, ofEach }) =>
      ofEach
        ? reject("a pick from each of several zones")
        : zone === "library"
          ? reject("a spell from a library")
          : owner
            ? cardsIn(zone, owner)
            : all(zone),
    ),
  ]);
  const manaValueLimit = phrase`with mana value ${comparison}`((range): Filter => ({
    kind: "compare",
    statistic: "manaValue",
    ...range,
  }));
  const asSpells = ({ filter, places }: Description): Filter =>
    places.join() === "stack" ? filter : reject("casting something that is not a spell");
  return [
    phrase`${counted} from ${source} ${optional(manaValueLimit)}`(({ size, described }, what, more) => ({
      what,
      count: size.count,
      spells: and(asSpells(described), more ?? ANYTHING),
    })),
    phrase`${flag("lands and cast")} ${plural} from ${source}`((_, described, what) => ({
      what,
      count: "any",
      spells: asSpells(described),
    })),
    phrase`(the copy|the copies|any number of the copies)`((scope) => ({
      what: affectedBy(scope, ({ kind }) => kind === "copyCard"),
      count: "any",
    })),
    phrase`${objects}`((what, scope) => {
      const onSpell = !scope.face.types.some((type) => PERMANENT_TYPES.includes(type));
      if (what.kind === "self" && onSpell && !scope.text.startsWith("When")) reject("a spell's own way of being cast");
      if (what.kind !== "choice") return { what, count: "any" };
      if (what.from.kind === "all" && what.from.query.in.includes("stack")) reject("casting what is already a spell");
      return what.random ? reject("a card played at random") : { what: what.from, count: what.count };
    }),
  ];
});

const anyMana: Phrase<PlayingTerms> = oneOf<PlayingTerms>(() => {
  const sort = table({ color: "color", type: "type" });
  const spell = table({ "(it|them|that spell|those spells|spells this way|a spell this way)": true });
  return [
    phrase`mana of any ${sort} can be spent to cast ${spell}`((anyMana) => ({ anyMana })),
    phrase`(you|they) may spend mana as though it were mana of any ${sort} to cast ${spell}`((anyMana) => ({
      anyMana,
    })),
  ];
});

const price: Phrase<PlayingTerms> = oneOf<PlayingTerms>(() => [
  nothing({}),
  table<PlayingTerms>({ "without paying (its mana cost|their mana costs)": { free: true } }),
  phrase`by paying ${manaCost} rather than paying its mana cost`((mana) => ({ costs: [{ kind: "mana", mana }] })),
]);

const verb = table({ play: false, cast: true });

/** Each card stops being the one that was meant once it moves, so the permission needs no end of its own. */
const whileExiled: Phrase<Duration> = table<Duration>({
  "for as long as (it remains|they remain|that card remains|those cards remain) exiled": { kind: "forever" },
});

function permit(
  { what, count, spells }: Playable,
  terms: PlayingTerms & { readonly castOnly?: true },
  duration: Duration,
  who: Reference,
): Effect {
  if (count !== "any") reject("a lasting permission for some of the cards");
  const lasts: Duration =
    duration.kind === "forever" ? { kind: "while", condition: matches(all("exile"), is(what)) } : duration;
  return {
    kind: "continuous",
    affects: who,
    rules: [{ kind: "mayPlay", cards: is(what), spells, ...terms }],
    duration: lasts,
  };
}

/** What follows "may" when that is leave to play cards, for a while or at once (CR 608.2g). */
export const playing: Phrase<Effect> = oneOf<Effect>(() => [
  phrase`${flag("look at and")} ${verb} ${playable} ${price} ${optional(oneOf(() => [whileExiled, duration]))} ${price} ${optional(phrase`[,] and ${anyMana}`((terms) => terms))}`(
    (looks, castOnly, cards, first, stated, last, mana, scope) => {
      const terms = { ...first, ...last, ...mana };
      const lasts = stated ?? scope.duration;
      const look: Effect[] = looks ? [{ kind: "look", who: scope.actor, what: cards.what }] : [];
      if (lasts)
        return sequence(...look, permit(cards, { ...terms, castOnly: castOnly || undefined }, lasts, scope.actor));
      return sequence(
        ...look,
        record(scope, { kind: "cast", who: scope.actor, ...cards, ...terms, orLand: !castOnly || undefined }),
      );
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
  phrase`cast ${objectReference} from your graveyard as an adventure ${duration}`((what, lasts, scope) =>
    permit(
      { what: all("graveyard", is(what)), count: "any", spells: ofSubtype("Adventure") },
      { castOnly: true },
      lasts,
      scope.actor,
    ),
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

function onTerms(terms: PlayingTerms): Sentence {
  const grants = ({ kind }: TreeNode): boolean => kind === "cast" || kind === "mayPlay";
  return (earlier) =>
    countNodes(earlier, grants) === 1
      ? rewrite(earlier, (node) => (grants(node) ? { ...node, ...terms } : node))
      : reject("a rider with nothing to amend");
}

export const playingRider: Phrase<Sentence> = oneOf(() => [
  phrase`[if you cast a spell this way ,] ${anyMana}`(onTerms),
  phrase`(a spell|each spell|spells) [you] cast this way costs? ${genericMana} ${table({ more: 1, less: -1 })} to cast`(
    (amount, sign) =>
      typeof amount === "number" ? onTerms({ costChange: amount * sign }) : reject("a change of cost by X"),
  ),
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

/** CR 701.65a. */
export const airbendAction: Phrase<Effect> = oneOf(() => [
  phrase`airbend ${objects}`((what, scope) => {
    const exile = stepsOf(record(scope, { kind: "move", what, to: { zone: "exile" } }));
    const card = bound(freshName(scope, "each"));
    const terms = { costs: [{ kind: "mana", mana: "{2}" }], castOnly: true } as const;
    const effect = permit({ what: card, count: "any" }, terms, { kind: "forever" }, { kind: "ownerOf", of: card });
    return sequence(...exile, {
      kind: "forEach",
      of: all("exile", is(bound(exile.at(-1)?.bind ?? ""))),
      as: card.name,
      effect,
    });
  }),
]);

/** CR 702.99a. The creature keeps the ability for as long as the card stays in exile. */
export const cipher: Phrase<Effect> = oneOf(() => [
  phrase`cipher`((scope) => {
    const carrier = bound(freshName(scope, "carrier"));
    const copy = bound("copy");
    const recast = sequence(
      { kind: "copyCard", what: { kind: "grantor" }, bind: copy.name },
      { kind: "cast", who: YOU, what: copy, count: 1, free: true },
    );
    const ability: Ability = {
      kind: "triggered",
      text: `Whenever this creature deals combat damage to a player, you may cast a copy of ${SELF} without paying its mana cost.`,
      events: [{ kind: "damage", subject: is(ITSELF), other: PLAYER, combat: true }],
      body: { targets: [], effect: recast },
    };
    const encode = sequence(
      {
        kind: "select",
        what: youPick(all("battlefield", CREATURE, { kind: "controlledBy", who: YOU })),
        bind: carrier.name,
      },
      { kind: "move", what: ITSELF, to: { zone: "exile" } },
      {
        kind: "continuous",
        affects: carrier,
        modifications: [{ kind: "addAbilities", abilities: [ability], linked: true }],
        duration: { kind: "while", condition: matches(all("exile"), is(ITSELF)) },
      },
    );
    return ifThen(matches(ITSELF, status("card")), {
      kind: "may",
      text: "exile this card encoded on a creature",
      who: YOU,
      effect: encode,
    });
  }),
]);
