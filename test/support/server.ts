import { CONNECTION_LIMITS } from "../../src/server/connections/limits.ts";
import { createLog } from "../../src/server/log.ts";
import { parseSettings } from "../../src/server/settings.ts";
import { startServer } from "../../src/server/start.ts";
import { openDatabase } from "../../src/server/storage/database.ts";
import { atEnd } from "./hooks.ts";
import { guest } from "./players.ts";
import { newStorage } from "./storage.ts";

let shared;

/** One database serves the whole run, since opening one takes most of a second. Tests keep apart by account. */
async function openShared() {
  const storage = await newStorage();
  const database = await openDatabase(parseSettings(storage), "server");
  atEnd.push(() => database.close());
  return { storage, database };
}

export async function sharedDatabase() {
  return (shared ??= openShared());
}

/**
 * Runs a server in this process around the tests of one `describe`. Colyseus allows one at a time, so do not nest them.
 * `environment` holds settings, or is a function that gives them.
 */
export function useServer(environment = {}, limits = {}) {
  const server = {
    /** For `tickhall(args, server.environment)`. */
    environment: undefined,
    url: undefined,
    services: undefined,
    async start(changes = {}) {
      const { storage, database } = await sharedDatabase();
      server.environment = {
        GAME_SERVER_PORT: "0",
        GAME_LOG_LEVEL: process.env.GAME_LOG_LEVEL ?? "error",
        GAME_UNMETERED_IPS: "127.0.0.1",
        ...storage,
        ...(typeof environment === "function" ? await environment() : environment),
        ...changes,
      };
      const settings = parseSettings(server.environment);
      const borrowed = { ...database, close: async () => {} };
      const allLimits = { ...CONNECTION_LIMITS, ...limits };
      Object.assign(server, await startServer(settings, createLog(settings), borrowed, allLimits));
    },
    /** Stops gracefully and starts again on the same port and data. */
    async restart(changes = {}) {
      await server.stop();
      await server.start({ GAME_SERVER_PORT: new URL(server.url).port, ...changes });
    },
    guest: (name) => guest(server.url, name),
    async admin(name = "Admin") {
      const client = await server.guest(name);
      await server.services.database.query("UPDATE accounts SET role = 'admin' WHERE id = $1", [client.user.id]);
      return client;
    },
  };
  before(() => server.start());
  after(() => server.stop?.());
  return server;
}
