#!/usr/bin/env node
import { Command, CommanderError } from "commander";
import { VERSION } from "../server/package.ts";
import { InputError } from "../shared/input-error.ts";
import { EXIT_FAILED_CHECK, EXIT_WRONG_USAGE, printable } from "./output.ts";
import { addSubcommands, type Subcommands } from "./subcommands.ts";

const COMMANDS: Subcommands = {
  serve: ["run the server", () => import("./serve.ts")],
  user: ["manage accounts, also while the server runs", () => import("./user.ts")],
  backup: ["save the whole database to a file, also while the server runs", () => import("./backup.ts")],
  restore: ["replace the database with a backup", () => import("./restore.ts")],
  map: ["check Tiled maps", () => import("./map.ts")],
  hero: ["simulate the idle RPG", () => import("./hero.ts")],
  cards: ["import Magic cards and see how much of them is enforced", () => import("./cards.ts")],
  deck: ["check and convert Magic decks", () => import("./deck.ts")],
  mtg: ["simulate Magic games and run rules scenarios", () => import("./mtg.ts")],
};

const program = new Command("tickhall")
  .description("A room server for a shared tile world, an idle RPG and Magic: The Gathering.")
  .version(VERSION)
  .exitOverride();

function isForThePerson(error: unknown): error is Error {
  return error instanceof InputError || (error instanceof Error && "syscall" in error);
}

try {
  await addSubcommands(program, COMMANDS, process.argv.slice(2));
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : EXIT_WRONG_USAGE;
  } else if (isForThePerson(error)) {
    if (process.argv.includes("--json")) console.log(JSON.stringify({ problems: [error.message] }));
    console.error(printable(`error: ${error.message}`));
    process.exitCode = EXIT_FAILED_CHECK;
  } else {
    throw error;
  }
}
