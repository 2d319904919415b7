import type { DataSource } from "typeorm";

interface Turns<Key, Row> {
  running: Promise<unknown>;
  next?: { readonly keys: Key[]; readonly rows: Promise<Row[]> };
}

/**
 * All who ask while one read is under way share the next, so a storm of joins or commands costs few queries and keeps
 * no commit waiting. Each gets the rows for every key, read after they asked. A key that can fail the query fails all.
 */
export function sharedRead<Key, Row>(
  read: (source: DataSource, keys: Key[]) => Promise<Row[]>,
): (source: DataSource, key: Key) => Promise<Row[]> {
  const turnsBySource = new WeakMap<DataSource, Turns<Key, Row>>();
  return (source, key) => {
    const turns = turnsBySource.get(source) ?? { running: Promise.resolve() };
    turnsBySource.set(source, turns);
    if (!turns.next) {
      const keys: Key[] = [];
      const rows = turns.running.then(() => {
        turns.next = undefined;
        return read(source, keys);
      });
      turns.next = { keys, rows };
      turns.running = rows.then(
        () => undefined,
        () => undefined,
      );
    }
    turns.next.keys.push(key);
    return turns.next.rows;
  };
}
