import { matchMaker } from "@colyseus/core";
import { z } from "zod";
import { Identifier } from "../connections/identifier.ts";
import { type Route, route } from "../http/route.ts";
import { Refused } from "../refused.ts";
import type { Services } from "../services.ts";
import { JOIN_METHODS } from "./directory.ts";

const Seat = z.object({
  name: z.string(),
  roomId: z.string(),
  sessionId: z.string(),
  processId: z.string().optional(),
  publicAddress: z.string().optional(),
});

/** The endpoints that the stock SDK calls to join. */
export function matchmakingRoutes({ addresses, directory, rateLimits }: Services): Route[] {
  return [
    route({
      method: "post",
      path: "/matchmake/reconnect/:roomId",
      summary: "Take back a seat after a dropped connection",
      access: "public",
      params: z.object({ roomId: Identifier }),
      body: z.object({ reconnectionToken: Identifier }),
      response: Seat,
      async handle({ params, body, address }) {
        await rateLimits.spend("joins", address);
        return matchMaker.reconnect(params.roomId, body).catch(() => {
          throw new Refused("session_expired", "That seat is no longer held. Join again.", 410);
        });
      },
    }),
    route({
      method: "post",
      path: "/matchmake/:method/:room",
      summary: "Reserve a seat in a room, given its name or, for joinById, its id. The body is the join options",
      access: "account",
      params: z.object({ method: z.enum(JOIN_METHODS), room: Identifier }),
      body: z.record(z.string(), z.unknown()),
      response: Seat,
      async handle({ params, body, account, address }) {
        await rateLimits.spend("joins", address);
        return directory.reserveSeat(params.method, params.room, body, account, addresses.meterOf(address));
      },
    }),
  ];
}
