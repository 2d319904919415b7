import { setTimeout as sleep } from "node:timers/promises";

export interface Repeating {
  /** Resolves once the run in progress has ended. */
  stop(): Promise<void>;
}

/** Runs a background job with a pause before each run, so that slow runs never overlap. */
export function repeat(pauseMs: number, job: () => Promise<unknown>, onError: (error: unknown) => void): Repeating {
  const stopping = new AbortController();
  const running = (async (): Promise<void> => {
    while (await sleep(pauseMs, true, { signal: stopping.signal }).catch(() => false)) await job().catch(onError);
  })();
  return {
    stop: () => {
      stopping.abort();
      return running;
    },
  };
}
