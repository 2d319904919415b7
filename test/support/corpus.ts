import { existsSync } from "node:fs";
import { resolve } from "node:path";

/** A path inside the folder of real cards, decks and maps. */
export function corpusPath(...parts) {
  const root = process.env.TICKHALL_CORPUS;
  if (!root || !existsSync(root)) {
    throw new Error("Set TICKHALL_CORPUS to the folder that holds the real cards/, decks/, maps/ and rules/.");
  }
  return resolve(root, ...parts);
}
