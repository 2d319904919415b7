import { readdirSync } from "node:fs";
import { constants, getPriority, setPriority } from "node:os";

/** Linux keeps a priority for each thread, and the other systems one for the process. */
const IS_PER_THREAD = process.platform === "linux";
/** Node.js starts these first: a timer and four workers. Its own pool, which compresses games' saves, comes later. */
const THREADS_OF_V8 = 5;

function lower(id: number, priority = constants.priority.PRIORITY_BELOW_NORMAL): void {
  try {
    setPriority(id, Math.max(getPriority(id), priority));
  } catch {
    // A sandbox may forbid it, and the work is then only less polite.
  }
}

/** Oldest first, without the main one. */
function otherThreads(): number[] {
  if (!IS_PER_THREAD) return [];
  const ids = readdirSync("/proc/self/task").map(Number);
  return ids.filter((id) => id !== process.pid);
}

/** Lets the games have the processor before the thread that `start` makes, from its very start. */
export function startWithLowPriority<Thread>(start: () => Thread): Thread {
  const earlier = otherThreads();
  const thread = start();
  for (const id of otherThreads()) if (!earlier.includes(id)) lower(id);
  return thread;
}

/** Lowers the threads that collect garbage and compile. */
export function lowerHelperPriority(): void {
  for (const id of otherThreads().slice(0, THREADS_OF_V8)) lower(id);
}

/** For a command that may run beside a server. Call it before loading what the command needs. */
export function lowerProcessPriority(): void {
  for (const id of [0, ...otherThreads()]) lower(id, constants.priority.PRIORITY_LOW);
}
