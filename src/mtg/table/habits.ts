import type { Answer, Decision, Entity, PlayerId } from "../engine/index.ts";

interface Pick {
  readonly label: string;
  readonly entity?: Entity;
}

/** An answer in terms that outlast its decision, so that it can be given again when the same question returns. */
export interface Habit {
  readonly seat: PlayerId;
  readonly answer: Answer;
  /** What the answer's indexes stood for. */
  readonly picks: readonly Pick[];
}

function offered(decision: Decision): readonly Pick[] {
  if (decision.kind === "priority") return decision.actions.map(({ label, object }) => ({ label, entity: object }));
  return "options" in decision ? decision.options.map(({ label, entity }) => ({ label, entity })) : [];
}

function indexesIn(answer: Answer): readonly number[] {
  if (answer.kind === "priority") return [answer.action];
  if (answer.kind === "distribute") return [...answer.amounts.keys()];
  return answer.kind === "choose" ? answer.picks : answer.kind === "order" ? answer.order : [];
}

export function habitOf(decision: Decision, answer: Answer): Habit {
  const options = offered(decision);
  return { seat: decision.player, answer, picks: indexesIn(answer).flatMap((index) => options[index] ?? []) };
}

/** The very same object if it is still on offer, and otherwise one with the same label. */
function findAgain(picks: readonly Pick[], options: readonly Pick[]): number[] | undefined {
  const found = new Set<number>();
  for (const { label, entity } of picks) {
    const alike = (option: Pick, index: number): boolean => option.label === label && !found.has(index);
    const same = options.findIndex((option, index) => alike(option, index) && option.entity === entity);
    const index = same >= 0 ? same : options.findIndex(alike);
    if (index < 0) return undefined;
    found.add(index);
  }
  return [...found];
}

/** Undefined when the decision does not offer what the habit picks. */
export function answerByHabit({ seat, answer, picks }: Habit, decision: Decision): Answer | undefined {
  if (seat !== decision.player || (answer.kind !== decision.kind && answer.kind !== "cancel")) return undefined;
  const options = offered(decision);
  const indexes = findAgain(picks, options);
  if (!indexes) return undefined;
  switch (answer.kind) {
    case "priority":
      return { ...answer, action: indexes[0] ?? 0 };
    case "choose":
      return { ...answer, picks: indexes };
    case "order":
      return { ...answer, order: indexes };
    case "distribute":
      return { ...answer, amounts: options.map((_, index) => answer.amounts[indexes.indexOf(index)] ?? 0) };
    default:
      return answer;
  }
}
