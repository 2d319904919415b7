import { createHash } from "node:crypto";
import { readdirSync } from "node:fs";
import { dirname, extname, join, posix, resolve, sep } from "node:path";
import { InputError } from "../../shared/input-error.ts";
import type { ClientMap } from "../../world/client-map.ts";
import type { WorldMap } from "../../world/map/compile.ts";
import { mapForClient } from "../../world/map/for-client.ts";
import type { Log } from "../log.ts";
import { Refused } from "../refused.ts";
import { isFile, loadMapFile, readText, servableImage, withMapExtensions } from "./map-file.ts";

const DEFAULT_NAMES = ["starter", "start", "main", "map"];

/** A map that is ready to play and to serve. */
export interface Chart {
  readonly name: string;
  readonly map: WorldMap;
  /** A `ClientMap`. */
  readonly json: Buffer;
  /** By their place in the client's `images`. Absent where a file may not be served. */
  readonly imageFiles: readonly (string | undefined)[];
}

/** The maps in one folder, each named by its path from there and compiled when it is first wanted. */
export class Atlas {
  readonly names: readonly string[];
  readonly defaultName: string;
  private readonly namesByKey: ReadonlyMap<string, string>;
  private readonly charts = new Map<string, Chart | Refused>();

  constructor(
    private readonly folder: string,
    private readonly log: Log,
  ) {
    const files = isFile(folder) ? [] : readdirSync(folder, { recursive: true, encoding: "utf8" });
    this.names = files
      .map((path) => path.replaceAll(sep, "/"))
      .filter((name) => !/(^|\/)(\.|node_modules\/)/.test(name) && isMapFile(join(folder, name)))
      .sort();
    const defaultName = DEFAULT_NAMES.map((name) => this.find(name)).find(Boolean) ?? this.names[0];
    if (defaultName === undefined) {
      throw new InputError(
        `GAME_MAPS_DIR must be a folder with Tiled JSON maps (.tmj or .json), and ${folder} is not.`,
      );
    }
    this.defaultName = defaultName;
    this.namesByKey = new Map(this.names.map((name) => [keyOf(name), name]));
  }

  /** The zone that a name stands for. With `from`, the name is a path from that zone's folder. */
  find(name: string, from = "."): string | undefined {
    return withMapExtensions(posix.join(posix.dirname(from), name)).find((full) => this.names.includes(full));
  }

  chart(wanted: string): Chart {
    const name = this.find(wanted);
    if (name === undefined) throw new Refused("no_such_map", "There is no such map. /api/maps lists them.", 404);
    const chart = this.charts.get(name) ?? this.compile(name);
    this.charts.set(name, chart);
    if (chart instanceof Refused) throw chart;
    return chart;
  }

  nameForKey(key: string): string | undefined {
    return this.namesByKey.get(key);
  }

  private compile(name: string): Chart | Refused {
    const path = join(this.folder, name);
    try {
      const compiled = loadMapFile(path);
      if (compiled.fatalProblem) throw new InputError(compiled.fatalProblem);
      const forClient = mapForClient(name, compiled);
      const imageFiles = forClient.images.map((image) => servableImage(this.folder, resolve(dirname(path), image)));
      const unserved = forClient.images
        .filter((_, index) => !imageFiles[index])
        .map((image) => `The image "${image}" is missing, or is not a picture inside GAME_MAPS_DIR.`);
      const problems = [...compiled.problems, ...compiled.warnings, ...unserved];
      if (problems.length > 0) this.log.warn({ map: name, problems }, "a map has problems");

      const images = imageFiles.map(
        (file, index) => `/api/map-images/${keyOf(name)}/${index}${extname(file ?? "a.png").toLowerCase()}`,
      );
      const json = Buffer.from(JSON.stringify({ ...forClient, images } satisfies ClientMap));
      const { collision, exits, starts, markers } = compiled;
      return { name, map: { collision, exits, starts, markers }, json, imageFiles };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.log.error({ map: name, problem: error.message }, "a map cannot be played");
      return new Refused(
        "bad_map",
        `The map "${name}" cannot be played. Run "tickhall map check" on it to see why.`,
        422,
      );
    }
  }
}

/** Stands for a zone's name in room ids and URLs, which cannot hold every path. */
export function keyOf(name: string): string {
  const readable = posix.parse(name).name.replace(/\W+/g, "_").slice(0, 32);
  return `${readable}_${createHash("sha256").update(name).digest("hex").slice(0, 8)}`;
}

/** Tilesets, templates and much else are .json too. */
function isMapFile(path: string): boolean {
  const extension = extname(path).toLowerCase();
  if (extension !== ".json") return extension === ".tmj" && isFile(path);
  const text = readText(path) ?? "";
  return /"layers"\s*:/.test(text) && /"tilewidth"\s*:/.test(text);
}
