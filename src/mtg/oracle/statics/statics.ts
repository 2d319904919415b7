import type { Ability, Amount, Condition, ContinuousEffect, Rule } from "../../abilities/index.ts";
import { genericMana } from "../costs/costs.ts";
import { all, ITSELF, not, OPPONENT, PLAYER, times, YOU } from "../grammar/build.ts";
import { deferred, oneOf, optional, phrase, table, type Phrase } from "../grammar/phrase.ts";
import { reject, within, type Scope } from "../grammar/scope.ts";
import { replaceX } from "../grammar/tree.ts";
import { multiplier, quantity } from "../nouns/amounts.ts";
import { condition } from "../nouns/conditions.ts";
import { plural } from "../nouns/descriptions.ts";
import { timing } from "../nouns/durations.ts";
import { objectReference, self, subjectObjects } from "../nouns/objects.ts";
import { playerGroup } from "../nouns/players.ts";
import { definitionOfX } from "../sentences/sentences.ts";
import { changes } from "./changes.ts";

/** "{2} less to cast", as a signed amount. */
export const costChange: Phrase<Amount> = oneOf(() => [
  phrase`${genericMana} ${table({ less: -1, more: 1 })} to cast ${multiplier} ${optional(definitionOfX)}`(
    (amount, sign, factor, x) => times(sign, times(x === undefined ? amount : replaceX(amount, x), factor)),
  ),
]);

const playerRule: Phrase<Rule> = table<Rule>({
  "has|have no maximum hand size": { kind: "noMaximumHandSize" },
  "can't gain life": { kind: "cantGainLife" },
  "may play an additional land on each of your|their turns": { kind: "extraLands", count: 1 },
});

const continuousEffect: Phrase<ContinuousEffect> = oneOf<ContinuousEffect>(() => {
  const casters = table({
    "you cast": YOU,
    "your opponents cast": all("players", OPPONENT),
    "": all("players", PLAYER),
  });
  return [
    phrase`${subjectObjects} [also] ${deferred(changes)} ${optional(definitionOfX)}`((subject, meaning, x, scope) => {
      const change = within(scope, { subject, partners: [subject] }, meaning);
      return { affects: subject, ...(x === undefined ? change : replaceX(change, x)) };
    }),
    phrase`you control ${objectReference}`((affects) =>
      affects.kind === "host"
        ? { affects, modifications: [{ kind: "control", player: YOU }] }
        : reject("a statement of control"),
    ),
    phrase`all creatures able to block ${objectReference} do so`((affects) => ({
      affects,
      rules: [{ kind: "mustBeBlocked", byAll: true }],
    })),
    phrase`${oneOf(() => [table({ you: YOU }), playerGroup])} ${playerRule}`((affects, rule) => ({
      affects,
      rules: [rule],
    })),
    phrase`${plural} ${casters} cost ${costChange}`(({ filter, nouns }, affects, change) =>
      nouns.includes("spell")
        ? { affects, rules: [{ kind: "spellCost", spells: filter, change }] }
        : reject("a cost of something that is not cast"),
    ),
  ];
});

/** "As long as ..." and "during your turn". */
export const whileTrue: Phrase<Condition> = oneOf<Condition>(() => [
  phrase`as long as ${condition}`((test) => test),
  phrase`unless ${condition}`(not),
  timing,
]);

function staticAbility(effect: ContinuousEffect, test: Condition | undefined, scope: Scope): Ability[] {
  const onStack = effect.affects.kind === "self" && effect.rules?.some((rule) => rule.kind === "cantBeCountered");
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

export const staticLine: Phrase<Ability[]> = oneOf<Ability[]>(() => [
  phrase`${continuousEffect} ${optional(whileTrue)}`(staticAbility),
  phrase`${whileTrue} , ${continuousEffect}`((test, effect, scope) => staticAbility(effect, test, scope)),
  phrase`${self} 's power and toughness are each equal to ${quantity}`((_, amount, scope) =>
    defining({ power: amount, toughness: amount }, scope),
  ),
  phrase`${self} 's power is equal to ${quantity}`((_, power, scope) => defining({ power }, scope)),
  phrase`${self} 's toughness is equal to ${quantity}`((_, toughness, scope) => defining({ toughness }, scope)),
]);
