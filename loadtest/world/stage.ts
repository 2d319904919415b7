import { setTimeout as sleep } from "node:timers/promises";
import { valueOf } from "../../src/server/refused.ts";
import type { Result } from "../../src/shared/result.ts";
import { makeAccounts } from "../harness/accounts.ts";
import { scratchFolder } from "../harness/clean-up.ts";
import { startBots, type Child } from "../harness/remote.ts";
import { measure, startServer, type BenchServer, type Environment } from "../harness/server.ts";
import type { Spread } from "../harness/statistics.ts";
import type * as Bots from "./bots.ts";
import { sideForSpread, writeField } from "./field.ts";
import type { Truth } from "./witness.ts";

export const WARM_UP_MS = 2000;
/** Longer than the slow tier's period. */
const SETTLE_MS = 1000;

export type Contender = "tickhall" | "baseline" | "floor";

export interface WorldFigures extends Bots.BotFigures {
  readonly cpuMsPerTick: number;
  readonly serverCores: number;
  readonly ticksPerSecond: number;
  readonly tickMs: Spread | undefined;
}

export interface Fields {
  readonly folder: string;
  /** Map names, by the number of players that each is for. */
  readonly names: ReadonlyMap<number, string>;
}

/** One map for each number of players. A server lists its maps at start, so they are all written first. */
export function writeFields(counts: readonly number[], sideFor = sideForSpread): Fields {
  const folder = scratchFolder();
  return { folder, names: new Map(counts.map((players) => [players, writeField(folder, sideFor(players), players)])) };
}

/** A server with a world, and a process of bots for it. */
export class Stage {
  private roomId = "";
  private accounts = 0;

  private constructor(
    private readonly contender: Contender,
    private readonly fields: Fields,
    readonly server: BenchServer,
    readonly bots: Child<typeof Bots>,
  ) {}

  static async open(contender: Contender, fields: Fields, settings: Environment = {}): Promise<Stage> {
    const environment = { GAME_MAPS_DIR: fields.folder, GAME_ZONE_CAPACITY: "20000", ...settings };
    const bots = startBots<typeof Bots>("loadtest/world/bots");
    const server = await startServer(
      environment,
      contender === "tickhall" ? undefined : ["loadtest/world/reference-server", contender],
    );
    return new Stage(contender, fields, server, bots);
  }

  /** `fieldFor` picks the map made for another number of players. */
  async join(players: number, { overSeconds = 0, fieldFor = players } = {}): Promise<void> {
    const where = {
      url: this.server.url,
      map: this.fields.names.get(fieldFor) ?? "",
      hasAccounts: this.contender === "tickhall",
    };
    this.roomId = await this.bots.call.join(where, players, overSeconds);
  }

  /** Makes accounts in bulk, for scenarios that do not measure signing up. */
  async makeAccounts(players: number): Promise<void> {
    if (this.contender !== "tickhall" || players <= this.accounts) return;
    await this.bots.call.useTokens(await makeAccounts(this.server, players - this.accounts));
    this.accounts = players;
  }

  async joinAndWalk(players: number): Promise<void> {
    await this.makeAccounts(players);
    await this.join(players);
    await this.bots.call.walk();
    await sleep(WARM_UP_MS);
  }

  async measure(secondsOrUntil: number | Promise<unknown>): Promise<WorldFigures> {
    const [server, bots] = await measure(this.server, this.bots, secondsOrUntil);
    const tickMs = server.ticks.world;
    const ticks = tickMs?.count ?? 0;
    return {
      cpuMsPerTick: server.cpuMs / ticks,
      serverCores: server.cores,
      ticksPerSecond: ticks / server.seconds,
      tickMs,
      ...bots,
    };
  }

  async truth(): Promise<Truth> {
    const { callRoom } = this.server.call;
    if (this.contender !== "tickhall") return (await callRoom(this.roomId, "positions")) as Truth;
    return valueOf((await callRoom(this.roomId, "answerCall", "admin:players", {})) as Result<Truth>);
  }

  /** Stops the bots, and fails the run if a stock client's state differs from the server's. */
  async verify(): Promise<void> {
    await this.bots.call.stand();
    await sleep(SETTLE_MS);
    const mistakes = await this.bots.call.countMistakes(await this.truth());
    if (mistakes > 0) throw new Error(`Stock clients of ${this.contender} were wrong about ${mistakes} players.`);
  }

  async close(): Promise<void> {
    await Promise.all([this.server.stop(), this.bots.stop()]);
  }
}
