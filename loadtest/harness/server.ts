import { randomUUID } from "node:crypto";
import { createInterface } from "node:readline";
import type { Readable } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { scratchFolder } from "./clean-up.ts";
import type { Probe, ServerFigures } from "./probe.ts";
import { modulePath, startChild, type Child } from "./remote.ts";

export type Environment = Readonly<Record<string, string>>;

export interface BenchServer extends Child<Probe> {
  readonly url: string;
  /** From starting the process until it printed its address. */
  readonly readyMs: number;
  /** For a second start on the same data, or for `tickhall` commands beside it. */
  readonly environment: Environment;
}

/** Starts `tickhall serve`, or another program that prints its address likewise, with an empty embedded database. */
export async function startServer(
  settings: Environment = {},
  [program, ...values] = ["src/cli/main", "serve"],
): Promise<BenchServer> {
  const environment = {
    GAME_SERVER_HOST: "127.0.0.1",
    GAME_SERVER_PORT: "0",
    GAME_UNMETERED_IPS: "127.0.0.1",
    GAME_LOG_LEVEL: "error",
    GAME_DATA_DIR: scratchFolder(),
    JWT_SECRET: randomUUID(),
    DATABASE_URL: "",
    REDIS_URL: "",
    ...settings,
  };
  const startedAt = performance.now();
  const probe = pathToFileURL(modulePath("loadtest/harness/probe")).href;
  const child = startChild<Probe>(modulePath(program), values, {
    // Away from any .env, which might name a real database.
    cwd: scratchFolder(),
    env: { ...process.env, NODE_ENV: "production", ...environment },
    execArgv: [...process.execArgv, "--expose-gc", "--import", probe],
    stdio: ["ignore", "pipe", 2, "ipc"],
  });
  const url = await new Promise<string>((resolve, reject) => {
    child.process.once("exit", () => reject(new Error("The server did not start.")));
    createInterface(child.process.stdout as Readable).on("line", (line) => {
      const address = /open at (\S+)/.exec(line)?.[1];
      if (address) resolve(address);
      else console.error(line);
    });
  });
  return { ...child, url, readyMs: performance.now() - startedAt, environment };
}

interface Measured<Figures> {
  readonly call: { begin(): Promise<void>; end(): Promise<Figures> };
}

/** Measures the server and its bots over the same stretch of time. */
export async function measure<Figures>(
  server: BenchServer,
  bots: Measured<Figures>,
  secondsOrUntil: number | Promise<unknown>,
): Promise<[ServerFigures, Figures]> {
  await Promise.all([server.call.begin(), bots.call.begin()]);
  await (typeof secondsOrUntil === "number" ? sleep(secondsOrUntil * 1000) : secondsOrUntil);
  return Promise.all([server.call.end(), bots.call.end()]);
}
