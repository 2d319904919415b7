import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

// The package's own name resolves to the same place from src/ and from dist/.
const manifestPath = fileURLToPath(import.meta.resolve("tickhall/package.json"));

export const VERSION = (JSON.parse(readFileSync(manifestPath, "utf8")) as { version: string }).version;

/** A path inside the installed package, such as `packagePath("content", "maps")`. */
export function packagePath(...parts: string[]): string {
  return join(dirname(manifestPath), ...parts);
}
