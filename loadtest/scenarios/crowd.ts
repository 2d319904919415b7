import type { Scenario } from "../harness/scenario.ts";
import { SIDE_FOR_CROWD } from "../world/field.ts";
import { Stage, writeFields } from "../world/stage.ts";

export const scenario: Scenario = {
  summary: "walking players who all see each other",
  defaults: { players: 1000, seconds: 10 },
  async run({ players, seconds }) {
    const stage = await Stage.open(
      "tickhall",
      writeFields([players], () => SIDE_FOR_CROWD),
    );
    await stage.joinAndWalk(players);
    await stage.bots.call.timeUpdates();
    const figures = await stage.measure(seconds);
    await stage.verify();
    return { players, ...figures };
  },
};
