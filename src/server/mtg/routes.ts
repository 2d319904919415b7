import { z } from "zod";
import { Paging } from "../../../schema/common.ts";
import { TableListing } from "../../../schema/mtg-lobby.ts";
import {
  ReplayFrame,
  ReplayFramesQuery,
  ReplayListQuery,
  ReplaySummary,
  ReplayVerdict,
} from "../../../schema/mtg-replays.ts";
import { TABLE_FORMAT } from "../../mtg/table/journal.ts";
import { patchedFramesOf, type Replay, verify } from "../../mtg/table/replay.ts";
import { inTurns } from "../background/in-turns.ts";
import { sendList } from "../http/json-list.ts";
import { type Route, route } from "../http/route.ts";
import { Refused } from "../refused.ts";
import type { Services } from "../services.ts";
import type { Allowances } from "./allowances.ts";
import { expand } from "./packing.ts";
import { openTablesOf } from "./reading.ts";
import { findReplay, listReplays, RecentReplays, replayViewer } from "./replays.ts";
import { FaultTable } from "./tables.ts";

const params = z.object({ id: z.string().regex(/^[\w-]{1,120}$/) });

export function replayRoutes({ database }: Services, allowances: Allowances): Route[] {
  const recent = new RecentReplays(database);
  const whole = async (id: string, summary: ReplaySummary): Promise<Replay> =>
    inTurns((await recent.open(id, summary)).whole());
  return [
    route({
      method: "get",
      path: "/api/replays",
      summary: "Finished Magic games, latest first",
      access: "account",
      query: ReplayListQuery,
      response: z.array(ReplaySummary),
      handle: ({ account, query }) => listReplays(database, account, query),
    }),
    route({
      method: "get",
      path: "/api/replays/:id",
      summary: "One finished game",
      access: "account",
      params,
      response: ReplaySummary,
      handle: ({ account, params: { id } }) => findReplay(database, account, id),
    }),
    route({
      method: "get",
      path: "/api/replays/:id/frames",
      summary: "The board and the log at some points of a finished game, as the caller could have seen them",
      access: "account",
      params,
      query: ReplayFramesQuery,
      response: z.array(ReplayFrame),
      async handle({ account, params: { id }, query: { from, limit }, response }) {
        await allowances.spend("pages of a replay", account.id);
        const summary = await findReplay(database, account, id);
        const replay = await recent.open(id, summary);
        return sendList(response, await inTurns(replay.frames(replayViewer(summary), from, limit)));
      },
    }),
    route({
      method: "get",
      path: "/api/replays/:id/download",
      summary: "A whole game as the caller could have seen it, with each board as a patch of the one before",
      access: "account",
      params,
      async handle({ account, params: { id }, response }) {
        await allowances.spend("whole replays", account.id);
        const summary = await findReplay(database, account, id);
        const frames = patchedFramesOf(await whole(id, summary), replayViewer(summary));
        response.attachment(`${id}.json`);
        return sendList(response, frames, { fields: { format: TABLE_FORMAT, summary }, name: "frames" });
      },
    }),
    route({
      method: "post",
      path: "/api/replays/:id/verify",
      summary: "Run a finished game's moves again, and compare them with what was stored",
      access: "account",
      params,
      response: ReplayVerdict,
      async handle({ account, params: { id } }) {
        await allowances.spend("whole replays", account.id);
        return inTurns(verify(await whole(id, await findReplay(database, account, id))));
      },
    }),
  ];
}

export function tableRoutes({ database }: Services): Route[] {
  return [
    route({
      method: "get",
      path: "/api/tables",
      summary: "The caller's unfinished Magic tables",
      access: "account",
      response: z.array(TableListing),
      handle: ({ account }) => openTablesOf(database, account.id),
    }),
    route({
      method: "get",
      path: "/api/admin/faults",
      summary: "Moves on which the Magic engine failed, latest first",
      access: "admin",
      query: Paging,
      handle: ({ query }) =>
        database.manager.find(FaultTable, { order: { createdAt: "DESC" }, take: query.limit, skip: query.offset }),
    }),
    route({
      method: "get",
      path: "/api/admin/faults/:id",
      summary: "A report for `tickhall mtg reproduce`. It holds the game's hidden cards",
      access: "admin",
      params,
      async handle({ params: { id }, response }) {
        const fault = await database.manager.findOne(FaultTable, { where: { id }, select: { id: true, report: true } });
        if (!fault) throw new Refused("not_found", "There is no such report.", 404);
        response.attachment(`${id}.json`).send(await expand(fault.report));
      },
    }),
  ];
}
