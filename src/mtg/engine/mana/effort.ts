import type { Game } from "../state/game.ts";

/** How many steps the payer may take over one cost, and over all the costs in one list of a player's actions. */
const FOR_ONE_COST = 60_000;
const FOR_ONE_LIST = 150_000;

/** A budget of steps. A search that has overdrawn it gives up. */
export interface Effort {
  left: number;
}

/** Gives `list` one budget for all that it asks. It starts afresh, so that the same state always gives the same list. */
export function sharingEffort<Value>(game: Game, list: () => Value): Value {
  game.effortLeft = FOR_ONE_LIST;
  const value = list();
  game.effortLeft = undefined;
  return value;
}

/** What the search finds, or "unsure" if it ran out of steps before it could say that there is nothing. */
export function withEffort<Found>(
  game: Game,
  search: (effort: Effort) => Found | undefined,
): Found | "unsure" | undefined {
  const allowed = Math.min(FOR_ONE_COST, game.effortLeft ?? FOR_ONE_COST);
  if (allowed <= 0) return "unsure";
  const effort = { left: allowed };
  const found = search(effort);
  if (game.effortLeft !== undefined) game.effortLeft -= allowed - effort.left;
  return found ?? (effort.left < 0 ? "unsure" : undefined);
}
