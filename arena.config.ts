import {
  defineRoom,
  defineServer,
  LocalDriver,
  LocalPresence,
  type RegisteredHandler,
  type Server,
} from "@colyseus/core";
import { accountRoutes } from "./src/server/accounts/routes.ts";
import { adminRoutes } from "./src/server/admin/routes.ts";
import { openCards } from "./src/server/cards/service.ts";
import { GuardedTransport } from "./src/server/connections/transport.ts";
import { openHero } from "./src/server/hero/service.ts";
import { matchmakingRoutes } from "./src/server/hosting/matchmaking-routes.ts";
import { createApp } from "./src/server/http/app.ts";
import { statusRoutes } from "./src/server/http/status-routes.ts";
import { colyseusLogger } from "./src/server/log.ts";
import { openMtg } from "./src/server/mtg/service.ts";
import type { GameService, Services } from "./src/server/services.ts";
import { openWorld } from "./src/server/world/service.ts";

export interface Arena {
  readonly server: Server;
  readonly transport: GuardedTransport;
  readonly games: readonly GameService[];
}

/** The one place where rooms, routes, transport and presence are wired. */
export async function createArena(services: Services): Promise<Arena> {
  const { settings, log, directory } = services;
  const [world, hero, cards] = await Promise.all([openWorld(services), openHero(services), openCards(services)]);
  const mtg = openMtg(services);
  const games = [world, hero, cards, mtg];

  const rooms: Record<string, RegisteredHandler> = {};
  for (const game of games) {
    for (const [name, { room, entrance }] of Object.entries(game.rooms)) {
      rooms[name] = defineRoom(room, { services, game });
      directory.define(name, entrance);
    }
  }

  const routes = [
    ...statusRoutes(services),
    ...accountRoutes(services),
    ...matchmakingRoutes(services),
    ...adminRoutes(services),
    ...games.flatMap((game) => game.routes),
  ];
  const redis = settings.REDIS_URL
    ? await (await import("./src/server/hosting/redis.ts")).connectRedis(settings.REDIS_URL, log)
    : undefined;
  directory.redisIsUp = redis?.isUp;
  const transport = new GuardedTransport(services, createApp(services, routes));
  const server = defineServer({
    rooms,
    transport,
    presence: redis?.presence ?? new LocalPresence(),
    driver: redis?.driver ?? new LocalDriver(),
    publicAddress: settings.GAME_PUBLIC_ADDRESS,
    logger: colyseusLogger(log),
    gracefullyShutdown: false,
    greet: false,
  });
  return { server, transport, games };
}
