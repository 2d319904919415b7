import { readdirSync } from "node:fs";
import { extname, join, posix, sep } from "node:path";
import { InputError } from "../../shared/input-error.ts";
import { BackgroundThread } from "../background/thread.ts";
import type { Log } from "../log.ts";
import { Refused } from "../refused.ts";
import { type Chart, type ChartOrder, drawChart, keyOf } from "./chart.ts";
import { isFile, readText, withMapExtensions } from "./map-file.ts";

const DEFAULT_NAMES = ["starter", "start", "main", "map"];

type Draw = (order: ChartOrder) => Chart | Promise<Chart>;

const thread = new BackgroundThread<ChartOrder, Chart>("chart-worker", import.meta.url, { idleMs: 5000 });

/** The maps in one folder, each named by its path from there and compiled when it is first wanted. */
export class Atlas {
  readonly names: readonly string[];
  readonly defaultName: string;
  private readonly namesByKey: ReadonlyMap<string, string>;
  private readonly charts = new Map<string, Promise<Chart>>();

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
    // Here and now, while there are no games to hold up, so that the first player need not wait for a thread.
    void this.prepare(defaultName, drawChart);
  }

  /** The zone that a name stands for. With `from`, the name is a path from that zone's folder. */
  find(name: string, from = "."): string | undefined {
    return withMapExtensions(posix.join(posix.dirname(from), name)).find((full) => this.names.includes(full));
  }

  async chart(wanted: string): Promise<Chart> {
    const name = this.find(wanted);
    if (name === undefined) throw new Refused("no_such_map", "There is no such map. /api/maps lists them.", 404);
    return this.charts.get(name) ?? this.prepare(name, (order) => thread.run(order));
  }

  nameForKey(key: string): string | undefined {
    return this.namesByKey.get(key);
  }

  private prepare(name: string, draw: Draw): Promise<Chart> {
    const chart = this.compile(name, draw);
    this.charts.set(name, chart);
    // A bad map stays bad, and any other failure may pass.
    chart.catch((error: unknown) => error instanceof Refused || this.charts.delete(name));
    return chart;
  }

  private async compile(name: string, draw: Draw): Promise<Chart> {
    try {
      const chart = await draw({ folder: this.folder, name });
      if (chart.problems.length > 0) this.log.warn({ map: name, problems: chart.problems }, "a map has problems");
      return chart;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.log.error({ map: name, problem: error.message }, "a map cannot be played");
      throw new Refused(
        "bad_map",
        `The map "${name}" cannot be played. Run "tickhall map check" on it to see why.`,
        422,
      );
    }
  }
}

/** Tilesets, templates and much else are .json too. */
function isMapFile(path: string): boolean {
  const extension = extname(path).toLowerCase();
  if (extension !== ".json") return extension === ".tmj" && isFile(path);
  const text = readText(path) ?? "";
  return /"layers"\s*:/.test(text) && /"tilewidth"\s*:/.test(text);
}
