import type { Command } from "commander";
import { defineScenario } from "./mtg-scenario.ts";
import { defineSimulate } from "./mtg-simulate.ts";

export function define(command: Command): void {
  defineSimulate(command.command("simulate"));
  defineScenario(command.command("scenario"));
}
