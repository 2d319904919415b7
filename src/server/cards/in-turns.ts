import { setImmediate as nextTurn } from "node:timers/promises";

const TURN_MS = 4;

/** `map` for work such as compiling cards, which would hold up the game ticks if it were all done at once. */
export async function mapInTurns<Item, Value>(items: readonly Item[], work: (item: Item) => Value): Promise<Value[]> {
  const values: Value[] = [];
  let turnStart = performance.now();
  for (const item of items) {
    values.push(work(item));
    if (performance.now() - turnStart < TURN_MS) continue;
    await nextTurn();
    turnStart = performance.now();
  }
  return values;
}
