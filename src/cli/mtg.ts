import type { Command } from "commander";
import { defineReproduce } from "./mtg-reproduce.ts";
import { defineScenario } from "./mtg-scenario.ts";
import { defineSimulate } from "./mtg-simulate.ts";

export function define(command: Command): void {
  defineSimulate(command.command("simulate"));
  defineScenario(command.command("scenario"));
  defineReproduce(command.command("reproduce"));
}
