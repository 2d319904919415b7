// The world's bot process.
import { setTimeout as sleep } from "node:timers/promises";
import { TICK_MS } from "../../src/world/units.ts";
import { guestToken } from "../harness/light-client.ts";
import { inParallel, spreadOf, startCpuMeter, type Spread } from "../harness/statistics.ts";
import { WalkerBot } from "./walker-bot.ts";
import { Witness, type Truth } from "./witness.ts";

/** Real clients are out of step with each other, so the bots send in this many groups across each tick. */
const PHASES = 10;
const JOINS_AT_ONCE = 32;
const WITNESSES = 3;

export interface Destination {
  readonly url: string;
  readonly map: string;
  /** The reference rooms have no accounts. */
  readonly hasAccounts: boolean;
}

export interface BotFigures {
  readonly connected: number;
  readonly bytesPerPlayerPerSecond: number;
  readonly inputsPerPlayerPerSecond: number;
  readonly inputToPatchMs: Spread;
  readonly updateGapMs: Spread;
  /** How many others the stock clients saw, on average. */
  readonly inView: number;
  readonly generatorCores: number;
}

const bots: WalkerBot[] = [];
const witnesses: Witness[] = [];
const tokens: string[] = [];
let destination: Destination;
let pacer: NodeJS.Timeout | undefined;
let window = newWindow();

function newWindow(): {
  readCpu: ReturnType<typeof startCpuMeter>;
  inputs: number;
  latencies: number[];
  gaps: number[];
  crowds: number[];
} {
  for (const { client } of bots) client.bytesReceived = 0;
  return { readCpu: startCpuMeter(), inputs: 0, latencies: [], gaps: [], crowds: [] };
}

async function tokenFor(index: number): Promise<string | undefined> {
  return destination.hasAccounts ? (tokens[index] ??= await guestToken(destination.url, `Bot ${index}`)) : undefined;
}

async function newBot(index: number): Promise<WalkerBot> {
  const bot = new WalkerBot(destination.url, index, (ms) => window.latencies.push(ms));
  await bot.client.join("joinOrCreate/world", { map: destination.map }, await tokenFor(index));
  return bot;
}

/** Accounts for the bots to use. Without them, each signs up as a guest when it first joins. */
export function useTokens(given: string[]): void {
  tokens.push(...given);
}

/** Brings the number of players up to `players`, at once or evenly over some seconds, and gives their room's id. */
export async function join(where: Destination, players: number, overSeconds = 0): Promise<string> {
  destination = where;
  const first = bots.length + witnesses.length;
  const startedAt = performance.now();
  await inParallel(players - first, overSeconds > 0 ? players : JOINS_AT_ONCE, async (offset) => {
    const index = first + offset;
    if (overSeconds > 0) await sleep(startedAt + (overSeconds * 1000 * offset) / (players - first) - performance.now());
    if (index >= WITNESSES) bots.push(await newBot(index));
    else witnesses.push(await Witness.join(where.url, where.map, await tokenFor(index), index));
  });
  return witnesses[0]?.room.roomId ?? "";
}

/** From now on every player sends an input every tick. A saturated process skips some, which the figures show. */
export function walk(): void {
  const phaseNow = (): number => Math.floor((performance.now() * PHASES) / TICK_MS);
  let done = phaseNow();
  pacer ??= setInterval(() => {
    const due = phaseNow();
    for (done = Math.max(done, due - 2 * PHASES); done < due; done++) {
      if (done % PHASES === 0) for (const witness of witnesses) window.crowds.push(witness.step());
      for (let index = done % PHASES; index < bots.length; index += PHASES) {
        bots[index]?.step(performance.now());
        window.inputs++;
      }
    }
  }, TICK_MS / PHASES);
}

export function stand(): void {
  clearInterval(pacer);
  pacer = undefined;
}

export function begin(): void {
  window = newWindow();
}

export function end(): BotFigures {
  const { seconds, cores } = window.readCpu();
  const readers = bots.filter((bot) => !bot.isStalled);
  const bytes = readers.reduce((sum, { client }) => sum + client.bytesReceived, 0);
  const { crowds } = window;
  return {
    connected:
      readers.filter(({ client }) => client.isOpen).length +
      witnesses.filter(({ room }) => room.connection.isOpen).length,
    bytesPerPlayerPerSecond: bytes / readers.length / seconds,
    inputsPerPlayerPerSecond: window.inputs / bots.length / seconds,
    inputToPatchMs: spreadOf(window.latencies),
    updateGapMs: spreadOf(window.gaps),
    inView: crowds.reduce((sum, count) => sum + count, 0) / crowds.length,
    generatorCores: cores,
  };
}

export function timeUpdates(): void {
  witnesses[0]?.timeUpdates((gapMs) => window.gaps.push(gapMs));
}

export function countMistakes(truth: Truth): number {
  return witnesses.reduce((sum, witness) => sum + witness.countMistakes(truth), 0);
}

/** Some bots stop reading, and go on sending. Gives their session ids. */
export function stall(count: number): string[] {
  return bots.slice(0, count).map((bot) => {
    bot.isStalled = true;
    bot.client.socket.pause();
    return bot.client.seat.sessionId;
  });
}

/** Every bot drops at the same moment and reconnects. Gives how many could not. */
export async function reconnectAll(): Promise<number> {
  const attempts = await Promise.allSettled(bots.map((bot) => bot.reconnect()));
  return attempts.filter(({ status }) => status === "rejected").length;
}

/** The bot that has been here longest leaves, and a new guest joins. */
export async function replaceOne(): Promise<void> {
  const oldest = bots.shift();
  if (!oldest) return;
  await oldest.client.leave();
  tokens[oldest.index] = await guestToken(destination.url, `Bot ${oldest.index}`);
  bots.push(await newBot(oldest.index));
}

export async function leave(): Promise<void> {
  stand();
  await Promise.all([
    ...bots.splice(0).map(({ client }) => client.leave()),
    ...witnesses.splice(0).map(({ room }) => room.connection.isOpen && room.leave()),
  ]);
}
