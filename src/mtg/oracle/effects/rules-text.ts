import type { Amount, Deed, Effect, Filter, Reference } from "../../abilities/index.ts";
import { oneOf, phrase, table, type Phrase } from "../grammar/phrase.ts";
import { read } from "../grammar/read.ts";
import { reject, within, type Scope } from "../grammar/scope.ts";
import { multiplier, quantity } from "../nouns/amounts.ts";
import { number } from "../nouns/numbers.ts";
import { sentences } from "../sentences/sentences.ts";
import { forParsing } from "../text.ts";

/** The instructions that the rules spell out for a keyword action of yours. In them X stands for `amount`. */
export function effectFromRules(rules: string, scope: Scope, amount?: Amount): Effect {
  if (scope.actor.kind !== "you") reject("a keyword action by another player");
  const { continuesCondition, topic, pool } = scope;
  return within(scope, { x: amount, duration: undefined, continuesCondition, topic, pool }, () => {
    const reading = read(sentences, forParsing(rules), scope);
    return "value" in reading ? reading.value : reject(reading.obstacle);
  });
}

export function announce(deed: Deed, who: Reference, subject?: Reference, other?: Reference): Effect {
  return { kind: "announce", deed, who, subject, other };
}

export function repeated(effect: Effect, count: Amount): Effect {
  return count === 1 ? effect : { kind: "repeat", times: count, effect };
}

/** A closing "twice", "three times" or "for each ...", or 1 when there is none. */
export const repetitions: Phrase<Amount> = oneOf<Amount>(() => [
  multiplier,
  table({ twice: 2 }),
  phrase`${number} times`((count) => count),
  phrase`a number of times equal to ${quantity}`((count) => count),
]);

export function designated(name: string): Filter {
  return { kind: "designated", name };
}

export const PLUS_ONE = "+1/+1";

/** The name of any one of these definitions. It gives the name and the definition. */
export function definitions(byName: Readonly<Record<string, string>>): Phrase<readonly [name: string, rules: string]> {
  return table(Object.fromEntries(Object.entries(byName).map((entry) => [entry[0].toLowerCase(), entry])));
}
