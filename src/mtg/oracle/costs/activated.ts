import type { Ability, ActivatedAbility, Body, Cost } from "../../abilities/index.ts";
import { times } from "../grammar/build.ts";
import { list, oneOf, optional, phrase, table, type Phrase } from "../grammar/phrase.ts";
import { reject, type Scope } from "../grammar/scope.ts";
import { countNodes } from "../grammar/tree.ts";
import { condition } from "../nouns/conditions.ts";
import { timing } from "../nouns/durations.ts";
import { number } from "../nouns/numbers.ts";
import { body } from "../sentences/sentences.ts";
import { costs } from "./costs.ts";

type Limit = Pick<ActivatedAbility, "sorcerySpeed" | "oncePerTurn" | "condition">;

const limit: Phrase<Limit> = oneOf<Limit>(() => [
  table<Limit>({ "as a sorcery": { sorcerySpeed: true }, "once each turn": { oncePerTurn: true } }),
  phrase`if ${condition}`((condition) => ({ condition })),
  phrase`${timing}`((condition) => ({ condition })),
]);

const limits: Phrase<Limit> = oneOf(() => [
  phrase`. activate only ${list(limit, "(and only|, only|, and only)")}`((all) => {
    const tests = all.flatMap((each) => each.condition ?? []);
    const combined = all.reduce((sum, each) => ({ ...sum, ...each }));
    return tests.length > 1 ? { ...combined, condition: { kind: "and", of: tests } } : combined;
  }),
]);

export function activated(paid: readonly Cost[], does: Body, limited: Limit | undefined, scope: Scope): Ability[] {
  const addsMana = countNodes(does, (node) => node.kind === "addMana") > 0;
  const mana =
    addsMana && "targets" in does && does.targets.length === 0 && !paid.some((cost) => cost.kind === "loyalty");
  if (addsMana && "modes" in does) reject("a modal mana ability");
  return [
    {
      kind: "activated",
      text: scope.text,
      costs: paid,
      body: does,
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
  phrase`${oneOf(() => [costs, loyaltyCost])} : ${body} ${optional(limits)}`(activated),
]);
