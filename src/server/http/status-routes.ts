import { z } from "zod";
import { Paging, PROTOCOL_VERSION } from "../../../schema/common.ts";
import { type Census, RoomListing, Status } from "../../../schema/status.ts";
import { VERSION } from "../package.ts";
import type { Services } from "../services.ts";
import { type Route, route } from "./route.ts";

function addUp(censuses: readonly Census[]): Census {
  const total: Census = {};
  for (const [name, { rooms, players }] of censuses.flatMap((census) => Object.entries(census))) {
    total[name] = { rooms: rooms + (total[name]?.rooms ?? 0), players: players + (total[name]?.players ?? 0) };
  }
  return total;
}

export function statusRoutes({ addresses, directory, ownership, settings, visitors }: Services): Route[] {
  return [
    route({
      method: "get",
      path: "/healthz",
      summary: "200 while this process can save and takes players, and 503 with the cause otherwise",
      access: "public",
      response: z.object({ status: z.enum(["ok", "storage_unavailable", "redis_unavailable", "shutting_down"]) }),
      handle({ response }) {
        const status = directory.trouble() ?? (ownership.isHealthy ? "ok" : "storage_unavailable");
        response.status(status === "ok" ? 200 : 503);
        return { status } as const;
      },
    }),
    route({
      method: "get",
      path: "/api/status",
      summary: "Players online, uptime and versions",
      access: "public",
      response: Status,
      handle() {
        const games = addUp([visitors.census(), ...ownership.otherCensuses]);
        return {
          online: Object.values(games).reduce((sum, { players }) => sum + players, 0),
          games,
          uptimeSeconds: Math.floor(process.uptime()),
          version: VERSION,
          protocol: PROTOCOL_VERSION,
          processes: 1 + ownership.otherCensuses.length,
          signup: settings.GAME_SIGNUP,
          addresses: addresses.lanOrigins,
        };
      },
    }),
    route({
      method: "get",
      path: "/api/rooms",
      summary: "Open rooms that anyone may see",
      access: "public",
      query: Paging.extend({ name: z.string().max(40).optional() }),
      response: z.array(RoomListing),
      handle: ({ query }) => directory.list(query, { includePrivate: false }),
    }),
  ];
}
