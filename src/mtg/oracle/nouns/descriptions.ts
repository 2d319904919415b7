import { BASIC_LAND_MANA, cardTypeOf, type Filter, type Query } from "../../abilities/index.ts";
import { and, ANYTHING, not, ofType, OPPONENT, or, PLAYER, status } from "../grammar/build.ts";
import { list, nothing, oneOf, optional, phrase, series, table, type Phrase } from "../grammar/phrase.ts";
import { reject, type Scope } from "../grammar/scope.ts";
import { adjective, ofSubtype, OUTLAW } from "./adjectives.ts";
import { qualifier, type Qualifier } from "./qualifiers.ts";
import { cardType, PERMANENT_TYPES, subtype } from "./types.ts";
import { place } from "./zones.ts";

/** A noun with its adjectives and qualifiers but no determiner: "red creature you control". */
export interface Description {
  /** What the words say, leaving out what only places it, such as being a spell. */
  readonly filter: Filter;
  /** Empty for a card or source whose zone the words do not give. */
  readonly places: Query["in"];
  /** What it takes, beside `filter`, to be "a spell" or "a card". */
  readonly form: Filter;
  readonly plural: boolean | undefined;
  readonly nouns: readonly string[];
  /** Its nouns were joined by "and", which lists kinds only in the plural or after "each". */
  readonly joined?: boolean;
  /** It speaks of "an opponent", who is then "that player". */
  readonly namesOpponent?: boolean;
  /** It is in each of several zones, so that a number of them would be a number from each. */
  readonly ofEach?: boolean;
}

interface Noun {
  readonly filter: Filter;
  readonly plural: boolean | undefined;
  readonly nouns: readonly string[];
  /** Set on the words that say what form a thing has, such as "card". They come last. */
  readonly head?: Pick<Description, "places" | "form">;
}

interface Term {
  readonly adjectives: readonly Filter[];
  readonly types: readonly Noun[];
  readonly head: Noun | undefined;
}

const ON_BATTLEFIELD = { places: ["battlefield"], form: ANYTHING } as const;
const OF_PLAYERS: readonly Filter["kind"][] = [
  "satisfies",
  "is",
  "not",
  "and",
  "or",
  "designated",
  "compare",
  "hasCounter",
];
const CARD = not(status("token"));
const ABILITY = or(status("activatedAbility"), status("triggeredAbility"));

function bothNumbers(singular: string, noun: Omit<Noun, "plural">): Phrase<Noun> {
  return table<Noun>({
    [singular]: { ...noun, plural: false },
    [`${singular.replace(/ty$/, "tie")}s`]: { ...noun, plural: true },
  });
}

const typeNoun: Phrase<Noun> = oneOf<Noun>(() => [
  phrase`${cardType}`(({ name, plural }) => ({ filter: ofType(name), plural, nouns: [name.toLowerCase()] })),
  phrase`${subtype}`(({ name, plural }) => ({
    filter: ofSubtype(name),
    plural,
    nouns: [name.toLowerCase(), cardTypeOf(name).toLowerCase()],
  })),
  bothNumbers("permanent", { filter: or(...PERMANENT_TYPES.map(ofType)), nouns: ["permanent"] }),
  bothNumbers("token", { filter: status("token"), nouns: ["token", "creature"] }),
  bothNumbers("commander", { filter: status("commander"), nouns: ["commander", "creature"] }),
  bothNumbers("outlaw", { filter: OUTLAW, nouns: ["creature"] }),
]);

const headNoun: Phrase<Noun> = oneOf<Noun>(() => {
  const head = (words: string, noun: string, filter: Filter, places: Query["in"], form = ANYTHING): Phrase<Noun> =>
    bothNumbers(words, { filter, nouns: noun.split(" "), head: { places, form } });
  return [
    head("card", "card", ANYTHING, [], CARD),
    head("exiled card", "card", ANYTHING, ["exile"], CARD),
    head("spell", "spell", ANYTHING, ["stack"], status("spell")),
    head("source", "source", ANYTHING, []),
    head("player", "player", PLAYER, ["players"]),
    head("opponent", "player opponent", OPPONENT, ["players"]),
    head("ability", "ability", ABILITY, ["stack"]),
    head("activated and triggered ability", "ability", ABILITY, ["stack"]),
    head("activated ability", "ability", status("activatedAbility"), ["stack"]),
    head("triggered ability", "ability", status("triggeredAbility"), ["stack"]),
    head("activated or triggered ability", "ability", ABILITY, ["stack"]),
  ];
});

const term: Phrase<Term> = oneOf<Term>(() => {
  const adjectives = oneOf<Filter[]>(() => [list(adjective, "[,]"), nothing([])]);
  return [
    phrase`${adjectives} ${list(typeNoun)} ${optional(headNoun)}`((adjectives, types, head) => {
      if ((head ? types : types.slice(0, -1)).some((type) => type.plural)) reject("a plural before a noun");
      return { adjectives, types, head };
    }),
    phrase`${adjectives} ${headNoun}`((adjectives, head) => ({ adjectives, types: [], head })),
  ];
});

/** In "Elf or Warrior creature card", "creature" belongs to both. */
function sharedTypes(term: Term, last: Term | undefined): readonly Noun[] {
  const [first, ...following] = last?.types ?? [];
  const isSubtype = (noun: Noun | undefined): boolean => noun?.filter.kind === "subtype";
  const alike = term !== last && !term.head && term.types.length === 1 && isSubtype(term.types[0]) && isSubtype(first);
  return alike ? following.filter((noun) => !isSubtype(noun)) : [];
}

/** In "basic Forest or Island card", the first term's adjectives and the last one's head belong to both. */
function shareWords(terms: readonly Term[]): Term[] {
  const last = terms.at(-1);
  const sharedHead = last && (last.types.length > 0 || last.adjectives.length > 0) ? last.head : undefined;
  const bare = terms.slice(1).every((each) => each.adjectives.length === 0);
  const leading = bare && !terms[0]?.head ? (terms[0]?.adjectives ?? []) : [];
  const fits = (quality: Filter, { types, head }: Term): boolean => {
    if (head?.nouns.includes("player")) return false;
    if (quality.kind !== "supertype" || quality.supertype !== "Basic") return true;
    return Object.keys(BASIC_LAND_MANA).some((name) => types[0]?.nouns.includes(name.toLowerCase()));
  };
  return terms.map((each, index) => ({
    adjectives: index > 0 && bare ? leading.filter((quality) => fits(quality, each)) : each.adjectives,
    types: [...each.types, ...sharedTypes(each, last)],
    head: each.head ?? sharedHead,
  }));
}

function describeTerm({ adjectives, types, head }: Term): Description {
  const words = head ? [...types, head] : types;
  // Everything on the battlefield is a permanent, whatever types it has.
  const tested = head ? words : words.filter((noun) => noun.nouns[0] !== "permanent");
  return {
    ...(head?.head ?? ON_BATTLEFIELD),
    filter: and(...adjectives, ...tested.map((noun) => noun.filter)),
    plural: words.at(-1)?.plural,
    nouns: [...words.flatMap((noun) => noun.nouns), ...(head ? [] : ["permanent"])],
  };
}

function either(options: readonly Description[]): Description {
  const [first, ...others] = options;
  if (!first) reject("an empty list");
  const shared = {
    plural: options.findLast((each) => each.plural !== undefined)?.plural,
    nouns: options.flatMap((each) => each.nouns),
  };
  if (others.every((each) => each.form === first.form && each.places[0] === first.places[0])) {
    return { ...first, ...shared, filter: or(...options.map((each) => each.filter)) };
  }
  const placed = ({ places: [zone], form, filter }: Description): Filter =>
    zone === "players"
      ? filter
      : and({ kind: "inZone", zone: zone ?? reject("a card beside a permanent") }, form, filter);
  const places = [...new Set(options.flatMap((each) => each.places))];
  return { ...shared, places, form: ANYTHING, filter: or(...options.map(placed)) };
}

function qualified(base: Description, given: readonly Qualifier[]): Description {
  const isSpell = base.places.length === 1 && base.places[0] === "stack";
  if (!isSpell && given.some((each) => each.ofSpells)) reject("a card from anywhere");
  // A spell "from your graveyard" was cast from there.
  const qualifiers = given.map(({ zones, ...each }): Qualifier =>
    zones && isSpell
      ? { ...each, filter: and(each.filter, or(...zones.map((zone): Filter => ({ kind: "castFrom", zone })))) }
      : { ...each, zones },
  );
  const zones = qualifiers.flatMap((each) => each.zones ?? []);
  if (zones.length > 0 && base.places.length > 0 && zones[0] !== base.places[0] && !base.nouns.includes("commander"))
    reject("a permanent outside the battlefield");
  if (qualifiers.length > 0 && base.places.length > 1 && base.places.includes("players"))
    reject("a qualifier on players and objects");
  if (base.places.join() === "players" && qualifiers.some(({ filter }) => !OF_PLAYERS.includes(filter.kind)))
    reject("a qualifier of objects on a player");
  return {
    ...base,
    filter: and(base.filter, ...qualifiers.map((each) => each.filter)),
    places: zones.length > 0 ? zones : base.places,
    namesOpponent: qualifiers.some((each) => each.namesOpponent),
    ofEach: qualifiers.some((each) => each.ofEach),
  };
}

function describe(terms: readonly Term[], qualifiers: readonly Qualifier[]): Description {
  const options = shareWords(terms).map(describeTerm);
  const last = options.at(-1);
  if (!last || options.length === 1) return qualified(either(options), qualifiers);
  // In "artifact or creature with flying" and "player or creature you control", only the last noun is qualified.
  const afterPlayer = options[0]?.places[0] === "players";
  const afterNoncreature = last.nouns.includes("creature") && !options[0]?.nouns.includes("creature");
  const own = qualifiers.filter((each) => afterPlayer || (afterNoncreature && each.ofCreatures));
  const shared = qualifiers.filter((each) => !own.includes(each));
  return qualified(either([...options.slice(0, -1), qualified(last, own)]), shared);
}

function placed(described: Description, { sharedPlace }: Scope): Description {
  if (!sharedPlace || described.places.length > 0) return described;
  const { zone, owner } = sharedPlace;
  return qualified(described, [{ zones: [zone], filter: owner ? { kind: "ownedBy", who: owner } : ANYTHING }]);
}

const plainDescription: Phrase<Description> = oneOf<Description>(() => {
  const qualifiers = oneOf<Qualifier[]>(() => [list(qualifier), nothing([])]);
  // "Noncreature or Dragon spell".
  const elliptical = phrase`${adjective} or ${term}`((quality, last): Term[] =>
    last.head && last.adjectives.length === 0
      ? [{ adjectives: [quality], types: [], head: last.head }, last]
      : reject("an adjective with no noun"),
  );
  return [
    phrase`${term} ${qualifiers}`((only, qualifiers, scope) => placed(describe([only], qualifiers), scope)),
    phrase`${oneOf(() => [series(term, "or|and/or"), elliptical])} ${qualifiers}`((terms, qualifiers, scope) =>
      placed(describe(terms, qualifiers), scope),
    ),
    phrase`${series(term, "and")} ${qualifiers}`((terms, qualifiers) => ({
      ...describe(terms, qualifiers),
      joined: true,
    })),
  ];
});

export const description: Phrase<Description> = oneOf<Description>(() => {
  const indefinite = phrase`a|an ${plainDescription}`((described) => described);
  return [
    plainDescription,
    phrase`${plainDescription} ${list(phrase`, ${indefinite}`((each) => each))} , or ${indefinite}`(
      (first, middle, last) => apart([first, ...middle, last]),
    ),
    phrase`${plainDescription} or ${indefinite}`((first, second) => apart([first, second])),
    phrase`${plainDescription} or ${indefinite} from|in ${place}`((first, second, sharedPlace, scope) =>
      placed(apart([first, second]), { ...scope, sharedPlace }),
    ),
    phrase`${term} ${list(qualifier)} or|and/or ${term} ${list(qualifier)}`((first, its, second, theirs) =>
      apart([describe([first], its), describe([second], theirs)]),
    ),
  ];
});

/** Alternatives that are each described in full. */
function apart(options: readonly Description[]): Description {
  if (options.some((each) => each.joined || each.places.length > 1)) reject("a list inside a list");
  return { ...either(options), namesOpponent: options.every((each) => each.namesOpponent) };
}

/** A description that can follow "a" or "target". */
export const singular: Phrase<Description> = phrase`${description}`((described) =>
  described.plural || described.joined ? reject("a plural where one thing is meant") : described,
);

export const plural: Phrase<Description> = phrase`${description}`((described) =>
  described.plural === false ? reject("a singular where several things are meant") : described,
);

/** The whole test, for an entity whose place is already known. */
export function filterOf({ filter, form }: Description): Filter {
  return and(filter, form);
}

export function queryOf(described: Description): Query {
  if (described.places.length === 0) reject("a card in no zone");
  // Outside the battlefield and the stack, a query finds only cards anyway.
  return { in: described.places, filter: described.form === CARD ? described.filter : filterOf(described) };
}

export function narrowed(described: Description, ...filters: readonly Filter[]): Description {
  return { ...described, filter: and(described.filter, ...filters) };
}

export const ANY_CARD: Description = { filter: ANYTHING, places: [], form: CARD, plural: false, nouns: ["card"] };
