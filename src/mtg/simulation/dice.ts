import { digestOf } from "../../shared/digest.ts";

/** Quick seeded chance for simulated players (mulberry32). Games shuffle with their own, secret stream. */
export class Dice {
  #state: number;

  constructor(seed: string) {
    this.#state = Number.parseInt(digestOf(seed).slice(0, 8), 16);
  }

  /** From 0 up to, and not including, 1. */
  fraction(): number {
    this.#state = (this.#state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(this.#state ^ (this.#state >>> 15), this.#state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  }

  chance(probability: number): boolean {
    return this.fraction() < probability;
  }

  between(min: number, max: number): number {
    return min + Math.floor(this.fraction() * (max - min + 1));
  }

  pick<Item>(items: readonly Item[]): Item {
    const item = items[this.between(0, items.length - 1)];
    if (item === undefined) throw new Error("There is nothing to pick from.");
    return item;
  }

  shuffle<Item>(items: readonly Item[]): Item[] {
    const result: Item[] = [];
    for (const item of items) result.splice(this.between(0, result.length), 0, item);
    return result;
  }
}
