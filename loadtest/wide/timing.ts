import { setTimeout as sleep } from "node:timers/promises";
import type { BenchServer } from "../harness/server.ts";

const ASK_EVERY_MS = 25;

/** Of one endpoint, command or page. */
export interface Timing {
  /** The median, where it is repeated. */
  readonly ms: number;
  /** Before any cache or compiler has seen it. */
  readonly firstMs?: number;
  /** Of the server for a request, and of the command itself for a command. */
  readonly cpuMs?: number;
  /** The longest that the server's main thread was held meanwhile. */
  readonly stallMs?: number;
  /** The longest that a request which needs the database waited meanwhile. */
  readonly waitMs?: number;
  /** As sent. */
  readonly kilobytes?: number;
}

export type Timings = Record<string, Timing>;

/** Runs a job, and adds what it cost the server to its result. */
export async function watching<Result extends object>(
  server: BenchServer,
  job: () => Promise<Result>,
): Promise<Result & { stallMs: number; serverCpuMs: number }> {
  await Promise.all([server.call.longestStallMs(), server.call.begin()]);
  const result = await job();
  const [stallMs, { cpuMs }] = await Promise.all([server.call.longestStallMs(), server.call.end()]);
  return { ...result, stallMs, serverCpuMs: cpuMs };
}

/** Runs a job while asking the server's database for one row, again and again, and adds the longest wait. */
export async function asking<Result extends object>(
  ask: () => Promise<unknown>,
  job: Promise<Result>,
): Promise<Result & { waitMs: number }> {
  let waitMs = 0;
  const ended = job.then(
    () => true,
    () => true,
  );
  while (!(await Promise.race([ended, sleep(ASK_EVERY_MS, false)]))) {
    const askedAt = performance.now();
    await ask();
    waitMs = Math.max(waitMs, performance.now() - askedAt);
  }
  return { ...(await job), waitMs };
}

/** A timing's name is what it times, and then perhaps a variant in brackets. */
export function requireTimed(kind: string, wanted: readonly string[], timings: Timings): void {
  const timed = new Set(Object.keys(timings).map((name) => name.replace(/ \(.*\)$/, "")));
  const missing = wanted.filter((name) => !timed.has(name));
  if (missing.length > 0) throw new Error(`These ${kind} are not timed: ${missing.join(", ")}.`);
}
