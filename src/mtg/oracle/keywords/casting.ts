import type { CastingRule, Cost } from "../../abilities/index.ts";
import { keywordCost } from "../costs/costs.ts";
import { all, countOf, times, YOU } from "../grammar/build.ts";
import { oneOf, phrase, word, type Phrase } from "../grammar/phrase.ts";
import type { Scope } from "../grammar/scope.ts";
import { abilitiesFromRules } from "../lines.ts";
import { plural } from "../nouns/descriptions.ts";
import { integer } from "../nouns/numbers.ts";
import { SUBTYPE_WORDS } from "../nouns/types.ts";
import type { Expansion } from "./keywords.ts";

function casting(name: string, rule: CastingRule): Expansion {
  return [name, [{ kind: "casting", text: name, rule }]];
}

/** The activated ability that the rules spell out, with the keyword's cost in place of its `{0}`. */
function activatedFor(name: string, paid: readonly Cost[], rules: string, scope: Scope): Expansion {
  const abilities = abilitiesFromRules(rules, scope);
  return [
    name,
    abilities.map((ability) =>
      ability.kind === "activated" ? { ...ability, costs: [...paid, ...ability.costs.slice(1)] } : ability,
    ),
  ];
}

const cycledType: Phrase<string> = oneOf(() => [
  phrase`basic landcycling`(() => "basic land"),
  word((text) => (text.endsWith("cycling") ? SUBTYPE_WORDS.get(text.slice(0, -7))?.name : undefined)),
]);

export const castingKeyword: Phrase<Expansion> = oneOf<Expansion>(() => [
  phrase`kicker ${keywordCost}`((costs) => casting("kicker", { kind: "optionalCost", id: "kicker", costs })),
  phrase`multikicker ${keywordCost}`((costs) =>
    casting("kicker", { kind: "optionalCost", id: "kicker", costs, repeatable: true }),
  ),
  phrase`flashback ${keywordCost}`((costs) =>
    casting("flashback", { kind: "alternativeCost", id: "flashback", costs, from: "graveyard", thenExile: true }),
  ),
  phrase`morph ${keywordCost}`((costs) => casting("morph", { kind: "morph", costs })),
  phrase`affinity for ${plural}`(({ filter }) =>
    casting("affinity", {
      kind: "costChange",
      change: times(-1, countOf(all("battlefield", filter, { kind: "controlledBy", who: YOU }))),
    }),
  ),
  phrase`cycling ${keywordCost}`((costs, scope) =>
    activatedFor("cycling", costs, "{0}, Discard this card: Draw a card.", scope),
  ),
  phrase`${cycledType} ${keywordCost}`((type, costs, scope) =>
    activatedFor(
      "cycling",
      costs,
      `{0}, Discard this card: Search your library for a ${type} card, reveal it, put it into your hand, then shuffle.`,
      scope,
    ),
  ),
  phrase`equip ${keywordCost}`((costs, scope) =>
    activatedFor(
      "equip",
      costs,
      "{0}: Attach this permanent to target creature you control. Activate only as a sorcery.",
      scope,
    ),
  ),
  phrase`crew ${integer}`((power, scope) =>
    activatedFor(
      "crew",
      [{ kind: "crew", power }],
      "{0}: This permanent becomes an artifact creature until end of turn.",
      scope,
    ),
  ),
]);
