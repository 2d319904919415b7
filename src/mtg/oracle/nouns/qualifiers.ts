import type { Filter, Reference, Statistic, Zone } from "../../abilities/index.ts";
import { all, and, ANYTHING, is, not, OPPONENT, or, status, YOU } from "../grammar/build.ts";
import {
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
import { reject } from "../grammar/scope.ts";
import { keywordName } from "../keywords/keywords.ts";
import { adjective, ENCHANTED, EQUIPPED } from "./adjectives.ts";
import { comparison, statistic } from "./amounts.ts";
import { description, singular } from "./descriptions.ts";
import { counterKind } from "./numbers.ts";
import { askedObject, self } from "./objects.ts";
import { onePlayer } from "./players.ts";
import { place } from "./zones.ts";

/** Words after a noun that narrow it down. */
export interface Qualifier {
  readonly filter: Filter;
  readonly zones?: readonly Zone[];
  /** It speaks of power, toughness or a keyword. */
  readonly ofCreatures?: boolean;
  readonly namesOpponent?: boolean;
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
  adjective,
  table({ enchanted: ENCHANTED, equipped: EQUIPPED, "enchanted or equipped": or(ENCHANTED, EQUIPPED) }),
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
  phrase`${withText(list(capitalized, "['s|of|of the|the]"))}`(({ text }) => text),
]);

export const qualifier: Phrase<Qualifier> = oneOf<Qualifier>(() => [
  allegiance,
  phrase`with ${possession}`((possessed) => possessed),
  phrase`that has|have ${possession}`((possessed) => possessed),
  phrase`without ${oneOrSeries(keywordName, "or")}`((names) => ({
    filter: not(or(...names.map(hasKeyword))),
    ofCreatures: true,
  })),
  phrase`without a|an ${counterKind} counter on it`((counter) => ({ filter: not({ kind: "hasCounter", counter }) })),
  phrase`in|from ${place}`(({ zone, owner }) => ({ zones: [zone], filter: owner ? ownedBy(owner) : ANYTHING })),
  phrase`from ${series(place, "or|and/or")}`((places) => ({
    zones: places.map(({ zone }) => zone),
    filter: or(...places.map(({ zone, owner }) => and({ kind: "inZone", zone }, owner ? ownedBy(owner) : ANYTHING))),
  })),
  phrase`from your hand or graveyard`(() => ({ zones: ["hand", "graveyard"], filter: ownedBy(YOU) })),
  phrase`on the battlefield`(() => ({ zones: ["battlefield"], filter: ANYTHING })),
  phrase`named ${cardName}`((name) => ({ filter: { kind: "named", name } })),
  phrase`not named ${cardName}`((name) => ({ filter: not({ kind: "named", name }) })),
  phrase`(that's|that is|that are) ${predicate}`((filter) => ({ filter })),
  phrase`(that isn't|that aren't|that's not) ${predicate}`((filter) => ({ filter: not(filter) })),
  phrase`other than ${askedObject}`((who) => ({ filter: not(is(who)) })),
  phrase`except for ${description}`(({ filter }) => ({ filter: not(filter) })),
  phrase`attached to ${askedObject}`((host) => ({ filter: { kind: "attachedTo", host } })),
  phrase`of the chosen type`(() => ({ filter: { kind: "hasChosen", choice: "creatureType" } })),
  phrase`of the chosen color`(() => ({ filter: { kind: "hasChosen", choice: "color" } })),
  phrase`that entered [the battlefield] this turn`(() => ({ filter: status("enteredThisTurn") })),
  phrase`exiled with ${self}`(() => ({ zones: ["exile"], filter: is({ kind: "exiledWithSelf" }) })),
]);
