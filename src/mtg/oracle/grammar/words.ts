import type { ParserOutput, Token } from "typescript-parsec";

/** What the parsers keep beside each word. `Token.text` is the word in lower case. */
export interface WordNotes {
  readonly printed: string;
  /** The same for every use of a printed form, so that rules can index by it. */
  readonly id: number;
  readonly line: string;
  /** Each rule's result from this word on, which keeps parsing polynomial. */
  readonly results: Map<object, ParserOutput<WordNotes, unknown>>;
  readonly failure: ParserOutput<WordNotes, never>;
}

export type Word = Token<WordNotes>;

/** Stands for the card's own name. */
export const SELF = "~";

const WORD =
  /\{[^{}\s]*\}|[+-]?[\dX*]+\/[+-]?[\dX*]+|and\/or|'s\b|(?<=s)'(?!\p{L})|[\p{L}\d]+(?:(?:-|'(?!s\b))[\p{L}\d]+)*|\S/gu;

/** A plural possessive reads like a singular one. */
function normalized(printed: string): string {
  return printed === "'" ? "'s" : printed.toLowerCase();
}

export function spell(text: string): string[] {
  return (text.match(WORD) ?? []).map(normalized);
}

const ids = new Map<string, number>();

function idOf(printed: string): number {
  let id = ids.get(printed);
  if (id === undefined) ids.set(printed, (id = ids.size));
  return id;
}

/** The words of a line as a linked list. The last has no text and marks the end. */
export function wordsOf(line: string): Word {
  const wordAt = (index: number, printed: string, next?: Word): Word => {
    const pos = { index, rowBegin: 1, rowEnd: 1, columnBegin: index, columnEnd: index + printed.length };
    const failure = { successful: false, error: { kind: "Error", pos, message: "" } } as const;
    return {
      kind: { printed, id: idOf(printed), line, results: new Map(), failure },
      text: normalized(printed),
      pos,
      next,
    };
  };
  return [...line.matchAll(WORD)].reduceRight(
    (next, match) => wordAt(match.index, match[0], next),
    wordAt(line.length, ""),
  );
}
