import type { Ability, Effect, Filter, Reference } from "../../abilities/index.ts";
import { and, ANYTHING, sequence, stepsOf } from "./build.ts";
import { withEntryEffects } from "./entering.ts";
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

/** Whether only a player to whom something happened this turn can match. */
function needsHistory(filter: Filter): boolean {
  if (filter.kind === "and") return filter.of.some(needsHistory);
  if (filter.kind !== "satisfies" || filter.condition.kind !== "compare") return false;
  const { amount, is, to } = filter.condition;
  return typeof amount === "object" && amount.kind === "history" && is === ">=" && typeof to === "number" && to > 0;
}

/** Players who are only asked about, and are then put to `test`. */
function withDeparted(players: Reference, test: Filter): Reference {
  if (players.kind !== "all" || players.query.in.join() !== "players") return players;
  return needsHistory(and(players.query.filter, test))
    ? { ...players, query: { ...players.query, departed: true } }
    : players;
}

/** What is counted as attached to an object includes what was, if the object has left (CR 608.2h). */
function withFormerAttachments(counted: Reference): Reference {
  if (counted.kind !== "all" || counted.query.filter.kind !== "and") return counted;
  const parts = counted.query.filter.of;
  const attached = parts.find((part) => part.kind === "attachedTo");
  if (!attached || !["self", "bound", "host"].includes(attached.host.kind)) return counted;
  const filter = and(...parts.filter((part) => part !== attached));
  return { kind: "among", of: { kind: "attachments", of: attached.host }, filter };
}

/** "You may put a land from among them here and an Elf there" allows either without the other. */
function asSeparatePicks(effect: Effect): Effect {
  if (effect.kind !== "may" || effect.who.kind !== "you" || effect.effect.kind !== "sequence") return effect;
  const steps = effect.effect.effects;
  const picks = steps.flatMap((step): Effect[] =>
    step.kind === "move" && step.what.kind === "choice" && step.what.from.kind === "among"
      ? [{ ...step, what: { ...step.what, upTo: true } }]
      : [],
  );
  return picks.length === steps.length ? sequence(...picks) : effect;
}

type Branching = Extract<Effect, { kind: "if" }>;

/** After "choose X. If ..., choose Y instead", what was chosen is whichever of them it was. */
function withOneResult(branching: Branching): Effect {
  const { then, otherwise } = branching;
  if (!then || then.bind || !otherwise?.bind || then.kind !== otherwise.kind) return branching;
  return { ...branching, then: { ...then, bind: otherwise.bind } };
}

/** Every instruction is given a binding in case a later one refers to it. This drops those that none did. */
export function tidy(ability: Ability): Ability {
  return rewrite(ability, (node) => {
    const { bind, ...unbound } = node;
    if (node.kind === "count")
      return { ...node, of: withFormerAttachments(withDeparted(node.of as Reference, ANYTHING)) };
    if (node.kind === "matches") return { ...node, who: withDeparted(node.who as Reference, node.filter as Filter) };
    if (typeof bind === "string" && usesOf(ability, bind) === 0) return asSeparatePicks(unbound as Effect);
    if (node.kind === "if") return withOneResult(node as Branching);
    if (node.kind !== "sequence" || bind) return node;
    const steps = withEntryEffects((node.effects as Effect[]).flatMap(stepsOf), ability.text);
    return sequence(...withoutNeedlessSteps(steps, ability));
  });
}
