import type { Effect, Reference, Target } from "../../abilities/index.ts";
import { bound, stepsOf } from "../grammar/build.ts";
import { actedOn } from "../grammar/outcomes.ts";
import { freshName, reject, type Scope } from "../grammar/scope.ts";
import { countNodes, substitute, usesOf, type TreeNode } from "../grammar/tree.ts";

function isOnlyActedOn(effect: Effect, name: string): boolean {
  const places = stepsOf(effect).map((step) => actedOn(step));
  return (
    usesOf(
      places.filter((selection) => selection?.kind === "bound"),
      name,
    ) === usesOf(effect, name)
  );
}

/** "For each opponent, destroy up to one target creature that player controls". `player` binds each in turn. */
export function targetForEachPlayer(
  players: Reference,
  player: string,
  declared: readonly Target[],
  effect: Effect,
  scope: Scope,
): Effect {
  const [only, ...others] = declared;
  const belongs = (node: TreeNode): boolean =>
    (node.kind === "controlledBy" || node.kind === "ownedBy") && usesOf(node, player) === 1;
  if (!only || others.length > 0 || only.count !== 1 || countNodes(only, belongs) !== 1 || usesOf(only, player) !== 1) {
    reject("a target for each of several");
  }
  const target: Target = {
    ...substitute(only, player, players),
    count: "most",
    limit: { kind: "different", by: "controller" },
  };
  scope.targets = [...scope.targets.slice(0, -1), target];
  if (usesOf(effect, player) === 0 && isOnlyActedOn(effect, only.name)) {
    scope.mentions = scope.mentions.flatMap((each) =>
      usesOf(each.selection, player) > 0
        ? []
        : usesOf(each.selection, only.name) > 0
          ? { ...each, plural: true }
          : each,
    );
    return effect;
  }
  scope.mentions = scope.mentions.map((each) => ({ ...each, unreachable: true }));
  scope.outcomes = [];
  const member = bound(freshName(scope, "each"));
  const forOne = substitute(substitute(effect, only.name, member), player, { kind: "controllerOf", of: member });
  return { kind: "forEach", of: bound(only.name), as: member.name, effect: forOne };
}
