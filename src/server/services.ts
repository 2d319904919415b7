import type { Room } from "@colyseus/core";
import type { DataSource } from "typeorm";
import { Evictions } from "./accounts/evictions.ts";
import { Logins } from "./accounts/logins.ts";
import type { ConnectionLimits } from "./connections/limits.ts";
import { Directory, type Entrance } from "./hosting/directory.ts";
import { Ownership } from "./hosting/ownership.ts";
import { StorageBudget } from "./hosting/storage-budget.ts";
import { Visitors } from "./hosting/visitors.ts";
import { Addresses } from "./http/addresses.ts";
import { RateLimits } from "./http/rate-limits.ts";
import type { Route } from "./http/route.ts";
import type { Log } from "./log.ts";
import { Metrics } from "./metrics.ts";
import type { Settings } from "./settings.ts";
import type { Database } from "./storage/database.ts";

/** What rooms and routes are given. */
export interface Services {
  readonly settings: Settings;
  readonly limits: ConnectionLimits;
  readonly log: Log;
  readonly metrics: Metrics;
  readonly database: DataSource;
  readonly logins: Logins;
  readonly addresses: Addresses;
  readonly rateLimits: RateLimits;
  readonly ownership: Ownership;
  readonly directory: Directory;
  readonly visitors: Visitors;
  readonly evictions: Evictions;
  readonly storage: StorageBudget;
}

/** The server side of one game: what its rooms share, and its routes. */
export interface GameService {
  readonly routes: readonly Route[];
  /** By room name. Each room is given this service as its `game`. */
  readonly rooms: Readonly<Record<string, { room: new () => Room; entrance: Entrance }>>;
  /** Called at shutdown, after its rooms have closed and before the database does. */
  close?(): void | Promise<void>;
}

export async function createServices(
  given: Pick<Services, "settings" | "limits" | "log">,
  { source: database, committer }: Database,
): Promise<Services> {
  const { settings, log } = given;
  const metrics = new Metrics();
  const addresses = new Addresses(settings);
  const ownership = new Ownership(database, log, metrics, committer);
  const logins = new Logins(database, settings);
  const visitors = new Visitors();
  const storage = new StorageBudget(database, settings, log, metrics);
  await logins.loadKey();
  await storage.measure();
  return {
    ...given,
    database,
    metrics,
    addresses,
    ownership,
    logins,
    rateLimits: new RateLimits(addresses),
    directory: new Directory(ownership, storage),
    visitors,
    evictions: new Evictions(database, visitors),
    storage,
  };
}
