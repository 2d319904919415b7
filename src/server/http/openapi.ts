import { z } from "zod";
import { inTurns } from "../background/in-turns.ts";
import { VERSION } from "../package.ts";
import { type Route, route } from "./route.ts";

const Failure = z.object({ code: z.string(), message: z.string() });

function jsonSchemaOf(shape: z.ZodType, io: "input" | "output"): z.core.JSONSchema.BaseSchema {
  const { $schema, ...schema } = z.toJSONSchema(shape, { io, unrepresentable: "any" });
  return schema;
}

function jsonContent(shape: z.ZodType, io: "input" | "output"): object {
  return { content: { "application/json": { schema: jsonSchemaOf(shape, io) } } };
}

function parametersOf(shape: z.ZodType | undefined, place: "path" | "query"): object[] {
  if (!shape) return [];
  const { properties = {}, required = [] } = jsonSchemaOf(shape, "input");
  return Object.entries(properties).map(([name, schema]) => ({
    name,
    in: place,
    required: place === "path" || required.includes(name),
    schema,
  }));
}

function* describe(routes: readonly Route[]): Generator<void, object> {
  const paths: Record<string, Record<string, object>> = {};
  for (const { path, method, summary, access, params, query, body, response } of routes) {
    (paths[path.replace(/[:*](\w+)/g, "{$1}")] ??= {})[method] = {
      summary: access === "admin" ? `${summary} (admins only)` : summary,
      security: access === "public" ? [] : [{ token: [] }],
      parameters: [...parametersOf(params, "path"), ...parametersOf(query, "query")],
      requestBody: body && jsonContent(body, "input"),
      responses: {
        "2XX": { description: "Done", ...(response && jsonContent(response, "output")) },
        default: { description: "Refused", ...jsonContent(Failure, "output") },
      },
    };
    yield;
  }
  return {
    openapi: "3.1.0",
    info: { title: "Tickhall", version: VERSION },
    paths,
    components: { securitySchemes: { token: { type: "http", scheme: "bearer" } } },
  };
}

export function openApiRoute(routes: readonly Route[]): Route {
  let description: Promise<object> | undefined;
  return route({
    method: "get",
    path: "/api/openapi.json",
    summary: "The description of this API",
    access: "public",
    handle: () => (description ??= inTurns(describe(routes))),
  });
}
