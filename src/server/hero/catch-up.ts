import { advance } from "../../hero/advance.ts";
import type { Simulation } from "../../hero/simulation.ts";
import { inTurns } from "../background/in-turns.ts";

/** Game time between two looks at the clock: a few dozen microseconds of work. */
const STRIDE_MS = 5 * 60_000;

function* strides(simulation: Simulation, until: number): Generator<void, void> {
  for (let reached = simulation.hero.time + STRIDE_MS; reached < until; reached += STRIDE_MS) {
    yield advance(simulation, reached);
  }
  advance(simulation, until);
}

/** Runs a hero forward over any length of time without holding up the other rooms. */
export function catchUp(simulation: Simulation, until: number): Promise<void> {
  return inTurns(strides(simulation, until));
}
