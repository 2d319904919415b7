import type { Observation, Viewer } from "../../mtg/engine/index.ts";
import type { GameEntry } from "../../mtg/table/journal.ts";
import { applyPatch } from "../../mtg/table/patch.ts";
import { type Frame, framesOf, type Replay, type ReplayHeader } from "../../mtg/table/replay.ts";

const NEWLINE = 0x0a;
const ENTRIES_BETWEEN_MARKS = 100;

/** A replay's lines of JSON, each parsed only when it is wanted. Its generators yield to share the processor. */
export class StoredReplay {
  /** The observation before every hundredth entry, as far as anyone has watched. */
  readonly #marks: (Observation | undefined)[] = [undefined];

  private constructor(
    private readonly header: ReplayHeader,
    private readonly text: Buffer,
    /** Where the header and each entry end. */
    private readonly ends: readonly number[],
  ) {}

  static *open(text: Buffer): Generator<void, StoredReplay> {
    const ends: number[] = [];
    for (let end = -1; (end = text.indexOf(NEWLINE, end + 1)) >= 0;) yield void ends.push(end);
    ends.push(text.length);
    return new StoredReplay(JSON.parse(text.toString("utf8", 0, ends[0])) as ReplayHeader, text, ends);
  }

  get bytes(): number {
    return this.text.length;
  }

  get #length(): number {
    return this.ends.length - 1;
  }

  *whole(): Generator<void, Replay> {
    return { ...this.header, entries: yield* this.#entries(0, this.#length) };
  }

  *frames(viewer: Viewer, from: number, limit: number): Generator<void, Frame[]> {
    if (from >= this.#length) return [];
    const mark = Math.floor(from / ENTRIES_BETWEEN_MARKS);
    const start = mark * ENTRIES_BETWEEN_MARKS;
    // The mark stands in for all the entries before it.
    const entries: GameEntry[] = [
      { frame: [yield* this.#observationAt(mark)] },
      ...(yield* this.#entries(start, from + limit)),
    ];
    const frames: Frame[] = [];
    for (const frame of framesOf({ ...this.header, entries }, viewer, from - start + 1))
      yield void frames.push({ ...frame, index: from + frames.length });
    return frames;
  }

  *#entries(start: number, end: number): Generator<void, GameEntry[]> {
    const entries: GameEntry[] = [];
    for (let index = start; index < Math.min(end, this.#length); index++) {
      const line = this.text.toString("utf8", this.ends[index], this.ends[index + 1]);
      yield void entries.push(JSON.parse(line) as GameEntry);
    }
    return entries;
  }

  *#observationAt(mark: number): Generator<void, Observation | undefined> {
    while (this.#marks.length <= mark) {
      const last = this.#marks.length - 1;
      let observation = this.#marks[last];
      for (const { frame } of yield* this.#entries(last * ENTRIES_BETWEEN_MARKS, (last + 1) * ENTRIES_BETWEEN_MARKS))
        yield void (observation = applyPatch(observation, frame));
      this.#marks[last + 1] = observation;
    }
    return this.#marks[mark];
  }
}
