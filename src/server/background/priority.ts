import { readdirSync } from "node:fs";
import { constants, getPriority, setPriority } from "node:os";

/** Linux keeps a priority for each thread, and the other systems one for the process. */
const IS_PER_THREAD = process.platform === "linux";

function lower(id: number): void {
  try {
    setPriority(id, Math.max(getPriority(id), constants.priority.PRIORITY_BELOW_NORMAL));
  } catch {
    // A sandbox may forbid it, and the work is then only less polite.
  }
}

/** Lets the games have the processor first, where one thread can do so alone. */
export function lowerThreadPriority(): void {
  if (IS_PER_THREAD) lower(0);
}

/** Lowers every thread but the main one. At first those are Node's own, which collect garbage, compile and compress. */
export function lowerHelperPriority(): void {
  if (!IS_PER_THREAD) return;
  for (const id of readdirSync("/proc/self/task").map(Number)) if (id !== process.pid) lower(id);
}

/** For a command that may run beside a server. */
export function lowerProcessPriority(): void {
  lowerHelperPriority();
  lower(0);
}
