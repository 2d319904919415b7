import { setImmediate as nextTurn } from "node:timers/promises";
import { collectUnhurriedly } from "../../src/server/background/collector.ts";
import type { Scenario } from "../harness/scenario.ts";
import { spreadOf, startCpuMeter } from "../harness/statistics.ts";

const DAYS = 30;
const DAY_MS = 24 * 3_600_000;

export const scenario: Scenario = {
  summary: "heroes catching up on 30 days at once, and how long other work must wait meanwhile",
  defaults: { players: 10, seconds: 1 },
  async run({ players }) {
    // As the server does, since that decides which thread waits for a core.
    collectUnhurriedly();
    const { newHero } = await import("../../src/hero/setup.ts");
    const { catchUp } = await import("../../src/server/hero/catch-up.ts");
    const content = (await import("../../src/server/hero/content-files.ts")).loadContent();
    const heroes = Array.from({ length: players }, (_, seed) => newHero(content, String(seed)));

    const readCpu = startCpuMeter();
    const progress = { isDone: false };
    const caughtUp = Promise.all(heroes.map((hero) => catchUp(hero, DAYS * DAY_MS))).finally(
      () => (progress.isDone = true),
    );
    const waits: number[] = [];
    while (!progress.isDone) {
      const askedAt = performance.now();
      await nextTurn();
      waits.push(performance.now() - askedAt);
    }
    await caughtUp;
    return { players, cpuMsPerHeroDay: readCpu().cpuMs / players / DAYS, waitMs: spreadOf(waits) };
  },
};
