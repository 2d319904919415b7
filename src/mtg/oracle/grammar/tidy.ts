import type { Ability, Effect } from "../../abilities/index.ts";
import { sequence, stepsOf } from "./build.ts";
import { rewrite, substitute, usesOf } from "./tree.ts";

/** Effects that work out their amounts once, before they change anything. */
const IMMEDIATE = new Set<Effect["kind"]>(["addMana", "draw", "gainLife", "createToken", "continuous", "mill", "scry"]);

function withoutNeedlessSteps(steps: readonly Effect[], ability: Ability): Effect[] {
  const [step, next, ...rest] = steps;
  if (!step) return [];
  if (step.kind === "select" && step.what.kind !== "choice" && !step.bind) {
    return withoutNeedlessSteps(steps.slice(1), ability);
  }
  if (step.kind === "calculate" && step.bind && next && IMMEDIATE.has(next.kind)) {
    if (usesOf(next, step.bind) === usesOf(ability, step.bind)) {
      return withoutNeedlessSteps([substitute(next, step.bind, step.amount), ...rest], ability);
    }
  }
  return [step, ...withoutNeedlessSteps(steps.slice(1), ability)];
}

/** Every instruction is given a binding in case a later one refers to it. This drops those that none did. */
export function tidy(ability: Ability): Ability {
  return rewrite(ability, (node) => {
    const { bind, ...unbound } = node;
    if (typeof bind === "string" && usesOf(ability, bind) === 0) return unbound;
    if (node.kind !== "sequence" || bind) return node;
    return sequence(...withoutNeedlessSteps((node.effects as Effect[]).flatMap(stepsOf), ability));
  });
}
