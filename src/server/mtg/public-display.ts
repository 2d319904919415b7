import { MtgSeat, MtgSettings, MtgState, NO_SEAT } from "../../../schema/mtg.ts";
import { type PlayerView, type TableView, viewTable } from "../../mtg/engine/index.ts";
import { SHARED_ZONES } from "../../mtg/engine/state/vocabulary.ts";
import type { Picture } from "../../mtg/table/journal.ts";
import type { ProposalView } from "../../mtg/table/public.ts";
import type { Proposal } from "../../mtg/table/state.ts";
import { syncCards } from "./card-sync.ts";
import { replayIdOf, statusOf } from "./listing.ts";

export function jsonOf(value: unknown): string {
  return value === undefined ? "" : JSON.stringify(value);
}

function viewProposal({ id, motion, by, text, waitingOn }: Proposal): ProposalView {
  return { id, kind: motion.kind, by, text, waitingOn };
}

/** Fields with no place of their own travel together, so that one that the engine gains is not lost. */
function showPlayer(seat: MtgSeat, player: PlayerView, before: PlayerView | undefined): void {
  const { seat: _seat, name, life, handSize, librarySize, left, graveyard, hand, libraryTop, ...details } = player;
  seat.life = life;
  seat.handSize = handSize;
  seat.librarySize = librarySize;
  seat.left = left;
  seat.details = jsonOf(details);
  syncCards(seat.graveyard, graveyard, before?.graveyard);
}

/** The part of the state tree that everyone receives. It is made from a handless spectator's view alone. */
export class PublicDisplay {
  readonly state = new MtgState().assign({
    settings: new MtgSettings(),
    spectatorCount: 0,
    turn: 0,
    step: "untap",
    activePlayer: 0,
    waitingOn: NO_SEAT,
    outcome: "",
    details: "",
  });
  board: TableView | undefined;
  #shown: Picture | undefined;

  constructor(private readonly roomId: string) {}

  show(picture: Picture): void {
    const { state } = this;
    if (picture.state !== this.#shown?.state || picture.decks !== this.#shown.decks) this.#showTable(picture);
    state.seats.forEach((seat) => {
      seat.absent = picture.absent.includes(seat.seat);
      seat.removable = picture.removable.includes(seat.seat);
    });
    state.clockSeat = picture.clockSeat ?? NO_SEAT;
    state.decisionMs = picture.decisionMs;
    const { observation } = picture;
    if (observation && observation !== this.#shown?.observation)
      this.#showBoard(viewTable(observation, { hands: false }));
    this.#shown = picture;
  }

  #showTable({ state: table, decks }: Picture): void {
    const { state } = this;
    const { settings, hostId, gameNumber, lastFinished, proposal } = table;
    state.settings.assign({ ...settings, hasPassword: table.passwordHash !== undefined });
    state.assign({
      status: statusOf(table),
      hostId,
      gameNumber,
      sideboarding: table.phase === "sideboarding",
      winner: table.winner ?? NO_SEAT,
      replayId: lastFinished ? replayIdOf(this.roomId, lastFinished) : "",
      proposal: jsonOf(proposal && viewProposal(proposal)),
      pause: jsonOf(table.pause),
    });
    for (const key of [...state.seats.keys()]) if (!table.seats[Number(key)]) state.seats.delete(key);
    table.seats.forEach((seat, number) => {
      if (!seat) return;
      const { id, name, bot, ready, wins, clockMs } = seat;
      const key = String(number);
      if (!state.seats.has(key)) state.seats.set(key, new MtgSeat().assign({ seat: number }));
      state.seats
        .get(key)
        ?.assign({ accountId: seat.human ? id : "", name, bot, ready, wins, clockMs, hasDeck: decks.has(id) });
    });
  }

  #showBoard(board: TableView): void {
    const { state } = this;
    const { turn, step, activePlayer, waitingOn, outcome, players, battlefield, stack, exile, command, ...details } =
      board;
    state.turn = turn;
    state.step = step;
    state.activePlayer = activePlayer;
    state.waitingOn = waitingOn ?? NO_SEAT;
    state.outcome = jsonOf(outcome);
    state.details = jsonOf(details);
    for (const zone of SHARED_ZONES) syncCards(state[zone], board[zone], this.board?.[zone]);
    state.seats.forEach((seat) => {
      const player = players[seat.seat];
      if (player) showPlayer(seat, player, this.board?.players[seat.seat]);
    });
    this.board = board;
  }
}
