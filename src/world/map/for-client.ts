import {
  GID_MASK,
  toRuns,
  type ClientLayer,
  type ClientMap,
  type ClientSprite,
  type ClientTile,
} from "../client-map.ts";
import { isTrue } from "../tiled/format.ts";
import { forEachTile, isNamedBy, type Layer, type ObjectLayer, type TiledMap } from "../tiled/model.ts";
import type { CompiledMap } from "./compile.ts";
import { placeBy, spriteBox } from "./outline.ts";

const ABOVE_NAMES = /above|overhead|foreground|over[ _-]?player/i;
const ABOVE_PROPERTIES = ["above", "ge_alwaystop"];

/** The map as clients draw it. Its `images` are still paths from the map's folder. */
export function mapForClient(name: string, { tiled, collision }: CompiledMap): ClientMap {
  const images = new Map<string, number>();
  const imageNumber = (path: string): number => {
    if (!images.has(path)) images.set(path, images.size);
    return images.get(path) ?? 0;
  };

  const used = new Set<number>();
  const layers = tiled.layers
    .filter((layer) => layer.visible)
    .flatMap((layer): ClientLayer[] => {
      const { name, opacity, tint, offset } = layer;
      const header = { name, opacity, tint, offsetX: offset.x, offsetY: offset.y, above: isAbove(tiled, layer) };
      if (layer.kind === "image") return [{ ...header, kind: "image", image: imageNumber(layer.image) }];
      if (layer.kind === "objects") {
        const sprites = spritesOf(tiled, layer);
        for (const { gid } of sprites) used.add(gid & GID_MASK);
        return sprites.length > 0 ? [{ ...header, kind: "sprites", sprites }] : [];
      }
      forEachTile(layer, (gid) => used.add(gid & GID_MASK));
      const { left, top, width, height } = layer;
      return [{ ...header, kind: "tiles", left, top, width, height, gids: toRuns(layer.gids) }];
    });

  const tiles: Record<number, ClientTile> = {};
  // Animation frames join the set while it is being walked.
  for (const gid of used) {
    const tile = tiled.tilesets.tile(gid);
    if (!tile?.image) continue;
    const { x, y, width, height, offset, animation } = tile;
    tiles[gid] = {
      image: imageNumber(tile.image),
      x,
      y,
      width,
      height,
      offsetX: offset.x,
      offsetY: offset.y,
      animation,
    };
    for (const frame of animation ?? []) used.add(frame.gid);
  }

  const { left, top, width, height, tileWidth, tileHeight, backgroundColor } = tiled;
  return {
    ...{ name, left, top, width, height, tileWidth, tileHeight, backgroundColor, tiles, layers },
    images: [...images.keys()],
    collision: { tiles: toRuns(collision.tiles), masks: toRuns(collision.masks) },
  };
}

function isAbove(map: TiledMap, layer: Layer): boolean {
  return (
    layer.labels.some((label) => ABOVE_NAMES.test(label)) ||
    ABOVE_PROPERTIES.some((name) => isTrue(layer.properties.get(name))) ||
    isNamedBy(map, "aboveLayers", layer)
  );
}

function spritesOf(map: TiledMap, layer: ObjectLayer): ClientSprite[] {
  const objects = layer.objects.filter((object) => object.gid && object.visible !== false);
  if (layer.isSortedByY) objects.sort((a, b) => (a.y ?? 0) - (b.y ?? 0));
  return objects.map((object) => {
    const box = spriteBox(map, object);
    return { ...box, ...placeBy(object)(box), gid: object.gid ?? 0, rotation: object.rotation ?? 0 };
  });
}
