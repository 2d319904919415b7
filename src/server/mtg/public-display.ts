// The part of the state tree that everyone receives. It is made from a handless spectator's view alone.
import { type MtgSeat, type MtgSettings, type MtgState, NO_SEAT } from "../../../schema/mtg.ts";
import { MAX_SEATS, type PlayerView, type TableView, type Viewer, viewTable } from "../../mtg/engine/index.ts";
import type { Picture } from "../../mtg/table/journal.ts";
import type { ProposalView } from "../../mtg/table/public.ts";
import type { Proposal, Seat } from "../../mtg/table/state.ts";
import type { Bytes } from "../replication/bytes.ts";
import { addEntry, removeEntry, type Row } from "../replication/patch-writer.ts";
import { detailsOf, graveyardId, SEAT, seatId, SETTINGS, STATE, STATE_ID, STATE_PARTS } from "./layouts.ts";
import { replayIdOf, statusOf } from "./listing.ts";
import { writeZone } from "./zone-display.ts";

export const SPECTATOR: Viewer = { hands: false };

const PLACED_OF_BOARD = new Set<keyof TableView>([
  ...(["turn", "step", "activePlayer", "waitingOn", "outcome", "players"] as const),
  ...(["battlefield", "stack", "exile", "command"] as const),
]);
const PLACED_OF_PLAYER = new Set<keyof PlayerView>([
  ...(["seat", "name", "life", "handSize", "librarySize", "left"] as const),
  ...(["graveyard", "hand", "libraryTop"] as const),
]);
const NO_BOARD: Row<MtgState> = {
  turn: 0,
  step: "untap",
  activePlayer: 0,
  waitingOn: NO_SEAT,
  outcome: "",
  details: "",
};

function viewProposal({ id, motion, by, text, waitingOn }: Proposal): ProposalView {
  return { id, kind: motion.kind, by, text, waitingOn };
}

function tableRow({ state }: Picture, roomId: string): Row<MtgState> {
  const { hostId, gameNumber, lastFinished, proposal } = state;
  return {
    status: statusOf(state),
    hostId,
    gameNumber,
    sideboarding: state.phase === "sideboarding",
    winner: state.winner ?? NO_SEAT,
    replayId: lastFinished ? replayIdOf(roomId, lastFinished) : "",
    proposal: proposal ? viewProposal(proposal) : "",
    pause: state.pause ?? "",
  };
}

function settingsRow({ state }: Picture): Row<MtgSettings> {
  return { ...state.settings, hasPassword: state.passwordHash !== undefined };
}

function clockRow({ clockSeat = NO_SEAT, decisionMs }: Picture): Row<MtgState> {
  return { clockSeat, decisionMs };
}

function seatRow({ state, decks, absent, removable }: Picture, seat: number): Row<MtgSeat> {
  const { id, human, name, bot, ready, wins, clockMs } = state.seats[seat] as Seat;
  return {
    seat,
    accountId: human ? id : "",
    name,
    bot,
    ready,
    wins,
    clockMs,
    hasDeck: decks.has(id),
    absent: absent.includes(seat),
    removable: removable.includes(seat),
  };
}

function boardRow(board: TableView | undefined): Row<MtgState> {
  if (!board) return NO_BOARD;
  const { turn, step, activePlayer, waitingOn = NO_SEAT, outcome = "" } = board;
  return { turn, step, activePlayer, waitingOn, outcome, details: detailsOf(board, PLACED_OF_BOARD) ?? "{}" };
}

function playerRow(player: PlayerView): Row<MtgSeat> {
  const { life, handSize, librarySize, left } = player;
  return { life, handSize, librarySize, left, details: detailsOf(player, PLACED_OF_PLAYER) ?? "{}" };
}

function writeTable(out: Bytes, roomId: string, after: Picture, before: Picture | undefined): void {
  STATE.write(out, STATE_ID, tableRow(after, roomId), before && tableRow(before, roomId));
  if (after.state.settings !== before?.state.settings)
    SETTINGS.write(out, STATE_PARTS.settings, settingsRow(after), before && settingsRow(before));
  for (let seat = 0; seat < MAX_SEATS; seat++) {
    const [id, wasTaken] = [seatId(seat), before?.state.seats[seat]];
    if (!after.state.seats[seat]) {
      if (wasTaken) removeEntry(out, STATE_PARTS.seats, id);
      continue;
    }
    if (!wasTaken) {
      addEntry(out, STATE_PARTS.seats, String(seat), id);
      SEAT.link(out, id, { graveyard: graveyardId(seat) });
    }
    SEAT.write(out, id, seatRow(after, seat), before && wasTaken ? seatRow(before, seat) : undefined);
  }
}

function boardOf(picture: Picture | undefined): TableView | undefined {
  return picture?.observation && viewTable(picture.observation, SPECTATOR);
}

function writeBoard(out: Bytes, after: Picture, before: Picture | undefined): void {
  const [board, was] = [boardOf(after), boardOf(before)];
  STATE.write(out, STATE_ID, boardRow(board), before && boardRow(was));
  if (!board) return;
  writeZone(out, STATE_PARTS.battlefield, board.battlefield, was?.battlefield);
  writeZone(out, STATE_PARTS.stack, board.stack, was?.stack);
  writeZone(out, STATE_PARTS.exile, board.exile, was?.exile);
  writeZone(out, STATE_PARTS.command, board.command, was?.command);
  for (const player of board.players) {
    const { seat } = player;
    if (after.observation?.table.players[seat] === before?.observation?.table.players[seat]) continue;
    const old = was?.players[seat];
    SEAT.write(out, seatId(seat), playerRow(player), old && playerRow(old));
    writeZone(out, graveyardId(seat), player.graveyard, old?.graveyard);
  }
}

function isSameTable(one: Picture, other: Picture): boolean {
  return one.state === other.state && one.decks === other.decks && one.absent.length + other.absent.length === 0;
}

/** Writes what has changed since `before`, or the whole without it. */
export function writePublic(out: Bytes, roomId: string, after: Picture, before: Picture | undefined): void {
  if (!before) STATE.link(out, STATE_ID, STATE_PARTS);
  if (!before || !isSameTable(after, before)) writeTable(out, roomId, after, before);
  STATE.write(out, STATE_ID, clockRow(after), before && clockRow(before));
  if (!before || after.observation !== before.observation) writeBoard(out, after, before);
}
