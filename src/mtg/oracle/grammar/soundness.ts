import { BOUND, type Ability } from "../../abilities/index.ts";
import { reject, type Scope } from "./scope.ts";
import { countNodes, usesOf } from "./tree.ts";

const SET_BY_THE_ENGINE: readonly string[] = Object.values(BOUND);

/** Refuses an ability whose parts each read well but do not fit together. */
export function checkBindings(ability: Ability, scope: Scope): void {
  const defined = new Set<unknown>([...SET_BY_THE_ENGINE, ...scope.paid.map(({ name }) => name)]);
  const used: unknown[] = [];
  countNodes(ability, (node) => {
    const { targets, effect } = node;
    if (node.kind === "bound" || node.kind === "happened") used.push(node.name);
    else for (const name of [node.bind, node.as, node.name, node.choosesX]) defined.add(name);
    const needsResult =
      Array.isArray(targets) &&
      targets.length > 0 &&
      countNodes(effect, ({ bind }) => typeof bind === "string" && usesOf(targets, bind) > 0) > 0;
    return needsResult && reject("a target that depends on how the ability resolves");
  });
  if (!used.every((name) => defined.has(name))) reject("a reference to something that nothing provides");
}
