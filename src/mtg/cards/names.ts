import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";

/** What is left of a name once letter case, accents, spaces and punctuation no longer count. */
export function nameKey(name: string): string {
  const lower = name.toLowerCase();
  const plain = /[^ -~]/.test(lower) ? lower.replaceAll("æ", "ae").normalize("NFKD") : lower;
  return plain.replace(/[^\p{L}\p{N}_]+/gu, "");
}

/** A card's id follows from its name alone, so it is the same on every server and after every import. */
export function cardIdOf(name: string): string {
  return bytesToHex(sha256(utf8ToBytes(name))).slice(0, 16);
}

export function printingKey(set: string, number: string): string {
  return `${set}:${number}`.toUpperCase();
}
