// The idle RPG's bot process.
import { getMessageBytes, Protocol } from "@colyseus/core";
import { Client } from "@colyseus/sdk";
import type { HeroJson } from "../../schema/hero-api.ts";
import type { ExcursionState } from "../../schema/hero.ts";
import { distanceBetween } from "../../src/hero/roads.ts";
import { clientFrame, LightClient } from "../harness/light-client.ts";
import { inParallel, type Spread, spreadOf, startCpuMeter } from "../harness/statistics.ts";
import { COMMAND_EVERY_MS, commandFor, type HeroRoom } from "./play.ts";

const JOINS_AT_ONCE = 32;
const WITNESSES = 5;
const WITNESS_COMMAND_EVERY_MS = 250;
const PACE_MS = 50;

export interface HeroBotFigures {
  readonly connected: number;
  readonly bytesPerPlayerPerSecond: number;
  readonly commandsPerSecond: number;
  /** From a stock client's request until its answer, which waits for the disk. */
  readonly commandMs: Spread;
  /** The codes of those requests that failed. */
  readonly failures: string[];
  readonly generatorCores: number;
}

const bots: LightClient[] = [];
const witnesses: { client: Client; room: HeroRoom }[] = [];
const timers: NodeJS.Timeout[] = [];
let window = newWindow();

function newWindow(): {
  readCpu: ReturnType<typeof startCpuMeter>;
  commands: number;
  latencies: number[];
  failures: string[];
} {
  for (const bot of bots) bot.bytesReceived = 0;
  return { readCpu: startCpuMeter(), commands: 0, latencies: [], failures: [] };
}

/** Puts one hero online for each token. */
export async function join(url: string, tokens: string[]): Promise<void> {
  await inParallel(tokens.length, JOINS_AT_ONCE, async (index) => {
    const token = tokens[index] ?? "";
    if (index < WITNESSES) {
      const client = new Client(url);
      client.auth.token = token;
      const room = await client.joinOrCreate<ExcursionState>("excursion");
      room.reconnection.enabled = false;
      room.onMessage("*", () => undefined);
      witnesses.push({ client, room });
    } else {
      const bot = new LightClient(url, () => undefined);
      await bot.join("joinOrCreate/excursion", {}, token);
      bots.push(bot);
    }
  });
}

async function timeCommand(turn: number): Promise<void> {
  const sentAt = performance.now();
  await witnesses[turn % witnesses.length]?.room.request("allow_spectators", { allow: false, commandId: turn }).then(
    () => window.latencies.push(performance.now() - sentAt),
    (error: { reason?: { code: string } }) => window.failures.push(error.reason?.code ?? "unanswered"),
  );
}

/** From now on the bots take turns to send commands, evenly spread. */
export function play(): void {
  const startedAt = performance.now();
  let sent = 0;
  let timed = 0;
  const sendDue = (): void => {
    for (const due = ((performance.now() - startedAt) / COMMAND_EVERY_MS) * bots.length; sent < due; sent++) {
      const [name, payload] = commandFor(Math.floor(sent / bots.length) + (sent % bots.length));
      bots[sent % bots.length]?.send(clientFrame(getMessageBytes.raw(Protocol.ROOM_DATA, name, payload)));
      window.commands++;
    }
  };
  timers.push(
    setInterval(sendDue, PACE_MS),
    setInterval(() => void timeCommand(timed++), WITNESS_COMMAND_EVERY_MS),
  );
}

export function begin(): void {
  window = newWindow();
}

export function end(): HeroBotFigures {
  const { seconds, cores } = window.readCpu();
  return {
    connected: bots.filter((bot) => bot.isOpen).length + witnesses.filter(({ room }) => room.connection.isOpen).length,
    bytesPerPlayerPerSecond: bots.reduce((sum, bot) => sum + bot.bytesReceived, 0) / bots.length / seconds,
    commandsPerSecond: (window.commands + window.latencies.length) / seconds,
    commandMs: spreadOf(window.latencies),
    failures: window.failures,
    generatorCores: cores,
  };
}

/** Throws unless each stock client comes to hold, at some patch, the hero that the server gives over HTTP. */
export async function verify(): Promise<void> {
  timers.splice(0).forEach(clearInterval);
  for (const { client, room } of witnesses) {
    const decoded: ReturnType<ExcursionState["hero"]["toJSON"]>[] = [];
    room.onStateChange(({ hero }) => void decoded.push(hero.toJSON()));
    decoded.push(room.state.hero.toJSON());
    const truth = (await client.http.get("/api/v1/hero")).data as HeroJson;
    await room.request("ping", {});
    const fields = ["hp", "xp", "gold", "state", "excursionPhase"] as const;
    if (
      !decoded.some(
        (hero) => distanceBetween(hero, truth) < 0.001 && fields.every((field) => hero[field] === truth[field]),
      )
    ) {
      throw new Error(`A stock client was wrong about ${truth.name}.`);
    }
  }
}

export async function leave(): Promise<void> {
  timers.splice(0).forEach(clearInterval);
  await Promise.all([
    ...bots.splice(0).map((bot) => bot.leave()),
    ...witnesses.splice(0).map(({ room }) => room.leave()),
  ]);
}
