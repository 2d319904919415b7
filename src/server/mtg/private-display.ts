import { StateView } from "@colyseus/schema";
import { type MtgState, MtgViewer, NO_SEAT } from "../../../schema/mtg.ts";
import { type CardFace, type ObjectView, type TableView, viewDecision, type Viewer } from "../../mtg/engine/index.ts";
import type { Picture } from "../../mtg/table/journal.ts";
import type { PreferencesView, Secrets } from "../../mtg/table/public.ts";
import { deckAfter, viewDeck } from "../../mtg/table/sideboard.ts";
import type { Seat } from "../../mtg/table/state.ts";
import { syncCards } from "./card-sync.ts";
import { jsonOf } from "./public-display.ts";

/** What one kind of viewer has of a picture, beyond the public state. */
export interface Sight {
  readonly viewer: Viewer;
  readonly hand: readonly ObjectView[];
  readonly otherHands: readonly ObjectView[];
  readonly secrets: string;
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

/** `board` is that viewer's own. */
export function sightOf(viewer: Viewer, board: TableView | undefined): Sight {
  let hand: readonly ObjectView[] = [];
  const otherHands: ObjectView[] = [];
  for (const player of board?.players ?? []) {
    if (player.seat === viewer.seat) hand = player.hand;
    else otherHands.push(...player.hand);
  }
  return { viewer, hand, otherHands, secrets: jsonOf(board && secretsOn(board)) };
}

function viewPreferences({ preferences, yields, remembered }: Seat): PreferencesView {
  return { ...preferences, yields, remembered: remembered.map(({ question }) => question) };
}

/** One client's entry in the state tree. */
export class PrivateDisplay {
  readonly view = new StateView();
  readonly #entry = new MtgViewer({
    seat: NO_SEAT,
    decision: "",
    secrets: "",
    deck: "",
    preferences: "",
    canTakeBack: false,
  });
  #sight: Sight | undefined;
  #picture: Picture | undefined;
  #seat: Seat | null | undefined;

  constructor(
    private readonly state: MtgState,
    private readonly sessionId: string,
  ) {
    state.viewers.set(sessionId, this.#entry);
    this.view.add(this.#entry);
  }

  show(picture: Picture, sight: Sight): void {
    const entry = this.#entry;
    const number = sight.viewer.seat;
    const seat = number === undefined ? undefined : picture.state.seats[number];
    syncCards(entry.hand, sight.hand, this.#sight?.hand);
    syncCards(entry.otherHands, sight.otherHands, this.#sight?.otherHands);
    entry.seat = number ?? NO_SEAT;
    entry.secrets = sight.secrets;
    entry.canTakeBack = picture.canTakeBack.includes(entry.seat);
    if (picture.decision?.id !== this.#picture?.decision?.id || seat !== this.#seat) {
      entry.decision = jsonOf(viewDecision(picture.decision, sight.viewer));
    }
    if (seat !== this.#seat) entry.preferences = jsonOf(seat ? viewPreferences(seat) : undefined);
    const isSameDeck = picture.decks === this.#picture?.decks && seat?.sideboarded === this.#seat?.sideboarded;
    if (!isSameDeck) {
      const deck = seat ? picture.decks.get(seat.id) : undefined;
      entry.deck = jsonOf(deck && viewDeck(deckAfter(deck, seat?.sideboarded)));
    }
    this.#sight = sight;
    this.#picture = picture;
    this.#seat = seat;
  }

  remove(): void {
    this.state.viewers.delete(this.sessionId);
    this.view.dispose();
  }
}
