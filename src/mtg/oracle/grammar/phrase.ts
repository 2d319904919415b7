import { alt, apply, nil, seq, type Parser, type ParseResult, type ParserOutput } from "typescript-parsec";
import { firstThatHolds, type Meaning, type Scope } from "./scope.ts";
import { spell, type Word, type WordNotes } from "./words.ts";

/**
 * A piece of grammar. Parsing is free of context and gives meanings. Once a whole line has parsed, the meanings are
 * worked out from left to right in a `Scope`, which is where targets are declared and pronouns are bound.
 */
export interface Phrase<T> {
  readonly parser: Parser<WordNotes, Meaning<T>>;
  /** Whether it can begin with this word. `skip` says that it can only match nothing there. */
  readonly opens: (word: Word) => "yes" | "no" | "skip";
}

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
  return {
    parser: apply(allOf(...parts.map((part) => part.parser)), combine),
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

/**
 * Any of the alternatives. Where several read the same words, the first that is not rejected wins. They are built
 * on first use, so rules may refer to each other across files, but none may begin with itself.
 */
export function oneOf<T>(build: () => readonly Phrase<T>[]): Phrase<T> {
  let alternatives: readonly Phrase<T>[] | undefined;
  const byFirstWord = new Map<string, Phrase<T> & { readonly answer: ReturnType<Phrase<T>["opens"]> }>();
  const narrowed = (first: Word): NonNullable<ReturnType<typeof byFirstWord.get>> => {
    let found = byFirstWord.get(first.kind.printed);
    if (!found) {
      const viable = (alternatives ??= build()).filter((alternative) => alternative.opens(first) !== "no");
      const opening = viable.some((alternative) => alternative.opens(first) === "yes");
      const answer = opening ? "yes" : viable.length > 0 ? "skip" : "no";
      const parser = (viable.length === 1 && viable[0]?.parser) || anyOf(...viable.map((each) => each.parser));
      found = { answer, parser, opens: () => answer };
      byFirstWord.set(first.kind.printed, found);
    }
    return found;
  };
  return {
    opens: (first) => narrowed(first).answer,
    parser: {
      parse(first): Output<T> {
        if (!first) throw new RangeError("Parsed past the end of a line.");
        const { answer, parser } = narrowed(first);
        if (answer === "no") return first.kind.failure;
        let output = first.kind.results.get(parser) as Output<T> | undefined;
        if (!output) first.kind.results.set(parser, (output = packed(parser.parse(first))));
        return output;
      },
    },
  };
}

function literal(pattern: string): Phrase<unknown>[] {
  return (pattern.match(/\[[^\]]*\]|\([^)]*\)|[^\s[(]+/g) ?? []).flatMap((piece): Phrase<unknown>[] => {
    if (/^[[(]/.test(piece)) {
      const options = piece
        .slice(1, -1)
        .split("|")
        .map((option) => chain(literal(option), () => () => true));
      return [oneOf(() => (piece.startsWith("[") ? [...options, nothing(true)] : options))];
    }
    const forms = piece
      .split("|")
      .flatMap((form) => (form.endsWith("s?") ? [form.slice(0, -2), form.slice(0, -1)] : form));
    // A character is "he" or "she" where another card is "it".
    if (forms.includes("it")) forms.push("he", "she", "him", "her");
    if (forms.includes("its")) forms.push("his", "her");
    if (forms.length > 1) return [word((text) => forms.includes(text) || undefined)];
    return spell(piece).map((expected) => word((text) => text === expected || undefined));
  });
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
    pieces.push(...literal(pattern));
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
  return oneOf(() => Object.entries(entries).map(([pattern, value]) => chain(literal(pattern), () => () => value)));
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
  const between = table({ [separator]: true });
  const items: Phrase<T[]> = oneOf(() => [
    phrase`${item}`((only) => [only]),
    phrase`${item} ${between} ${items}`((first, _, rest) => [first, ...rest]),
  ]);
  return items;
}

/** Two or more: "A or B", or "A, B, or C". */
export function series<T>(item: Phrase<T>, conjunction: string): Phrase<T[]> {
  const last = table({ [`[,] ${conjunction}`]: true });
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
      text: first?.kind.line.slice(first.pos.index, next?.pos.index).trim() ?? "",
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
