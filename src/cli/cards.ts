import type { Command } from "commander";
import { addSubcommands, type Subcommands } from "./subcommands.ts";

const COMMANDS: Subcommands = {
  explain: [
    "show what the engine understands of a card, and which lines it does not",
    () => import("./cards-explain.ts"),
  ],
  coverage: [
    "show the share of cards that the engine wholly enforces, and rank what holds back the rest",
    () => import("./cards-coverage.ts"),
  ],
  import: [
    "add the cards of an MTGJSON or Scryfall file, also while the server runs",
    () => import("./cards-import.ts"),
  ],
};

export function define(command: Command, words: readonly string[]): Promise<void> {
  return addSubcommands(command, COMMANDS, words);
}
