import {
  BASIC_LAND_MANA,
  type Amount,
  type Comparator,
  type Filter,
  type Reference,
  type Statistic,
  type Zone,
} from "../../abilities/index.ts";
import { manaCost } from "../costs/costs.ts";
import { chosenValue } from "../effects/values.ts";
import {
  all,
  and,
  ANYTHING,
  bound,
  compare,
  countOf,
  is,
  matches,
  not,
  OPPONENT,
  or,
  status,
  YOU,
} from "../grammar/build.ts";
import { complied } from "../grammar/outcomes.ts";
import {
  deferred,
  list,
  oneOf,
  oneOrSeries,
  optional,
  phrase,
  series,
  table,
  withText,
  word,
  type Phrase,
} from "../grammar/phrase.ts";
import { asNamed, it, that } from "../grammar/pronouns.ts";
import { reject, within, type Meaning, type Mention, type Scope } from "../grammar/scope.ts";
import { keywordName } from "../keywords/keywords.ts";
import { historyQualifier } from "../triggers/history.ts";
import { adjective, ofSubtype } from "./adjectives.ts";
import { comparator, comparison, extreme, statistic } from "./amounts.ts";
import { castOrigin } from "./casting-facts.ts";
import { description, plural, singular } from "./descriptions.ts";
import { counterKind, integer, numberRange } from "./numbers.ts";
import { askedObject, everything } from "./objects.ts";
import { playerState } from "./player-conditions.ts";
import { onePlayer, playerPossessive } from "./players.ts";
import { AFFECTED, combatRelation, counterpart, relation, trait } from "./relations.ts";
import { participle } from "./results.ts";
import { color, colorOfChoice } from "./types.ts";
import { place, playerZone } from "./zones.ts";

/** Words after a noun that narrow it down. */
export interface Qualifier {
  readonly filter: Filter;
  readonly zones?: readonly Zone[];
  /** It speaks of power, toughness or a keyword. */
  readonly ofCreatures?: boolean;
  /** It only makes sense of a spell. */
  readonly ofSpells?: boolean;
  readonly namesOpponent?: boolean;
  readonly ofEach?: boolean;
}

const OPPONENTS = all("players", OPPONENT);

function controlledBy(who: Reference): Filter {
  return { kind: "controlledBy", who };
}

function ownedBy(who: Reference): Filter {
  return { kind: "ownedBy", who };
}

const allegiance: Phrase<Qualifier> = oneOf<Qualifier>(() => [
  table<Qualifier>({
    "an opponent controls": { filter: controlledBy(OPPONENTS), namesOpponent: true },
    "your opponents control": { filter: controlledBy(OPPONENTS) },
    "an opponent owns": { filter: ownedBy(OPPONENTS) },
    "your opponents own": { filter: ownedBy(OPPONENTS) },
    "you don't control": { filter: not(controlledBy(YOU)) },
    "you don't own": { filter: not(ownedBy(YOU)) },
    "you [both] own and control": { filter: and(ownedBy(YOU), controlledBy(YOU)) },
    "you control but don't own": { filter: and(not(ownedBy(YOU)), controlledBy(YOU)) },
  }),
  phrase`${onePlayer} controls?`((who) => ({ filter: controlledBy(who) })),
  phrase`${onePlayer} owns?`((who) => ({ filter: ownedBy(who) })),
]);

function ofStatistic(name: Statistic, filter: Filter): Qualifier {
  return { filter, ofCreatures: name === "power" || name === "toughness" };
}

function hasKeyword(keyword: string): Filter {
  return { kind: "keyword", keyword };
}

/** What follows "with" or "has". */
export const possession: Phrase<Qualifier> = oneOf<Qualifier>(() => [
  phrase`${oneOrSeries(keywordName, "or|and/or")}`((names) => ({
    filter: or(...names.map(hasKeyword)),
    ofCreatures: true,
  })),
  phrase`${statistic} ${comparator} its|their ${statistic}`((name, is, other) => {
    const own = (of: Statistic): Amount => ({ kind: "statistic", statistic: of, of: AFFECTED });
    return name === other
      ? reject('an unclear "its"')
      : ofStatistic(name, { kind: "satisfies", condition: compare(own(name), is, own(other)) });
  }),
  phrase`${table<Comparator>({ lesser: "<", greater: ">", "equal or lesser": "<=" })} ${statistic}`(
    (is, name, scope) => {
      const of = asNamed(within(scope, { mentions: scope.mentions }, () => it(scope, "asked")));
      return ofStatistic(name, {
        kind: "compare",
        statistic: name,
        is,
        to: { kind: "statistic", statistic: name, of },
      });
    },
  ),
  phrase`${table<Comparator>({ "lesser|less": "<", greater: ">" })} ${statistic} than ${askedObject}`((is, name, of) =>
    ofStatistic(name, { kind: "compare", statistic: name, is, to: { kind: "statistic", statistic: name, of } }),
  ),
  phrase`the ${extreme} ${statistic} among ${everything}`((end, name, { of }) =>
    ofStatistic(name, {
      kind: "compare",
      statistic: name,
      is: "=",
      to: { kind: "statistic", statistic: name, of, extreme: end },
    }),
  ),
  phrase`the same ${trait} as ${counterpart}`((shared, others) => ({
    filter: { kind: "shares", trait: shared, with: others },
  })),
  phrase`mana cost ${oneOrSeries(manaCost, "or")}`((costs) => ({
    filter: or(...costs.map((is): Filter => ({ kind: "manaCost", is }))),
  })),
  phrase`{x} in its|their mana costs?`(() => ({ filter: { kind: "manaCost", has: "{X}" } })),
  phrase`${statistic} ${comparator} ${askedObject} 's`((name, is, of) =>
    ofStatistic(name, { kind: "compare", statistic: name, is, to: { kind: "statistic", statistic: name, of } }),
  ),
  phrase`[a|an] ${keywordName} ability|abilities`((name) => ({ filter: hasKeyword(name) })),
  phrase`a basic land type`(() => ({ filter: or(...Object.keys(BASIC_LAND_MANA).map(ofSubtype)) })),
  phrase`${statistic} ${integer} or ${integer}`((name, first, second) =>
    ofStatistic(name, or(...[first, second].map((to): Filter => ({ kind: "compare", statistic: name, is: "=", to })))),
  ),
  phrase`${numberRange} ${optional(counterKind)} counters on it|them`(({ is, to }, counter) => ({
    filter: { kind: "satisfies", condition: compare({ kind: "counters", counter, on: AFFECTED }, is, to) },
  })),
  phrase`${statistic} ${comparison}`((name, range) =>
    ofStatistic(name, { kind: "compare", statistic: name, ...range }),
  ),
  phrase`power or toughness ${comparison}`((range) =>
    ofStatistic(
      "power",
      or({ kind: "compare", statistic: "power", ...range }, { kind: "compare", statistic: "toughness", ...range }),
    ),
  ),
  phrase`(a|an|one or more) ${optional(counterKind)} counters? on it|them`((counter) => ({
    filter: { kind: "hasCounter", counter },
  })),
  phrase`${optional(counterKind)} counters on it|them`((counter) => ({ filter: { kind: "hasCounter", counter } })),
  phrase`no ${optional(counterKind)} counters on it|them`((counter) => ({
    filter: not({ kind: "hasCounter", counter }),
  })),
]);

/** What follows "is" or "that's": "tapped", "a Goblin or Orc". */
export const predicate: Phrase<Filter> = oneOf<Filter>(() => [
  phrase`both ${color} and ${color}`((first, second) =>
    and({ kind: "color", color: first }, { kind: "color", color: second }),
  ),
  adjective,
  combatRelation,
  table<Filter>({
    "of the chosen type": { kind: "hasChosen", choice: "type" },
    "[of] the chosen color": { kind: "hasChosen", choice: "color" },
  }),
  phrase`${numberRange} colors`((range) => ({ kind: "compare", statistic: "colors", ...range })),
  phrase`${plural}`(({ filter, places }) =>
    places[0] === "battlefield" ? filter : reject("a bare noun after a verb"),
  ),
  phrase`${oneOrSeries(
    phrase`a|an ${singular}`((described) => described),
    "or",
  )}`((options) =>
    or(
      ...options.map(({ filter, places }) =>
        places.length > 0 && filter.kind === "and" && filter.of.length === 0
          ? reject("a bare noun after a verb")
          : filter,
      ),
    ),
  ),
]);

const capitalized = word((text, printed) => (printed !== text && /^\p{L}/u.test(printed)) || undefined);

/** A card's name after "named". */
export const cardName: Phrase<string> = oneOf<string>(() => [
  phrase`~`((scope) => scope.face.name),
  phrase`${withText(list(capitalized, "['s|,|of|of the|the|, the|to|to the]"))}`(({ text }) => text),
]);

function bearing(attachments: Reference): Filter {
  const attached: Reference = { kind: "among", of: attachments, filter: { kind: "attachedTo", host: AFFECTED } };
  return { kind: "satisfies", condition: compare(countOf(attached), ">=", 1) };
}

/** In "with mana value less than the number of cards in its controller's graveyard", "its" is each candidate's. */
function aboutEach(meaning: Meaning<Qualifier>, scope: Scope): Qualifier {
  const candidate: Mention = { selection: AFFECTED, origin: "event", plural: false, nouns: ["member"] };
  const { filter, ...rest } = within(scope, { mentions: [...scope.mentions, candidate] }, meaning);
  return { ...rest, filter: { kind: "satisfies", condition: matches(AFFECTED, filter) } };
}

export const qualifier: Phrase<Qualifier> = oneOf<Qualifier>(() => [
  phrase`who does`((scope) => {
    const { effect, name } = scope.outcomes.at(-1) ?? reject('an unclear "who does"');
    return effect.kind === "may" || effect.kind === "mayPay"
      ? { filter: is(bound(name)) }
      : reject('an unclear "who does"');
  }),
  phrase`of ${chosenValue}`((choice) => ({ filter: { kind: "hasChosen", choice } })),
  phrase`${historyQualifier}`((filter) => ({ filter })),

  allegiance,
  phrase`that ${relation}`((filter) => ({ filter })),
  phrase`${combatRelation}`((filter) => ({ filter, ofCreatures: true })),
  phrase`${askedObject} is|'s blocking`((who) => ({
    filter: { kind: "inCombat", as: "blockedBy", who },
    ofCreatures: true,
  })),
  phrase`who ${playerState}`((test) => ({ filter: { kind: "satisfies", condition: test(AFFECTED) } })),
  phrase`from anywhere other than ${place}`(({ zone, owner }) => ({
    filter: not(and({ kind: "castFrom", zone }, owner ? ownedBy(owner) : ANYTHING)),
    ofSpells: true,
  })),
  phrase`[that was|that were] cast ${castOrigin}`((filter) => ({ filter })),
  phrase`with ${withText(deferred(possession))}`(({ value, text }, scope) =>
    /\bits (controller|owner)\b/.test(text) ? aboutEach(value, scope) : value(scope),
  ),

  phrase`that has|have ${possession}`((possessed) => possessed),
  phrase`without ${oneOrSeries(keywordName, "or")}`((names) => ({
    filter: not(or(...names.map(hasKeyword))),
    ofCreatures: true,
  })),
  phrase`without a|an ${counterKind} counter on it`((counter) => ({ filter: not({ kind: "hasCounter", counter }) })),
  phrase`in|from ${place}`(({ zone, owner, ofEach }) => ({
    zones: [zone],
    ofEach,
    filter: owner ? ownedBy(owner) : ANYTHING,
    namesOpponent: owner?.kind === "all",
  })),
  phrase`from|in ${series(
    phrase`[in|from] ${place}`((each) => each),
    "or|and/or|and",
  )}`((places) => ({
    zones: places.map(({ zone }) => zone),
    filter: or(...places.map(({ zone, owner }) => and({ kind: "inZone", zone }, owner ? ownedBy(owner) : ANYTHING))),
  })),
  phrase`from|in ${playerPossessive} ${series(playerZone, "or|and/or|and")}`((owner, zones) => ({
    zones,
    filter: ownedBy(owner),
  })),
  phrase`on|from the battlefield`(() => ({ zones: ["battlefield"], filter: ANYTHING })),
  phrase`not ${participle} this way`((affected) => ({ filter: not(is(affected)) })),
  phrase`that has|have an adventure`(() => ({ filter: status("adventurer") })),
  phrase`[that's|that is|that are] enchanted by ${counterpart}`((auras) => ({ filter: bearing(auras) })),
  phrase`those players control`((scope) => ({ filter: controlledBy(asNamed(that(scope, "player", true))) })),
  phrase`named ${oneOrSeries(cardName, "or")}`((names) => ({
    filter: or(...names.map((name): Filter => ({ kind: "named", name }))),
  })),
  phrase`whose controller ${playerState}`((test) => ({
    filter: {
      kind: "satisfies",
      condition: matches({ kind: "controllerOf", of: AFFECTED }, { kind: "satisfies", condition: test(AFFECTED) }),
    },
  })),
  phrase`not named ${cardName}`((name) => ({ filter: not({ kind: "named", name }) })),
  phrase`(that's|that is|that are) ${predicate}`((filter) => ({ filter })),
  phrase`(that isn't|that aren't|that's not) ${predicate}`((filter) => ({ filter: not(filter) })),
  phrase`other than ${oneOf(() => [askedObject, onePlayer])}`((who) => ({ filter: not(is(who)) })),
  phrase`other than [a|an] ${description}`(({ filter }) => ({ filter: not(filter) })),
  phrase`who can't|didn't`((scope) => ({ filter: not(is(complied(scope))) })),
  phrase`except for ${description}`(({ filter }) => ({ filter: not(filter) })),
  phrase`[that's|that is|that are] attached to ${counterpart}`((host) => ({ filter: { kind: "attachedTo", host } })),
  phrase`of the chosen type`(() => ({ filter: { kind: "hasChosen", choice: "type" } })),
  phrase`of the color of your choice`((scope) => ({ filter: { kind: "color", color: colorOfChoice(scope) } })),
  phrase`of (the chosen|that) color`(() => ({ filter: { kind: "hasChosen", choice: "color" } })),
  phrase`that entered [the battlefield] this turn`(() => ({ filter: status("enteredThisTurn") })),
  phrase`exiled with ${askedObject}`((by) =>
    by.kind !== "self"
      ? reject("cards exiled with another object")
      : { zones: ["exile"], filter: is({ kind: "exiledWithSelf" }) },
  ),
]);
