import { readFile, stat } from "node:fs/promises";
import type { Command } from "commander";
import { namesOtherCards } from "../mtg/scenario/board.ts";
import { MAX_FILE_CHARACTERS, readScenarios, type Scenario } from "../mtg/scenario/file.ts";
import { runScenario, type ScenarioResult } from "../mtg/scenario/run.ts";
import { starterCatalogue } from "../server/cards/starter.ts";
import { InputError } from "../shared/input-error.ts";
import { cardsOption, type CatalogueOptions, loadCatalogue } from "./catalogue.ts";
import { EXIT_FAILED_CHECK, type OutputOptions, report } from "./output.ts";

interface ScenarioOptions extends OutputOptions, CatalogueOptions {
  readonly only?: string;
  readonly log?: boolean;
}

async function readScenarioFile(file: string): Promise<Scenario[]> {
  const status = await stat(file);
  if (status.isDirectory() || status.size > MAX_FILE_CHARACTERS * 3) {
    throw new InputError(
      `${file} is ${status.isDirectory() ? "a folder" : "too large"}, so it is not a scenario file.`,
    );
  }
  try {
    return readScenarios(await readFile(file, "utf8"));
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${file}: ${error.message}`) : error;
  }
}

function describeResult({ name, problem, log }: ScenarioResult, withLog: boolean): string[] {
  const details = [...(withLog ? log : []), ...(problem?.split("\n") ?? [])];
  return problem || withLog ? [`${problem ? "FAILED" : "Passed"}: ${name}`, ...details.map((line) => `  ${line}`)] : [];
}

async function run(files: string[], options: ScenarioOptions): Promise<void> {
  const all = (await Promise.all(files.map(readScenarioFile))).flat();
  const chosen = all.filter(({ name }) => name.toLowerCase().includes(options.only?.toLowerCase() ?? ""));
  if (chosen.length === 0) throw new InputError(`No scenario has "${options.only}" in its name.`);
  const catalogue = chosen.some(namesOtherCards) ? await loadCatalogue(options) : starterCatalogue();
  const scenarios = chosen.map((scenario) => runScenario(scenario, catalogue));
  const problems = scenarios.flatMap(({ name, problem }) => (problem ? [`${name}: ${problem}`] : []));
  const { state, log } = scenarios.at(-1) ?? {};
  report(options, { passed: problems.length === 0, problems, state, log, scenarios }, () => [
    ...scenarios.flatMap((result) => describeResult(result, options.log ?? scenarios.length === 1)),
    `${scenarios.length - problems.length} of ${scenarios.length} passed`,
  ]);
  if (problems.length > 0) process.exitCode = EXIT_FAILED_CHECK;
}

export function defineScenario(command: Command): void {
  command
    .description("set up a board from a YAML file, make its plays and check what it expects")
    .argument("<file...>", "scenario files, as described in docs/magic-testing.md")
    .option("--only <words>", "run only the scenarios with these words in their name")
    .option("--log", "print each scenario's game log")
    .addOption(cardsOption())
    .option("--json", "print one JSON value, with the final state and the log")
    .action(run);
}
