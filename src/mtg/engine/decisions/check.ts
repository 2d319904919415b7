import type { Answer, AttackQuestion, BlockQuestion, Question } from "./decision.ts";

type AnswerOf<Kind extends Answer["kind"]> = Extract<Answer, { kind: Kind }>;

function isBetween(value: number, min: number, max: number): boolean {
  return Number.isSafeInteger(value) && value >= min && value <= max;
}

function checkPicks(picks: readonly number[], options: number, min: number, max: number): string | undefined {
  if (!isBetween(picks.length, min, max)) return min === max ? `Pick exactly ${min}.` : `Pick from ${min} to ${max}.`;
  if (!picks.every((pick) => isBetween(pick, 0, options - 1))) return "That is not one of the options.";
  return new Set(picks).size < picks.length ? "An option can be picked only once." : undefined;
}

function checkAttacks({ candidates }: AttackQuestion, { attacks }: AnswerOf<"attack">): string | undefined {
  const open = new Map(candidates.map(({ attacker, defenders }) => [attacker, defenders]));
  for (const { attacker, defender } of attacks) {
    if (!open.get(attacker)?.includes(defender)) return "That attack is not possible.";
    open.delete(attacker);
  }
  return undefined;
}

function checkBlocks({ candidates }: BlockQuestion, { blocks }: AnswerOf<"block">): string | undefined {
  const open = new Map(
    candidates.map(({ blocker, attackers, capacity }) => [blocker, { attackers: new Set(attackers), capacity }]),
  );
  for (const { blocker, attacker } of blocks) {
    const left = open.get(blocker);
    if (!left?.attackers.delete(attacker) || left.capacity-- < 1) return "That block is not possible.";
  }
  return undefined;
}

/** Says what is wrong with an answer that is not made of what the question offered. */
export function faultIn(question: Question, answer: Answer): string | undefined {
  if (answer.kind === "cancel") return question.cancellable ? undefined : "This cannot be cancelled.";
  if (question.kind === "priority" && answer.kind === "priority") {
    return isBetween(answer.action, 0, question.actions.length - 1) ? undefined : "That is not one of the actions.";
  }
  if (question.kind === "choose" && answer.kind === "choose") {
    return checkPicks(answer.picks, question.options.length, question.min, question.max);
  }
  if (question.kind === "order" && answer.kind === "order") {
    const { length } = question.options;
    return checkPicks(answer.order, length, length, length);
  }
  if (question.kind === "number" && answer.kind === "number") {
    const { min, max } = question;
    return isBetween(answer.value, min, max) ? undefined : `Choose a whole number from ${min} to ${max}.`;
  }
  if (question.kind === "distribute" && answer.kind === "distribute") {
    const { options, total, minEach } = question;
    const { amounts } = answer;
    const fits = amounts.length === options.length && amounts.every((amount) => isBetween(amount, minEach, total));
    return fits && amounts.reduce((a, b) => a + b, 0) === total
      ? undefined
      : `Divide exactly ${total}, with at least ${minEach} to each.`;
  }
  if (question.kind === "attack" && answer.kind === "attack") return checkAttacks(question, answer);
  if (question.kind === "block" && answer.kind === "block") return checkBlocks(question, answer);
  return `This decision takes an answer of the kind "${question.kind}".`;
}
