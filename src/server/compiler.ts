import { setFlagsFromString } from "node:v8";

/**
 * Has V8 copy less code into each function that it optimises. The Magic engine is hundreds of small functions that call
 * each other, and compiling all those copies takes more of a new process's CPU than playing does. It is no slower after.
 */
export function compileSparingly(): void {
  setFlagsFromString("--max-inlined-bytecode-size-cumulative=150");
  setFlagsFromString("--no-turbo-loop-peeling");
}
