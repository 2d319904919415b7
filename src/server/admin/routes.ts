import { z } from "zod";
import { lineOfText, Paging } from "../../../schema/common.ts";
import { RoomListing } from "../../../schema/status.ts";
import { type AccountRow, AuditTable } from "../accounts/tables.ts";
import { type Route, route } from "../http/route.ts";
import type { Services } from "../services.ts";
import { AccountSummary, audit, findAccount, Moderation, searchAccounts } from "./moderation.ts";

const Reason = z.object({ reason: lineOfText(200).default("no reason given") });
const RoomParameters = z.object({ roomId: z.string().max(100) });

export function adminRoutes({ database, directory, evictions }: Services): Route[] {
  const onAccount = (
    action: string,
    summary: string,
    act: (moderation: Moderation, target: AccountRow, reason: string) => Promise<void>,
  ): Route =>
    route({
      method: "post",
      path: `/api/admin/accounts/:id/${action}`,
      summary,
      access: "admin",
      params: z.object({ id: z.uuid() }),
      body: Reason,
      async handle({ account, params, body }) {
        await act(new Moderation(database, account), await findAccount(database, params.id), body.reason);
        await evictions.apply();
        return {};
      },
    });

  return [
    onAccount("kick", "Disconnect an account from every room", (admin, target, reason) => admin.kick(target, reason)),
    onAccount("ban", "Ban an account and disconnect it", (admin, target, reason) => admin.ban(target, reason)),
    onAccount("unban", "Lift a ban", (admin, target) => admin.unban(target)),
    route({
      method: "get",
      path: "/api/admin/accounts",
      summary: "Search accounts by name, email address or id",
      access: "admin",
      query: Paging.extend({ q: lineOfText(254).optional() }),
      response: z.array(AccountSummary),
      handle: ({ query }) => searchAccounts(database, query),
    }),
    route({
      method: "post",
      path: "/api/admin/invitations",
      summary: "Make an invitation code",
      access: "admin",
      body: z.object({ uses: z.int().min(1).max(100_000).default(1) }),
      response: z.object({ code: z.string() }),
      handle: async ({ account, body }) => ({ code: await new Moderation(database, account).invite(body.uses) }),
    }),
    route({
      method: "get",
      path: "/api/admin/rooms",
      summary: "Every open room, private ones too",
      access: "admin",
      query: Paging.extend({ name: z.string().max(40).optional() }),
      response: z.array(RoomListing),
      handle: ({ query }) => directory.list(query, { includePrivate: true }),
    }),
    route({
      method: "get",
      path: "/api/admin/rooms/:roomId",
      summary: "Who is in an open room, and the admin actions that it takes",
      access: "admin",
      params: RoomParameters,
      handle: ({ params }) => directory.call(params.roomId, "inspect", {}),
    }),
    route({
      method: "post",
      path: "/api/admin/rooms/:roomId/:action",
      summary: "Carry out one of a room's admin actions",
      access: "admin",
      params: RoomParameters.extend({ action: z.string().regex(/^\w{1,40}$/) }),
      body: z.record(z.string(), z.unknown()),
      async handle({ account, params: { roomId, action }, body }) {
        const result = await directory.call(roomId, `admin:${action}`, body, account);
        await audit(database.manager, account, action, roomId, body);
        return result ?? {};
      },
    }),
    route({
      method: "get",
      path: "/api/admin/audit",
      summary: "The audit log, newest first",
      access: "admin",
      query: Paging,
      handle: ({ query }) =>
        database.manager.find(AuditTable, { order: { id: "DESC" }, take: query.limit, skip: query.offset }),
    }),
  ];
}
