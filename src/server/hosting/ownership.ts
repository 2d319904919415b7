import { randomUUID } from "node:crypto";
import { EventEmitter } from "node:events";
import type { DataSource } from "typeorm";
import type { Census } from "../../../schema/status.ts";
import type { Log } from "../log.ts";
import type { Metrics } from "../metrics.ts";
import { Commits, type Writer } from "../storage/commits.ts";
import { transact } from "../storage/statements.ts";

export const HEARTBEAT_MS = 2000;
const UNHEALTHY_MS = 5000;
const PRESUMED_DEAD_AFTER = "8 seconds";

/** The right to run one room and to write what it owns. */
export interface Lease {
  commit<Row>(writer: Writer<Row>, row: Row): Promise<void>;
  /** Follows every commit made before it. */
  release(): Promise<void>;
}

interface Term {
  readonly id: string;
  readonly commits: Commits;
  /** The rooms that this process has leased, or is about to. */
  readonly claimed: Set<string>;
}

const noteAlive: Writer<{ id: string; census: Census }> = (rows) =>
  rows.map(({ id, census }) => ({
    sql: "UPDATE processes SET seen_at = now(), census = $2 WHERE id = $1",
    values: [id, JSON.stringify(census)],
  }));

interface Claim {
  readonly roomId: string;
  readonly processId: string;
  /** Unknown until an answer arrives. */
  won?: boolean;
}

/** A claim on a lease that the process already has wins, so one whose answer was lost can be made again. */
const claimLeases: Writer<Claim> = (claims) => [
  {
    sql: `INSERT INTO leases SELECT * FROM unnest($1::text[], $2::uuid[]) ON CONFLICT (room_id)
          DO UPDATE SET process_id = excluded.process_id WHERE leases.process_id = excluded.process_id RETURNING room_id`,
    values: [claims.map(({ roomId }) => roomId), claims.map(({ processId }) => processId)],
    onRows(leases: { room_id: string }[]): void {
      const taken = new Set(leases.map((lease) => lease.room_id));
      for (const claim of claims) claim.won = taken.has(claim.roomId);
    },
  },
];

const releaseLeases: Writer<string> = (roomIds) => [
  { sql: "DELETE FROM leases WHERE room_id = ANY($1)", values: [roomIds] },
];

/**
 * Which process owns which room. A process holds its leases for as long as its row in `processes` stands. Another
 * process removes a row that has gone quiet, and from then on nothing that the first one commits is accepted.
 */
export class Ownership extends EventEmitter<{ availability: [boolean]; lost: [] }> {
  otherCensuses: Census[] = [];
  #term: Term | undefined;
  #lastBeatAt = -Infinity;
  #lastOutageAt = -Infinity;

  constructor(
    private readonly source: DataSource,
    private readonly log: Log,
    private readonly metrics: Metrics,
    private readonly committer = source,
  ) {
    super();
  }

  get canSave(): boolean {
    return this.#term?.commits.available ?? false;
  }

  /** A full disk can take a heartbeat, which rewrites one row, and still refuse a new account. */
  get isHealthy(): boolean {
    return this.canSave && performance.now() - this.#lastOutageAt > UNHEALTHY_MS;
  }

  /** For a query outside the commits that the database could not carry out. */
  noteOutage(error: unknown): void {
    if (this.isHealthy) this.log.error({ err: error }, "the database refused a query");
    this.#lastOutageAt = performance.now();
  }

  /** A lone server knows that any other row is left from a crash, and need not wait for it to lapse. */
  async start(matchmakerId: string, { alone }: { alone: boolean }): Promise<void> {
    if (alone) await this.source.query("DELETE FROM processes");
    const id = randomUUID();
    await this.source.query("INSERT INTO processes (id, matchmaker_id) VALUES ($1, $2)", [id, matchmakerId]);
    const commits = new Commits((statements) => transact(this.committer, statements), id, this.log, this.metrics);
    commits.on("availability", (available) => this.emit("availability", available));
    commits.once("fenced", () => {
      this.log.warn("another process has taken over this one's rooms");
      this.#term = undefined;
      this.emit("lost");
    });
    this.#term = { id, commits, claimed: new Set() };
  }

  /** Undefined while the room has an owner, which may be this process, still closing it. */
  async acquire(roomId: string): Promise<Lease | undefined> {
    if (!this.#term || this.#term.claimed.has(roomId)) return undefined;
    const { id, commits, claimed } = this.#term;
    const claim: Claim = { roomId, processId: id };
    claimed.add(roomId);
    try {
      // Through the commits, which wait out an outage.
      while (claim.won === undefined) await commits.commit(claimLeases, claim);
    } finally {
      if (!claim.won) claimed.delete(roomId);
    }
    if (!claim.won) return undefined;
    return {
      commit: (writer, row) => commits.commit(writer, row),
      async release(): Promise<void> {
        await commits.commit(releaseLeases, roomId).catch(() => undefined);
        claimed.delete(roomId);
      },
    };
  }

  /** Returns the matchmaker ids of the processes that it found dead. */
  async beat(matchmakerId: string, census: Census): Promise<string[]> {
    if (!this.#term) return this.start(matchmakerId, { alone: false }).then(() => []);
    const { id, commits } = this.#term;
    await commits.commit(noteAlive, { id, census });
    const others = await this.source.query<{ census: Census; quiet: boolean }[]>(
      `SELECT census, seen_at < now() - interval '${PRESUMED_DEAD_AFTER}' AS quiet FROM processes WHERE id <> $1`,
      [id],
    );
    this.otherCensuses = others.filter(({ quiet }) => !quiet).map((other) => other.census);
    // After an outage every process looks dead, so the first one back gives the others a beat's time.
    const hasBeenUp = performance.now() - this.#lastBeatAt < 2 * HEARTBEAT_MS;
    this.#lastBeatAt = performance.now();
    if (!hasBeenUp || !others.some(({ quiet }) => quiet)) return [];
    const [dead] = await this.source.query<[{ matchmaker_id: string }[]]>(
      `DELETE FROM processes WHERE seen_at < now() - interval '${PRESUMED_DEAD_AFTER}' RETURNING matchmaker_id`,
    );
    return dead.map((process) => process.matchmaker_id);
  }

  async stop(): Promise<void> {
    await this.#term?.commits.flush();
    if (this.#term) await this.source.query("DELETE FROM processes WHERE id = $1", [this.#term.id]);
    this.#term = undefined;
  }
}
