import { setTimeout as sleep } from "node:timers/promises";
import type { Scenario } from "../harness/scenario.ts";
import { measure, startServer } from "../harness/server.ts";
import { startHeroes } from "../hero/stage.ts";

/** Long enough for the last to join to be through the first fight, which all new heroes have together. */
const WARM_UP_MS = 15_000;

export const scenario: Scenario = {
  summary: "heroes online and saving, and then also sending a command a minute each",
  defaults: { players: 5000, seconds: 20 },
  async run({ players, seconds }) {
    const server = await startServer();
    const empty = await server.call.memory();
    const startedAt = performance.now();
    const bots = await startHeroes(server, players);
    const joinSeconds = (performance.now() - startedAt) / 1000;
    const run = async (): Promise<object> => {
      const [{ cores, ticks }, figures] = await measure(server, bots, seconds);
      return { serverCores: cores, tickMs: ticks.excursion, ...figures };
    };
    await sleep(WARM_UP_MS);
    const watching = await run();
    await bots.call.play();
    const withCommands = await run();
    const { heapBytes, rssBytes } = await server.call.memory();
    await bots.call.verify();
    const heapKiBPerHero = (heapBytes - empty.heapBytes) / players / 1024;
    return { players, ...watching, heapKiBPerHero, rssBytes, joinSeconds, withCommands };
  },
};
