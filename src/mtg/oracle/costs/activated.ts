import type { Ability, ActivatedAbility, Amount, Body, Condition, Cost } from "../../abilities/index.ts";
import { compare, ifThen, is, isIn, ITSELF, stepsOf, times } from "../grammar/build.ts";
import { list, oneOf, optional, phrase, table, type Phrase } from "../grammar/phrase.ts";
import { reject, type Scope } from "../grammar/scope.ts";
import { countNodes, isSame, rewrite, usesOf, type TreeNode } from "../grammar/tree.ts";
import { condition } from "../nouns/conditions.ts";
import { timing } from "../nouns/durations.ts";
import { integer, number } from "../nouns/numbers.ts";
import { body } from "../sentences/sentences.ts";
import { activationChange } from "../statics/casting.ts";
import { costs } from "./costs.ts";

type Limit = Pick<
  ActivatedAbility,
  "sorcerySpeed" | "instantSpeed" | "limit" | "condition" | "anyPlayer" | "costChange" | "keyword" | "powerUp"
>;

const ONCE = { times: 1, ever: true } as const;

const limit: Phrase<Limit> = oneOf<Limit>(() => [
  table<Limit>({
    "as a sorcery": { sorcerySpeed: true },
    "as an instant": { instantSpeed: true },
    "once each turn": { limit: { times: 1 } },
    once: { limit: ONCE },
  }),
  phrase`if ${condition}`((condition) => ({ condition })),
  phrase`${timing}`((condition) => ({ condition })),
]);

function combined(all: readonly Limit[]): Limit {
  const tests = all.flatMap((each) => each.condition ?? []);
  if (all.filter((each) => each.limit).length > 1) reject("two limits on one ability");
  const merged = all.reduce((sum, each) => ({ ...sum, ...each }), {});
  return tests.length > 1 ? { ...merged, condition: { kind: "and", of: tests } } : merged;
}

/** An amount that applies only while a condition holds. */
function onlyIf(test: Condition | undefined, amount: Amount): Amount {
  return test ? { kind: "when", condition: test, then: amount, otherwise: 0 } : amount;
}

/** The sentences after an ability's effect that say how it is activated. */
export const activationTerms: Phrase<Limit> = oneOf(() => {
  const only = phrase`only ${list(limit, "(and only|, only|, and only)")}`(combined);
  const provided = optional(oneOf(() => [phrase`if ${condition}`((test) => test), timing]));
  const term = oneOf<Limit>(() => [
    phrase`. activate ${only}`((limits) => limits),
    phrase`. activate no more than ${oneOf(() => [table({ twice: 2 }), phrase`${integer} times`((times) => times)])} each turn`(
      (times) => ({ limit: { times } }),
    ),
    phrase`. any player may activate this ability ${optional(phrase`but ${only}`((limits) => limits))}`((limits) => ({
      ...limits,
      anyPlayer: true,
    })),
    phrase`. this ability costs ${activationChange} ${provided}`((change, test) =>
      usesOf([change, test], "subject") + countNodes([change, test], ({ name }) => /^target/.test(String(name))) > 0
        ? reject("an activation cost that depends on a target")
        : { costChange: onlyIf(test, change) },
    ),
  ]);
  return [phrase`${list(term)}`(combined)];
});

/** CR 702.142a, 702.177a and 702.193a. */
const labelled: Phrase<Limit> = oneOf(() => {
  const attacked: Amount = { kind: "history", events: [{ kind: "attacks", subject: is(ITSELF) }] };
  return [
    table<Limit>({
      "boast —": { keyword: "boast", limit: { times: 1 }, condition: compare(attacked, ">=", 1) },
      "exhaust —": { keyword: "exhaust", limit: ONCE },
      "power-up —": { keyword: "power-up", limit: ONCE, powerUp: true },
    }),
  ];
});

function withoutTriggers(tree: unknown): unknown {
  return rewrite(tree, ({ whenSpent, ...node }) => (node.kind === "delayed" || node.kind === "reflexive" ? {} : node));
}

/** Such an ability uses the stack, whatever mana it adds (CR 605.1a). */
function movesLibraryCard({ kind, what, to }: TreeNode): boolean {
  if (kind === "draw" || kind === "mill" || kind === "surveil" || kind === "search") return true;
  return kind === "move" && countNodes([what, to], (node) => node.kind === "libraryTop" || node.zone === "library") > 0;
}

/**
 * An ability follows what its cost moved (CR 400.7j). But one that only moves its source means the permanent, and
 * does nothing if that was picked to be sacrificed.
 */
function unlessSacrificed(paid: readonly Cost[], does: Body, scope: Scope): Body {
  const isPicked = ({ kind, what }: TreeNode): boolean =>
    kind === "sacrifice" && countNodes(what, (node) => node.kind === "choice") > 0;
  const movesSelf = ({ kind, what }: TreeNode): boolean => kind === "move" && isSame(what, ITSELF);
  if (scope.selfZone || "modes" in does || countNodes(paid, isPicked) === 0) return does;
  return stepsOf(does.effect).every((step) => countNodes(step, movesSelf) > 0)
    ? { ...does, effect: ifThen(isIn("battlefield", ITSELF), does.effect) }
    : does;
}

export function activated(paid: readonly Cost[], does: Body, limited: Limit | undefined, scope: Scope): Ability[] {
  const addsMana = countNodes(does, (node) => node.kind === "addMana") > 0;
  const mana =
    addsMana &&
    "targets" in does &&
    does.targets.length === 0 &&
    !paid.some((cost) => cost.kind === "loyalty") &&
    countNodes(withoutTriggers([paid, does]), movesLibraryCard) === 0;
  if (addsMana && "modes" in does) reject("a modal mana ability");
  return [
    {
      kind: "activated",
      text: scope.text,
      costs: paid,
      body: unlessSacrificed(paid, does, scope),
      zone: scope.selfZone,
      mana: mana || undefined,
      ...limited,
    },
  ];
}

const loyaltyCost: Phrase<Cost[]> = oneOf(() => [
  phrase`${table({ "[+]": 1, "-": -1 })} ${number}`((sign, amount) => [
    { kind: "loyalty" as const, change: times(sign, amount) },
  ]),
]);

export const activatedLine: Phrase<Ability[]> = oneOf(() => [
  phrase`${oneOf(() => [costs, loyaltyCost])} : ${body} ${optional(activationTerms)}`(activated),
  phrase`${labelled} ${costs} : ${body} ${optional(activationTerms)}`((label, paid, does, terms, scope) =>
    activated(paid, does, combined([label, terms ?? {}]), scope),
  ),
]);
