import type { Effect, Modification } from "../../abilities/index.ts";
import { isSame, usesOf } from "./tree.ts";

type Lasting = Extract<Effect, { kind: "continuous" }>;

const STATED = new Set<Modification["kind"]>(["addTypes", "setTypes", "setStats", "colors"]);

function isForGood(effect: Effect): effect is Lasting {
  return effect.kind === "continuous" && !effect.rules && effect.duration.kind === "forever";
}

/** All that it is as it enters, unless `added` says nothing of that. "Loses all other abilities" spares what it is given. */
function withStated(being: readonly Modification[], added: readonly Modification[]): Modification[] | undefined {
  if (added.some(({ kind }) => STATED.has(kind))) return [...being, ...added];
  return being.length > 0 && added.every(({ kind }) => kind === "removeAbilities") ? [...added, ...being] : undefined;
}

/** The step with the statement made a part of it, if it puts what the statement is about onto the battlefield. */
function absorbing(step: Effect, statement: Lasting, noted: Effect | undefined): Effect | undefined {
  if (step.kind === "may") {
    const effect = absorbing(step.effect, statement, noted);
    return effect && { ...step, effect };
  }
  if (step.kind === "if" && step.then && !step.otherwise) {
    const then = absorbing(step.then, statement, noted);
    return then && { ...step, then };
  }
  if (step.kind !== "move" || step.to.zone !== "battlefield") return undefined;
  const { affects, modifications = [] } = statement;
  const names = [step.bind, noted?.kind === "select" && isSame(noted.what, step.what) ? noted.bind : undefined];
  const isAboutThem = isSame(affects, step.what) || names.some((name) => name && usesOf(affects, name) > 0);
  const being = isAboutThem ? withStated(step.to.being ?? [], modifications) : undefined;
  return being && { ...step, to: { ...step.to, being } };
}

/** "Return it to the battlefield. It's a Zombie" holds as it enters, but "it becomes" does not (CR 611.2e). */
export function withEntryEffects(steps: readonly Effect[], text: string): readonly Effect[] {
  if (/\bbattlefield\b.*\bbecomes?\b/s.test(text)) return steps;
  return steps.reduce<readonly Effect[]>((earlier, step) => {
    const last = earlier.at(-1);
    const merged = last && isForGood(step) ? absorbing(last, step, earlier.at(-2)) : undefined;
    return merged ? earlier.with(-1, merged) : [...earlier, step];
  }, []);
}
