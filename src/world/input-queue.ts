/** A tick earns one step. Unused steps are kept up to this many, so that late inputs catch up. */
export const MAX_CREDIT = 5;
export const QUEUE_LENGTH = 10;

/** Each input dropped for overflowing is a strike. A network stall causes a burst of them, a speed hack a stream. */
const STRIKE_LIMIT = 200;
const TICKS_TO_FORGIVE_A_STRIKE = 4;

interface Input {
  sequence: number;
  dx: number;
  dy: number;
}

/** One connection's inputs, released in order and no faster than the clock allows. */
export class InputQueue {
  /** The sequence number of the last input applied or dropped. */
  acknowledged = 0;
  /** The highest sequence number received. */
  newest = 0;
  /** Called once, at the next input. */
  onNextInput: (() => void) | undefined = undefined;

  private readonly ring: Input[] = Array.from({ length: QUEUE_LENGTH }, () => ({ sequence: 0, dx: 0, dy: 0 }));
  private head = 0;
  private size = 0;
  private credit = 0;
  private debt = 0;

  get isFlooding(): boolean {
    return this.debt > STRIKE_LIMIT * TICKS_TO_FORGIVE_A_STRIKE;
  }

  /** Whether ticks change nothing until the next input. */
  get isAtRest(): boolean {
    return this.size === 0 && this.credit === MAX_CREDIT && this.debt === 0;
  }

  push(sequence: number, dx: number, dy: number): void {
    if (sequence <= this.newest) return;
    this.onNextInput?.();
    this.onNextInput = undefined;
    this.newest = sequence;
    if (this.size === QUEUE_LENGTH) {
      this.shift();
      this.debt += TICKS_TO_FORGIVE_A_STRIKE;
    }
    const input = this.at(this.size++);
    input.sequence = sequence;
    input.dx = Math.sign(dx) | 0;
    input.dy = Math.sign(dy) | 0;
  }

  /** The inputs that a late server has yet to read must find their steps kept, or they would lag from then on. */
  startTick(isServerLate = false): void {
    this.credit = Math.min(this.credit + 1, isServerLate ? QUEUE_LENGTH : MAX_CREDIT);
    if (this.debt > 0) this.debt--;
  }

  /** The next input that may be applied now. It is valid until the next `push`. */
  take(): Readonly<Input> | undefined {
    if (this.size === 0) return undefined;
    const { dx, dy } = this.at(0);
    // Standing still is free, which lets a backlog drain.
    if (dx !== 0 || dy !== 0) {
      if (this.credit === 0) return undefined;
      this.credit--;
    }
    return this.shift();
  }

  /** A new connection numbers its inputs from 1 again. It keeps the strikes, and gains no credit. */
  restart(): void {
    this.size = this.newest = this.acknowledged = 0;
    this.onNextInput = undefined;
  }

  private shift(): Input {
    const input = this.at(0);
    // Starting over when empty keeps one slot in the processor's cache, and not all of them.
    this.head = --this.size === 0 ? 0 : (this.head + 1) % QUEUE_LENGTH;
    this.acknowledged = input.sequence;
    return input;
  }

  private at(offset: number): Input {
    return this.ring[(this.head + offset) % QUEUE_LENGTH] as Input;
  }
}
