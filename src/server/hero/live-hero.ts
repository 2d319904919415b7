import type { Content } from "../../hero/content.ts";
import type { LogKind } from "../../hero/events.ts";
import { readSave, SAVE_VERSION, type SavedHero } from "../../hero/save.ts";
import { resumeHero } from "../../hero/setup.ts";
import type { Simulation } from "../../hero/simulation.ts";
import { type AwaySummary, type Milestone, milestoneOf, summarySince } from "../../hero/summary.ts";
import { valueOf } from "../refused.ts";
import { type HeroChange, LOG_ENTRIES_KEPT } from "./store.ts";
import type { HeroRow, LogRow, ReceiptRow } from "./tables.ts";

export type Receipt = Pick<ReceiptRow, "commandId" | "request" | "answer">;

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** A stored hero brought to life: its simulation, its clock, and what has not been saved yet. */
export class LiveHero {
  readonly simulation: Simulation;
  readonly profile: Omit<HeroRow, "save">;
  /** The reading of the monotonic clock that the hero's time counts from. */
  readonly #origin: number;
  #seen: Milestone;
  #unsavedLog: LogRow[] = [];

  /** Throws `Refused` for a save that this version cannot read. */
  constructor(content: Content, { save, ...profile }: HeroRow) {
    const { hero, epoch, seen } = valueOf(readSave(parseJson(save)), 409);
    // The wall clock is read only to measure the absence. If it has stepped back, the absence is nil.
    const absentMs = Math.min(Math.max(0, Date.now() - epoch - hero.time), content.tuning.MaxOfflineMs);
    this.#origin = performance.now() - hero.time - absentMs;
    this.#seen = seen;
    this.profile = profile;
    this.simulation = resumeHero(content, hero);
    this.simulation.log = (kind, message): void => this.#note(kind, message);
  }

  /** The time that the hero should have reached. */
  get now(): number {
    return Math.floor(performance.now() - this.#origin);
  }

  get away(): AwaySummary {
    return summarySince(this.#seen, this.simulation.hero);
  }

  markSeen(): void {
    this.#seen = milestoneOf(this.simulation.hero);
  }

  /** Everything that must be written, as it is at this moment. */
  takeChange(receipt?: Receipt): HeroChange {
    const { profile } = this;
    const saved: SavedHero = {
      version: SAVE_VERSION,
      hero: this.simulation.hero,
      epoch: this.#epoch,
      seen: this.#seen,
    };
    const receipts = receipt ? [{ accountId: profile.accountId, seq: ++profile.receiptCount, ...receipt }] : [];
    const log = this.#unsavedLog.slice(-LOG_ENTRIES_KEPT);
    this.#unsavedLog = [];
    return { row: { ...profile, save: JSON.stringify(saved) }, log, receipts };
  }

  get #epoch(): number {
    return Date.now() - this.now;
  }

  #note(kind: LogKind, message: string): void {
    const at = new Date(this.#epoch + this.simulation.hero.time);
    this.#unsavedLog.push({ accountId: this.profile.accountId, seq: ++this.profile.logCount, at, kind, message });
    if (this.#unsavedLog.length >= 2 * LOG_ENTRIES_KEPT) this.#unsavedLog.splice(0, LOG_ENTRIES_KEPT);
  }
}
