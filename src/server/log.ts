import { format } from "node:util";
import { destination, type Logger, pino } from "pino";
import type { Settings } from "./settings.ts";

export type Log = Logger;

/** JSON lines on standard error. A failed query's parameters can hold password hashes and hidden cards. */
export function createLog(settings: Settings): Log {
  return pino(
    { level: settings.GAME_LOG_LEVEL, redact: ["err.parameters", "err.driverError", "err.detail"] },
    destination(2),
  );
}

/** Colyseus logs as the console does, and at `info` says nothing that an operator needs. */
export function colyseusLogger(log: Log): Record<string, (...values: unknown[]) => void> {
  const at =
    (level: "debug" | "warn") =>
    (...values: unknown[]): void =>
      log[level]({ from: "colyseus" }, format(...values));
  return { trace: at("debug"), debug: at("debug"), info: at("debug"), warn: at("warn"), error: at("warn") };
}
