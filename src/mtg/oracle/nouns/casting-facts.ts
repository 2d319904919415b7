import {
  BOUND,
  type Amount,
  type Condition,
  type Filter,
  type ManaType,
  type Reference,
} from "../../abilities/index.ts";
import { manaType } from "../effects/mana.ts";
import { and, ANYTHING, compare, countOf, ITSELF, matches, not, YOU } from "../grammar/build.ts";
import { list, oneOf, optional, phrase, table, type Phrase } from "../grammar/phrase.ts";
import { freshName, reject, type Scope } from "../grammar/scope.ts";
import { countNodes } from "../grammar/tree.ts";
import { howMany, quantified } from "./conditions.ts";
import { description, narrowed, queryOf } from "./descriptions.ts";
import { timing } from "./durations.ts";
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
  phrase`mana from [a|an] ${description} [that was] spent to cast ${castObject}`(({ filter }, of) => ({
    kind: "manaFrom",
    sources: filter,
    of,
  })),
  phrase`(mana|the amount of mana) spent to cast ${castObject}`((of) => ({ kind: "manaSpent", of })),
  phrase`colors? of mana spent to cast ${castObject}`((of) => ({ kind: "manaSpent", of, mana: "colors" })),
]);

/** Conditions on how a spell was cast. */
export const castingFact: Phrase<Condition> = oneOf<Condition>(() => [
  phrase`you cast this spell ${timing}`((time, scope) => ({
    kind: "and",
    of: [matches(ITSELF, WAS_CAST), heldAsAnnounced(time, scope)],
  })),
  phrase`you controlled ${quantified} as you cast this spell`(({ range, described }, scope) => {
    const yours: Reference = { kind: "all", query: queryOf(narrowed(described, { kind: "controlledBy", who: YOU })) };
    return heldAsAnnounced(compare(countOf(yours), range.is, range.to), scope);
  }),
  phrase`${optional(howMany)} mana from [a|an] ${description} was spent to cast ${castObject}`(
    (range, { filter }, of) => compare({ kind: "manaFrom", sources: filter, of }, range?.is ?? ">=", range?.to ?? 1),
  ),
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

/** An amount that is fixed as this spell or ability is announced, before its targets are. */
export function announced(of: Amount, scope: Scope): Amount {
  const isSpell = scope.face.types.some((type) => type === "Instant" || type === "Sorcery");
  const onStack = scope.text.includes("activate this ability") || (isSpell && !/^When/.test(scope.text));
  if (!onStack || countNodes(of, (node) => node.kind === "bound" && node.name !== BOUND.affected) > 0)
    reject("a fact that nothing remembers");
  return { kind: "announced", name: freshName(scope, "announced"), of };
}

export function heldAsAnnounced(condition: Condition, scope: Scope): Condition {
  return compare(announced({ kind: "when", condition, then: 1, otherwise: 0 }, scope), "=", 1);
}
