import type { Ability } from "../../abilities/index.ts";
import { reject } from "./scope.ts";
import { countNodes, usesOf } from "./tree.ts";

/** Refuses an ability whose parts each read well but do not fit together. */
export function checkBindings(ability: Ability): void {
  countNodes(ability, ({ targets, effect }) => {
    const needsResult =
      Array.isArray(targets) &&
      targets.length > 0 &&
      countNodes(effect, ({ bind }) => typeof bind === "string" && usesOf(targets, bind) > 0) > 0;
    return needsResult && reject("a target that depends on how the ability resolves");
  });
}
