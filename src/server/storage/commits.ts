import { EventEmitter } from "node:events";
import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import type { Log } from "../log.ts";
import type { Metrics } from "../metrics.ts";
import { Refused } from "../refused.ts";
import type { Statement } from "./statements.ts";

/** Gives the statements, as few as it can, that write the rows which many rooms handed in, oldest first. */
export type Writer<Row> = (rows: Row[]) => Statement[];

interface Entry {
  readonly writer: Writer<never>;
  readonly row: unknown;
  resolve(): void;
  reject(error: unknown): void;
}

const MAX_BATCH = 500;
const RETRY_MS = 250;
/** A commit this late counts as an outage even though nothing has failed yet. */
const STALL_MS = 5000;
/** SQLSTATEs that blame the database and not the data: connection, deadlock, resources, shutdown, I/O, read-only. */
const OUTAGE = /^(08|40|53|57|58|XX|25006|25P03|ECONN)/;

/** Divides by zero, and so fails the whole batch, if the process is fenced or an earlier attempt has got through. */
const ADVANCE = `WITH advanced AS (UPDATE processes SET last_batch = last_batch + 1 WHERE id = $1 AND last_batch = $2 RETURNING 1)
  SELECT 1 / count(*) FROM advanced`;

export function isOutage(error: unknown): boolean {
  const { code, syscall, message } = error as NodeJS.ErrnoException;
  return OUTAGE.test(String(code)) || syscall === "connect" || message?.startsWith("Connection terminated") === true;
}

export function ownershipLost(): Refused {
  return new Refused("room_moved", "Another server process has taken over this room. Join it again.", 409);
}

/**
 * Commits what all the rooms of one process write, in batches, exactly once and in order. Each batch first advances
 * the process's own row: that fences a process whose row was removed, and shows whether an unanswered COMMIT happened.
 */
export class Commits extends EventEmitter<{ availability: [boolean]; fenced: [] }> {
  available = true;
  readonly #waiting: Entry[] = [];
  #draining: Promise<void> | undefined;
  #batchesDone = 0;
  #fenced = false;

  constructor(
    private readonly transact: (statements: Statement[]) => Promise<void>,
    private readonly ownerId: string,
    private readonly log: Log,
    private readonly metrics: Metrics,
  ) {
    super();
  }

  /** Resolves when the row is on disk, and waits out an outage. Rejects if the row is bad or the process is fenced. */
  commit<Row>(writer: Writer<Row>, row: Row): Promise<void> {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ writer, row, resolve, reject });
      this.#draining ??= this.#drain();
    });
  }

  async flush(): Promise<void> {
    await this.#draining;
  }

  fence(): void {
    if (this.#fenced) return;
    this.#fenced = true;
    this.#setAvailable(true);
    this.emit("fenced");
  }

  async #drain(): Promise<void> {
    await nextTurn();
    while (this.#waiting.length > 0) await this.#settle(this.#waiting.splice(0, MAX_BATCH));
    this.#draining = undefined;
  }

  async #settle(batch: Entry[], attemptsLeft = 2): Promise<void> {
    while (!this.#fenced) {
      try {
        await this.#write(batch);
        return this.#succeed(batch);
      } catch (error) {
        const { committed, sawOutage } = await this.#findOutcome(error);
        if (committed) return this.#succeed(batch);
        if (sawOutage || this.#fenced) continue;
        if (batch.length > 1) {
          // One bad row must not fail the other rooms.
          for (const entry of batch) await this.#settle([entry]);
          return;
        }
        if (--attemptsLeft === 0) return batch[0]?.reject(error);
      }
    }
    for (const entry of batch) entry.reject(ownershipLost());
  }

  async #write(batch: Entry[]): Promise<void> {
    const rowsByWriter = new Map<Writer<never>, unknown[]>();
    for (const { writer, row } of batch) {
      const rows = rowsByWriter.get(writer);
      if (rows) rows.push(row);
      else rowsByWriter.set(writer, [row]);
    }
    const stopTimer = this.metrics.commit.startTimer();
    const stall = setTimeout(() => this.#setAvailable(false), STALL_MS);
    try {
      const statements = [...rowsByWriter].flatMap(([writer, rows]) => writer(rows as never[]));
      await this.transact([
        { name: "advance", sql: ADVANCE, values: [this.ownerId, this.#batchesDone] },
        ...statements,
      ]);
    } finally {
      clearTimeout(stall);
      stopTimer();
    }
  }

  async #findOutcome(error: unknown): Promise<{ committed: boolean; sawOutage: boolean }> {
    let sawOutage = isOutage(error);
    while (!this.#fenced) {
      if (sawOutage) {
        this.#setAvailable(false, error);
        await sleep(RETRY_MS);
      }
      try {
        let committed = false;
        const onRows = ([owner]: { last_batch: number }[]): void => {
          if (owner) committed = owner.last_batch > this.#batchesDone;
          else this.fence();
        };
        await this.transact([
          { sql: "SELECT last_batch FROM processes WHERE id = $1 FOR UPDATE", values: [this.ownerId], onRows },
        ]);
        return { committed, sawOutage };
      } catch {
        sawOutage = true;
      }
    }
    return { committed: false, sawOutage };
  }

  #succeed(batch: Entry[]): void {
    this.#batchesDone++;
    this.#setAvailable(true);
    for (const entry of batch) entry.resolve();
  }

  #setAvailable(available: boolean, error?: unknown): void {
    if (available === this.available) return;
    this.available = available;
    if (!available) this.log.error({ err: error }, "the database cannot save");
    else if (!this.#fenced) this.log.info("the database saves again");
    this.emit("availability", available);
  }
}
