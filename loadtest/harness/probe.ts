// Loaded into the server under test before its own code, so that the server needs nothing for benchmarks.
import { subscribe } from "node:diagnostics_channel";
import { isMainThread } from "node:worker_threads";
import { answerCalls } from "./remote.ts";
import { watchStalls } from "./stalls.ts";
import { spreadOf, startCpuMeter, type CpuUse, type Spread } from "./statistics.ts";

export interface ServerFigures extends CpuUse {
  /** Tick durations in milliseconds, by room name. */
  readonly ticks: Readonly<Record<string, Spread>>;
}

export interface Memory {
  /** What JavaScript holds after a full collection, buffers included. */
  readonly heapBytes: number;
  readonly rssBytes: number;
  readonly peakRssBytes: number;
}

let durations: Map<string, number[]> | undefined;
let readCpu = startCpuMeter();
let takeStall: (() => number) | undefined;

const probe = {
  begin(): void {
    durations = new Map();
    readCpu = startCpuMeter();
  },

  /** The figures since `begin`. */
  end(): ServerFigures {
    const cpu = readCpu();
    const ticks = Object.fromEntries([...(durations ?? [])].map(([room, samples]) => [room, spreadOf(samples)]));
    durations = undefined;
    return { ...cpu, ticks };
  },

  /** The longest that the main thread has been held since the last call. The first call starts the watch. */
  longestStallMs(): number {
    return (takeStall ??= watchStalls())();
  },

  /** Collects garbage first, which stalls the server: keep it outside `begin` and `end`. */
  memory(): Memory {
    // The second pass frees what the first one's finalisers let go.
    globalThis.gc?.();
    globalThis.gc?.();
    const { heapUsed, external, rss } = process.memoryUsage();
    return { heapBytes: heapUsed + external, rssBytes: rss, peakRssBytes: process.resourceUsage().maxRSS * 1024 };
  },

  /** Calls a method of an open room. */
  async callRoom(roomId: string, method: string, ...values: unknown[]): Promise<unknown> {
    const { matchMaker } = await import("@colyseus/core");
    return matchMaker.remoteRoomCall(roomId, method as never, values);
  },
};

export type Probe = typeof probe;

if (isMainThread && process.send) {
  subscribe("tickhall:tick", (message) => {
    const { room, ms } = message as { room: string; ms: number };
    if (!durations?.get(room)?.push(ms)) durations?.set(room, [ms]);
  });
  answerCalls(probe);
}
