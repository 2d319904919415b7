import { z } from "zod";
import { LOBBY_KEY, LobbyRoom } from "../../../rooms/LobbyRoom.ts";
import { MtgGameRoom } from "../../../rooms/MtgGameRoom.ts";
import { repeat } from "../repeat.ts";
import type { GameService, Services } from "../services.ts";
import { Allowances } from "./allowances.ts";
import { TABLE_ROOM, TableFinder } from "./finder.ts";
import { purgeOldGames } from "./retention.ts";
import { replayRoutes, tableRoutes } from "./routes.ts";

const PURGE_EVERY_MS = 60_000;

export interface MtgService extends GameService {
  readonly allowances: Allowances;
}

export function openMtg(services: Services): MtgService {
  const allowances = new Allowances();
  const purging = repeat(
    PURGE_EVERY_MS,
    () => purgeOldGames(services.database),
    (error) => services.log.warn({ err: error }, "old games could not be removed"),
  );
  return {
    routes: [...tableRoutes(services), ...replayRoutes(services, allowances)],
    rooms: {
      [TABLE_ROOM]: { room: MtgGameRoom, entrance: new TableFinder(services) },
      lobby: { room: LobbyRoom, entrance: { options: z.object({}), locate: () => [LOBBY_KEY] } },
    },
    allowances,
    close: () => purging.stop(),
  };
}
