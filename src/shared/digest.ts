import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";

/** A prototype with nothing on it, so that `__proto__` is a key like any other. */
const BARE = Object.create(null) as object;

function sortKeys(_key: string, value: unknown): unknown {
  if (value === null || typeof value !== "object" || Array.isArray(value)) return value;
  const fields = value as Record<string, unknown>;
  const keys: string[] = [];
  for (const key in fields) if (fields[key] !== undefined) keys.push(key);
  const sorted = Object.create(BARE) as Record<string, unknown>;
  for (const key of keys.sort()) sorted[key] = fields[key];
  return sorted;
}

/** A hash of plain data that ignores key order, which a round trip through the database does not keep. */
export function digestOf(state: unknown): string {
  return bytesToHex(sha256(utf8ToBytes(JSON.stringify(state, sortKeys))));
}
