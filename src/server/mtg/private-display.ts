// A client's own entry in the state tree.
import { type MtgViewer, NO_SEAT } from "../../../schema/mtg.ts";
import {
  type CardFace,
  type Decision,
  hidesMoreThanHands,
  type ObjectView,
  type TableView,
  viewDecision,
  type Viewer,
  viewHand,
  viewTable,
} from "../../mtg/engine/index.ts";
import type { Picture } from "../../mtg/table/journal.ts";
import type { PreferencesView, Secrets } from "../../mtg/table/public.ts";
import { deckAfter, viewDeck } from "../../mtg/table/sideboard.ts";
import type { Seat } from "../../mtg/table/state.ts";
import type { Bytes } from "../replication/bytes.ts";
import { addEntry, type Row } from "../replication/patch-writer.ts";
import { STATE_PARTS, VIEWER, VIEWER_ID, VIEWER_PARTS } from "./layouts.ts";
import { writeZone } from "./zone-display.ts";

/** What one kind of viewer has of a picture, beyond the public state. */
export interface Sight {
  readonly picture: Picture;
  readonly seat: Seat | undefined;
  readonly hand: readonly ObjectView[] | undefined;
  readonly otherHands: readonly ObjectView[] | undefined;
  readonly decision: Decision | undefined;
  readonly row: Row<MtgViewer>;
}

function secretsOn(board: TableView): Secrets | undefined {
  let secrets: { faces: Record<number, CardFace>; libraryTops: Record<number, CardFace> } | undefined;
  for (const zone of [board.battlefield, board.stack, board.exile, board.command]) {
    for (const { id, hiddenFace } of zone)
      if (hiddenFace) (secrets ??= { faces: {}, libraryTops: {} }).faces[id] = hiddenFace;
  }
  for (const { seat, libraryTop } of board.players) {
    if (libraryTop) (secrets ??= { faces: {}, libraryTops: {} }).libraryTops[seat] = libraryTop;
  }
  return secrets;
}

export function sightOf(picture: Picture, viewer: Viewer): Sight {
  const { observation, state, canTakeBack } = picture;
  const { seat = NO_SEAT } = viewer;
  let hand: Sight["hand"];
  let otherHands: Sight["otherHands"];
  let secrets: Secrets | undefined;
  if (observation) {
    for (const player of observation.table.players) {
      const cards = viewHand(observation, player, viewer);
      if (player.seat === seat) hand = cards;
      else if (cards.length > 0) otherHands = otherHands?.concat(cards) ?? cards;
    }
    if (hidesMoreThanHands(observation)) secrets = secretsOn(viewTable(observation, viewer));
  }
  return {
    picture,
    seat: seat === NO_SEAT ? undefined : (state.seats[seat] as Seat),
    hand,
    otherHands,
    decision: viewDecision(picture.decision, viewer),
    row: { seat, secrets: secrets ?? "", canTakeBack: canTakeBack.includes(seat) },
  };
}

function viewPreferences({ preferences, yields, remembered }: Seat): PreferencesView {
  return { ...preferences, yields, remembered: remembered.map(({ question }) => question) };
}

function preferencesRow({ seat }: Sight): Row<MtgViewer> {
  return { preferences: seat ? viewPreferences(seat) : "" };
}

function deckRow({ picture, seat }: Sight): Row<MtgViewer> {
  const deck = seat && picture.decks.get(seat.id);
  return { deck: deck ? viewDeck(deckAfter(deck, seat.sideboarded)) : "" };
}

function hasSameDeck(one: Sight, other: Sight): boolean {
  const [seat, was] = [one.seat, other.seat];
  const isSameSeat = seat === was || (seat?.id === was?.id && seat?.sideboarded === was?.sideboarded);
  return isSameSeat && one.picture.decks === other.picture.decks;
}

export function addViewer(out: Bytes, sessionId: string): void {
  addEntry(out, STATE_PARTS.viewers, sessionId, VIEWER_ID);
  VIEWER.link(out, VIEWER_ID, VIEWER_PARTS);
}

/** Writes what has changed since `before`, or the whole without it. */
export function writePrivate(out: Bytes, after: Sight, before: Sight | undefined): void {
  writeZone(out, VIEWER_PARTS.hand, after.hand, before?.hand);
  writeZone(out, VIEWER_PARTS.otherHands, after.otherHands, before?.otherHands);
  VIEWER.write(out, VIEWER_ID, after.row, before?.row);
  if (!before || after.decision?.id !== before.decision?.id)
    VIEWER.write(out, VIEWER_ID, { decision: after.decision ?? "" }, undefined);
  if (!before || after.seat !== before.seat)
    VIEWER.write(out, VIEWER_ID, preferencesRow(after), before && preferencesRow(before));
  if (!before || !hasSameDeck(after, before)) VIEWER.write(out, VIEWER_ID, deckRow(after), before && deckRow(before));
}
