import type { Game } from "../state/game.ts";

/** How many steps the payer may take over one cost. A step is a few operations. */
const FOR_ONE_COST = 60_000;

/** How many it may take over all that it checks for one list of actions, and over all else in one command. */
export const FOR_ALL_CHECKS = 100_000;

/** A budget of steps. A search that has overdrawn it gives up. */
export interface Effort {
  left: number;
}

/** What a search found, or "unsure" if it ran out of steps before it could say that there is nothing. */
export type Searched<Found> = Found | "unsure" | undefined;

/** Gives `list` a budget of its own, so that the same state always gives the same list, and listing changes no game. */
export function withFreshEffort<Value>(game: Game, list: () => Value): Value {
  const { effortLeft, work } = game;
  game.effortLeft = FOR_ALL_CHECKS;
  game.work = -(2 ** 30);
  const value = list();
  game.effortLeft = effortLeft;
  game.work = work;
  return value;
}

export function withEffort<Found>(game: Game, search: (effort: Effort) => Found | undefined): Searched<Found> {
  const allowed = Math.min(FOR_ONE_COST, game.effortLeft);
  if (allowed <= 0) return "unsure";
  const effort = { left: allowed };
  const found = search(effort);
  game.effortLeft -= allowed - effort.left;
  return found ?? (effort.left < 0 ? "unsure" : undefined);
}
