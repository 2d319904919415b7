import { randomBytes } from "node:crypto";
import type { DataSource } from "typeorm";
import type { TableListing } from "../../../schema/mtg-lobby.ts";
import { advance } from "../../mtg/table/advance.ts";
import type { Journal, Update } from "../../mtg/table/journal.ts";
import type { TableState } from "../../mtg/table/state.ts";
import type { Surroundings } from "../../mtg/table/table.ts";
import { replayOf } from "./archive.ts";
import { listingOf } from "./listing.ts";
import { prepareWrite, type TableWrite } from "./writing.ts";

export const SURROUNDINGS: Surroundings = {
  now: () => Date.now(),
  newSeed: () => randomBytes(32).toString("hex"),
};

export function newTableKey(): string {
  return randomBytes(9).toString("hex");
}

export interface Outlets {
  commit(write: TableWrite): Promise<void>;
  /** `listing` is given when it has changed. */
  show(update: Update, listing: TableListing | undefined): void;
  fault(error: unknown): void;
}

/**
 * Saves a table and only then shows it. One update is on its way at a time, and whatever happens meanwhile shares
 * the next, so a busy table is not limited to one command for each commit.
 */
export class Keeper {
  #current: Promise<void> | undefined;
  #next: Promise<void> | undefined;
  #listed: { state: TableState; text: string } | undefined;
  #closing = false;

  constructor(
    private readonly roomId: string,
    private readonly journal: Journal,
    private readonly database: DataSource,
    private readonly outlets: Outlets,
  ) {}

  /** Resolves when everything so far is on disk and has been shown. After one failure it always rejects. */
  save(): Promise<void> {
    if (!this.#current) return (this.#current = this.#saveNow());
    return (this.#next ??= this.#current.then(() => {
      this.#next = undefined;
      return this.save();
    }));
  }

  saveSoon(): void {
    // The failure has gone to `outlets.fault`.
    if (!this.#closing) this.save().catch(() => undefined);
  }

  async close(): Promise<void> {
    this.#closing = true;
    await this.save();
  }

  async #saveNow(): Promise<void> {
    try {
      const hasMore = !this.#closing && advance(this.journal.table);
      const { game } = this.journal.table;
      const update = this.journal.takeUpdate({ closing: this.#closing });
      const listing = this.#listingIfDue(update);
      const write = await prepareWrite(this.roomId, update, listing);
      if (update.finished && game) write.replay = await replayOf(this.database, write, update, game);
      if (update.entry || update.checkpoint) await this.outlets.commit(write);
      this.outlets.show(update, listing);
      this.#current = undefined;
      if (hasMore) setImmediate(() => this.saveSoon());
    } catch (error) {
      this.outlets.fault(error);
      throw error;
    }
  }

  /** A checkpoint writes the listing too, which dates the table's last use. */
  #listingIfDue({ picture: { state }, checkpoint }: Update): TableListing | undefined {
    if (state === this.#listed?.state && !checkpoint) return undefined;
    const listing = listingOf(this.roomId, state);
    const text = JSON.stringify([listing, state.hostId]);
    const isSame = text === this.#listed?.text;
    this.#listed = { state, text };
    return isSame && !checkpoint ? undefined : listing;
  }
}
