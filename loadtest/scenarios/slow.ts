import type { Scenario } from "../harness/scenario.ts";
import { Stage, writeFields } from "../world/stage.ts";

export const scenario: Scenario = {
  summary: "a tenth of the players stop reading: the others' latency before, and while those are evicted",
  defaults: { players: 1000, seconds: 10 },
  async run({ players, seconds }) {
    const stage = await Stage.open("tickhall", writeFields([players]));
    await stage.joinAndWalk(players);
    const before = await stage.measure(seconds);
    const stalled = await stage.bots.call.stall(Math.round(players / 10));
    const during = await stage.measure(seconds);
    const present = await stage.truth();
    await stage.verify();
    return {
      players,
      stalled: stalled.length,
      evicted: stalled.filter((sessionId) => !present[sessionId]).length,
      othersLost: players - stalled.length - during.connected,
      latencyRatio: {
        p50: during.inputToPatchMs.p50 / before.inputToPatchMs.p50,
        p99: during.inputToPatchMs.p99 / before.inputToPatchMs.p99,
      },
      before,
      during,
    };
  },
};
