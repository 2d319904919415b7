export const CONNECTION_LIMITS = {
  /** Room connections from one address. */
  perAddress: 500,
  /** Sockets of any kind from one address that is not a trusted proxy. */
  socketsPerAddress: 1000,
  /** Room connections from one address that have not finished joining. */
  handshakesPerAddress: 100,
  handshakeMs: 10_000,
  frameBytes: 16 * 1024,
  framesPerSecond: 200,
  /** Frames that may arrive at once, as they do after a stall in the network. */
  frameBurst: 400,
  /** Malformed commands that are answered with an error before the connection is closed. */
  badMessages: 20,
  queuedBytes: 1024 * 1024,
  queuedFrames: 2000,
  heartbeatMs: 3000,
  unansweredHeartbeats: 2,
};

export type ConnectionLimits = Readonly<typeof CONNECTION_LIMITS>;

/** How many of something each address holds. An address with no meter is not counted. */
export class Tally {
  readonly #counts = new Map<string, number>();

  constructor(private readonly limit: number) {}

  /** Returns what gives the place back, or undefined when the address is at its limit. */
  take(meter: string | undefined): (() => void) | undefined {
    if (meter === undefined) return () => undefined;
    const count = this.#counts.get(meter) ?? 0;
    if (count >= this.limit) return undefined;
    this.#counts.set(meter, count + 1);
    let held = true;
    return () => {
      if (!held) return;
      held = false;
      const left = (this.#counts.get(meter) ?? 1) - 1;
      if (left > 0) this.#counts.set(meter, left);
      else this.#counts.delete(meter);
    };
  }
}
