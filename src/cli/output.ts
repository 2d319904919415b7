import { InvalidArgumentError } from "commander";

export const EXIT_FAILED_CHECK = 1;
export const EXIT_WRONG_USAGE = 2;

export interface OutputOptions {
  readonly json?: boolean;
}

/** Prints a command's result: one JSON value with `--json`, and otherwise the lines that `describe` makes of it. */
export function report<Value>(options: OutputOptions, value: Value, describe: (value: Value) => string[]): void {
  console.log(options.json ? JSON.stringify(value) : describe(value).map(printable).join("\n"));
}

/** Names and card text come from users' files, so they must not steer the terminal. */
export function printable(line: string): string {
  return line.replace(/[^\P{Cc}\n\t]/gu, "\uFFFD");
}

/** An option parser for commander. */
export function numberBetween(min: number, max: number, { whole = true } = {}): (text: string) => number {
  return (text) => {
    const value = Number(text);
    if (text.trim() !== "" && value >= min && value <= max && (!whole || Number.isInteger(value))) return value;
    throw new InvalidArgumentError(`Give a ${whole ? "whole " : ""}number from ${min} to ${max}.`);
  };
}
