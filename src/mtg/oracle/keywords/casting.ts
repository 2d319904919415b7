import type { Ability, CastingRule, Choice, Condition, Cost, Effect, Trigger, Zone } from "../../abilities/index.ts";
import { paid } from "../costs/casting.ts";
import { keywordCost, manaCost, sacrificing, yours } from "../costs/costs.ts";
import {
  all,
  and,
  countOf,
  CREATURE,
  is,
  ITSELF,
  matches,
  ofType,
  OPPONENT,
  or,
  status,
  times,
  YOU,
} from "../grammar/build.ts";
import { list, oneOf, phrase, table, word, type Phrase } from "../grammar/phrase.ts";
import type { Scope } from "../grammar/scope.ts";
import { abilitiesFromRules } from "../lines.ts";
import { plural } from "../nouns/descriptions.ts";
import { integer, stats } from "../nouns/numbers.ts";
import { SUBTYPE_WORDS } from "../nouns/types.ts";
import { activatedKeyword } from "./activated.ts";
import { alternativeKeyword } from "./alternative.ts";
import type { Expansion } from "./keywords.ts";
import { variantKeyword } from "./variants.ts";

export function casting(name: string, rule: CastingRule): Expansion {
  return [name, [{ kind: "casting", text: name, rule }]];
}

/** The activated ability that the rules spell out, with the keyword's cost in place of its `{0}`. */
export function activatedFor(name: string, paid: readonly Cost[], rules: string, scope: Scope): Expansion {
  const abilities = abilitiesFromRules(rules, scope);
  return [
    name,
    abilities.map((ability) =>
      ability.kind === "activated" ? { ...ability, costs: [...paid, ...ability.costs.slice(1)] } : ability,
    ),
  ];
}

/** The card goes somewhere other than the graveyard as it resolves. */
function onResolving(condition: Condition, to: Zone, then?: Effect): Ability {
  const event = { kind: "zoneChange", subject: is(ITSELF), from: "stack", to: "graveyard" } as const;
  return {
    kind: "replacement",
    text: "",
    zone: "stack",
    condition,
    replacement: { kind: "redirect", event, cause: "resolve", to, then },
  };
}

const cycledType: Phrase<string> = oneOf(() => [
  table({ "basic landcycling": "basic land", "artifact landcycling": "artifact land" }),
  word((text) => (text.endsWith("cycling") ? SUBTYPE_WORDS.get(text.slice(0, -7))?.name : undefined)),
]);

export const castingKeyword: Phrase<Expansion> = oneOf<Expansion>(() => [
  phrase`kicker ${keywordCost}`((costs) => casting("kicker", { kind: "optionalCost", id: "kicker", costs })),
  phrase`multikicker ${keywordCost}`((costs) =>
    casting("kicker", { kind: "optionalCost", id: "kicker", costs, repeatable: true }),
  ),
  phrase`kicker ${manaCost} and/or ${manaCost}`((...[first, second]) => [
    "kicker",
    [first, second].flatMap(
      (mana) => casting("kicker", { kind: "optionalCost", id: `kicker ${mana}`, costs: [{ kind: "mana", mana }] })[1],
    ),
  ]),
  phrase`bargain`(() =>
    casting("bargain", {
      kind: "optionalCost",
      id: "bargain",
      costs: [sacrificing(or(ofType("Artifact"), ofType("Enchantment"), status("token")))],
    }),
  ),
  phrase`teamwork ${integer}`((atLeast) => {
    const what: Choice = { kind: "choice", by: YOU, from: yours(CREATURE), count: "any" };
    const costs: Cost[] = [{ kind: "action", action: { kind: "tap", what }, total: { statistic: "power", atLeast } }];
    return casting("teamwork", { kind: "optionalCost", id: "teamwork", costs });
  }),
  phrase`buyback ${keywordCost}`((costs) => [
    "buyback",
    [...casting("buyback", { kind: "optionalCost", id: "buyback", costs })[1], onResolving(paid("buyback"), "hand")],
  ]),
  phrase`rebound`(() => {
    const again: Effect = { kind: "cast", who: YOU, what: ITSELF, count: 1, free: true };
    const trigger: Trigger = { events: [{ kind: "step", step: "upkeep", player: is(YOU) }] };
    const later: Effect = { kind: "delayed", trigger, body: { targets: [], effect: again }, text: "Rebound" };
    return [
      "rebound",
      [
        onResolving(
          matches(ITSELF, and({ kind: "castFrom", zone: "hand" }, { kind: "ownedBy", who: YOU })),
          "exile",
          later,
        ),
      ],
    ];
  }),
  phrase`${table({ morph: false, megamorph: true })} ${keywordCost}`((mega, costs) =>
    casting("morph", { kind: "morph", costs, mega: mega || undefined }),
  ),
  phrase`disguise ${keywordCost}`((costs, scope) =>
    casting("disguise", { kind: "morph", costs, abilities: abilitiesFromRules("Ward {2}", scope) }),
  ),
  phrase`prototype ${manaCost} — ${stats}`((manaCost, { power, toughness }) =>
    casting("prototype", { kind: "prototype", manaCost, power: Number(power), toughness: Number(toughness) }),
  ),
  phrase`undaunted`(() =>
    casting("undaunted", { kind: "costChange", change: times(-1, countOf(all("players", OPPONENT))) }),
  ),
  phrase`(choose a background|doctor's companion|friends forever)`(() => casting("partner", { kind: "deckRule" })),
  phrase`partner — ${list(word((text) => /^[\p{L}&]/u.test(text) || undefined))}`(() =>
    casting("partner", { kind: "deckRule" }),
  ),
  alternativeKeyword,
  variantKeyword,
  activatedKeyword,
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
]);
