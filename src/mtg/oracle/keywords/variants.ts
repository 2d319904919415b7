// Keywords that change what their spell does. Each is read alone at first, and completed by `withVariants`.
import {
  GIFT,
  type Ability,
  type AlternativeCost,
  type Amount,
  type Arrival,
  type Body,
  type Filter,
  type Instructions,
  type Modification,
  type Query,
  type Reference,
  type SpellAbility,
} from "../../abilities/index.ts";
import { paid } from "../costs/casting.ts";
import { keywordCost } from "../costs/costs.ts";
import { effectFromRules } from "../effects/rules-text.ts";
import { and, bound, ifThen, is, ITSELF, ofType, or, sequence, YOU } from "../grammar/build.ts";
import { oneOf, phrase, table, type Phrase } from "../grammar/phrase.ts";
import type { Scope } from "../grammar/scope.ts";
import { rewrite } from "../grammar/tree.ts";
import { abilitiesFromRules } from "../lines.ts";
import { ofSubtype } from "../nouns/adjectives.ts";
import { integer } from "../nouns/numbers.ts";
import { casting } from "./casting.ts";
import type { Expansion } from "./keywords.ts";

const RECIPIENT: Reference = { kind: "giftRecipient" };

/** CR 702.174d to 702.174i. */
const GIFTS = {
  "a card": "Draw a card.",
  "a food": "Create a Food token.",
  "a tapped fish": "Create a tapped 1/1 blue Fish creature token.",
  "a treasure": "Create a Treasure token.",
  "an octopus": "Create an 8/8 blue Octopus creature token.",
  "an extra turn": "Take an extra turn after this one.",
};

function gift(rules: string, scope: Scope): Expansion {
  const effect = rewrite(effectFromRules(rules, scope), (node) => (node.kind === "you" ? RECIPIENT : node));
  const given = rewrite(effect, (node) =>
    node.kind === "createToken" ? { ...node, arrival: { ...(node.arrival as Arrival), controller: RECIPIENT } } : node,
  );
  const body = { targets: [], effect: ifThen(paid(GIFT), given) };
  const isSpell = scope.face.types.some((type) => type === "Instant" || type === "Sorcery");
  const events = [{ kind: "zoneChange", subject: is(ITSELF), to: "battlefield" }] as const;
  const giving: Ability = isSpell
    ? { kind: "spell", text: "", body }
    : { kind: "triggered", text: "", events, condition: paid(GIFT), body };
  return [GIFT, [...casting(GIFT, { kind: "optionalCost", id: GIFT, costs: [] })[1], giving]];
}

/** CR 702.113a. */
function awakening(counters: number, scope: Scope): Instructions {
  const land = bound("awakened");
  const query: Query = { in: ["battlefield"], filter: and(ofType("Land"), { kind: "controlledBy", who: YOU }) };
  const modifications: Modification[] = [
    { kind: "addTypes", types: ["Creature"], subtypes: ["Elemental"] },
    { kind: "setStats", power: 0, toughness: 0 },
    { kind: "addAbilities", abilities: abilitiesFromRules("Haste", scope) },
  ];
  return {
    targets: [{ name: "awakened", query, count: 1 }],
    effect: sequence(
      { kind: "addCounters", on: land, counter: "+1/+1", amount: counters },
      { kind: "continuous", affects: land, modifications, duration: { kind: "forever" } },
    ),
  };
}

export const variantKeyword: Phrase<Expansion> = oneOf<Expansion>(() => [
  phrase`${table({ overload: "overload", cleave: "cleave" })} ${keywordCost}`((id, costs) =>
    casting(id, { kind: "alternativeCost", id, costs }),
  ),
  phrase`${table({ entwine: "entwine", escalate: "escalate" })} ${keywordCost}`((id, costs) =>
    casting(id, { kind: "optionalCost", id, costs }),
  ),
  phrase`awaken ${integer} ${keywordCost}`((counters, costs, scope) =>
    casting("awaken", { kind: "alternativeCost", id: "awaken", costs, body: awakening(counters, scope) }),
  ),
  phrase`gift ${table(GIFTS)}`(gift),
  phrase`splice onto ${table<Filter>({ arcane: ofSubtype("Arcane"), "instant or sorcery": or(ofType("Instant"), ofType("Sorcery")) })} ${keywordCost}`(
    (onto, costs) => casting("splice", { kind: "splice", onto, costs }),
  ),
]);

/** Reads the spell's instructions again with their words changed. */
export type Rereading = (edit: (line: string) => string) => Body | undefined;

function joined(first: Body | undefined, second: Body | undefined): Instructions | undefined {
  if (!first || !second || "modes" in first || "modes" in second) return undefined;
  return { targets: [...first.targets, ...second.targets], effect: sequence(first.effect, second.effect) };
}

function bodyWith(rule: AlternativeCost, body: Body | undefined, reread: Rereading): Body | undefined {
  if (rule.id === "awaken") return joined(body, rule.body);
  if (rule.id === "overload")
    return reread((line) => line.replace(/\btarget\b/g, "each").replace(/\bTarget\b/g, "Each"));
  return reread((line) => line.replace(/ ?\[[^\]]*\]/g, "").trim());
}

/** What one keyword makes of itself and of the spell's body. Nothing if the two do not fit. */
function complete(
  ability: Ability,
  body: Body | undefined,
  reread: Rereading,
): { kept: Ability[]; body: Body | undefined } | undefined {
  if (ability.kind === "spell") {
    const both = joined(ability.body, body);
    return both && { kept: [], body: both };
  }
  if (ability.kind !== "casting") return { kept: [ability], body };
  const { rule, keyword = "" } = ability;
  const modal = body && "modes" in body ? body : undefined;
  if (rule.kind === "alternativeCost" && ["awaken", "overload", "cleave"].includes(keyword)) {
    const other = bodyWith(rule, body, reread);
    return other && { kept: [{ ...ability, rule: { ...rule, body: other } }], body };
  }
  if (rule.kind === "optionalCost" && keyword === "escalate")
    return modal && { kept: [], body: { ...modal, escalate: rule.costs } };
  if (keyword === "splice") return body && !modal ? { kept: [ability], body } : undefined;
  if (keyword !== "entwine") return { kept: [ability], body };
  const every = (otherwise: Amount): Amount => ({
    kind: "when",
    condition: paid("entwine"),
    then: modal?.modes.length ?? 0,
    otherwise,
  });
  return modal && { kept: [ability], body: { ...modal, minimum: every(modal.minimum), maximum: every(modal.maximum) } };
}

/**
 * Puts a face's keywords and its spell together. `spell` is left out when some of its lines are unread. `failed` has
 * the text of each keyword that could not be completed.
 */
export function withVariants(
  abilities: readonly Ability[],
  spell: SpellAbility | undefined,
  reread: Rereading,
): { readonly abilities: Ability[]; readonly spell: SpellAbility | undefined; readonly failed: string[] } {
  const kept: Ability[] = [];
  const failed: string[] = [];
  let whole = spell;
  for (const ability of abilities) {
    const done = complete(ability, whole?.body, reread);
    if (!done) failed.push(ability.text);
    kept.push(...(done?.kept ?? []));
    if (done?.body && whole)
      whole = {
        ...whole,
        body: done.body,
        text: ability.keyword === "escalate" ? `${ability.text}\n${whole.text}` : whole.text,
      };
  }
  return { abilities: kept.filter(({ text }) => !failed.includes(text)), spell: whole, failed };
}
