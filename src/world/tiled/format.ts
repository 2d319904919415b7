import { z } from "zod";
import { InputError } from "../../shared/input-error.ts";

/** No map may be wider or taller, in tiles. */
export const MAX_MAP_SIDE = 4096;
/** No tile may be further from the origin, which keeps every position within 32 bits. */
const MAX_TILE_COORDINATE = 1_000_000;

/** Custom properties, by their names in lower case. */
export type Properties = ReadonlyMap<string, unknown>;

export const NO_PROPERTIES: Properties = new Map();

const properties = z
  .union([z.array(z.object({ name: z.string(), value: z.unknown().optional() })), z.record(z.string(), z.unknown())])
  .nullish()
  .transform((given): Properties => {
    if (!given) return NO_PROPERTIES;
    // Before Tiled 1.2, properties were an object and not a list.
    const pairs = Array.isArray(given) ? given.map(({ name, value }) => [name, value] as const) : Object.entries(given);
    return new Map(pairs.map(([name, value]) => [name.trim().toLowerCase(), value]));
  });

export function isTrue(value: unknown): boolean {
  return value === true || (typeof value === "string" && value.trim().toLowerCase() === "true");
}

const pixels = z.number().min(-1e9).max(1e9);
const size = z.number().min(0).max(1e9);
const count = z.int().min(0);
const tileSize = z.int().min(1).max(65_536);
const tileCoordinate = z.int().min(-MAX_TILE_COORDINATE).max(MAX_TILE_COORDINATE);
const gid = z.int().min(0).max(0xffffffff);
const points = z.array(z.object({ x: pixels, y: pixels }));
const classNames = { type: z.string().optional(), class: z.string().optional() };

/** Nothing has a default, because what an object leaves out comes from its template. */
export const objectShape = z.object({
  ...classNames,
  name: z.string().optional(),
  x: pixels.optional(),
  y: pixels.optional(),
  width: pixels.optional(),
  height: pixels.optional(),
  rotation: pixels.optional(),
  visible: z.boolean().optional(),
  gid: gid.optional(),
  ellipse: z.boolean().optional(),
  capsule: z.boolean().optional(),
  polygon: points.optional(),
  polyline: points.optional(),
  template: z.string().optional(),
  properties,
});
export type RawObject = z.infer<typeof objectShape>;

const tileShape = z.object({
  ...classNames,
  image: z.string().optional(),
  imagewidth: size.optional(),
  imageheight: size.optional(),
  x: size.default(0),
  y: size.default(0),
  width: size.optional(),
  height: size.optional(),
  objectgroup: z.object({ objects: z.array(objectShape).default([]) }).nullish(),
  animation: z.array(z.object({ tileid: count, duration: size })).optional(),
  properties,
});
export type RawTile = z.infer<typeof tileShape>;

export const tilesetShape = z.object({
  tilewidth: count,
  tileheight: count,
  image: z.string().optional(),
  imagewidth: size.optional(),
  columns: count.optional(),
  margin: size.default(0),
  spacing: size.default(0),
  tileoffset: z.object({ x: pixels.default(0), y: pixels.default(0) }).default({ x: 0, y: 0 }),
  objectalignment: z.string().default("unspecified"),
  tiles: z.union([z.array(tileShape.extend({ id: count })), z.record(z.string(), tileShape)]).default([]),
  tileproperties: z.record(z.string(), properties).default({}),
});
export type RawTileset = z.infer<typeof tilesetShape>;

const tilesetReference = z.looseObject({ firstgid: gid.min(1), source: z.string().optional() });

export const templateShape = z.object({ object: objectShape, tileset: tilesetReference.optional() });

// Checked cell by cell as it is decoded, which is far faster than a schema.
const tileData = z.custom<string | unknown[]>((data) => typeof data === "string" || Array.isArray(data));

export const layerShape = z.object({
  type: z.string(),
  name: z.string().default(""),
  class: z.string().default(""),
  visible: z.boolean().default(true),
  opacity: z.number().default(1),
  offsetx: pixels.default(0),
  offsety: pixels.default(0),
  tintcolor: z.string().optional(),
  properties,
  width: count.default(0),
  height: count.default(0),
  compression: z.string().default(""),
  data: tileData.optional(),
  chunks: z
    .array(z.object({ x: tileCoordinate, y: tileCoordinate, width: count, height: count, data: tileData }))
    .optional(),
  draworder: z.string().default("topdown"),
  objects: z.array(objectShape).default([]),
  image: z.string().default(""),
  layers: z.array(z.unknown()).default([]),
});
export type RawLayer = z.infer<typeof layerShape>;

export const mapShape = z.object({
  layers: z.array(z.unknown()),
  orientation: z.string().default("orthogonal"),
  infinite: z.boolean().default(false),
  width: count,
  height: count,
  tilewidth: tileSize,
  tileheight: tileSize,
  backgroundcolor: z.string().optional(),
  tilesets: z.array(tilesetReference).default([]),
  properties,
});

/** Checks part of a file. `what` names that part in the error. */
export function parseAs<Shape extends z.ZodType>(shape: Shape, value: unknown, what: string): z.infer<Shape> {
  const parsed = shape.safeParse(value);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  const place = issue?.path.length ? ` at "${issue.path.join(".")}"` : "";
  throw new InputError(`${what} is not as Tiled writes it${place} (${issue?.message}). Export it from Tiled again.`);
}

export function isXml(text: string): boolean {
  return text.trimStart().startsWith("<");
}

export function parseJson(text: string, what: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new InputError(`${what} is not valid UTF-8 JSON (${(error as Error).message}). Export it from Tiled again.`);
  }
}
