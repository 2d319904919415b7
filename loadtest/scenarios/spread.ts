import { TICK_RATE } from "../../src/world/units.ts";
import { progress, type Scenario } from "../harness/scenario.ts";
import { Stage, writeFields, type Contender, type WorldFigures } from "../world/stage.ts";

const WEBSOCKET_HEADER_BYTES = 4;

export const scenario: Scenario = {
  summary: "walking players with about 30 in view, beside the baseline and the floor",
  defaults: { players: 1000, seconds: 10 },
  async run({ players, seconds }) {
    const fields = writeFields([players]);
    const run = async (contender: Contender, settings = {}): Promise<WorldFigures & { rssBytes: number }> => {
      progress(`${contender}: ${players} players`);
      const stage = await Stage.open(contender, fields, settings);
      await stage.joinAndWalk(players);
      const figures = await stage.measure(seconds);
      const { rssBytes } = await stage.server.call.memory();
      if (contender !== "floor") await stage.verify();
      await stage.close();
      return { ...figures, rssBytes };
    };
    const tickhall = await run("tickhall");
    const baseline = await run("baseline");
    const frameBytes = Math.round(tickhall.bytesPerPlayerPerSecond / TICK_RATE) - WEBSOCKET_HEADER_BYTES;
    const floor = await run("floor", { FLOOR_FRAME_BYTES: String(frameBytes) });
    const cpuRatio = {
      toBaseline: tickhall.cpuMsPerTick / baseline.cpuMsPerTick,
      toFloor: tickhall.cpuMsPerTick / floor.cpuMsPerTick,
    };
    return { players, tickhall, baseline, floor, cpuRatio };
  },
};
