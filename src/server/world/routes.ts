import { promisify } from "node:util";
import { gunzip } from "node:zlib";
import { z } from "zod";
import { route, type Route } from "../http/route.ts";
import { Refused } from "../refused.ts";
import type { Atlas } from "./atlas.ts";

export function worldRoutes(atlas: Atlas): Route[] {
  return [
    route({
      method: "get",
      path: "/api/maps",
      summary: "List the world's zones",
      access: "public",
      response: z.object({ default: z.string(), maps: z.array(z.string()) }),
      handle: () => ({ default: atlas.defaultName, maps: [...atlas.names] }),
    }),
    route({
      method: "get",
      path: "/api/maps/*name",
      summary: "Get a zone's map, ready to draw, with its collision",
      access: "public",
      params: z.object({ name: z.array(z.string()) }),
      async handle({ params, request, response }) {
        const { zipped, digest } = await atlas.chart(params.name.join("/"));
        response
          .type("json")
          .vary("Accept-Encoding")
          .set({ "Cache-Control": "no-cache", ETag: `W/"${digest}"` });
        if (request.acceptsEncodings("gzip")) response.set("Content-Encoding", "gzip").send(zipped);
        else response.send(await promisify(gunzip)(zipped));
      },
    }),
    route({
      method: "get",
      path: "/api/map-images/:key/:image",
      summary: "Get an image that a map lists",
      access: "public",
      params: z.object({ key: z.string(), image: z.string() }),
      async handle({ params, response }) {
        const name = atlas.nameForKey(params.key);
        const file = name && (await atlas.chart(name)).imageFiles[Number.parseInt(params.image)];
        if (!file) throw new Refused("not_found", "There is no such image.", 404);
        // The maps folder itself may lie under a hidden one.
        response.sendFile(file, { dotfiles: "allow" });
      },
    }),
  ];
}
