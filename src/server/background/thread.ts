import { on } from "node:events";
import { extname } from "node:path";
import { type ResourceLimits, Worker } from "node:worker_threads";
import { InputError } from "../../shared/input-error.ts";
import { SerialQueue } from "../hosting/serial-queue.ts";
import { startWithLowPriority } from "./priority.ts";
import type { JobMessage } from "./serve-jobs.ts";

interface ThreadOptions {
  /** It ends after so long without a job, and gives all its memory back. */
  readonly idleMs: number;
  readonly resourceLimits?: ResourceLimits;
}

export interface RunOptions<Progress> {
  readonly onProgress?: (progress: Progress) => void;
  readonly signal?: AbortSignal;
  /** Arrays in the input that are moved to the thread and not copied, which leaves them empty here. */
  readonly moved?: readonly ArrayBufferView[];
}

/** Runs jobs one at a time in a thread of low priority, so that they hold up no game and take at most one core. */
export class BackgroundThread<Input, Output, Progress = never> {
  readonly #file: URL;
  readonly #queue = new SerialQueue();
  #worker: Worker | undefined;
  #idleTimer: NodeJS.Timeout | undefined;

  /** `name` is a module that calls `serveJobs`, beside the one at `moduleUrl` and without its extension. */
  constructor(
    name: string,
    moduleUrl: string,
    private readonly options: ThreadOptions,
  ) {
    this.#file = new URL(`./${name}${extname(moduleUrl)}`, moduleUrl);
  }

  run(input: Input, options: RunOptions<Progress> = {}): Promise<Output> {
    return this.#queue.run(async () => {
      clearTimeout(this.#idleTimer);
      const { resourceLimits } = this.options;
      const worker = (this.#worker ??= startWithLowPriority(() => new Worker(this.#file, { resourceLimits })));
      worker.ref();
      try {
        return await this.#ask(worker, input, options);
      } catch (error) {
        if (!(error instanceof InputError)) this.#end();
        throw error;
      } finally {
        worker.unref();
        this.#idleTimer = setTimeout(() => this.#end(), this.options.idleMs).unref();
      }
    });
  }

  async #ask(worker: Worker, input: Input, { onProgress, signal, moved }: RunOptions<Progress>): Promise<Output> {
    const messages = on(worker, "message", { signal, close: ["exit"] }) as AsyncIterable<[JobMessage]>;
    worker.postMessage(
      input,
      moved?.map(({ buffer }) => buffer as ArrayBuffer),
    );
    for await (const [message] of messages) {
      if ("output" in message) return message.output as Output;
      if ("refusal" in message) throw new InputError(message.refusal);
      onProgress?.(message.progress as Progress);
    }
    throw new Error(`${this.#file.href} stopped without a result.`);
  }

  #end(): void {
    void this.#worker?.on("error", () => undefined).terminate();
    this.#worker = undefined;
  }
}
