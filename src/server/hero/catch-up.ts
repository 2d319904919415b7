import { setImmediate as nextTurn } from "node:timers/promises";
import { advance } from "../../hero/advance.ts";
import type { Simulation } from "../../hero/simulation.ts";
import { SerialQueue } from "../hosting/serial-queue.ts";

const SLICE_MS = 1;
/** Game time between two looks at the clock: a few dozen microseconds of work. */
const STRIDE_MS = 5 * 60_000;

/** One slice for each turn of the event loop, however many heroes are catching up. They take turns. */
const slices = new SerialQueue();

/** Runs a hero forward over any length of time without holding up the other rooms. */
export async function catchUp(simulation: Simulation, until: number): Promise<void> {
  let reached = simulation.hero.time;
  while (until - reached > STRIDE_MS) {
    await slices.run(async () => {
      await nextTurn();
      const stopAt = performance.now() + SLICE_MS;
      do {
        reached = Math.min(until, reached + STRIDE_MS);
        advance(simulation, reached);
      } while (reached < until && performance.now() < stopAt);
    });
  }
  advance(simulation, until);
}
