import type { Scenario } from "../harness/scenario.ts";

export const scenario: Scenario = {
  summary:
    "every endpoint, command and first page load, at the usual size and at ten times it. Takes no size. Needs TICKHALL_CORPUS and Chromium",
  defaults: { players: 1, seconds: 1 },
  // Loaded only here, so that the other scenarios do not wait for the browser's driver.
  run: async () => (await import("../wide/run.ts")).timeEverything(),
};
