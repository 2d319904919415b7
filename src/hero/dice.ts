import { digestOf } from "../shared/digest.ts";

/** The state of an sfc32 generator. It is saved with the hero, so a reload cannot change what happens next. */
export interface Dice {
  a: number;
  b: number;
  c: number;
  counter: number;
}

export function seededDice(seed: string): Dice {
  const hex = digestOf(seed);
  const word = (index: number): number => parseInt(hex.slice(index * 8, index * 8 + 8), 16) | 0;
  return { a: word(0), b: word(1), c: word(2), counter: word(3) };
}

/** From 0 up to, but not including, 1. */
export function roll(dice: Dice): number {
  const { a, b, c, counter } = dice;
  const sum = (((a + b) | 0) + counter) | 0;
  dice.a = b ^ (b >>> 9);
  dice.b = (c + (c << 3)) | 0;
  dice.c = (((c << 21) | (c >>> 11)) + sum) | 0;
  dice.counter = (counter + 1) | 0;
  return (sum >>> 2) / 2 ** 30;
}

export function rollBetween(dice: Dice, low: number, high: number): number {
  return low + roll(dice) * (high - low);
}

export function pick<Choice>(dice: Dice, choices: readonly Choice[]): Choice {
  const choice = choices[Math.floor(roll(dice) * choices.length)];
  if (choice === undefined) throw new RangeError("There is nothing to pick from.");
  return choice;
}

/** How many tries it takes to succeed: the same odds as rolling on every tick, for the price of one roll. */
export function triesUntilSuccess(dice: Dice, chance: number): number {
  return chance === 0 ? Infinity : Math.floor(Math.log(1 - roll(dice)) / Math.log1p(-chance)) + 1;
}
