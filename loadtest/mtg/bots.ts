// Magic's bot process.
import { setImmediate as nextTurn } from "node:timers/promises";
import { inParallel, type Spread, spreadOf, startCpuMeter } from "../harness/statistics.ts";
import { BenchGame, type DeckSource, type Seating } from "./game.ts";
import { COMMAND_EVERY_MS } from "./play.ts";

const TABLES_AT_ONCE = 128;
const WITNESS_TABLES = 2;
const PACE_MS = 2;
/** About the length of a game, so that at any time some are starting and some ending. */
const LONGEST_HEAD_START = 150;
/** Below the limit of 20 in 10 seconds. */
const CHATS_PER_CLIENT_PER_SECOND = 1.5;
const MOVES_PER_SECOND_AT_A_BUSY_TABLE = 100;

export interface MagicBotFigures {
  /** From sending a command until it is acknowledged and everyone at its table has the update. */
  readonly p99Ms: number;
  readonly updateMs: Spread;
  readonly commandsPerSecond: number;
  readonly movesPerSecond: number;
  /** Commands that were due while their game's last was unanswered, and so were not sent. */
  readonly skipped: number;
  readonly refused: number;
  readonly gamesFinished: number;
  readonly bytesPerClientPerSecond: number;
  readonly generatorCores: number;
}

const games: BenchGame[] = [];
const busy = new Set<BenchGame>();
const inFlight = new Set<Promise<void>>();
const timers: NodeJS.Timeout[] = [];

function totals(): { refused: number; gamesFinished: number; bytes: number } {
  const sum = (of: (game: BenchGame) => number): number => games.reduce((total, game) => total + of(game), 0);
  return {
    refused: sum((game) => game.refused),
    gamesFinished: sum((game) => game.gamesFinished),
    bytes: sum(({ clients }) => clients.reduce((total, client) => total + client.bytesReceived, 0)),
  };
}

class Window {
  readonly readCpu = startCpuMeter();
  readonly before = totals();
  readonly latencies: number[] = [];
  moves = 0;
  skipped = 0;
}

let window = new Window();

function timed(command: () => Promise<unknown>): void {
  const sentAt = performance.now();
  const finished = command().then(() => {
    window.latencies.push(performance.now() - sentAt);
    inFlight.delete(finished);
  });
  inFlight.add(finished);
}

function move(game: BenchGame): void {
  if (busy.has(game)) return void window.skipped++;
  busy.add(game);
  window.moves++;
  timed(() => game.move().then(() => busy.delete(game)));
}

/** Calls `send` evenly, however long the answers take. */
function pace(perSecond: number, send: (count: number) => void): void {
  const startedAt = performance.now();
  let sent = 0;
  const sendDue = (): void => {
    for (const due = ((performance.now() - startedAt) / 1000) * perSecond; sent < due;) send(sent++);
  };
  timers.push(setInterval(sendDue, PACE_MS));
}

function playersOf(tokens: readonly string[], decks: readonly DeckSource[], first: number): Seating["players"] {
  return tokens.map((token, seat) => ({ token, deck: decks[(first + seat * 7) % decks.length] as DeckSource }));
}

/** Seats the accounts in pairs, and brings each game to a different point. */
export async function seatPairs(url: string, tokens: string[], decks: DeckSource[]): Promise<void> {
  await inParallel(Math.floor(tokens.length / 2), TABLES_AT_ONCE, async (index) => {
    const players = playersOf(tokens.slice(2 * index, 2 * index + 2), decks, index);
    const game = await BenchGame.start({ url, players, witnesses: index < WITNESS_TABLES ? 2 : 0 });
    games.push(game);
    await nextTurn();
    for (let moves = (index * 37) % LONGEST_HEAD_START; moves > 0; moves--) await game.move();
  });
}

/** From now on each game gets one command a second. */
export function play(): void {
  pace((games.length * 1000) / COMMAND_EVERY_MS, (count) => move(games[count % games.length] as BenchGame));
}

export async function seatCrowd(
  url: string,
  players: string[],
  spectators: string[],
  decks: DeckSource[],
): Promise<void> {
  games.push(await BenchGame.start({ url, players: playersOf(players, decks, 0), spectators, witnesses: 1 }));
}

/** A game takes one move at a time and chat is limited, so changes of preferences make up the rest. All are saved. */
export function flood(seats: number, perSecond: number): void {
  const game = games[0] as BenchGame;
  const chats = game.clients.length * CHATS_PER_CLIENT_PER_SECOND;
  pace(MOVES_PER_SECOND_AT_A_BUSY_TABLE, () => (busy.has(game) ? change() : move(game)));
  pace(chats, (count) => timed(() => game.chat(count % game.clients.length)));
  pace(perSecond - chats - MOVES_PER_SECOND_AT_A_BUSY_TABLE, change);
  let changes = 0;
  function change(): void {
    const autoAccept = Math.floor(changes / seats) % 2 === 0;
    timed(() => game.send(changes++ % seats, "cmd_preferences", { autoAccept }));
  }
}

export function begin(): void {
  window = new Window();
}

export function end(): MagicBotFigures {
  const { seconds, cores } = window.readCpu();
  const { before, latencies, moves, skipped } = window;
  const after = totals();
  const updateMs = spreadOf(latencies);
  const counted = games.flatMap(({ clients }) => clients).filter(({ bytesReceived }) => bytesReceived > 0);
  return {
    p99Ms: updateMs.p99,
    updateMs,
    commandsPerSecond: latencies.length / seconds,
    movesPerSecond: moves / seconds,
    skipped,
    refused: after.refused - before.refused,
    gamesFinished: after.gamesFinished - before.gamesFinished,
    bytesPerClientPerSecond: (after.bytes - before.bytes) / counted.length / seconds,
    generatorCores: cores,
  };
}

export async function verify(): Promise<void> {
  timers.splice(0).forEach(clearInterval);
  await Promise.all(inFlight);
  for (const game of games) await game.verify();
}
