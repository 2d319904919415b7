import { json, type Request, type Response, Router } from "express";
import type { z } from "zod";
import type { User } from "../../../schema/accounts.ts";
import type { Account } from "../accounts/logins.ts";
import { parseOrRefuse, Refused } from "../refused.ts";
import type { Services } from "../services.ts";

type Access = "public" | "account" | "admin";

interface Call<Who extends Access, Params, Query, Body> {
  readonly account: Who extends "public" ? undefined : Account;
  readonly params: Params;
  readonly query: Query;
  readonly body: Body;
  readonly address: string;
  readonly request: Request;
  /** For a status, a header, or a reply that is not JSON. */
  readonly response: Response;
}

export interface Route<
  Who extends Access = Access,
  Params = unknown,
  Query = unknown,
  Body = unknown,
  Reply = unknown,
> {
  readonly method: "get" | "post" | "put" | "patch" | "delete";
  /** In Express's syntax. */
  readonly path: string;
  readonly summary: string;
  readonly access: Who;
  readonly params?: z.ZodType<Params>;
  readonly query?: z.ZodType<Query>;
  readonly body?: z.ZodType<Body>;
  readonly maxBodyBytes?: number;
  readonly response?: z.ZodType<Reply>;
  /** Returns the JSON reply, or undefined when it has replied through `response`. Throws `Refused`. */
  handle(call: Call<Who, Params, Query, Body>): NoInfer<Reply> | Promise<NoInfer<Reply> | undefined>;
}

const DEFAULT_MAX_BODY_BYTES = 8 * 1024;

/** Checks a handler against its validators, which also make the OpenAPI description. */
export function route<Who extends Access, Params, Query, Body, Reply>(
  definition: Route<Who, Params, Query, Body, Reply>,
): Route {
  return definition as Route;
}

export function bearerToken(request: Request): string | undefined {
  return /^Bearer (\S+)$/i.exec(request.headers.authorization ?? "")?.[1];
}

export function requireAdmin(user: User): void {
  if (user.role !== "admin") throw new Refused("not_admin", "Only an admin may do that.", 403);
}

export function mountRoutes(services: Services, routes: readonly Route[]): Router {
  const router = Router();
  for (const definition of routes) {
    const readBody = json({ limit: definition.maxBodyBytes ?? DEFAULT_MAX_BODY_BYTES, type: () => true });
    const parse = (shape: z.ZodType | undefined, input: unknown): unknown =>
      shape && parseOrRefuse(shape, input ?? {}, "invalid_request");

    router[definition.method](definition.path, async (request, response) => {
      // Before the body, so that strangers cannot make the server read a large one.
      const account = definition.access === "public" ? undefined : await services.logins.verify(bearerToken(request));
      if (account && definition.access === "admin") requireAdmin(account);
      if (definition.body) {
        await new Promise<void>((resolve, reject) =>
          readBody(request, response, (error?: unknown) => (error ? reject(error) : resolve())),
        );
      }
      const reply = await definition.handle({
        account,
        params: parse(definition.params, request.params),
        query: parse(definition.query, request.query),
        body: parse(definition.body, request.body),
        address: services.addresses.of(request),
        request,
        response,
      });
      if (reply !== undefined) response.json(reply);
    });
  }
  return router;
}
