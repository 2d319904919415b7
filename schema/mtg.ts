import { schema, type SchemaType, t } from "@colyseus/schema";
import type { DeckFormat } from "../src/mtg/decks/deck.ts";
import type { ObjectView, StepName } from "../src/mtg/engine/index.ts";
import type { TableStatus } from "../src/mtg/table/public.ts";

// A field marked JSON holds JSON text, or "" for nothing. `mtg-view.ts` reads them all.

export const NO_SEAT = -1;

/** A card, token, spell, ability or emblem in one zone. A change of zone makes a new one, with a new id. */
export const MtgCard = schema(
  {
    id: t.number(),
    kind: t.string<ObjectView["kind"]>(),
    owner: t.uint8(),
    controller: t.uint8(),
    /** Empty while it is face down. */
    name: t.string(),
    tapped: t.boolean(),
    /** JSON: a `CardFace`. */
    face: t.string(),
    /** JSON: the other fields of an `ObjectView`, such as counters, damage and targets. */
    details: t.string(),
  },
  "MtgCard",
);
export type MtgCard = SchemaType<typeof MtgCard>;

export const MtgSeat = schema(
  {
    seat: t.uint8(),
    /** Empty for a bot. */
    accountId: t.string(),
    name: t.string(),
    /** Whether a bot is making this seat's decisions. */
    bot: t.boolean(),
    hasDeck: t.boolean(),
    /** Once the match is over, it means that they want a rematch. */
    ready: t.boolean(),
    absent: t.boolean(),
    /** Absent for longer than the table allows, so that the others may vote them out. */
    removable: t.boolean(),
    wins: t.uint8(),
    /** What was left at the last update. It runs down while `MtgState.clockSeat` is this seat. */
    clockMs: t.number(),
    life: t.number(),
    handSize: t.number(),
    librarySize: t.number(),
    /** Out of the current game. */
    left: t.boolean(),
    graveyard: t.map(MtgCard),
    /** JSON: the other fields of a `PlayerView`, such as counters, mana and commander damage. */
    details: t.string(),
  },
  "MtgSeat",
);
export type MtgSeat = SchemaType<typeof MtgSeat>;

/** What only one client receives. */
export const MtgViewer = schema(
  {
    seat: t.int8(),
    hand: t.map(MtgCard),
    /** The cards in other players' hands that this viewer may see. */
    otherHands: t.map(MtgCard),
    /** JSON: the `Decision` that this player must answer. */
    decision: t.string(),
    /** JSON: `Secrets`. */
    secrets: t.string(),
    /** JSON: a `DeckView`. */
    deck: t.string(),
    /** JSON: a `PreferencesView`. */
    preferences: t.string(),
    canTakeBack: t.boolean(),
  },
  "MtgViewer",
);
export type MtgViewer = SchemaType<typeof MtgViewer>;

export const MtgSettings = schema(
  {
    name: t.string(),
    format: t.string<DeckFormat>(),
    seats: t.uint8(),
    hasPassword: t.boolean(),
    listed: t.boolean(),
    spectators: t.boolean(),
    spectatorsSeeHands: t.boolean(),
    openReplays: t.boolean(),
    bestOf: t.uint8(),
    clockSeconds: t.number(),
    decisionSeconds: t.number(),
    absenceSeconds: t.number(),
    waiveLegality: t.boolean(),
    refuseManual: t.boolean(),
  },
  "MtgSettings",
);
export type MtgSettings = SchemaType<typeof MtgSettings>;

export const MtgState = schema(
  {
    status: t.string<TableStatus>(),
    settings: t.ref(MtgSettings),
    /** The host's account. */
    hostId: t.string(),
    /** By seat number, from "0". An empty seat has no entry. */
    seats: t.map(MtgSeat),
    spectatorCount: t.uint8(),
    /** A client receives one entry, under its own session id. */
    viewers: t.map(MtgViewer).view(),

    /** Counts the games started at this table. While it is 0 there is no board. */
    gameNumber: t.number(),
    /** Between two games of a match. The status is then "waiting". */
    sideboarding: t.boolean(),
    turn: t.number(),
    step: t.string<StepName>(),
    activePlayer: t.uint8(),
    /** JSON: the other fields of a `TableView`, such as whether it is day or night. */
    details: t.string(),
    /** The seat that has a decision to make. */
    waitingOn: t.int8(),
    /** The seat whose clock is running. */
    clockSeat: t.int8(),
    /** Each by object id. A higher id arrived later, so the stack's highest is its top. */
    battlefield: t.map(MtgCard),
    stack: t.map(MtgCard),
    exile: t.map(MtgCard),
    command: t.map(MtgCard),

    /** JSON: the `Outcome` of the latest game, once it is over. */
    outcome: t.string(),
    /** The seat that won the match. */
    winner: t.int8(),
    /** The replay of the latest finished game. */
    replayId: t.string(),
    /** JSON: a `ProposalView`. */
    proposal: t.string(),
    /** JSON: a `Pause`. */
    pause: t.string(),
    /** What the pending decision had used of `settings.decisionSeconds` at the last update. */
    decisionMs: t.number(),
  },
  "MtgState",
);
export type MtgState = SchemaType<typeof MtgState>;
