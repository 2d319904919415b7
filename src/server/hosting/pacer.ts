import { setImmediate as nextTurn } from "node:timers/promises";

/**
 * Gives commands only a share of each turn of the event loop. A commit takes several turns, so a thread that ran every
 * command as it arrived would, once behind, start new ones for a long time before it answered any.
 */
export class Pacer {
  readonly #waiting: (() => void)[] = [];
  /** When this turn's share is used up. Absent until the turn has had a command. */
  #until: number | undefined;

  constructor(private readonly shareMs: number) {}

  /** Runs it at once if there is time and nothing is waiting, and otherwise in order. */
  run<Value>(command: () => Value): Value | Promise<Value> {
    if (this.#until === undefined) void this.#pace();
    if (this.#waiting.length === 0 && this.#hasTime()) return command();
    return new Promise<void>((resolve) => this.#waiting.push(resolve)).then(command);
  }

  #hasTime(): boolean {
    return performance.now() < (this.#until ?? 0);
  }

  async #pace(): Promise<void> {
    this.#until = performance.now() + this.shareMs;
    for (await nextTurn(); this.#waiting.length > 0; await nextTurn()) {
      this.#until = performance.now() + this.shareMs;
      // The command runs while this awaits.
      do await Promise.resolve(this.#waiting.shift()?.());
      while (this.#waiting.length > 0 && this.#hasTime());
    }
    this.#until = undefined;
  }
}
