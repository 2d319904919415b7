import { statfs } from "node:fs/promises";
import type { DataSource } from "typeorm";
import type { User } from "../../../schema/accounts.ts";
import type { Log } from "../log.ts";
import type { Metrics } from "../metrics.ts";
import { Refused } from "../refused.ts";
import type { Settings } from "../settings.ts";

const MEGABYTE = 2 ** 20;
/** Left free on the embedded database's disk, for its write-ahead log and for what grows between two measurements. */
const DISK_RESERVE_BYTES = 256 * MEGABYTE;
/** Nothing new is stored past this share of the budget. The rest is for the games and heroes that there are. */
const SHARE_FOR_NEW = 0.9;

/** Accounts cost nothing, so a limit for each bounds nothing. This bounds what all of them store together. */
export class StorageBudget {
  #usedShare = 0;

  constructor(
    private readonly source: DataSource,
    private readonly settings: Settings,
    private readonly log: Log,
    private readonly metrics: Metrics,
  ) {}

  async measure(): Promise<void> {
    const [{ used }] = await this.source.query<[{ used: number }]>(
      `SELECT sum(pg_total_relation_size(oid))::float8 AS used FROM pg_class
       WHERE relkind = 'r' AND relnamespace = current_schema()::regnamespace`,
    );
    const budget = Math.min(this.settings.GAME_MAX_STORAGE_MB * MEGABYTE, used + (await this.#spareDiskBytes()));
    const hadRoom = this.#usedShare < SHARE_FOR_NEW;
    this.#usedShare = used / budget;
    this.metrics.storage.set({ kind: "used" }, used);
    this.metrics.storage.set({ kind: "budget" }, budget);
    if (hadRoom && this.#usedShare >= SHARE_FOR_NEW) {
      this.log.error({ used, budget }, "storage is nearly full: raise GAME_MAX_STORAGE_MB, or free the disk");
    }
  }

  /** Before storing an account, a deck, a hero or a table. */
  refuseIfLow(user?: Pick<User, "role">): void {
    this.#refusePast(SHARE_FOR_NEW, user);
  }

  /** Before whatever lets a room write more. */
  refuseIfSpent(user?: Pick<User, "role">): void {
    this.#refusePast(1, user);
  }

  #refusePast(share: number, user?: Pick<User, "role">): void {
    if (this.#usedShare < share || user?.role === "admin") return;
    throw new Refused("storage_full", "The server has no room to store that. Tell its host.", 507);
  }

  /** The disk of a PostgreSQL server cannot be seen from here. */
  async #spareDiskBytes(): Promise<number> {
    if (this.settings.DATABASE_URL) return Infinity;
    const { bavail, bsize } = await statfs(this.settings.GAME_DATA_DIR);
    return Math.max(0, bavail * bsize - DISK_RESERVE_BYTES);
  }
}
