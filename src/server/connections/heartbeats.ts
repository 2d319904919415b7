import type { Connection } from "./connection.ts";

const SLOTS = 60;

/** Pings a slice of the connections at a time, since pinging thousands in one loop would stall a tick. */
export class Heartbeats {
  readonly #slots = Array.from({ length: SLOTS }, () => new Set<Connection>());
  readonly #timer: NodeJS.Timeout;
  #added = 0;

  constructor(periodMs: number) {
    let turn = 0;
    this.#timer = setInterval(() => {
      const now = performance.now();
      this.#slots[turn++ % SLOTS]?.forEach((connection) => connection.heartbeat(now));
    }, periodMs / SLOTS).unref();
  }

  /** Returns what removes it. */
  add(connection: Connection): () => void {
    const slot = this.#slots[this.#added++ % SLOTS];
    slot?.add(connection);
    return () => slot?.delete(connection);
  }

  stop(): void {
    clearInterval(this.#timer);
  }
}
