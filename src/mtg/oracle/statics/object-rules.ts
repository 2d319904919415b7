import type { ContinuousEffect, Filter, Reference, Rule } from "../../abilities/index.ts";
import { genericMana } from "../costs/costs.ts";
import { damageSort } from "../effects/damage.ts";
import { all, and, ANYTHING, bound, is, not, ofType, OPPONENT, or, PLAYER, status, YOU } from "../grammar/build.ts";
import { flag, oneOf, oneOrSeries, optional, phrase, table, type Phrase } from "../grammar/phrase.ts";
import { reject } from "../grammar/scope.ts";
import { replaceX } from "../grammar/tree.ts";
import { adjective } from "../nouns/adjectives.ts";
import { plural } from "../nouns/descriptions.ts";
import { duration } from "../nouns/durations.ts";
import { integer } from "../nouns/numbers.ts";
import { objectReference } from "../nouns/objects.ts";
import { definitionOfX } from "../sentences/sentences.ts";
import { rule, type Change } from "./changes.ts";
import { describedDamage, placed } from "./would.ts";

const YOURS: Filter = { kind: "controlledBy", who: { kind: "you" } };

const defenders: Phrase<Filter> = oneOf(() => [
  table<Filter>({
    you: is(YOU),
    "you or (planeswalkers|a planeswalker) you control": or(is(YOU), and(ofType("Planeswalker"), YOURS)),
    "planeswalkers you control": and(ofType("Planeswalker"), YOURS),
    "its owner": is({ kind: "ownerOf", of: bound("affected") }),
  }),
]);

/** "This turn" inside the words of a requirement is its duration, which the end of the clause then picks up. */
export const occasion: Phrase<unknown> = oneOf<unknown>(() => [
  table({ "[each combat|each turn]": true }),
  phrase`${duration}`((lasts, scope) => (scope.innerDuration = lasts)),
]);

const creatures: Phrase<Filter> = oneOf<Filter>(() => [
  phrase`${plural}`(({ filter }) => filter),
  phrase`${plural} (or|and/or|or by) ${plural}`((first, second) => or(first.filter, second.filter)),
  phrase`${objectReference}`((who) => is(who)),
]);

const prohibited: Phrase<Rule[]> = oneOf<Rule[]>(() => [
  table<Rule[]>({
    attack: [{ kind: "cantAttack" }],
    block: [{ kind: "cantBlock" }],
    "be blocked": [{ kind: "cantBeBlocked" }],
    "be regenerated": [{ kind: "cantBeRegenerated" }],
    "be countered": [{ kind: "cantBeCountered" }],
    "be sacrificed": [{ kind: "cantBeSacrificed" }],
    "become untapped": [{ kind: "cantUntap" }],
    "have counters put on it|them": [{ kind: "cantGetCounters" }],
  }),
]);

export const combatChange: Phrase<Change> = oneOf<Change>(() => [
  table<Change>({
    "can't attack alone": rule({ kind: "cantAttackAlone" }),
    "can't block alone": rule({ kind: "cantBlockAlone" }),
    "can't attack or block alone": rule({ kind: "cantAttackAlone" }, { kind: "cantBlockAlone" }),
    "can block any number of creatures": rule({ kind: "extraBlocks", count: "any" }),
    "assigns? combat damage equal to its|their toughness rather than its|their power": rule({
      kind: "assignsByToughness",
    }),
  }),
  phrase`can't ${oneOrSeries(prohibited, "or")}`((all) => rule(...all.flat())),
  phrase`attacks? ${occasion} if able`(() => rule({ kind: "mustAttack" })),
  phrase`attacks? you ${occasion} if able`(() => rule({ kind: "mustAttack", defenders: is(YOU) })),
  phrase`blocks? ${occasion} if able`(() => rule({ kind: "mustBlock" })),
  phrase`blocks? ${objectReference} ${occasion} if able`((attacker) =>
    rule({ kind: "mustBlock", attackers: is(attacker) }),
  ),
  phrase`attacks? or blocks? ${occasion} if able`(() => rule({ kind: "mustAttack" }, { kind: "mustBlock" })),
  phrase`must be blocked ${occasion} if able`(() => rule({ kind: "mustBeBlocked" })),
  phrase`can attack ${occasion} as though it|they didn't have defender`(() => rule({ kind: "ignoresDefender" })),
  phrase`can block an additional creature [each combat]`(() => rule({ kind: "extraBlocks", count: 1 })),
  phrase`can block (up to|an additional) ${integer} [additional] creatures [each combat]`((count) =>
    rule({ kind: "extraBlocks", count }),
  ),
  phrase`can't attack ${defenders}`((who) => rule({ kind: "cantAttack", defenders: who })),
  phrase`can't attack ${optional(defenders)} unless its|their controller pays ${genericMana} [for each creature they control that's attacking you|for each of those creatures] ${optional(definitionOfX)}`(
    (who, mana, x) => rule({ kind: "attackCost", defenders: who, mana: x === undefined ? mana : replaceX(mana, x) }),
  ),
  phrase`can't block ${creatures}`((attackers) => rule({ kind: "cantBlock", attackers })),
  phrase`can block only ${creatures}`((attackers) => rule({ kind: "cantBlock", attackers: not(attackers) })),
  phrase`can't be blocked ${occasion} by ${creatures}`((_, by) => rule({ kind: "cantBeBlocked", by })),
  phrase`can't be blocked ${occasion} except by ${creatures}`((_, by) => rule({ kind: "cantBeBlocked", by: not(by) })),
  phrase`can't be blocked by more than ${integer} creatures? [each combat]`((maximum) =>
    rule({ kind: "blockerCount", maximum }),
  ),
  phrase`can't be blocked except by ${integer} or more creatures`((minimum) => rule({ kind: "blockerCount", minimum })),
]);

/** What can target: the spell, or the source of the ability. */
export const targeting: Phrase<Filter> = oneOf<Filter>(() => {
  const opposing = table<Filter>({
    "your opponents control": { kind: "controlledBy", who: all("players", OPPONENT) },
    "": ANYTHING,
  });
  return [
    phrase`spells or abilities ${opposing}`((whose) => whose),
    phrase`${plural}`((noun) =>
      noun.nouns.includes("spell") ? placed(noun) : reject("an ability that is not its source"),
    ),
    phrase`${adjective} spells or abilities from ${adjective} sources`((spells, sources) =>
      or(and(status("spell"), spells), and(not(status("spell")), sources)),
    ),
  ];
});

export const permanentChange: Phrase<Change> = oneOf<Change>(() => [
  table<Change>({
    "doesn't|don't untap during (its controller's|their controllers'|your) untap steps?": rule({ kind: "doesntUntap" }),
    "its|their activated abilities can't be activated": rule({ kind: "cantActivate" }),
    "its|their activated abilities can't be activated unless they're mana abilities": rule({
      kind: "cantActivate",
      exceptMana: true,
    }),
  }),
  phrase`can't be the targets? of ${targeting}`((by) => rule({ kind: "cantBeTargeted", by })),
  phrase`saddles mounts and crews vehicles as though its power were ${integer} greater`((amount) =>
    rule({ kind: "crewBonus", amount }),
  ),
]);

/** Effects whose sentence does not begin with what they affect. */
export const invertedEffect: Phrase<ContinuousEffect> = oneOf<ContinuousEffect>(() => {
  const on = (affects: Reference, ...rules: Rule[]): ContinuousEffect => ({ affects, rules });
  return [
    phrase`all creatures able to block ${objectReference} ${occasion} do so`((affects) =>
      on(affects, { kind: "mustBeBlocked", byAll: true }),
    ),
    phrase`you may choose not to untap ${objectReference} during your untap step`((affects) =>
      on(affects, { kind: "mayStayTapped" }),
    ),
    phrase`untap ${objectReference} during each other player's untap step`((affects) =>
      on(affects, { kind: "untapsEveryTurn" }),
    ),
    phrase`you may have ${objectReference} assign its|his|her combat damage ${occasion} as though it|he|she weren't blocked`(
      (affects) => on(affects, { kind: "mayIgnoreBlockers" }),
    ),
    phrase`activated abilities of ${objectReference} can't be activated ${flag("unless they're mana abilities")}`(
      (affects, exceptMana) => on(affects, { kind: "cantActivate", exceptMana: exceptMana || undefined }),
    ),
    phrase`${objectReference} 's activated abilities can't be activated`((affects) =>
      on(affects, { kind: "cantActivate" }),
    ),
    phrase`the " legend rule " doesn't apply ${optional(phrase`to ${objectReference}`((some) => some))}`((affects) =>
      on(affects ?? all("battlefield"), { kind: "ignoresLegendRule" }),
    ),
    phrase`${damageSort} can't be prevented`((combat) => on(all("players", PLAYER), { kind: "unpreventable", combat })),
    phrase`${describedDamage} can't be prevented`(([described]) =>
      described && !described.event.other && !described.choice && !described.duration
        ? on(all("players", PLAYER), {
            kind: "unpreventable",
            combat: described.event.combat,
            source: described.event.subject,
          })
        : reject("unpreventable damage to something"),
    ),
  ];
});
