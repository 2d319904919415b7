import type { Scenario } from "../harness/scenario.ts";
import { timed } from "../harness/statistics.ts";
import { Stage, writeFields } from "../world/stage.ts";

export const scenario: Scenario = {
  summary: "new guests join over --seconds and walk, all drop at once and reconnect, and then the server is stopped",
  defaults: { players: 1000, seconds: 10 },
  async run({ players, seconds }) {
    const stage = await Stage.open("tickhall", writeFields([players]));
    const { server, bots } = stage;
    await Promise.all([bots.call.walk(), bots.call.begin(), server.call.begin()]);
    const [joinSeconds] = await timed(() => stage.join(players, { overSeconds: seconds }));
    const [reconnectSeconds, refused] = await timed(() => bots.call.reconnectAll());
    const [{ ticks, cores }, { connected, generatorCores }] = await Promise.all([server.call.end(), bots.call.end()]);
    await stage.verify();
    const [shutdownSeconds] = await timed(() => server.stop("SIGTERM"));
    return {
      players,
      joinSeconds,
      reconnectSeconds,
      shutdownSeconds,
      refused,
      evicted: players - connected,
      tickMs: ticks.world,
      serverCores: cores,
      generatorCores,
    };
  },
};
