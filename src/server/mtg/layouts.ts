import { MtgCard, MtgSeat, MtgSettings, MtgState, MtgViewer } from "../../../schema/mtg.ts";
import { MAX_SEATS } from "../../mtg/engine/index.ts";
import { Layout } from "../replication/patch-writer.ts";

export const STATE = new Layout(MtgState);
export const SETTINGS = new Layout(MtgSettings);
export const SEAT = new Layout(MtgSeat);
export const VIEWER = new Layout(MtgViewer);
export const CARD = new Layout(MtgCard);

// Each structure's id follows from its place, so nothing need be kept about what a client has been sent.

export const STATE_ID = 0;
export const STATE_PARTS = { settings: 1, seats: 2, viewers: 3, battlefield: 4, stack: 5, exile: 6, command: 7 };
/** A client has only its own. */
export const VIEWER_ID = 8;
export const VIEWER_PARTS = { hand: 9, otherHands: 10 };
const FIRST_SEAT_ID = 11;
const FIXED_IDS = FIRST_SEAT_ID + 2 * MAX_SEATS;

export function seatId(seat: number): number {
  return FIRST_SEAT_ID + seat;
}

export function graveyardId(seat: number): number {
  return FIRST_SEAT_ID + MAX_SEATS + seat;
}

/** After a take-back or in a new game, an object's id can turn up in another zone. */
export function cardId(zoneId: number, objectId: number): number {
  return objectId * FIXED_IDS + zoneId;
}

/** The fields that have no place of their own travel together, so that one that the engine gains is not lost. */
export function detailsOf<View extends object>(view: View, placed: ReadonlySet<keyof View>): object | undefined {
  let details: Record<string, unknown> | undefined;
  for (const key in view) if (!placed.has(key)) (details ??= {})[key] = view[key];
  return details;
}
