import { readdirSync } from "node:fs";
import { parse } from "node:path";
import { Command } from "commander";
import { EXIT_WRONG_USAGE, numberBetween, report, type OutputOptions } from "../src/cli/output.ts";
import { InputError } from "../src/shared/input-error.ts";
import { cleanUp } from "./harness/clean-up.ts";
import type { Scenario, Size } from "./harness/scenario.ts";

const folder = new URL("./scenarios/", import.meta.url);
const files = readdirSync(folder).filter((file) => /^[\w-]+\.[jt]s$/.test(file));

function lines(value: unknown, path: string): string[] {
  if (typeof value !== "object" || value === null) return [`${path.padEnd(52)} ${String(value)}`];
  return Object.entries(value).flatMap(([key, inner]) => lines(inner, path ? `${path}.${key}` : key));
}

function rounded(figures: object): unknown {
  return JSON.parse(
    JSON.stringify(figures, (_, value) => (typeof value === "number" ? Number(value.toFixed(3)) : value)),
  );
}

const program = new Command("npm run bench --")
  .description("Measure a fresh server on loopback, with bots in another process.")
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : EXIT_WRONG_USAGE));

for (const file of files) {
  const { scenario } = (await import(new URL(file, folder).href)) as { scenario: Scenario };
  program
    .command(parse(file).name)
    .description(scenario.summary)
    .option("--players <count>", "how many players", numberBetween(1, 20_000), scenario.defaults.players)
    .option("--seconds <count>", "how long to measure", numberBetween(1, 7200), scenario.defaults.seconds)
    .option("--json", "print one JSON value")
    .action(async (options: Size & OutputOptions) => {
      const figures = await scenario.run({ players: options.players, seconds: options.seconds }).finally(cleanUp);
      report(options, rounded(figures), (value) => lines(value, ""));
    });
}

for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => void cleanUp().then(() => process.exit(1)));
await program.parseAsync().catch((error: unknown) => {
  if (!(error instanceof InputError)) throw error;
  program.error(`error: ${error.message}`);
});
