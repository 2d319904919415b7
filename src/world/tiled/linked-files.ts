import type { z } from "zod";
import { InputError } from "../../shared/input-error.ts";
import { GID_MASK } from "../client-map.ts";
import { isXml, parseAs, parseJson, templateShape, tilesetShape, type RawObject } from "./format.ts";
import type { Findings } from "./model.ts";
import { pathFrom, Tilesets } from "./tilesets.ts";
import { xmlAsJson } from "./xml.ts";

/** Gives the text at a path from the map's folder, or nothing if there is no such file. */
export type ReadText = (path: string) => string | undefined;

/** A tileset that only a template uses gets gids from here on, far above any that Tiled gives out. */
const FIRST_SPARE_GID = 2 ** 27;
const GIDS_PER_SPARE_TILESET = 2 ** 17;
const MAX_TILESETS = 1000;

/** The tilesets and templates that a map refers to. One that cannot be read is reported, and the rest carries on. */
export class LinkedFiles {
  readonly tilesets = new Tilesets();
  private readonly templates = new Map<string, RawObject | undefined>();
  private tilesetCount = 0;

  constructor(
    private readonly read: ReadText,
    private readonly findings: Findings,
  ) {}

  addTileset(reference: { firstgid: number; source?: string | undefined }): void {
    if (++this.tilesetCount > MAX_TILESETS) throw new InputError(`The map has more than ${MAX_TILESETS} tilesets.`);
    const { firstgid, source } = reference;
    if (source === undefined) {
      this.tilesets.add(firstgid, parseAs(tilesetShape, reference, `The tileset at gid ${firstgid}`));
    } else {
      const path = pathFrom(undefined, source);
      this.tilesets.add(firstgid, this.load(tilesetShape, "tileset", path, this.findings.problems), path);
    }
  }

  withTemplate(object: RawObject): RawObject {
    if (object.template === undefined) return object;
    const path = pathFrom(undefined, object.template);
    if (!this.templates.has(path)) this.templates.set(path, this.loadTemplate(path));
    const template = this.templates.get(path);
    return { ...template, ...object, properties: new Map([...(template?.properties ?? []), ...object.properties]) };
  }

  private loadTemplate(path: string): RawObject | undefined {
    const template = this.load(templateShape, "template", path, this.findings.warnings);
    if (!template?.object.gid || !template.tileset?.source) return template?.object;

    // A template numbers its tile within its own list of tilesets, not the map's.
    const source = pathFrom(path, template.tileset.source);
    let firstgid = this.tilesets.firstGidOf(source);
    if (firstgid === undefined) {
      firstgid = FIRST_SPARE_GID + this.tilesetCount * GIDS_PER_SPARE_TILESET;
      this.addTileset({ firstgid, source });
    }
    const { gid } = template.object;
    return {
      ...template.object,
      gid: ((gid & ~GID_MASK) | ((gid & GID_MASK) - template.tileset.firstgid + firstgid)) >>> 0,
    };
  }

  private load<Shape extends z.ZodType>(
    shape: Shape,
    kind: string,
    path: string,
    complaints: Set<string>,
  ): z.infer<Shape> | undefined {
    const what = `The ${kind} "${path}"`;
    try {
      const text = this.read(path);
      if (text !== undefined) return parseAs(shape, isXml(text) ? xmlAsJson(text, what) : parseJson(text, what), what);
      complaints.add(`${what} is missing. Put the file at that path from the map, or embed it in the map in Tiled.`);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      complaints.add(error.message);
    }
    return undefined;
  }
}
