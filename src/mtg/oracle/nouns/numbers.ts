import type { Amount, Comparator, CounterKind } from "../../abilities/index.ts";
import { times } from "../grammar/build.ts";
import { thatMuch } from "../grammar/outcomes.ts";
import { oneOf, phrase, table, word, type Phrase } from "../grammar/phrase.ts";
import type { Scope } from "../grammar/scope.ts";

const NUMBER_WORDS =
  "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty".split(
    " ",
  );

export const integer: Phrase<number> = word((text) => {
  if (/^\d{1,6}$/.test(text)) return Number(text);
  return NUMBER_WORDS.includes(text) ? NUMBER_WORDS.indexOf(text) : undefined;
});

export const ordinal: Phrase<number> = table({
  first: 1,
  second: 2,
  third: 3,
  fourth: 4,
  fifth: 5,
  sixth: 6,
  seventh: 7,
});

function x(scope: Scope): Amount {
  return scope.x ?? { kind: "x" };
}

/** "3", "three", "X" or "that much". */
export const number: Phrase<Amount> = oneOf<Amount>(() => [
  integer,
  phrase`x`(x),
  phrase`that many|much`(thatMuch),
  phrase`${integer} times x`((factor, scope) => times(factor, x(scope))),
  phrase`x plus ${integer}`((extra, scope) => ({ kind: "sum", of: [x(scope), extra] })),
  phrase`twice ${number}`((amount) => times(2, amount)),
]);

/** A number before a countable noun, where "a" is one. */
export const count: Phrase<Amount> = oneOf<Amount>(() => [phrase`a|an`(() => 1), number]);

export interface Bound {
  readonly is: Comparator;
  readonly to: Amount;
}

/** "Three or more", "2 or less", "exactly one". A bare number is not one, since its sense depends on the sentence. */
export const numberRange: Phrase<Bound> = oneOf<Bound>(() => [
  phrase`${number} or more|greater`((to) => ({ is: ">=", to })),
  phrase`${number} or less|fewer`((to) => ({ is: "<=", to })),
  phrase`at least ${number}`((to) => ({ is: ">=", to })),
  phrase`more than ${number}`((to) => ({ is: ">", to })),
  phrase`fewer|less than ${number}`((to) => ({ is: "<", to })),
  phrase`exactly ${number}`((to) => ({ is: "=", to })),
]);

export interface Stats {
  readonly power: Amount;
  readonly toughness: Amount;
}

function statsMatching(pattern: RegExp): Phrase<Stats> {
  return phrase`${word((text) => pattern.exec(text) ?? undefined)}`(([, power = "", toughness = ""], scope) => {
    const amountOf = (text: string): Amount =>
      text.endsWith("x") ? times(text.startsWith("-") ? -1 : 1, x(scope)) : Number(text) || 0;
    return { power: amountOf(power), toughness: amountOf(toughness) };
  });
}

/** "2/2" or "X/X". */
export const stats: Phrase<Stats> = statsMatching(/^(\d+|x)\/(\d+|x)$/);

/** "+1/-1" or "+X/+0". */
export const statChange: Phrase<Stats> = statsMatching(/^([+-](?:\d+|x))\/([+-](?:\d+|x))$/);

/** Counters that the rules give an effect of their own, which the engine does not carry out (CR 122.1). */
const UNENFORCED_COUNTERS = new Set(["rad", "decayed", "exalted", "shadow", "hone"]);
const NOT_COUNTER_NAMES = new Set(
  "a an the that those of more each all no another additional x many and or".split(" "),
);

/** The words before "counter". */
export const counterKind: Phrase<CounterKind> = oneOf(() => [
  table({ "first strike": "first strike", "double strike": "double strike" }),
  word((text) => {
    const isName = /^([a-z]+|[+-]\d\/[+-]\d)$/.test(text) && !NUMBER_WORDS.includes(text);
    return isName && !NOT_COUNTER_NAMES.has(text) && !UNENFORCED_COUNTERS.has(text) ? text : undefined;
  }),
]);
