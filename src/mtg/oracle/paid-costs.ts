import type { Ability, Effect } from "../abilities/index.ts";
import type { Outcome } from "./grammar/scope.ts";
import { rewrite } from "./grammar/tree.ts";

/** Names what a spell's additional costs do, so that its text can speak of "the sacrificed creature". */
export function nameCosts(abilities: readonly Ability[], paid: Outcome[]): Ability[] {
  return abilities.map((ability) => {
    if (ability.kind !== "casting") return ability;
    return rewrite(ability, (node) => {
      if (node.kind !== "action") return node;
      const effect = node.action as Effect;
      const name = effect.bind ?? `paid-${effect.kind}`;
      paid.push({ effect, name });
      return { ...node, action: { ...effect, bind: name } };
    });
  });
}
