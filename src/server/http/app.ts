import compression from "compression";
import express, { type ErrorRequestHandler, type Express, type RequestHandler, Router } from "express";
import helmet from "helmet";
import { operatorPanels } from "../admin/panels.ts";
import { packagePath } from "../package.ts";
import { internalError, Refused, storageUnavailable } from "../refused.ts";
import type { Services } from "../services.ts";
import { isOutage } from "../storage/commits.ts";
import { openApiRoute } from "./openapi.ts";
import { mountRoutes, type Route } from "./route.ts";

/** Nothing here needs HTTPS, since the server must work at a plain address on a home network. */
const securityHeaders = helmet({
  contentSecurityPolicy: {
    useDefaults: false,
    directives: {
      defaultSrc: ["'self'"],
      // The player may choose another server, and may turn card images on.
      connectSrc: ["'self'", "http:", "https:", "ws:", "wss:"],
      imgSrc: ["'self'", "data:", "blob:", "https://api.scryfall.com", "https://cards.scryfall.io"],
      objectSrc: ["'none'"],
      baseUri: ["'none'"],
      formAction: ["'self'"],
      frameAncestors: ["'none'"],
    },
  },
  crossOriginOpenerPolicy: false,
  crossOriginResourcePolicy: false,
  originAgentCluster: false,
  strictTransportSecurity: false,
});

function crossOriginRules({ addresses }: Services): RequestHandler {
  return (request, response, next) => {
    response.vary("Origin");
    if (!addresses.allowsOriginOf(request)) {
      throw new Refused("origin_not_allowed", "Pages of this origin need a place in GAME_ALLOWED_ORIGINS.", 403);
    }
    const { origin } = request.headers;
    if (origin) response.set({ "Access-Control-Allow-Origin": origin, "Access-Control-Allow-Credentials": "true" });
    if (request.method !== "OPTIONS") return next();
    response.set({
      "Access-Control-Allow-Headers": "Authorization, Content-Type",
      "Access-Control-Allow-Methods": "GET, POST, PUT, PATCH, DELETE",
      "Access-Control-Max-Age": "7200",
    });
    response.status(204).end();
  };
}

function browserClient(): Router {
  const root = packagePath("dist", "client");
  return Router()
    .use("/assets", express.static(`${root}/assets`, { immutable: true, maxAge: "1y" }))
    .use(express.static(root))
    .get(/^\/(?!(api|auth|matchmake|assets)(\/|$))[^.]*$/, (_request, response) => {
      response.sendFile("index.html", { root });
    });
}

/** Express and its body reader mark the client's own faults with a status below 500. */
function asClientFault(error: unknown): Refused | undefined {
  if (error instanceof Refused) return error;
  const { status = 500, limit, message } = error as Error & { status?: number; limit?: number };
  if (status === 413) return new Refused("too_large", `The body is larger than the limit of ${limit} bytes.`, 413);
  if (status === 404) return new Refused("not_found", "There is nothing at this address.", 404);
  return status < 500 ? new Refused("invalid_request", `The request cannot be read: ${message}`, status) : undefined;
}

function replyToErrors({ log, ownership }: Services): ErrorRequestHandler {
  const asServerFault = (error: unknown, path: string): Refused => {
    if (isOutage(error) || !ownership.canSave) {
      ownership.noteOutage(error);
      return storageUnavailable();
    }
    log.error({ err: error, path }, "a request failed");
    return internalError();
  };
  return (error: unknown, request, response, _next) => {
    const { status, code, message } = asClientFault(error) ?? asServerFault(error, request.path);
    if (response.headersSent) response.destroy();
    else response.status(status).json({ code, message });
  };
}

export function createApp(services: Services, routes: readonly Route[]): Express {
  const metered: RequestHandler = async (request, _response, next) => {
    await services.rateLimits.spend("requests", services.addresses.of(request));
    next();
  };
  return express()
    .use(securityHeaders, crossOriginRules(services), metered, compression({ threshold: "16kb", level: 3 }))
    .use(mountRoutes(services, [...routes, openApiRoute(routes)]), operatorPanels(services), browserClient())
    .use((_request, _response, next) => next({ status: 404 }))
    .use(replyToErrors(services));
}
