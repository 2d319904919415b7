import { cardsOf } from "../decks/deck.ts";
import { type Entrant, MagicGame, type Outcome, type PlayerId, setupOf } from "../engine/index.ts";
import { compileCard } from "../oracle/compile.ts";
import { RecordedGame } from "./recorded-game.ts";
import { deckAfter } from "./sideboard.ts";
import type { Seat } from "./state.ts";
import type { Table } from "./table.ts";

/** Drawn games are played again, but not for ever. */
const MOST_GAMES = 5;

export function canStart(table: Table): boolean {
  const { phase, seats, pause } = table.state;
  // A game's last step must be saved before the next game's first.
  if (phase === "playing" || pause || table.unsaved.finished) return false;
  return seats.every((seat) => seat?.ready && table.decks.has(seat.id) && !table.isAbsent(seat));
}

function entrantOf(table: Table, { id, name, sideboarded }: Seat): Entrant {
  const registered = table.decks.get(id);
  if (!registered) throw new Error(`${name} has no deck`);
  const deck = deckAfter(registered, sideboarded);
  return {
    name,
    deck: cardsOf(deck.main).map(compileCard),
    commanders: deck.commanders.map(compileCard),
    sideboard: cardsOf(deck.sideboard).map(compileCard),
  };
}

function beginMatch(table: Table): void {
  Object.assign(table.state, { gamesInMatch: 0, chooser: undefined, winner: undefined });
  const clockMs = table.state.settings.clockSeconds * 1000;
  for (const { seat } of table.seated()) Object.assign(seat, { wins: 0, clockMs, forfeited: false });
}

function startingPlayer(table: Table): PlayerId | undefined {
  const { chooser } = table.state;
  return chooser === undefined || table.seat(chooser).playFirst ? chooser : 1 - chooser;
}

export function startGame(table: Table): void {
  const { state, surroundings } = table;
  const seats = table.seated().map(({ seat }) => seat);
  const isNewMatch = state.phase !== "sideboarding";
  const rules = {
    commander: state.settings.format === "commander",
    startingPlayer: isNewMatch ? undefined : startingPlayer(table),
  };
  const setup = setupOf(
    seats.map((seat) => entrantOf(table, seat)),
    rules,
    surroundings.newSeed(),
  );
  const started = MagicGame.start(setup);
  for (const seat of seats) seat.ready = false;
  if (!started.ok) return table.announce(`The game could not start: ${started.message}`);
  if (isNewMatch) beginMatch(table);
  for (const seat of seats) {
    Object.assign(seat, { hold: false, preferences: { ...seat.preferences, passUntil: undefined, reminders: [] } });
  }
  Object.assign(state, { phase: "playing", proposal: undefined });
  state.started = { at: surroundings.now(), decisionId: table.decisionId };
  state.gameNumber++;
  state.gamesInMatch++;
  table.game = new RecordedGame(setup, started.value.game);
  table.unsaved.opening = started.value.events;
  table.bots.clear();
  table.decisionId++;
  table.decisionMs = 0;
  table.changed = true;
}

/** Ends the match if it is decided, and otherwise moves on to sideboarding. */
export function settleMatch(table: Table): void {
  const { state } = table;
  const [leader, second] = table
    .seated()
    .filter(({ seat }) => !seat.forfeited)
    .sort((one, other) => other.seat.wins - one.seat.wins);
  const leads = leader && (!second || leader.seat.wins > second.seat.wins);
  const playedEnough =
    state.gamesInMatch >= (leads || state.settings.bestOf === 1 ? state.settings.bestOf : MOST_GAMES);
  const isOver = !second || playedEnough || (leader?.seat.wins ?? 0) > state.settings.bestOf / 2;
  const hasHumans = state.seats.some((seat) => seat?.human);
  Object.assign(state, { phase: isOver ? "finished" : "sideboarding", proposal: undefined, pause: undefined });
  for (const { seat } of table.seated()) {
    seat.ready = isOver ? hasHumans && !seat.human : seat.bot;
    if (isOver) Object.assign(seat, { sideboarded: undefined, bot: !seat.human });
  }
  if (!isOver) return;
  state.winner = leads ? leader.number : undefined;
  table.announce(leads ? `${leader.seat.name} wins the match.` : "The match is a draw.");
}

export function finishGame(table: Table, { winners }: Outcome): void {
  const { state } = table;
  for (const winner of winners) table.seat(winner).wins++;
  if (winners.length > 0) state.chooser = table.seated().find(({ number }) => !winners.includes(number))?.number;
  state.lastFinished = state.gameNumber;
  table.unsaved.finished = true;
  table.loop = undefined;
  table.takeBacks.clear();
  table.answersThisStep = [];
  settleMatch(table);
}
