import type { Command } from "commander";
import { collectUnhurriedly } from "../server/background/collector.ts";
import { createLog, type Log } from "../server/log.ts";
import { loadSettings } from "../server/settings.ts";
import type { RunningServer } from "../server/start.ts";
import { openDatabase } from "../server/storage/database.ts";
import { InputError } from "../shared/input-error.ts";

/** Reached only when the database is away, and then nothing unsaved was acknowledged. */
const SHUTDOWN_PATIENCE_MS = 20_000;

function stopWhenAsked(server: RunningServer, log: Log): void {
  let stopping = false;
  const stop = (exitCode: number): void => {
    // npm passes a Ctrl+C on, so the signal often comes twice.
    if (stopping) return;
    stopping = true;
    log.info("shutting down");
    setTimeout(() => crash(log, new Error("The database did not finish saving.")), SHUTDOWN_PATIENCE_MS);
    server.stop().then(
      () => process.exit(exitCode),
      (error: unknown) => crash(log, error),
    );
  };
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => stop(0));
  // Colyseus leaves many promises unawaited, and one that fails must not end everyone's game.
  process.on("unhandledRejection", (error) => log.error({ err: error }, "a promise failed unobserved"));
  process.on("uncaughtException", (error) => {
    log.fatal({ err: error }, "an error escaped");
    stop(1);
  });
}

function crash(log: Log, error: unknown): never {
  log.fatal({ err: error }, "the server cannot go on");
  process.exit(1);
}

async function serve({ lan }: { lan?: boolean }): Promise<void> {
  const settings = { ...loadSettings(), ...(lan && { GAME_SERVER_HOST: "0.0.0.0" }) };
  // Not checked with the other settings, since a command beside a cluster has no address.
  if (settings.REDIS_URL && !settings.GAME_PUBLIC_ADDRESS) {
    throw new InputError("REDIS_URL needs GAME_PUBLIC_ADDRESS: the host[:port] at which clients reach this process.");
  }
  const log = createLog(settings);
  collectUnhurriedly();
  // The database starts in its own thread while this one loads the server.
  const [database, { startServer }] = await Promise.all([
    openDatabase(settings, "server"),
    import("../server/start.ts"),
  ]);
  const server = await startServer(settings, log, database);
  stopWhenAsked(server, log);
  log.info({ url: server.url, storage: settings.DATABASE_URL ? "postgresql" : settings.GAME_DATA_DIR }, "listening");
  console.log(`Tickhall is open at ${server.url}`);
  for (const origin of server.services.addresses.lanOrigins)
    console.log(`Friends on your network can join at ${origin}`);
}

export function define(command: Command): void {
  command.option("--lan", "let others on this network join").action(serve);
}
