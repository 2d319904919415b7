import type { Condition, Effect } from "../../abilities/index.ts";
import { happened, ifThen, not, sequence, stepsOf } from "../grammar/build.ts";
import { actedOn } from "../grammar/outcomes.ts";
import { reject } from "../grammar/scope.ts";
import { countNodes, isSame, usesOf } from "../grammar/tree.ts";
import { openCondition } from "./instead.ts";

/** It asks what the instructions did, or acts on a thing that they have yet to bring back or take away. */
function dependsOn(step: Effect, instructions: Effect): boolean {
  if (countNodes(instructions, ({ bind }) => typeof bind === "string" && usesOf(step, bind) > 0) > 0) return true;
  const moved = stepsOf(instructions).findLast((each) => each.kind === "move");
  const [first = step] = stepsOf(step);
  if (moved?.kind !== "move" || !isSame(actedOn(first), moved.what)) return false;
  return moved.to.zone === "battlefield" || (first.kind === "move" && first.to.zone === "battlefield");
}

/**
 * In "At the beginning of your next upkeep, pay {2}. If you don't, you lose the game", the delayed trigger takes the
 * second sentence too. Gives nothing unless `earlier` ends in such a trigger.
 */
export function continuingDelayed(earlier: Effect | undefined, step: Effect): Effect | undefined {
  if (earlier?.kind === "sequence") {
    const last = continuingDelayed(earlier.effects.at(-1), step);
    return last && { ...earlier, effects: earlier.effects.with(-1, last) };
  }
  if (earlier?.kind === "if" && !earlier.otherwise) {
    const then = continuingDelayed(earlier.then, step);
    return then && { ...earlier, then };
  }
  if (earlier?.kind !== "delayed" || "modes" in earlier.body || !dependsOn(step, earlier.body.effect)) return undefined;
  return { ...earlier, body: { ...earlier.body, effect: sequence(earlier.body.effect, step) } };
}

/** Whether the step speaks of "the chosen color" or the like, which `earlier` chooses. */
export function usesChoiceOf(earlier: Effect | undefined, step: Effect): boolean {
  // It may be in an ability that the step grants, where `countNodes` does not look.
  const isUsed = (choice: unknown): boolean => JSON.stringify(step).includes(`"choice":${JSON.stringify(choice)}`);
  return countNodes(earlier, (node) => node.kind === "chooseValue" && isUsed(node.choice)) > 0;
}

/** The conditions of the sentences before the last that ask about the same thing as it does. */
function earlierCases(earlier: readonly Effect[], { who }: Extract<Condition, { kind: "matches" }>): Condition[] {
  const open = openCondition(earlier.slice(0, -1));
  return open?.condition.kind === "matches" && isSame(open.condition.who, who)
    ? [...earlierCases(earlier.slice(0, -1), open.condition), open.condition]
    : [];
}

/**
 * After "If it's a land card, you may put it onto the battlefield", "otherwise" also covers declining to. After
 * several cases, it covers what is none of them.
 */
export function withOtherwise(earlier: readonly Effect[], otherwise: Effect): Effect[] {
  const open = openCondition(earlier) ?? reject('an unclear "otherwise"');
  const { condition, then } = open;
  if (openCondition(stepsOf(then)))
    return earlier.with(-1, { ...open, then: sequence(...withOtherwise(stepsOf(then), otherwise)) });
  const isOfSameThing = then.kind === "may" && actedOn(otherwise) && isSame(actedOn(then.effect), actedOn(otherwise));
  const isOffer = isOfSameThing || (condition.kind === "matches" && (then.kind === "may" || then.kind === "cast"));
  const cases = condition.kind === "matches" ? earlierCases(earlier, condition) : [];
  if (cases.length > 0) {
    if (isOffer) reject('an unclear "otherwise"');
    return [...earlier.slice(0, -1), { ...open, otherwise: ifThen(not({ kind: "or", of: cases }), otherwise) }];
  }
  return isOffer && then.bind
    ? [...earlier, ifThen(not(happened(then.bind)), otherwise)]
    : [...earlier.slice(0, -1), { ...open, otherwise }];
}
