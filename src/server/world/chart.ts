import { hash } from "node:crypto";
import { dirname, extname, join, posix, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { InputError } from "../../shared/input-error.ts";
import type { ClientMap } from "../../world/client-map.ts";
import type { WorldMap } from "../../world/map/compile.ts";
import { mapForClient } from "../../world/map/for-client.ts";
import { loadMapFile, servableImage } from "./map-file.ts";

export interface ChartOrder {
  readonly folder: string;
  /** A path from the folder. */
  readonly name: string;
}

/** A map that is ready to play and to serve. */
export interface Chart {
  readonly name: string;
  readonly map: WorldMap;
  /** A `ClientMap`, as gzipped JSON. */
  readonly zipped: Uint8Array;
  readonly digest: string;
  /** By their place in the client's `images`. Absent where a file may not be served. */
  readonly imageFiles: readonly (string | undefined)[];
  /** None of which stops play. */
  readonly problems: readonly string[];
}

/** Stands for a zone's name in room ids and URLs, which cannot hold every path. */
export function keyOf(name: string): string {
  const readable = posix.parse(name).name.replace(/\W+/g, "_").slice(0, 32);
  return `${readable}_${hash("sha256", name).slice(0, 8)}`;
}

/** Throws an `InputError` for a map that cannot be played. */
export function drawChart({ folder, name }: ChartOrder): Chart {
  const path = join(folder, name);
  const compiled = loadMapFile(path);
  if (compiled.fatalProblem) throw new InputError(compiled.fatalProblem);
  const forClient = mapForClient(name, compiled);
  const imageFiles = forClient.images.map((image) => servableImage(folder, resolve(dirname(path), image)));
  const unserved = forClient.images
    .filter((_, index) => !imageFiles[index])
    .map((image) => `The image "${image}" is missing, or is not a picture inside GAME_MAPS_DIR.`);
  const images = imageFiles.map(
    (file, index) => `/api/map-images/${keyOf(name)}/${index}${extname(file ?? "a.png").toLowerCase()}`,
  );
  const zipped = gzipSync(JSON.stringify({ ...forClient, images } satisfies ClientMap));
  const { collision, exits, starts, markers } = compiled;
  return {
    name,
    map: { collision, exits, starts, markers },
    zipped,
    digest: hash("sha256", zipped, "base64url"),
    imageFiles,
    problems: [...compiled.problems, ...compiled.warnings, ...unserved],
  };
}
