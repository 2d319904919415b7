import type { Ability } from "../abilities/index.ts";
import { activatedLine } from "./costs/activated.ts";
import { maxSpeedLine } from "./effects/titles.ts";
import { deferred, list, oneOf, phrase, withText, type Phrase } from "./grammar/phrase.ts";
import { read } from "./grammar/read.ts";
import { newScope, reject, type Scope } from "./grammar/scope.ts";
import { checkBindings } from "./grammar/soundness.ts";
import { tidy } from "./grammar/tidy.ts";
import { countNodes, usesOf, usesX, type TreeNode } from "./grammar/tree.ts";
import { yourChoiceOf } from "./grammar/variations.ts";
import { deckBuildingLine } from "./keywords/deck-building.ts";
import { keyword } from "./keywords/keywords.ts";
import { layoutLine } from "./sections.ts";
import { body } from "./sentences/sentences.ts";
import { standingLine } from "./statics/statics.ts";
import { forParsing } from "./text.ts";
import { triggerRuleLine } from "./triggers/trigger-rules.ts";
import { triggeredLine } from "./triggers/triggered.ts";

/** "Sacrifice X Goats", "pay X life". */
function countsX(costs: unknown): boolean {
  return (
    countNodes(costs, ({ count, amount }) =>
      [count, amount].some((size) => (size as TreeNode | undefined)?.kind === "x"),
    ) > 0
  );
}

function hasXInCost(ability: Ability, scope: Scope): boolean {
  const paysX = (tree: unknown): boolean =>
    countNodes(tree, (node) => typeof node.mana === "string" && node.mana.includes("{X}")) > 0;
  if (ability.kind === "activated")
    return (
      paysX(ability.costs) ||
      countsX(ability.costs) ||
      ability.costs.some((cost) => cost.kind === "loyalty" && usesX(cost))
    );
  if (ability.kind === "casting") return countsX(ability);
  if (ability.kind === "spell" && /additional cost to cast [^.]*\bX\b/.test(scope.face.text)) return true;
  if (ability.kind === "triggered" && ability.events.every((event) => event.kind === "act" && event.act === "cycle")) {
    return ability.zone === "graveyard" && scope.face.text.includes("Cycling {X}");
  }
  const asItEnters =
    ability.kind === "triggered" &&
    ability.events.every((event) =>
      event.kind === "zoneChange"
        ? event.to === "battlefield" && event.subject.kind === "is"
        : ability.zone === "stack",
    );
  return (
    (ability.kind === "spell" ||
      ability.kind === "replacement" ||
      (ability.kind === "static" && ability.zone === "stack") ||
      asItEnters) &&
    !scope.granted &&
    !!scope.face.manaCost?.includes("{X}")
  );
}

function finished(abilities: readonly Ability[], scope: Scope): Ability[] {
  return abilities.map((ability) => {
    if (usesX(ability) && !hasXInCost(ability, scope)) reject("an X that nothing defines");
    if (ability.kind === "triggered" && usesOf(ability.body, "other") > 0 && ability.keyword === undefined) {
      if (ability.events.some((event) => event.kind === "blocks" && !event.other))
        reject("a second party that one event lacks");
    }
    if (!("body" in ability) && scope.targets.length > 0) reject("a target outside the stack");
    checkBindings(ability, scope);
    return tidy(ability);
  });
}

/** A line that is not one of a spell's instructions. */
export const abilityLine: Phrase<Ability[]> = oneOf(() => {
  const standing = phrase`${list(
    oneOf(() => [standingLine]),
    ".",
  )}`((each) => each.flat());
  const keywords = phrase`${list(keyword, ",|;")}`((each) => each.flat());
  return [
    phrase`${oneOf(() => [keywords, maxSpeedLine, triggerRuleLine, layoutLine, deckBuildingLine, activatedLine, triggeredLine, standing])}`(
      finished,
    ),
  ];
});

export const spellLine: Phrase<Ability[]> = oneOf(() => [
  phrase`${body}`((does, scope) => finished([{ kind: "spell", text: scope.text, body: does }], scope)),
]);

const quoted: Phrase<Ability[]> = oneOf(() => [
  phrase`"|‹ ${withText(deferred(abilityLine))} "|›`(({ value, text }, scope) => {
    // The subject gains the ability, unless it is for a token or an emblem.
    const direct = !scope.granted && scope.partners.includes(scope.subject);
    const own = direct && scope.subject.kind === "self";
    return value({ ...newScope(scope.face, text, !own), hasGrantor: direct && !own, effort: scope.effort });
  }),
]);

/** Keywords and quoted abilities, as after "gains" or a token's "with". */
export const grantedAbilities: Phrase<Ability[]> = oneOf(() => {
  const alone = phrase`${deferred(keyword)}`((meaning, scope) => {
    const inner = { ...newScope(scope.face, scope.text, true), effort: scope.effort, variation: scope.variation };
    return finished(meaning(inner), inner);
  });
  return [
    phrase`${list(
      oneOf(() => [alone, quoted, yourChoiceOf(alone)]),
      "(,|and|, and)",
    )}`((each) =>
      each.flat().map((ability) => (ability.kind === "casting" ? reject("a granted way of casting") : ability)),
    ),
  ];
});

const fromRules = new Map<string, readonly Ability[]>();

/** Compiles the wording that the rules give to a keyword or a token. Lines are apart by line breaks. */
export function abilitiesFromRules(rules: string, scope: Scope): readonly Ability[] {
  let abilities = fromRules.get(rules);
  if (!abilities) {
    abilities = rules.split("\n").flatMap((line) => {
      const reading = read(abilityLine, forParsing(line), newScope(scope.face, line, true));
      return "value" in reading ? reading.value : reject(reading.obstacle);
    });
    fromRules.set(rules, abilities);
  }
  return abilities;
}
