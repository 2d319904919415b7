import type { Phrase } from "./phrase.ts";
import { Rejection, type Scope } from "./scope.ts";
import { spell, wordsOf } from "./words.ts";

/** Several times the longest printed line. It bounds the depth and the time of a parse. */
const LONGEST_LINE = 1500;

/** `obstacle` names what stopped the reading, in a form that is alike for lines with the same gap. */
export type Reading<T> = { readonly value: T } | { readonly obstacle: string };

function obstacleAt(text: string, index: number): string {
  const general = (words: string[]): string[] =>
    words.map((each) => each.replace(/^\{[^tq].*/, "{M}").replace(/\d+/g, "N"));
  const before = general(spell(text.slice(0, index)).slice(-1));
  const after = general(spell(text.slice(index)).slice(0, 2));
  return [...before, "▸", ...after].join(" ");
}

/** Reads all of the text as that phrase, or none of it. */
export function read<T>(grammar: Phrase<T>, text: string, scope: Scope): Reading<T> {
  if (text.length > LONGEST_LINE) return { obstacle: "a line that is too long" };
  const output = grammar.parser.parse(wordsOf(text));
  const candidates = output.successful ? output.candidates : [];
  const whole = candidates.find((candidate) => candidate.nextToken?.text === "");
  if (!whole) {
    const reached = candidates.map((candidate) => candidate.nextToken?.pos.index ?? 0);
    return { obstacle: obstacleAt(text, Math.max(output.error?.pos?.index ?? 0, ...reached)) };
  }
  try {
    return { value: whole.result(scope) };
  } catch (error) {
    if (error instanceof Rejection) return { obstacle: error.reason };
    throw error;
  }
}
