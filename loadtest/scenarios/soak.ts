import { setTimeout as sleep } from "node:timers/promises";
import { progress, type Scenario } from "../harness/scenario.ts";
import { Stage, writeFields } from "../world/stage.ts";

const CHURN_PER_SECOND = 0.1 / 60;
const WARM_UP_SECONDS = { least: 10, most: 120 };

export const scenario: Scenario = {
  summary:
    "walking players, a tenth of them replaced each minute: the heap after warm-up and at the end (in full, --seconds 1800)",
  defaults: { players: 1000, seconds: 20 },
  async run({ players, seconds }) {
    const stage = await Stage.open("tickhall", writeFields([players]));
    await stage.joinAndWalk(players);
    let replaced = 0;
    const churn = async (forSeconds: number): Promise<void> => {
      const startedAt = performance.now();
      const count = Math.ceil(forSeconds * players * CHURN_PER_SECOND);
      for (let done = 1; done <= count; done++, replaced++) {
        // The bots keep their samples until `begin`.
        await stage.bots.call.begin();
        await stage.bots.call.replaceOne();
        await sleep(startedAt + (forSeconds * 1000 * done) / count - performance.now());
      }
    };

    progress("warming up");
    await churn(Math.min(Math.max(seconds / 4, WARM_UP_SECONDS.least), WARM_UP_SECONDS.most));
    const warm = await stage.server.call.memory();
    progress(`soaking for ${seconds} s`);
    await stage.server.call.begin();
    await churn(seconds);
    const [{ ticks, cores }, { connected, generatorCores }] = await Promise.all([
      stage.server.call.end(),
      stage.bots.call.end(),
    ]);
    const end = await stage.server.call.memory();
    await stage.verify();
    return {
      players,
      seconds,
      replaced,
      connected,
      heapGrowthPercent: 100 * (end.heapBytes / warm.heapBytes - 1),
      warm,
      end,
      tickMs: ticks.world,
      serverCores: cores,
      generatorCores,
    };
  },
};
