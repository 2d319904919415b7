import { alt, apply, nil, seq, type Parser, type ParseResult, type ParserOutput } from "typescript-parsec";
import { firstThatHolds, type Meaning, type Scope } from "./scope.ts";
import { SELF, spell, type Word, type WordNotes } from "./words.ts";

/**
 * A piece of grammar. Parsing is free of context and gives meanings. Once a whole line has parsed, the meanings are
 * worked out from left to right in a `Scope`, which is where targets are declared and pronouns are bound.
 */
export interface Phrase<T> {
  readonly parser: Parser<WordNotes, Meaning<T>>;
  /** Whether it can begin with this word. `skip` says that it can only match nothing there. */
  readonly opens: (word: Word) => Opening;
}

type Opening = "yes" | "no" | "skip";
type Values<Parts> = { -readonly [Index in keyof Parts]: Parts[Index] extends Phrase<infer T> ? T : never };
type Output<T> = ParserOutput<WordNotes, Meaning<T>>;

// The library's types stop at a fixed number of arguments, though its functions take any number.
const anyOf = alt as <T>(...parsers: Parser<WordNotes, T>[]) => Parser<WordNotes, T>;
const allOf = seq as unknown as <T>(...parsers: Parser<WordNotes, T>[]) => Parser<WordNotes, T[]>;

function constant<T>(value: T): Meaning<T> {
  return () => value;
}

/** One word, for which `read` gives a value. It gets the word in lower case and as printed. */
export function word<T>(read: (text: string, printed: string) => T | undefined): Phrase<T> {
  return {
    opens: (first) => (read(first.text, first.kind.printed) === undefined ? "no" : "yes"),
    parser: {
      parse(first): Output<T> {
        if (!first) throw new RangeError("Parsed past the end of a line.");
        const value = first.next && read(first.text, first.kind.printed);
        if (value === undefined) return first.kind.failure;
        const candidates = [{ firstToken: first, nextToken: first.next, result: constant(value) }];
        return { successful: true, candidates, error: undefined };
      },
    },
  };
}

/** Matches no words. */
export function nothing<const T>(value: T): Phrase<T> {
  return { opens: () => "skip", parser: apply(nil<WordNotes>(), () => () => value) };
}

function chain<T>(parts: readonly Phrase<unknown>[], combine: (meanings: Meaning<unknown>[]) => Meaning<T>): Phrase<T> {
  const [only] = parts;
  return {
    parser:
      only && parts.length === 1
        ? apply(only.parser, (meaning) => combine([meaning]))
        : apply(allOf(...parts.map((part) => part.parser)), combine),
    opens(first) {
      for (const part of parts) {
        const answer = part.opens(first);
        if (answer !== "skip") return answer;
      }
      return "skip";
    },
  };
}

/** Keeps one candidate for each length, which tries the readings of that length in order. */
function packed<T>(output: Output<T>): Output<T> {
  if (!output.successful || output.candidates.length < 2) return output;
  const byEnd = new Map<Word | undefined, ParseResult<WordNotes, Meaning<T>>>();
  for (const candidate of output.candidates) {
    const earlier = byEnd.get(candidate.nextToken);
    const result = earlier ? firstThatHolds(earlier.result, candidate.result) : candidate.result;
    byEnd.set(candidate.nextToken, { ...candidate, result });
  }
  return { ...output, candidates: [...byEnd.values()] };
}

/** The alternatives that can begin with one word. */
interface Narrowed<T> {
  readonly answer: Opening;
  readonly parser?: Phrase<T>["parser"];
}

const NONE_VIABLE = { answer: "no" } as const;

function narrow<T>(alternatives: readonly Phrase<T>[], first: Word): Narrowed<T> {
  const viable: Phrase<T>["parser"][] = [];
  let answer: Opening = "skip";
  for (const alternative of alternatives) {
    const opening = alternative.opens(first);
    if (opening !== "no") viable.push(alternative.parser);
    if (opening === "yes") answer = opening;
  }
  const [only] = viable;
  return only ? { answer, parser: viable.length === 1 ? only : anyOf(...viable) } : NONE_VIABLE;
}

/**
 * Any of the alternatives. Where several read the same words, the first that is not rejected wins. They are built
 * on first use, so rules may refer to each other across files, but none may begin with itself.
 */
export function oneOf<T>(build: () => readonly Phrase<T>[]): Phrase<T> {
  let alternatives: readonly Phrase<T>[] | undefined;
  const byFirstWord = new Map<number, Narrowed<T>>();
  const narrowed = (first: Word): Narrowed<T> => {
    let found = byFirstWord.get(first.kind.id);
    if (!found) byFirstWord.set(first.kind.id, (found = narrow((alternatives ??= build()), first)));
    return found;
  };
  return {
    opens: (first) => narrowed(first).answer,
    parser: {
      parse(first): Output<T> {
        if (!first) throw new RangeError("Parsed past the end of a line.");
        const { parser } = narrowed(first);
        if (!parser) return first.kind.failure;
        let output = first.kind.results.get(parser) as Output<T> | undefined;
        if (!output) first.kind.results.set(parser, (output = packed(parser.parse(first))));
        return output;
      },
    },
  };
}

/** The ways to word a pattern. Each is a run of words, with the forms that each word may take. */
function wordings(pattern: string): string[][][] {
  const pieces = (pattern.match(/\[[^\]]*\]|\([^)]*\)|[^\s[(]+/g) ?? []).map((piece): string[][][] => {
    if (/^[[(]/.test(piece))
      return [...piece.slice(1, -1).split("|").flatMap(wordings), ...(piece.startsWith("[") ? [[]] : [])];
    const forms = piece
      .split("|")
      .flatMap((form) => (form.endsWith("s?") ? [form.slice(0, -2), form.slice(0, -1)] : form));
    // A character is "he" or "she" where another card is "it".
    if (forms.includes("it")) forms.push("he", "she", "him", "her");
    if (forms.includes("its")) forms.push("his", "her");
    return [forms.length > 1 ? [forms] : spell(piece).map((expected) => [expected])];
  });
  return pieces.reduce((runs, options) => runs.flatMap((run) => options.map((option) => [...run, ...option])), [[]]);
}

/** Fixed words. They are most of the grammar, so they are matched in one step. */
function literal<T>(pattern: string, value: T): Phrase<T> {
  const runs = wordings(pattern);
  const result = constant(value);
  const mayBeEmpty = runs.some((run) => run.length === 0);
  return {
    opens: ({ text }) => (runs.some((run) => run[0]?.includes(text)) ? "yes" : mayBeEmpty ? "skip" : "no"),
    parser: {
      parse(first): Output<T> {
        if (!first) throw new RangeError("Parsed past the end of a line.");
        const candidates: ParseResult<WordNotes, Meaning<T>>[] = [];
        let furthest = first;
        for (const run of runs) {
          let [next, matched] = [first, 0];
          for (; next.next && run[matched]?.includes(next.text); matched++) next = next.next;
          if (matched === run.length) candidates.push({ firstToken: first, nextToken: next, result });
          else if (next.pos.index > furthest.pos.index) furthest = next;
        }
        const { failure } = furthest.kind;
        return candidates.length > 0 ? { successful: true, candidates, error: failure.error } : failure;
      },
    },
  };
}

/**
 * Words with phrases among them. The function that follows gets the phrases' values, and then the scope:
 *
 *     phrase`draws? ${count} cards?`((count, scope) => ({ kind: "draw", who: scope.actor, count }))
 *
 * Write the words in lower case. `cards?` is either number, `a|an` either word, `(on top|below)` either run of words,
 * and `[that is|that are]` either run or none.
 */
export function phrase<const Parts extends readonly Phrase<unknown>[]>(
  patterns: TemplateStringsArray,
  ...parts: Parts
): <const T>(build: (...values: [...Values<Parts>, Scope]) => T) => Phrase<T> {
  const pieces: Phrase<unknown>[] = [];
  const slots: number[] = [];
  patterns.forEach((pattern, index) => {
    if (pattern.trim() !== "") pieces.push(literal(pattern, true));
    const part = parts[index];
    if (part) slots.push(pieces.push(part) - 1);
  });
  return (build) =>
    chain(pieces, (meanings) => (scope) => {
      const values = slots.map((slot) => meanings[slot]?.(scope)) as Values<Parts>;
      return build(...values, scope);
    });
}

/** Fixed wordings, in the notation of `phrase`, each with its value. */
export function table<const T>(entries: Readonly<Record<string, T>>): Phrase<T> {
  return oneOf(() => Object.entries(entries).map(([pattern, value]) => literal(pattern, value)));
}

/** Whether these words are there. */
export function flag(pattern: string): Phrase<boolean> {
  return table({ [pattern]: true, "": false });
}

export function optional<T>(part: Phrase<T>): Phrase<T | undefined> {
  return oneOf<T | undefined>(() => [part, nothing(undefined)]);
}

/** One or more, with the words of `separator` between them. */
export function list<T>(item: Phrase<T>, separator = ""): Phrase<T[]> {
  const between = literal(separator, true);
  const shared = oneOf(() => [item]);
  const items: Phrase<T[]> = oneOf(() => [
    phrase`${shared}`((only) => [only]),
    phrase`${shared} ${between} ${items}`((first, _, rest) => [first, ...rest]),
  ]);
  return items;
}

/** Two or more: "A or B", or "A, B, or C". */
export function series<T>(item: Phrase<T>, conjunction: string): Phrase<T[]> {
  const last = literal(`[,] ${conjunction}`, true);
  return phrase`${list(item, ",")} ${last} ${item}`((most, _, final) => [...most, final]);
}

/** One, or a `series`. */
export function oneOrSeries<T>(item: Phrase<T>, conjunction: string): Phrase<T[]> {
  return oneOf(() => [phrase`${item}`((only) => [only]), series(item, conjunction)]);
}

/** Gives the meaning without working it out, so that it can be done later or with the scope changed. */
export function deferred<T>(part: Phrase<T>): Phrase<Meaning<T>> {
  return { opens: part.opens, parser: apply(part.parser, (meaning) => () => meaning) };
}

/** Gives the printed words with the value. */
export function withText<T>(part: Phrase<T>): Phrase<{ readonly value: T; readonly text: string }> {
  return {
    opens: part.opens,
    parser: apply(part.parser, (meaning, [first, next]) => (scope) => ({
      value: meaning(scope),
      text: first?.kind.line.slice(first.pos.index, next?.pos.index).trim().split(SELF).join(scope.face.name) ?? "",
    })),
  };
}

/** Matches only where the first word passes the test. */
export function startingWith<T>(test: (text: string) => boolean, part: Phrase<T>): Phrase<T> {
  return {
    opens: (first) => (test(first.text) ? part.opens(first) : "no"),
    parser: { parse: (first) => (!first || test(first.text) ? part.parser.parse(first) : first.kind.failure) },
  };
}
