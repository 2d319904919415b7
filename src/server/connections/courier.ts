import type { Socket } from "node:net";
import { availableParallelism } from "node:os";
import { extname } from "node:path";
import { Worker } from "node:worker_threads";
import { deliver, DELIVERED, MOST_PARCELS, newParcels, POSTED, slotOf } from "./parcels.ts";

/** The helper is woken each time that this many more parcels wait. For fewer, waking it costs more than it saves. */
const PARCELS_PER_WAKING = 256;

/** Windows gives a socket no descriptor. */
function descriptorOf(socket: Socket): number {
  return (socket as Socket & { _handle?: { fd: number } | null })._handle?.fd ?? -1;
}

/**
 * Makes a round of writes to many sockets, which is half the cost of a full world, with a second thread helping.
 * The round ends before anything else can touch those sockets, so none is closed or written to out of order meanwhile.
 */
export class Courier {
  readonly #parcels = newParcels();
  readonly #sockets: Socket[] = [];
  #posted = 0;
  #bytesUsed = 0;
  #helper: Worker | undefined;
  /** Grows each time that all which was posted has been written. */
  round = 0;

  get bytes(): Uint8Array {
    return this.#parcels.bytes;
  }

  /** Gives the place in `bytes` for the next parcel, which is at most 1 MiB. */
  reserve(length: number): number {
    if (this.#sockets.length === MOST_PARCELS || this.#bytesUsed + length > this.bytes.length) this.finish();
    return this.#bytesUsed;
  }

  /** Posts what has been put in the reserved place. A socket takes one parcel in a round. */
  post(socket: Socket, length: number): void {
    const { counts, descriptors, starts, ends } = this.#parcels;
    const slot = slotOf(this.#posted);
    descriptors[slot] = socket.writableLength === 0 ? descriptorOf(socket) : -1;
    starts[slot] = this.#bytesUsed;
    ends[slot] = this.#bytesUsed += length;
    Atomics.store(counts, POSTED, (this.#posted = (this.#posted + 1) | 0));
    if (this.#sockets.push(socket) % PARCELS_PER_WAKING === 0) this.#wakeHelper();
  }

  finish(): void {
    const { counts, bytes, starts, ends } = this.#parcels;
    deliver(this.#parcels);
    for (let delivered; (delivered = Atomics.load(counts, DELIVERED)) !== this.#posted;) {
      Atomics.wait(counts, DELIVERED, delivered);
    }
    const sockets = this.#sockets.splice(0);
    this.#bytesUsed = 0;
    this.round++;
    sockets.forEach((socket, index) => {
      const slot = slotOf(this.#posted - sockets.length + index);
      if (starts[slot] !== ends[slot]) socket.write(bytes.slice(starts[slot], ends[slot]));
    });
  }

  #wakeHelper(): void {
    if (!this.#helper && availableParallelism() > 1) {
      const file = new URL(`./courier-worker${extname(import.meta.url)}`, import.meta.url);
      // If it cannot start, this thread writes everything.
      this.#helper = new Worker(file, { workerData: this.#parcels }).on("error", () => undefined);
      this.#helper.unref();
    }
    Atomics.notify(this.#parcels.counts, POSTED);
  }
}
