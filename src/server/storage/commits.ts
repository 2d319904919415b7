import { EventEmitter } from "node:events";
import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import type { DataSource, EntityManager } from "typeorm";
import type { Log } from "../log.ts";
import type { Metrics } from "../metrics.ts";
import { Refused } from "../refused.ts";

/** Writes the rows that many rooms handed in, oldest first, with as few statements as it can. */
export type Writer<Row> = (manager: EntityManager, rows: Row[]) => Promise<unknown>;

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
  #batchNumber = 0;
  #fenced = false;

  constructor(
    private readonly source: DataSource,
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
        if (await this.#write(batch)) return this.#succeed(batch);
        this.fence();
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

  async #write(batch: Entry[]): Promise<boolean> {
    const rowsByWriter = new Map<Writer<never>, unknown[]>();
    for (const { writer, row } of batch) {
      const rows = rowsByWriter.get(writer);
      if (rows) rows.push(row);
      else rowsByWriter.set(writer, [row]);
    }
    const stopTimer = this.metrics.commit.startTimer();
    const stall = setTimeout(() => this.#setAvailable(false), STALL_MS);
    const number = ++this.#batchNumber;
    try {
      return await this.source.transaction(async (manager) => {
        const [, updated] = await manager.query<[unknown, number]>(
          "UPDATE processes SET last_batch = $2 WHERE id = $1",
          [this.ownerId, number],
        );
        if (updated === 0) return false;
        for (const [writer, rows] of rowsByWriter) await writer(manager, rows as never[]);
        return true;
      });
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
        const [owner] = await this.source.query<{ last_batch: number }[]>(
          "SELECT last_batch FROM processes WHERE id = $1 FOR UPDATE",
          [this.ownerId],
        );
        return { committed: owner?.last_batch === this.#batchNumber, sawOutage };
      } catch {
        sawOutage = true;
      }
    }
    return { committed: false, sawOutage };
  }

  #succeed(batch: Entry[]): void {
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
