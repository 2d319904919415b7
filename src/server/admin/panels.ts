import { type Request, type RequestHandler, Router } from "express";
import { Email } from "../../../schema/accounts.ts";
import { notSignedIn } from "../accounts/logins.ts";
import { checkPassword } from "../accounts/passwords.ts";
import { fingerprint } from "../accounts/secrets.ts";
import { bearerToken, requireAdmin } from "../http/route.ts";
import { Refused } from "../refused.ts";
import type { Services } from "../services.ts";

/** The monitor styles itself inline. Its web font comes from another host, and stays blocked. */
const MONITOR_POLICY =
  "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; frame-ancestors 'none'";

/** A browser cannot send a token to a page, so these also take an admin's email address and password. */
async function checkAdmin(services: Services, request: Request): Promise<void> {
  const basic = /^Basic (\S+)$/i.exec(request.headers.authorization ?? "")?.[1];
  if (!basic) return requireAdmin(await services.logins.verify(bearerToken(request)));
  const [name, ...password] = Buffer.from(basic, "base64").toString().split(":");
  const email = Email.safeParse(name);
  if (!email.success) throw notSignedIn();
  requireAdmin(await checkPassword(services, services.addresses.of(request), email.data, password.join(":")));
}

/** `/monitor/` and `/metrics`. */
export function operatorPanels(services: Services): Router {
  const { settings, metrics, visitors } = services;
  const adminsOnly: RequestHandler = async (request, response, next) => {
    response.set("WWW-Authenticate", 'Basic realm="Tickhall admins", charset="UTF-8"');
    await checkAdmin(services, request);
    response.removeHeader("WWW-Authenticate");
    next();
  };
  const scraperOrAdmin: RequestHandler = (request, response, next) => {
    const expected = settings.GAME_METRICS_TOKEN;
    const isScraper = expected !== undefined && fingerprint(bearerToken(request) ?? "") === fingerprint(expected);
    return isScraper ? next() : adminsOnly(request, response, next);
  };
  let monitor: Promise<RequestHandler> | undefined;

  return Router()
    .get("/metrics", scraperOrAdmin, async (_request, response) => {
      metrics.rooms.reset();
      metrics.connections.reset();
      for (const [room, { rooms, players }] of Object.entries(visitors.census())) {
        metrics.rooms.set({ room }, rooms);
        metrics.connections.set({ room }, players);
      }
      response.type("text/plain; version=0.0.4").send(await metrics.render());
    })
    .use("/monitor", adminsOnly, async (request, response, next) => {
      // Its one other endpoint calls any method of any room, on a GET and with no audit.
      if (!/^\/(api|api\/room|assets\/[\w-][\w.-]*)?\/?$/.test(request.path) || request.method !== "GET") {
        throw new Refused("read_only", "The monitor only reads. Act through the admin page.", 403);
      }
      // It builds a URL from these two, which the client chooses.
      request.headers.host = "localhost";
      delete request.headers["x-forwarded-proto"];
      response.set("Content-Security-Policy", MONITOR_POLICY);
      // It never ends a reply once a write has said to wait, as happens with about fifty rooms to list.
      const write = response.write.bind(response) as (chunk: Uint8Array) => boolean;
      response.write = (chunk: Uint8Array): boolean => write(chunk) || true;
      monitor ??= import("@colyseus/monitor").then((module) => module.monitor());
      (await monitor)(request, response, next);
    });
}
