import { BOUND, type Ability, type Selection } from "../../abilities/index.ts";
import { reject, type Scope } from "./scope.ts";
import { countNodes, usesOf, type TreeNode } from "./tree.ts";

const SET_BY_THE_ENGINE: readonly string[] = Object.values(BOUND);

function isReadBy(targets: unknown, { kind, bind }: TreeNode): boolean {
  if (kind === "chooseValue") return countNodes(targets, (node) => node.kind === "hasChosen") > 0;
  return typeof bind === "string" && usesOf(targets, bind) > 0;
}

/** Refuses an ability whose parts each read well but do not fit together. */
export function checkBindings(ability: Ability, scope: Scope): void {
  const defined = new Set<unknown>([...SET_BY_THE_ENGINE, ...scope.paid.map(({ name }) => name)]);
  const used: unknown[] = [];
  const picks: unknown[] = [];
  countNodes(ability, (node) => {
    const { targets, effect } = node;
    if (node.kind === "select" && (node.what as Selection).kind === "choice" && !node.remember) picks.push(node.bind);
    if (
      ability.kind === "spell" &&
      node.kind === "continuous" &&
      (node.affects as Selection).kind === "self" &&
      node.modifications
    ) {
      reject("a static ability of a spell");
    }
    if (node.kind === "bound" || node.kind === "happened") used.push(node.name);
    else for (const name of [node.bind, node.as, node.name, node.choosesX]) defined.add(name);
    const needsResult =
      Array.isArray(targets) && targets.length > 0 && countNodes(effect, (step) => isReadBy(targets, step)) > 0;
    return needsResult && reject("a target that depends on how the ability resolves");
  });
  if (!picks.every((name) => used.includes(name))) reject("a choice that nothing uses");
  if (!used.every((name) => defined.has(name))) reject("a reference to something that nothing provides");
}
