import { RateLimiterMemory } from "rate-limiter-flexible";
import { WorldRoom } from "../../../rooms/WorldRoom.ts";
import { WorldOptions } from "../../../schema/world-messages.ts";
import type { Entrance } from "../hosting/directory.ts";
import type { GameService, Services } from "../services.ts";
import { Atlas } from "./atlas.ts";
import { keyOf } from "./chart.ts";
import { Places } from "./places.ts";
import { worldRoutes } from "./routes.ts";

/** A full zone overflows into another copy of itself, up to this many. */
const MAX_COPIES = 99;

export interface WorldService extends GameService {
  readonly atlas: Atlas;
  readonly places: Places;
  /** For each account, on commands that cost the server far more than their sender. */
  readonly paces: Readonly<Record<"chat" | "watch", RateLimiterMemory>>;
  /** The zone of which a room key names a copy. */
  zoneOf(key: string): string | undefined;
}

export async function openWorld({ settings, log, database }: Services): Promise<WorldService> {
  const atlas = new Atlas(settings.GAME_MAPS_DIR, log);
  const places = new Places(database);
  const entrance: Entrance<WorldOptions> = {
    options: WorldOptions,
    async locate({ account, options }) {
      const last = options.map === undefined ? await places.latest(account.id) : undefined;
      const { name } = await atlas.chart(options.map ?? (last && atlas.find(last.map)) ?? atlas.defaultName);
      const key = keyOf(name);
      return Array.from({ length: MAX_COPIES }, (_, copy) => `${key}-${copy + 1}`);
    },
  };
  return {
    routes: worldRoutes(atlas),
    rooms: { world: { room: WorldRoom, entrance } },
    atlas,
    places,
    paces: {
      chat: new RateLimiterMemory({ points: 5, duration: 5 }),
      watch: new RateLimiterMemory({ points: 5, duration: 1 }),
    },
    zoneOf: (key) => atlas.nameForKey(/^(\w+)-[1-9]\d?$/.exec(key)?.[1] ?? ""),
  };
}
