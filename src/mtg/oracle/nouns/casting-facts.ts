import type { Amount, Condition, Filter, ManaType, Reference } from "../../abilities/index.ts";
import { COLORS } from "../../cards/card.ts";
import { and, ANYTHING, compare, ITSELF, matches, not } from "../grammar/build.ts";
import { list, oneOf, optional, phrase, table, word, type Phrase } from "../grammar/phrase.ts";
import { reject } from "../grammar/scope.ts";
import { howMany } from "./conditions.ts";
import { askedObject } from "./objects.ts";
import { color } from "./types.ts";
import { place } from "./zones.ts";

/** "It" in "spent to cast it", which on a spell's own first line has nothing earlier to mean. */
const castObject: Phrase<Reference> = oneOf<Reference>(() => [
  askedObject,
  phrase`it`((scope) => (scope.mentions.length === 0 ? ITSELF : reject('an unclear "it"'))),
]);

export const castOrigin: Phrase<Filter> = oneOf<Filter>(() => [
  phrase`from ${place}`(({ zone, owner }) =>
    and({ kind: "castFrom", zone }, owner ? { kind: "ownedBy", who: owner } : ANYTHING),
  ),
  phrase`from the command zone`(() => ({ kind: "castFrom", zone: "command" })),
  phrase`from anywhere other than ${place}`(({ zone, owner }) =>
    and({ kind: "castFrom" }, not(and({ kind: "castFrom", zone }, owner ? { kind: "ownedBy", who: owner } : ANYTHING))),
  ),
]);

const WAS_CAST: Filter = { kind: "castFrom" };

export const spentMana: Phrase<Amount> = oneOf<Amount>(() => [
  phrase`(mana|the amount of mana) spent to cast ${castObject}`((of) => ({ kind: "manaSpent", of })),
  phrase`colors? of mana spent to cast ${castObject}`((of) => ({ kind: "manaSpent", of, mana: "colors" })),
]);

const manaType: Phrase<ManaType> = word((text) =>
  [...COLORS, "C" as const].find((type) => text === `{${type.toLowerCase()}}`),
);

/** Conditions on how a spell was cast. */
export const castingFact: Phrase<Condition> = oneOf<Condition>(() => [
  phrase`you cast ${castObject} ${optional(castOrigin)}`((who, origin) => matches(who, origin ?? WAS_CAST)),
  phrase`you didn't cast ${castObject} ${optional(castOrigin)}`((who, origin) => not(matches(who, origin ?? WAS_CAST))),
  phrase`${castObject} was cast ${optional(castOrigin)}`((who, origin) => matches(who, origin ?? WAS_CAST)),
  phrase`${castObject} wasn't cast ${optional(castOrigin)}`((who, origin) => not(matches(who, origin ?? WAS_CAST))),
  phrase`${list(manaType)} was spent to cast ${castObject}`((symbols, of) => ({
    kind: "and",
    of: [...new Set(symbols)].map((mana) =>
      compare({ kind: "manaSpent", of, mana }, ">=", symbols.filter((each) => each === mana).length),
    ),
  })),
  phrase`${howMany} ${optional(oneOf<ManaType>(() => [color, table({ colorless: "C" })]))} mana was spent to cast ${castObject}`(
    ({ is, to }, mana, of) => compare({ kind: "manaSpent", of, mana }, is, to),
  ),
]);
