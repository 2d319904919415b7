import type { Ability, Effect } from "../../abilities/index.ts";
import { sequence, stepsOf } from "../grammar/build.ts";
import { oneOf, phrase, series, type Phrase } from "../grammar/phrase.ts";
import { reject } from "../grammar/scope.ts";
import { countNodes, rewrite } from "../grammar/tree.ts";
import { keyword } from "../keywords/keywords.ts";
import type { Sentence } from "./sentences.ts";

function granted(effect: Effect): readonly Ability[] {
  if (effect.kind === "if") return stepsOf(effect.then).flatMap(granted);
  const [only] = effect.kind === "continuous" ? (effect.modifications ?? []) : [];
  return only?.kind === "addAbilities" ? only.abilities : [];
}

/** Sentences that run or amend an earlier one again. */
export const echo: Phrase<Sentence> = oneOf<Sentence>(() => [
  phrase`the same is true for ${series(keyword, "and")}`((keywords): Sentence => (earlier) => {
    const model = earlier.at(-1) ?? reject('an unclear "the same"');
    const [first, ...others] = granted(model);
    if (!first?.keyword || others.length > 0) reject('an unclear "the same"');
    const copies = keywords.map((abilities) =>
      rewrite(model, (node) => {
        if (node.kind === "addAbilities") return { ...node, abilities };
        return node.kind === "keyword" && node.keyword === first.keyword
          ? { ...node, keyword: abilities[0]?.keyword }
          : node;
      }),
    );
    return [...earlier, ...copies];
  }),
  // Each half has taken its rounding from this sentence already.
  phrase`round up|down each time`((): Sentence => (earlier) => earlier),
]);

/** "Repeat this process" runs all of the text again, so nothing may come after the sentence that says it. */
export function asProcess(sentences: readonly Effect[]): Effect {
  const whole = sequence(...sentences);
  const repeats = (tree: unknown): number => countNodes(tree, (node) => node.kind === "again");
  if (repeats(whole) === 0) return whole;
  if (
    repeats(sentences.at(-1)) !== repeats(whole) ||
    sentences.at(-1)?.kind !== "if" ||
    countNodes(sentences.at(-1), (node) => node.kind === "mayPay") > 0
  )
    reject('an unclear "this process"');
  return { kind: "process", effect: whole };
}
