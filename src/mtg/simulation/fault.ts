/** The engine broke one of its promises. */
export class Fault extends Error {}

/** Fails with the place at which two values first differ as JSON. */
export function requireSame(what: string, expected: unknown, actual: unknown): void {
  requireSameText(what, JSON.stringify(expected ?? null), JSON.stringify(actual ?? null));
}

export function requireSameText(what: string, left: string, right: string): void {
  if (left === right) return;
  let index = 0;
  while (left[index] === right[index]) index++;
  const around = (text: string): string => text.slice(Math.max(0, index - 120), index + 120);
  throw new Fault(`${what}: …${around(left)}… against …${around(right)}…`);
}
