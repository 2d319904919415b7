import type { Effect } from "../../abilities/index.ts";
import { deferred, phrase, series, withText, type Phrase } from "./phrase.ts";
import { reject, within, type Meaning, type Scope } from "./scope.ts";

/** The reading of an instruction that is under way, among those that "your choice of" gives it. */
export interface Variation {
  index: number;
  labels: readonly string[];
}

/** One of the options. The instruction is read once for each, and the actor picks among the results. */
export function pickOne<T>(scope: Scope, options: readonly { readonly text: string; readonly value: T }[]): T {
  const { variation } = scope;
  const labels = options.map(({ text }) => text);
  if (!variation || (variation.labels.length > 0 && variation.labels.join() !== labels.join()))
    reject('an unclear "your choice"');
  variation.labels = labels;
  return (options[variation.index] ?? reject('an unclear "your choice"')).value;
}

/** "A, B, or C", where the actor picks. */
export function yourChoiceOf<T>(option: Phrase<T>): Phrase<T> {
  return phrase`[your choice of] ${series(withText(deferred(option)), "or")}`((options, scope) =>
    pickOne(scope, options)(scope),
  );
}

export function withVariations(scope: Scope, meaning: Meaning<Effect>): Effect {
  const variation: Variation = { index: 0, labels: [] };
  const before = { ...scope };
  const read = (index: number): Effect => {
    variation.index = index;
    return within(Object.assign(scope, before), { variation }, meaning);
  };
  const first = read(0);
  if (variation.labels.length === 0) return first;
  const targets = JSON.stringify(scope.targets);
  const options = variation.labels.map((text, index) => {
    const effect = read(index);
    return JSON.stringify(scope.targets) === targets ? { text, effect } : reject("a choice that changes the targets");
  });
  return { kind: "either", who: scope.actor, options };
}
