import type { AddressInfo } from "node:net";
import type { Server } from "@colyseus/core";
import { createArena } from "../../arena.config.ts";
import { InputError } from "../shared/input-error.ts";
import { CONNECTION_LIMITS, type ConnectionLimits } from "./connections/limits.ts";
import { startHousekeeping } from "./hosting/housekeeping.ts";
import { findLanOrigins } from "./http/addresses.ts";
import type { Log } from "./log.ts";
import { createServices, type Services } from "./services.ts";
import type { Settings } from "./settings.ts";
import type { Database } from "./storage/database.ts";

export interface RunningServer {
  readonly url: string;
  readonly services: Services;
  readonly colyseus: Server;
  /** Tells everyone, waits for every save, and closes the database. */
  stop(): Promise<void>;
}

const EVERY_INTERFACE = ["0.0.0.0", "::"];

function explainListenError(error: NodeJS.ErrnoException, host: string, port: number): InputError {
  const cause = error.code === "EADDRINUSE" ? "something else is using that port" : error.message;
  return new InputError(`Cannot listen on ${host}:${port}: ${cause}. Change GAME_SERVER_PORT or GAME_SERVER_HOST.`);
}

/** Takes an open database, so that a caller can open it while this module is still loading. */
export async function startServer(
  settings: Settings,
  log: Log,
  database: Database,
  limits: ConnectionLimits = CONNECTION_LIMITS,
): Promise<RunningServer> {
  const cleanUps: (() => unknown)[] = [() => database.close()];
  const stop = async (): Promise<void> => {
    for (const cleanUp of cleanUps.splice(0).reverse()) await cleanUp();
  };
  try {
    const services = await createServices({ settings, limits, log }, database);
    const { server, transport, games } = await createArena(services);
    cleanUps.push(() => services.ownership.stop(), ...games.map((game) => () => game.close?.()));
    const housekeeping = await startHousekeeping(services);
    cleanUps.push(
      () => housekeeping.stop(),
      () => transport.closed(),
      () => server.gracefullyShutdown(false),
    );

    const { GAME_SERVER_HOST: host, GAME_SERVER_PORT: wantedPort } = settings;
    await server.listen(wantedPort, host).catch((error: NodeJS.ErrnoException) => {
      throw explainListenError(error, host, wantedPort);
    });
    const { port } = transport.http.address() as AddressInfo;
    const onEveryInterface = EVERY_INTERFACE.includes(host);
    if (onEveryInterface) services.addresses.lanOrigins = findLanOrigins(port);
    const shownHost = onEveryInterface ? "127.0.0.1" : host.includes(":") ? `[${host}]` : host;
    return { url: `http://${shownHost}:${port}`, services, colyseus: server, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
