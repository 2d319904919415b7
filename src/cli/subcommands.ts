import type { Command } from "commander";

interface CommandModule {
  /** `words` are those typed after the command's name. */
  define(command: Command, words: readonly string[]): void | Promise<void>;
}

export type Subcommands = Record<string, [summary: string, load: () => Promise<CommandModule>]>;

/** Only the chosen command is loaded, so that none pays for the others' imports. */
export async function addSubcommands(
  parent: Command,
  subcommands: Subcommands,
  words: readonly string[],
): Promise<void> {
  const [chosen, ...rest] = words[0] === "help" ? words.slice(1) : words;
  for (const [name, [summary, load]] of Object.entries(subcommands)) {
    const command = parent.command(name).description(summary);
    if (name === chosen) await (await load()).define(command, rest);
  }
}
