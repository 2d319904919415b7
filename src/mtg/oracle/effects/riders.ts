import type { Effect } from "../../abilities/index.ts";
import { reject } from "../grammar/scope.ts";
import { countNodes, rewrite } from "../grammar/tree.ts";
import type { Sentence } from "../sentences/sentences.ts";

/** A sentence that adds fields to the effects of one kind in the sentence before it. */
export function amend<Kind extends Effect["kind"]>(
  kind: Kind,
  fields: Partial<Extract<Effect, { kind: Kind }>>,
): Sentence {
  return (earlier) => {
    const last = earlier.at(-1);
    if (!last || countNodes(last, (node) => node.kind === kind) === 0) reject("a rider with nothing to amend");
    return [...earlier.slice(0, -1), rewrite(last, (node) => (node.kind === kind ? { ...node, ...fields } : node))];
  };
}
