export interface Spread {
  readonly count: number;
  readonly p50: number;
  readonly p99: number;
  readonly max: number;
}

/** Nearest-rank percentiles. With no samples they are NaN, which JSON shows as null. */
export function spreadOf(samples: ArrayLike<number>): Spread {
  const sorted = Float64Array.from(samples).sort();
  const at = (fraction: number): number => sorted[Math.ceil(fraction * sorted.length) - 1] ?? NaN;
  return { count: sorted.length, p50: at(0.5), p99: at(0.99), max: at(1) };
}

export interface CpuUse {
  readonly seconds: number;
  readonly cpuMs: number;
  /** Near 1, a bot process is saturated, and the figures of its run say little. */
  readonly cores: number;
}

/** Starts counting this process's CPU time, over all its threads. */
export function startCpuMeter(): () => CpuUse {
  const startedAt = performance.now();
  const before = process.cpuUsage();
  return () => {
    const { user, system } = process.cpuUsage(before);
    const cpuMs = (user + system) / 1000;
    const elapsedMs = performance.now() - startedAt;
    return { seconds: elapsedMs / 1000, cpuMs, cores: cpuMs / elapsedMs };
  };
}

/** Runs `job` for each index below `count`, at most `width` at a time. */
export async function inParallel(
  count: number,
  width: number,
  job: (index: number) => Promise<unknown>,
): Promise<void> {
  let next = 0;
  const lane = async (): Promise<void> => {
    while (next < count) await job(next++);
  };
  await Promise.all(Array.from({ length: Math.min(width, count) }, lane));
}

export async function timed<Answer>(job: () => Promise<Answer>): Promise<[seconds: number, Answer]> {
  const startedAt = performance.now();
  const answer = await job();
  return [(performance.now() - startedAt) / 1000, answer];
}
