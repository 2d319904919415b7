import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";

const TURN_MS = 2;
/** Enough for a usual search or deck check, which someone is waiting for. */
const TURNS_WITHOUT_REST = 10;
const REST_PER_MS_WAITED = 8;
const LONGEST_REST_MS = 20;

let lastInLine: Promise<void> = Promise.resolve();

/** Waits for a turn of the event loop. Each turn goes to one waiting job, so many jobs hold it no longer than one. */
export function takeTurn(): Promise<void> {
  return (lastInLine = lastInLine.then(() => nextTurn()));
}

/**
 * Runs a long job a little at a time, and the games go on between. It may pause wherever it yields.
 * The longer it waits for its turns, the more it rests, so that it does not fill a busy thread's last spare time.
 */
export async function inTurns<Value>(job: Iterator<unknown, Value>): Promise<Value> {
  for (let turns = 1; ; turns++) {
    const until = performance.now() + TURN_MS;
    do {
      const step = job.next();
      if (step.done) return step.value;
    } while (performance.now() < until);
    const askedAt = performance.now();
    await takeTurn();
    const restMs = Math.min(LONGEST_REST_MS, REST_PER_MS_WAITED * (performance.now() - askedAt));
    if (turns > TURNS_WITHOUT_REST && restMs >= 1) await sleep(restMs).then(takeTurn);
  }
}

function* mapping<Item, Value>(items: Iterable<Item>, work: (item: Item) => Value): Generator<void, Value[]> {
  const values: Value[] = [];
  for (const item of items) yield void values.push(work(item));
  return values;
}

export function mapInTurns<Item, Value>(items: Iterable<Item>, work: (item: Item) => Value): Promise<Value[]> {
  return inTurns(mapping(items, work));
}
