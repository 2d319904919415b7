import { parentPort } from "node:worker_threads";
import { InputError } from "../../shared/input-error.ts";

export type JobMessage = { progress: unknown } | { output: unknown } | { refusal: string };

export interface JobContext<Progress> {
  report(progress: Progress): void;
  /** Has an array of the output moved to the other thread, which is quicker than copying it. */
  move(array: ArrayBufferView): void;
}

export type Job<Input, Output, Progress> = (input: Input, context: JobContext<Progress>) => Output | Promise<Output>;

/** The body of a `BackgroundThread`. An `InputError` fails one job, and any other error ends the thread too. */
export function serveJobs<Input, Output, Progress>(job: Job<Input, Output, Progress>): void {
  const post = (message: JobMessage, moved: ArrayBuffer[] = []): void => parentPort?.postMessage(message, moved);
  parentPort?.on("message", async (input: Input) => {
    const moved: ArrayBuffer[] = [];
    const move = ({ buffer }: ArrayBufferView): void => void moved.push(buffer as ArrayBuffer);
    try {
      post({ output: await job(input, { report: (progress) => post({ progress }), move }) }, moved);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      post({ refusal: error.message });
    }
  });
}
