import { TICK_RATE, type Point } from "../../world/units.ts";
import type { Places } from "./places.ts";
import type { Place } from "./tables.ts";

/** One slice is saved each second, so a saved place is at most this many seconds old, and no statement is long. */
const SLICES = 8;

interface Kept {
  readonly body: Point;
  saved: Place | undefined;
}

/** Saves where the players of one zone stand. */
export class PlaceKeeper {
  private readonly slices = Array.from({ length: SLICES }, () => new Map<string, Kept>());
  private joined = 0;
  private secondsSaved = 0;
  private isWaiting = false;
  private lastSave: Promise<void> = Promise.resolve();

  constructor(
    private readonly map: string,
    private readonly places: Places,
    /** Must not reject. */
    private readonly commit: (places: readonly Place[]) => Promise<void>,
  ) {}

  keep(accountId: string, body: Point): void {
    this.slices[this.joined++ % SLICES]?.set(accountId, { body, saved: undefined });
  }

  /** Saves a player's place for the last time. */
  release(accountId: string): void {
    for (const slice of this.slices) {
      const kept = slice.get(accountId);
      if (kept) void this.saveNow(accountId, this.map, kept.body);
      slice.delete(accountId);
    }
  }

  saveNow(accountId: string, map: string, { x, y }: Point): Promise<void> {
    this.lastSave = this.commit([{ accountId, map, x, y, savedAtMs: Date.now() }]);
    this.places.noteSaving(accountId, this.lastSave);
    return this.lastSave;
  }

  /** Saves those who have moved, in every slice whose turn has come. */
  saveDue(ticks: number): void {
    const seconds = Math.floor(ticks / TICK_RATE);
    if (this.isWaiting || seconds === this.secondsSaved) return;
    const moved: Place[] = [];
    const savedAtMs = Date.now();
    for (let second = Math.max(this.secondsSaved, seconds - SLICES); second < seconds; second++) {
      for (const [accountId, kept] of this.slices[second % SLICES] ?? []) {
        const { x, y } = kept.body;
        if (kept.saved?.x !== x || kept.saved.y !== y)
          moved.push((kept.saved = { accountId, map: this.map, x, y, savedAtMs }));
      }
    }
    this.secondsSaved = seconds;
    if (moved.length === 0) return;
    this.isWaiting = true;
    this.lastSave = this.commit(moved).then(() => void (this.isWaiting = false));
  }

  /** Commits land in order, so the last one stands for them all. */
  settled(): Promise<void> {
    return this.lastSave;
  }
}
