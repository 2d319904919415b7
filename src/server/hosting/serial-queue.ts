/** Runs jobs one at a time, in the order given. A job starts at once when nothing is waiting. */
export class SerialQueue {
  #tail: Promise<unknown> | undefined;
  #length = 0;

  get length(): number {
    return this.#length;
  }

  run<Value>(job: () => Value | Promise<Value>): Promise<Value> {
    const previous = this.#tail;
    let finish = (): void => undefined;
    this.#tail = new Promise<void>((resolve) => (finish = resolve));
    this.#length++;
    return (previous ? previous.then(job) : (async (): Promise<Value> => job())()).finally(() => {
      if (--this.#length === 0) this.#tail = undefined;
      finish();
    });
  }

  async idle(): Promise<void> {
    while (this.#tail) await this.#tail;
  }
}
