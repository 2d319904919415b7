import { setImmediate as nextTurn } from "node:timers/promises";

const TURN_MS = 2;

let lastInLine: Promise<void> = Promise.resolve();

/** Waits for a turn of the event loop. Each turn goes to one waiting job, so many jobs hold it no longer than one. */
export function takeTurn(): Promise<void> {
  return (lastInLine = lastInLine.then(() => nextTurn()));
}

/** Runs a long job a little at a time, and the games go on between. It may pause wherever it yields. */
export async function inTurns<Value>(job: Iterator<unknown, Value>): Promise<Value> {
  for (let until = performance.now() + TURN_MS; ;) {
    const step = job.next();
    if (step.done) return step.value;
    if (performance.now() < until) continue;
    await takeTurn();
    until = performance.now() + TURN_MS;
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
