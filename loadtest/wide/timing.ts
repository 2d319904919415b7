import type { BenchServer } from "../harness/server.ts";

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

/** A timing's name is what it times, and then perhaps a variant in brackets. */
export function requireTimed(kind: string, wanted: readonly string[], timings: Timings): void {
  const timed = new Set(Object.keys(timings).map((name) => name.replace(/ \(.*\)$/, "")));
  const missing = wanted.filter((name) => !timed.has(name));
  if (missing.length > 0) throw new Error(`These ${kind} are not timed: ${missing.join(", ")}.`);
}
