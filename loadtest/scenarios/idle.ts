import { setTimeout as sleep } from "node:timers/promises";
import { progress, type Scenario } from "../harness/scenario.ts";
import { Stage, writeFields } from "../world/stage.ts";

/** Everyone's first save is over by then. */
const SETTLE_MS = 9000;

export const scenario: Scenario = {
  summary: "connections that do nothing: a hundredth of --players, a tenth, and all",
  defaults: { players: 10_000, seconds: 6 },
  async run({ players, seconds }) {
    const stage = await Stage.open("tickhall", writeFields([players]));
    await stage.makeAccounts(players);
    // The room and the code that serves it are there before the first reading, so that only connections are counted.
    const first = 4;
    await stage.join(first, { fieldFor: players });
    // Making the database takes memory that is given back over the next few seconds.
    await sleep(SETTLE_MS);
    const before = await stage.server.call.memory();
    const sizes = [];
    for (const count of [players / 100, players / 10, players].map(Math.round).filter((count) => count > first)) {
      progress(`${count} connections`);
      await stage.join(count, { fieldFor: players });
      await sleep(SETTLE_MS);
      const { connected, tickMs, serverCores, generatorCores, bytesPerPlayerPerSecond } = await stage.measure(seconds);
      const after = await stage.server.call.memory();
      sizes.push({
        ...{ players: count, connected, tickMs, serverCores, generatorCores, bytesPerPlayerPerSecond },
        heapKiBPerConnection: (after.heapBytes - before.heapBytes) / 1024 / (count - first),
        rssKiBPerConnection: (after.rssBytes - before.rssBytes) / 1024 / (count - first),
      });
    }
    await stage.verify();
    return { sizes };
  },
};
