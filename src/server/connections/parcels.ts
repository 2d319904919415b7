import { writeSync } from "node:fs";

export const MOST_PARCELS = 4096;
const MOST_BYTES = 2 * 1024 * 1024;

/** The counts only grow, and wrap, so that a thread which was held up cannot mistake a later parcel for its own. */
export const POSTED = 0;
const TAKEN = 1;
export const DELIVERED = 2;

/** Memory that two threads share: bytes to write, and for each parcel of them a socket's descriptor and a range. */
export interface Parcels {
  readonly counts: Int32Array;
  readonly bytes: Uint8Array;
  /** Negative for a parcel that must not be written directly. */
  readonly descriptors: Int32Array;
  /** Moved on past whatever has been written. */
  readonly starts: Int32Array;
  readonly ends: Int32Array;
}

export function newParcels(): Parcels {
  const numbers = (count: number): Int32Array => new Int32Array(new SharedArrayBuffer(4 * count));
  return {
    counts: numbers(3),
    bytes: new Uint8Array(new SharedArrayBuffer(MOST_BYTES)),
    descriptors: numbers(MOST_PARCELS),
    starts: numbers(MOST_PARCELS),
    ends: numbers(MOST_PARCELS),
  };
}

export function slotOf(count: number): number {
  return count & (MOST_PARCELS - 1);
}

function write({ bytes, descriptors, starts, ends }: Parcels, slot: number): void {
  const descriptor = descriptors[slot] ?? -1;
  const start = starts[slot] ?? 0;
  try {
    if (descriptor >= 0) starts[slot] = start + writeSync(descriptor, bytes, start, (ends[slot] ?? 0) - start);
  } catch {
    // The socket is full or broken. Its stream gets the parcel, and deals with either.
  }
}

/** Writes parcels until none is left to take, and gives the count that it has seen posted. Both threads run it. */
export function deliver(parcels: Parcels): number {
  const { counts } = parcels;
  for (;;) {
    const taken = Atomics.load(counts, TAKEN);
    if (taken === Atomics.load(counts, POSTED)) return taken;
    if (Atomics.compareExchange(counts, TAKEN, taken, taken + 1) !== taken) continue;
    write(parcels, slotOf(taken));
    Atomics.add(counts, DELIVERED, 1);
  }
}
