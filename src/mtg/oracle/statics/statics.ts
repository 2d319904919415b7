import type { Ability, Amount, Condition, ContinuousEffect, Rule } from "../../abilities/index.ts";
import { castingLine } from "../costs/casting.ts";
import { and, bound, is, ITSELF, not, YOU } from "../grammar/build.ts";
import { deferred, flag, list, oneOf, optional, phrase, type Phrase } from "../grammar/phrase.ts";
import { reject, within, type Scope } from "../grammar/scope.ts";
import { countNodes, replaceX, usesX, rewrite } from "../grammar/tree.ts";
import { grantedAbilities } from "../lines.ts";
import { quantity } from "../nouns/amounts.ts";
import { condition, objectState } from "../nouns/conditions.ts";
import { timing } from "../nouns/durations.ts";
import { integer } from "../nouns/numbers.ts";
import { mentionSelf, objectReference, self, subjectObjects } from "../nouns/objects.ts";
import { AFFECTED } from "../nouns/relations.ts";
import { body, definitionOfX } from "../sentences/sentences.ts";
import { castingEffect, limitedPermission } from "./casting.ts";
import { changes, modify } from "./changes.ts";
import { graveyardCasting } from "./granted-casting.ts";
import { invertedEffect } from "./object-rules.ts";
import { playerEffect } from "./player-rules.ts";
import { replacementLine } from "./replacements.ts";
import { keepingTypes, stillItsType } from "./types.ts";

const continuousEffect: Phrase<ContinuousEffect> = oneOf<ContinuousEffect>(() => {
  return [
    phrase`${subjectObjects} [also] ${deferred(changes)} ${optional(definitionOfX)}`((subject, meaning, x, scope) => {
      const change = within(scope, { subject, partners: [subject] }, meaning);
      if (x !== undefined && !usesX(change)) reject("a definition of X that nothing uses");
      return { affects: subject, ...(x === undefined ? change : replaceX(change, x)) };
    }),
    phrase`you control ${objectReference}`((affects) =>
      affects.kind === "host"
        ? { affects, modifications: [{ kind: "control", player: YOU }] }
        : reject("a statement of control"),
    ),
    invertedEffect,
    playerEffect,
    castingEffect,
    graveyardCasting,
    phrase`${subjectObjects} has|have all activated abilities of ${objectReference}`((affects, of) => ({
      affects,
      modifications: [
        { kind: "borrowAbilities", of: of.kind === "libraryTop" ? reject("abilities of a hidden card") : of },
      ],
    })),
  ];
});

/** "As long as ..." and "during your turn". */
export const whileTrue: Phrase<Condition> = oneOf<Condition>(() => [
  phrase`as long as ${condition}`((test) => test),
  phrase`unless ${condition}`(not),
  timing,
]);

/** "Can't attack unless defending player ..." is asked of each player that it might attack. */
function perDefender(rules: readonly Rule[], test: Condition): Rule[] {
  const condition = rewrite(test, (node) => (node.kind === "defendingPlayer" ? bound("affected") : node));
  return rules.map((one) =>
    one.kind === "cantAttack"
      ? { ...one, defendedBy: { kind: "satisfies", condition } }
      : reject("a defending player outside combat"),
  );
}

export function staticAbility(effect: ContinuousEffect, test: Condition | undefined, scope: Scope): Ability[] {
  if (scope.innerDuration) reject("a static ability with a duration");
  const { affects, rules = [] } = effect;
  if (
    test &&
    rules.some(({ kind }) => kind === "cantAttack") &&
    countNodes(test, ({ kind }) => kind === "defendingPlayer") > 0
  ) {
    return staticAbility({ ...effect, rules: perDefender(rules, test) }, undefined, scope);
  }
  const onStack = affects.kind === "self" && rules.some((rule) => rule.kind === "cantBeCountered");
  return [{ kind: "static", text: scope.text, ...effect, condition: test, zone: onStack ? "stack" : scope.selfZone }];
}

function defining(size: { readonly power?: Amount; readonly toughness?: Amount }, scope: Scope): Ability[] {
  return [
    {
      kind: "static",
      text: scope.text,
      affects: ITSELF,
      modifications: [{ kind: "setStats", ...size }],
      defining: true,
    },
  ];
}

const both: Phrase<Condition> = oneOf<Condition>(() => [
  whileTrue,
  phrase`${whileTrue} , ${whileTrue}`((...[first, second]) => ({ kind: "and", of: [first, second] })),
]);

const effects: Phrase<ContinuousEffect[]> = oneOf(() => [
  list(continuousEffect, "(and|, and)"),
  phrase`${continuousEffect} . this effect doesn't remove ${self}`(({ modifications = [], ...effect }) => {
    const spared = (ability: Ability): Ability => {
      if (ability.kind !== "keyword" || ability.keyword !== "protection") return ability;
      return { ...ability, sparesItsAura: true as const };
    };
    return [
      {
        ...effect,
        modifications: modifications.map((one) =>
          one.kind === "addAbilities" ? { ...one, abilities: one.abilities.map(spared) } : one,
        ),
      },
    ];
  }),
  phrase`${continuousEffect} . ${stillItsType}`((effect) => [keepingTypes(effect)]),
]);

function staticAbilities(all: readonly ContinuousEffect[], test: Condition | undefined, scope: Scope): Ability[] {
  return all.flatMap((effect) => staticAbility(effect, test, scope));
}

const conditional = oneOf<{ readonly all: ContinuousEffect[]; readonly test: Condition }>(() => [
  phrase`${continuousEffect} ${whileTrue}`((effect, test) => ({ all: [effect], test })),
  phrase`${both} , ${effects}`((test, all) => ({ all, test })),
]);

const ifItIs = oneOf(() => [phrase`(as long as|if) it ${objectState}`((test) => test(AFFECTED))]);

function forThoseThat(condition: Condition, effect: ContinuousEffect, scope: Scope): Ability[] {
  if (effect.affects.kind !== "all") reject("a condition on one object");
  const filter = and(effect.affects.query.filter, { kind: "satisfies", condition });
  return staticAbility(
    { ...effect, affects: { kind: "all", query: { ...effect.affects.query, filter } } },
    undefined,
    scope,
  );
}

export const staticLine: Phrase<Ability[]> = oneOf<Ability[]>(() => [
  limitedPermission,
  // "Each Vehicle gets +1/+1 as long as it's a creature" asks about each.
  phrase`${continuousEffect} ${ifItIs} ${optional(list(phrase`, [and] ${grantedAbilities} ${ifItIs}`((abilities, test) => ({ abilities, test }))))}`(
    (effect, test, more = [], scope) => [
      ...forThoseThat(test, effect, scope),
      ...more.flatMap(({ abilities, test }) =>
        forThoseThat(test, { affects: effect.affects, ...modify({ kind: "addAbilities", abilities }) }, scope),
      ),
    ],
  ),
  phrase`if ${condition} , this spell can't be countered ${flag("and the damage can't be prevented")}`(
    (test, unpreventable, scope) => {
      const effects: ContinuousEffect[] = [{ affects: ITSELF, rules: [{ kind: "cantBeCountered" }] }];
      if (unpreventable) effects.push({ affects: YOU, rules: [{ kind: "unpreventable", source: is(ITSELF) }] });
      return effects.map((effect) => ({ kind: "static", text: scope.text, ...effect, condition: test, zone: "stack" }));
    },
  ),
  phrase`${effects}`((all, scope) => staticAbilities(all, undefined, scope)),
  phrase`${conditional} ${optional(phrase`. otherwise , ${effects}`((all) => all))}`(
    ({ all, test }, others = [], scope) => [
      ...staticAbilities(all, test, scope),
      ...staticAbilities(others, not(test), scope),
    ],
  ),
  phrase`${self} 's power and toughness are each equal to ${quantity}`((_, amount, scope) =>
    defining({ power: amount, toughness: amount }, scope),
  ),
  phrase`${self} 's power is equal to ${quantity}`((_, power, scope) => defining({ power }, scope)),
  phrase`${self} 's toughness is equal to ${quantity}`((_, toughness, scope) => defining({ toughness }, scope)),
  phrase`${self} 's power is equal to ${quantity} and its|his|her toughness is equal to that number plus ${integer}`(
    (_, power, more, scope) => defining({ power, toughness: { kind: "sum", of: [power, more] } }, scope),
  ),
  phrase`${self} 's power is equal to ${quantity} and its|his|her toughness is equal to ${quantity}`(
    (_, power, toughness, scope) => defining({ power, toughness }, scope),
  ),
  phrase`you may exert ${self} as it|he|she attacks ${optional(phrase`. when you do , ${deferred(body)}`((does) => does))}`(
    (_, does, scope) => {
      const permission = staticAbility({ affects: ITSELF, rules: [{ kind: "mayExert" }] }, undefined, scope);
      if (!does) return permission;
      mentionSelf(scope);
      const events = [{ kind: "did", deed: "exerts", subject: is(ITSELF) }] as const;
      const triggered: Ability = {
        kind: "triggered",
        text: scope.text,
        events,
        body: within(scope, { targets: [] }, does),
      };
      return [...permission, triggered];
    },
  ),
]);

/** One or more sentences that each state a static ability. */
export const standingLine: Phrase<Ability[]> = oneOf(() => [
  phrase`${list(
    oneOf(() => [castingLine, replacementLine, staticLine]),
    ".",
  )}`((sentences, { selfZone }) =>
    sentences.flat().map((each) => (each.kind === "replacement" ? { ...each, zone: each.zone ?? selfZone } : each)),
  ),
]);
