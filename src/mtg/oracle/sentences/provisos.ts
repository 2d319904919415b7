import type { Condition, Effect, Selection } from "../../abilities/index.ts";
import { payment } from "../costs/costs.ts";
import { all, and, ANYTHING, bound, happened, ifThen, not, PLAYER, sequence, stepsOf, YOU } from "../grammar/build.ts";
import { record } from "../grammar/outcomes.ts";
import { deferred, oneOf, phrase, table, withText, type Phrase } from "../grammar/phrase.ts";
import { freshName, mention, reject, within } from "../grammar/scope.ts";
import { countNodes, rewrite, usesOf, type TreeNode } from "../grammar/tree.ts";
import { tally } from "../nouns/amounts.ts";
import { condition } from "../nouns/conditions.ts";
import { description } from "../nouns/descriptions.ts";
import { onePlayer } from "../nouns/players.ts";
import { laterMoment } from "../triggers/steps.ts";
import { multiplied } from "./for-each.ts";

export type Proviso = (effect: Effect) => Effect;

/** The condition is checked first, so it cannot be about what the effect does. */
function onlyIf(test: Condition): Proviso {
  return (effect) =>
    stepsOf(effect).some(({ bind }) => bind && usesOf(test, bind) > 0)
      ? reject("a condition on its own result")
      : effect.kind === "createCopy" && effect.except
        ? reject("a condition that may be on the exception")
        : ifThen(test, effect);
}

/** A condition on a lasting leave to play cards is checked as they are played (CR 601.3). */
function permittedIf(test: Condition, isOfSpell: boolean, effect: Effect): Effect | undefined {
  const [rule, ...others] = effect.kind === "continuous" ? (effect.rules ?? []) : [];
  if (effect.kind !== "continuous" || rule?.kind !== "mayPlay" || others.length > 0) return undefined;
  const limit =
    isOfSpell && test.kind === "matches"
      ? { spells: and(rule.spells ?? ANYTHING, test.filter) }
      : { cards: and(rule.cards, { kind: "satisfies", condition: test }) };
  return { ...effect, rules: [{ ...rule, ...limit }] };
}

/** Words after a clause that say whether or when it happens. */
export const proviso: Phrase<Proviso> = oneOf<Proviso>(() => [
  phrase`if ${withText(condition)}`(
    ({ value: test, text }) =>
      (effect: Effect) =>
        permittedIf(test, text.endsWith(" spell"), effect) ?? onlyIf(test)(effect),
  ),
  phrase`unless ${condition}`((test) => onlyIf(not(test))),
  phrase`unless ${oneOf(() => [onePlayer, table({ "any player": all("players", PLAYER) })])} ${deferred(payment)}`(
    (who, readCosts, scope) => {
      // Inside a cost "you" is the payer, so a sum that speaks of the ability's controller is worked out first.
      const sums: Effect[] = [];
      const costs = within(scope, { actor: YOU }, readCosts).map((cost) => {
        if (cost.kind !== "mana" || typeof cost.times !== "object") return cost;
        const bind = freshName(scope, "sum");
        sums.push({ kind: "calculate", amount: cost.times, bind });
        return { ...cost, times: bound(bind) };
      });
      const offer = record(scope, { kind: "mayPay", who, costs });
      return (effect: Effect) => sequence(...sums, offer, ifThen(not(happened(offer.bind ?? "")), effect));
    },
  ),
  phrase`for each ${tally}`((factor, scope) => (effect: Effect) => {
    if (usesOf(factor, effect.bind ?? "") > 0) reject('an unclear "for each"');
    const last = scope.mentions.at(-1);
    if (last && usesOf(last.selection, effect.bind ?? "") > 0) mention(scope, { ...last, plural: true });
    const whole = multiplied(effect, factor) ?? reject('an unclear "for each"');
    scope.outcomes = scope.outcomes.map((each) => (each.name === effect.bind ? { ...each, effect: whole } : each));
    return whole;
  }),
  phrase`[,] except for ${description}`(({ filter }) => (effect: Effect) => {
    const wholeGroups = countNodes(effect, ({ what }) => (what as Selection | undefined)?.kind === "all");
    const spare = (node: TreeNode): unknown => {
      const what = node.what as Selection | undefined;
      return what?.kind === "all" ? { ...node, what: { kind: "among", of: what, filter: not(filter) } } : node;
    };
    return wholeGroups > 0 ? rewrite(effect, spare) : reject('an unclear "except"');
  }),
  phrase`${laterMoment}`((trigger, scope) => (effect: Effect): Effect => ({
    kind: "delayed",
    trigger,
    body: { targets: [], effect },
    text: scope.text,
  })),
]);
