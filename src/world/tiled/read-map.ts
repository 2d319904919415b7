import { InputError } from "../../shared/input-error.ts";
import { indexIn, type Bounds } from "../units.ts";
import {
  isXml,
  layerShape,
  mapShape,
  MAX_MAP_SIDE,
  NO_PROPERTIES,
  parseAs,
  parseJson,
  type RawLayer,
} from "./format.ts";
import { LinkedFiles, type ReadText } from "./linked-files.ts";
import type { Findings, Layer, LayerHeader, TiledMap, TileLayer } from "./model.ts";
import { decodeTileData } from "./tile-data.ts";
import { pathFrom } from "./tilesets.ts";

/** Over all layers: sixteen of 2,048 × 2,048. */
const MAX_CELLS = 2 ** 26;
const MAX_GROUP_DEPTH = 64;

const ROOT: LayerHeader = {
  name: "",
  labels: [],
  properties: NO_PROPERTIES,
  visible: true,
  opacity: 1,
  tint: undefined,
  offset: { x: 0, y: 0 },
};

/** Throws an `InputError` for a file that cannot be read as a map at all, and notes lesser faults in `findings`. */
export function readTiledMap(text: string, read: ReadText, findings: Findings): TiledMap {
  if (isXml(text)) {
    throw new InputError(
      "This is XML, as in a .tmx map. In Tiled, choose File > Export As and save it as JSON (.tmj).",
    );
  }
  const raw = parseAs(mapShape, parseJson(text, "The map"), "The map");
  const declared = { left: 0, top: 0, width: raw.width, height: raw.height };
  if (!raw.infinite) checkSize(declared, "The map");

  const files = new LinkedFiles(read, findings);
  for (const reference of raw.tilesets) files.addTileset(reference);

  const flat = flatten(raw.layers, ROOT, 0);
  checkTotalSize(flat.map(([layer]) => layer));
  const layers = flat.flatMap(([layer, header]) => readLayer(layer, header, files));

  const painted = layers.filter((layer) => layer.kind === "tiles").filter((layer) => layer.gids.length > 0);
  const bounds = raw.infinite && painted.length > 0 ? enclosing(painted) : declared;
  checkSize(bounds, "The map");
  if (bounds.width * bounds.height === 0) throw new InputError("The map has no area. Resize it in Tiled.");

  return {
    ...bounds,
    orientation: raw.orientation.toLowerCase(),
    tileWidth: raw.tilewidth,
    tileHeight: raw.tileheight,
    backgroundColor: raw.backgroundcolor,
    properties: raw.properties,
    layers,
    tilesets: files.tilesets,
  };
}

function flatten(layers: unknown[], group: LayerHeader, depth: number): [RawLayer, LayerHeader][] {
  if (depth > MAX_GROUP_DEPTH)
    throw new InputError(`Groups are nested more than ${MAX_GROUP_DEPTH} deep. Ungroup some.`);
  return layers.flatMap((unchecked, index): [RawLayer, LayerHeader][] => {
    const layer = parseAs(layerShape, unchecked, `Layer ${index + 1}${depth > 0 ? ` of "${group.name}"` : ""}`);
    const header: LayerHeader = {
      name: layer.name,
      labels: [...group.labels, layer.name, layer.class].filter(Boolean),
      properties: new Map([...group.properties, ...layer.properties]),
      visible: group.visible && layer.visible,
      opacity: group.opacity * layer.opacity,
      tint: layer.tintcolor ?? group.tint,
      offset: { x: group.offset.x + layer.offsetx, y: group.offset.y + layer.offsety },
    };
    return layer.type === "group" ? flatten(layer.layers, header, depth + 1) : [[layer, header]];
  });
}

function readLayer(layer: RawLayer, header: LayerHeader, files: LinkedFiles): Layer[] {
  if (layer.type === "tilelayer") return [readTiles(layer, header)];
  if (layer.type === "objectgroup") {
    const objects = layer.objects.map((object) => files.withTemplate(object));
    return [{ ...header, kind: "objects", isSortedByY: layer.draworder === "topdown", objects }];
  }
  if (layer.type === "imagelayer") {
    return layer.image ? [{ ...header, kind: "image", image: pathFrom(undefined, layer.image) }] : [];
  }
  throw new InputError(
    `The layer "${layer.name}" has the unknown type "${layer.type}". Export the map from Tiled again.`,
  );
}

type Chunk = Bounds & { readonly data: string | unknown[] };

function chunksOf({ type, chunks, width, height, data }: RawLayer): Chunk[] {
  if (type !== "tilelayer") return [];
  return (
    chunks?.map((chunk) => ({ ...chunk, left: chunk.x, top: chunk.y })) ?? [
      { left: 0, top: 0, width, height, data: data ?? [] },
    ]
  );
}

function readTiles(layer: RawLayer, header: LayerHeader): TileLayer {
  const chunks = chunksOf(layer);
  const bounds = enclosing(chunks);
  const gids = new Uint32Array(bounds.width * bounds.height);
  for (const { left, top, width, height, data } of chunks) {
    const decoded = decodeTileData(data, layer.compression, width * height, `The layer "${layer.name}"`);
    for (let row = 0; row < height && width > 0; row++) {
      gids.set(decoded.subarray(row * width, (row + 1) * width), indexIn(bounds, left, top + row));
    }
  }
  return { ...header, ...bounds, kind: "tiles", gids };
}

/** Runs before anything is decoded, so that a small file cannot ask for much memory or time. */
function checkTotalSize(layers: RawLayer[]): void {
  let cells = 0;
  for (const layer of layers) {
    const chunks = chunksOf(layer);
    const bounds = enclosing(chunks);
    checkSize(bounds, `The layer "${layer.name}"`);
    const decoded = chunks.reduce((sum, { width, height }) => sum + width * height, 0);
    cells += Math.max(decoded, bounds.width * bounds.height);
  }
  if (cells > MAX_CELLS) {
    throw new InputError(
      `The layers have ${cells} cells in all, and the limit is ${MAX_CELLS}. Merge layers or split the map.`,
    );
  }
}

function checkSize({ width, height }: Bounds, what: string): void {
  if (width <= MAX_MAP_SIDE && height <= MAX_MAP_SIDE) return;
  throw new InputError(
    `${what} is ${width}×${height} tiles, and the limit is ${MAX_MAP_SIDE}×${MAX_MAP_SIDE}. Split it into maps linked by exits.`,
  );
}

function enclosing(parts: readonly Bounds[]): Bounds {
  if (parts.length === 0) return { left: 0, top: 0, width: 0, height: 0 };
  const left = parts.reduce((least, part) => Math.min(least, part.left), Infinity);
  const top = parts.reduce((least, part) => Math.min(least, part.top), Infinity);
  const right = parts.reduce((most, part) => Math.max(most, part.left + part.width), -Infinity);
  const bottom = parts.reduce((most, part) => Math.max(most, part.top + part.height), -Infinity);
  return { left: left | 0, top: top | 0, width: (right - left) | 0, height: (bottom - top) | 0 };
}
