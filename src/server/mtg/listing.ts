import type { TableListing } from "../../../schema/mtg-lobby.ts";
import type { TableStatus } from "../../mtg/table/public.ts";
import type { TableState } from "../../mtg/table/state.ts";

export function statusOf({ phase, pause }: TableState): TableStatus {
  if (pause) return "paused";
  return phase === "gathering" || phase === "sideboarding" ? "waiting" : phase;
}

export function listingOf(roomId: string, state: TableState): TableListing {
  const players = state.seats.flatMap((seat) => seat?.name ?? []);
  return { roomId, ...state.settings, status: statusOf(state), hasPassword: state.passwordHash !== undefined, players };
}

export function replayIdOf(roomId: string, gameNumber: number): string {
  return `${roomId}-${gameNumber}`;
}
