import { setFlagsFromString } from "node:v8";
import { lowerHelperPriority } from "./priority.ts";

/**
 * Lets a full garbage collection take its time. By default V8 hurries it along on four threads and in every spare moment
 * of the games' own, which on two cores stalls them for a quarter of a second. It still keeps up with what they allocate.
 * Call it before starting any thread that games wait for.
 */
export function collectUnhurriedly(): void {
  lowerHelperPriority();
  setFlagsFromString("--no-incremental-marking-task");
}
