import { clientFrame, LightClient } from "../harness/light-client.ts";
import { Wander } from "./wander.ts";

const INPUT = 19;
const SET_DX = 0x80;
const SET_DY = 0x81;
const TIMED_PATCH = 0x8f;
const ACKNOWLEDGED_AT = 5;
const REMEMBERED_INPUTS = 256;

/** An input that repeats the last one is a single byte. */
const SAME_AGAIN = clientFrame([INPUT]);

/** Sends what the SDK would send for a wandering player, and times each input until a patch acknowledges it. */
export class WalkerBot {
  readonly client: LightClient;
  isStalled = false;
  private readonly wander: Wander;
  private readonly sentAt = new Float64Array(REMEMBERED_INPUTS);
  private sent = 0;
  private acknowledged = 0;

  constructor(
    url: string,
    readonly index: number,
    private readonly noteLatency: (ms: number) => void,
  ) {
    this.wander = new Wander(index);
    this.client = new LightClient(url, (data, start) => {
      if (data[start] === TIMED_PATCH) this.acknowledge(data.readUInt32LE(start + ACKNOWLEDGED_AT));
    });
  }

  step(now: number): void {
    if (!this.client.isOpen) return;
    const { wander } = this;
    const isNew = wander.next() || this.sent === 0;
    this.sentAt[++this.sent % REMEMBERED_INPUTS] = now;
    this.client.send(isNew ? clientFrame([INPUT, SET_DX, wander.dx, SET_DY, wander.dy]) : SAME_AGAIN);
  }

  async reconnect(): Promise<void> {
    this.client.isOpen = false;
    this.sent = this.acknowledged = 0;
    await this.client.reconnect();
  }

  private acknowledge(sequence: number): void {
    const now = performance.now();
    while (this.acknowledged < Math.min(sequence, this.sent)) {
      this.noteLatency(now - (this.sentAt[++this.acknowledged % REMEMBERED_INPUTS] ?? now));
    }
  }
}
