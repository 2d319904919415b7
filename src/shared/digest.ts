import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";

/** A prototype with nothing on it, so that `__proto__` is a key like any other. */
const BARE = Object.create(null) as object;

/** A copy with its keys in order. Giving `JSON.stringify` a replacer instead takes several times as long. */
function sorted(value: unknown): unknown {
  if (value === null || typeof value !== "object" || value instanceof Date) return value;
  if (Array.isArray(value)) return value.map(sorted);
  const fields = value as Record<string, unknown>;
  const keys: string[] = [];
  for (const key in fields) if (fields[key] !== undefined) keys.push(key);
  const copy = Object.create(BARE) as Record<string, unknown>;
  for (const key of keys.sort()) copy[key] = sorted(fields[key]);
  return copy;
}

/** A hash of plain data that ignores key order, which a round trip through the database does not keep. */
export function digestOf(state: unknown): string {
  return bytesToHex(sha256(utf8ToBytes(JSON.stringify(sorted(state)))));
}
