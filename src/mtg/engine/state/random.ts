import { chacha20 } from "@noble/ciphers/chacha.js";
import { hexToBytes } from "@noble/ciphers/utils.js";

/** A ChaCha20 key, and how many of its streams have been used. */
export interface RandomState {
  readonly seed: string;
  used: number;
}

export const SEED_PATTERN = /^[0-9a-f]{64}$/i;

const WORD_RANGE = 2 ** 32;

function nextStream(random: RandomState, words: number): DataView {
  const nonce = new Uint8Array(12);
  new DataView(nonce.buffer).setUint32(0, random.used++);
  return new DataView(chacha20(hexToBytes(random.seed), nonce, new Uint8Array(words * 4)).buffer);
}

/** One uniform whole number below each bound. */
function drawBelow(random: RandomState, bounds: readonly number[]): number[] {
  const stream = nextStream(random, bounds.length);
  return bounds.map((bound, index) => {
    const word = stream.getUint32(index * 4);
    // The last, partial lap of the range would favour small numbers.
    return word < WORD_RANGE - (WORD_RANGE % bound) ? (word % bound) | 0 : randomBelow(random, bound);
  });
}

export function randomBelow(random: RandomState, bound: number): number {
  return drawBelow(random, [bound])[0] ?? 0;
}

export function shuffled<Item>(random: RandomState, items: readonly Item[]): Item[] {
  const places = drawBelow(
    random,
    items.map((_, index) => index + 1),
  );
  const result: Item[] = [];
  items.forEach((item, index) => result.splice(places[index] ?? 0, 0, item));
  return result;
}
