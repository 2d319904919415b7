import { TICK_MS, TICK_RATE } from "../../src/world/units.ts";
import { progress, type Scenario } from "../harness/scenario.ts";
import { Stage, writeFields, type Contender, type Fields, type WorldFigures } from "../world/stage.ts";

/** The sizes tried lie this far apart, so the answer is at most 8% low. */
const RUNG = 1.08;
const FEWEST = 100;
/** Rungs climbed at a time until a size fails. */
const LEAP = 4;
/** A plain `setInterval` loses about this much on an idle server. */
const HELD_RATE = 0.95 * TICK_RATE;

type Trial = WorldFigures & { readonly players: number; readonly held: boolean };

interface Capacity {
  readonly players: number;
  /** The next size up failed because the bots could not keep up, so the server may hold more. */
  readonly limitedByGenerator: boolean;
  readonly trials: readonly Trial[];
}

async function search(contender: Contender, fields: Fields, firstGuess: number, seconds: number): Promise<Capacity> {
  const sizes = [...fields.names.keys()];
  const stage = await Stage.open(contender, fields);
  const trials: Trial[] = [];
  let [highestHeld, lowestFailed] = [-1, sizes.length];
  let rung = Math.max(
    0,
    sizes.findLastIndex((size) => size <= firstGuess),
  );
  while (lowestFailed - highestHeld > 1) {
    const players = sizes[rung] ?? FEWEST;
    await stage.joinAndWalk(players);
    const figures = await stage.measure(seconds);
    const held =
      figures.connected === players &&
      Math.min(figures.ticksPerSecond, figures.inputsPerPlayerPerSecond) >= HELD_RATE &&
      (figures.tickMs?.p99 ?? Infinity) < TICK_MS;
    progress(`${contender}: ${players} players ${held ? "held" : "failed"} at ${figures.ticksPerSecond.toFixed(1)} Hz`);
    trials.push({ players, held, ...figures });
    if (held) await stage.verify();
    await stage.bots.call.leave();

    if (held) highestHeld = rung;
    else lowestFailed = rung;
    const middle = (highestHeld + lowestFailed) >> 1;
    rung = lowestFailed === sizes.length ? Math.min(rung + LEAP, sizes.length - 1) : Math.max(middle, rung - LEAP);
  }
  await stage.close();
  const limit = trials.find(({ players }) => players === sizes[lowestFailed]);
  return {
    players: sizes[highestHeld] ?? 0,
    limitedByGenerator: (limit?.inputsPerPlayerPerSecond ?? TICK_RATE) < HELD_RATE,
    trials,
  };
}

export const scenario: Scenario = {
  summary: "the most players, up to --players, with 20 Hz held and tick p99 under 50 ms, beside the baseline",
  defaults: { players: 6000, seconds: 5 },
  async run({ players, seconds }) {
    const sizes = [players];
    for (let size = players / RUNG; size >= FEWEST; size /= RUNG) sizes.unshift(Math.round(size));
    const fields = writeFields(sizes);
    const baseline = await search("baseline", fields, 850, seconds);
    const tickhall = await search("tickhall", fields, 2.6 * baseline.players, seconds);
    return { tickhall, baseline, ratio: tickhall.players / baseline.players };
  },
};
