import { availableParallelism } from "node:os";
import { setFlagsFromString } from "node:v8";
import { lowerHelperPriority } from "./priority.ts";

/**
 * Lets a full garbage collection take its time. By default V8 hurries it along on four threads and in every spare moment
 * of the games' own, which on two cores stalls them for a quarter of a second. It still keeps up with what they allocate.
 */
export function collectUnhurriedly(): void {
  lowerHelperPriority();
  setFlagsFromString("--no-incremental-marking-task");
  if (availableParallelism() > 2) return;
  // With no core to spare, the games would wait for a helper that has taken some of the work and then lost its turn.
  setFlagsFromString("--no-parallel-scavenge");
  setFlagsFromString("--no-concurrent-array-buffer-sweeping");
}
