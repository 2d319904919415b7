import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";

function sortKeys(_key: string, value: unknown): unknown {
  if (value === null || typeof value !== "object" || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** A hash of plain data that ignores key order, which a round trip through the database does not keep. */
export function digestOf(state: unknown): string {
  return bytesToHex(sha256(utf8ToBytes(JSON.stringify(state, sortKeys))));
}
