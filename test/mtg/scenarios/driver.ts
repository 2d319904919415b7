import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { readScenarios } from "../../../src/mtg/scenario/file.ts";
import { runScenario } from "../../../src/mtg/scenario/run.ts";

export const NO_CARDS = { find: () => undefined, suggest: () => undefined };

/** One test for each scenario under a folder. SCENARIOS=combat keeps the files whose path has that in it. */
export function describeScenarios(folder, cardSource) {
  const root = join(import.meta.dirname, folder);
  const wanted = (file) => file.endsWith(".yaml") && new RegExp(process.env.SCENARIOS ?? "").test(file);
  for (const file of readdirSync(root, { recursive: true }).filter(wanted).sort()) {
    describe(`scenarios/${folder}/${file}`, () => {
      for (const scenario of readScenarios(readFileSync(join(root, file), "utf8"))) {
        it(scenario.name, async () => {
          const checks = (step) => step.expect ?? step.startsWith("illegal ");
          assert.ok(scenario.expect ?? scenario.steps.some(checks), "The scenario expects nothing.");
          const { passed, problem, log } = runScenario(scenario, await cardSource());
          assert.ok(passed, [problem, ...log.slice(-12).map((line) => `  ${line}`)].join("\n"));
        });
      }
    });
  }
}
