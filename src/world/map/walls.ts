import { FLIP_DIAGONAL } from "../client-map.ts";
import type { Collision } from "../collision.ts";
import { isTrue, type Properties } from "../tiled/format.ts";
import {
  forEachTile,
  isNamedBy,
  perGid,
  type Layer,
  type ObjectLayer,
  type TiledMap,
  type TileLayer,
} from "../tiled/model.ts";
import type { Tile } from "../tiled/tilesets.ts";
import { indexIn } from "../units.ts";
import { objectOutline, rectangle, tileShapes, toUnits, transform, type Outline } from "./outline.ts";
import type { WorkLimit } from "./raster.ts";
import { ShapeGrid } from "./shape-grid.ts";

const SOLID_PROPERTIES = ["collides", "collide", "solid", "ge_collide"];

export interface Walls {
  readonly collision: Collision;
  /** Cells with a tile in a layer named for collision, or whose layer or tile has a solid property. */
  readonly blockedByTiles: number;
}

export function buildWalls(map: TiledMap, limit: WorkLimit): Walls {
  const grid = new ShapeGrid(map, limit);
  const counted = new Uint8Array(map.width * map.height);
  for (const layer of map.layers) {
    if (layer.kind === "tiles") addTiles(map, layer, grid, counted);
    if (layer.kind === "objects") addObjects(map, layer, grid);
  }
  return { collision: grid.finish(), blockedByTiles: counted.reduce((sum, blocked) => sum + blocked, 0) };
}

function isSolid(properties: Properties | undefined): boolean {
  return SOLID_PROPERTIES.some((name) => isTrue(properties?.get(name)));
}

function isWallLayer(map: TiledMap, layer: Layer, names = /collision|collide|boundar/i): boolean {
  return (
    isSolid(layer.properties) ||
    layer.labels.some((label) => names.test(label)) ||
    isNamedBy(map, "collisionLayers", layer)
  );
}

function addTiles(map: TiledMap, layer: TileLayer, grid: ShapeGrid, counted: Uint8Array): void {
  const place = toUnits(map, layer.offset);
  const wholeCell = grid.stampOf([transform(rectangle(map.tileWidth, map.tileHeight), place)]);
  const layerCounts = isWallLayer(map, layer, /collision/i);
  const layerBlocks = isWallLayer(map, layer);

  const wallFor = perGid((gid) => {
    const tile = map.tilesets.tile(gid);
    const counts = layerCounts || isSolid(tile?.properties);
    if (counts || layerBlocks) return { counts, stamp: wholeCell };
    if (!tile?.shapes.length) return undefined;
    return { counts, stamp: grid.stampOf(shapesInCell(map, tile, gid).map((shape) => transform(shape, place))) };
  });
  forEachTile(layer, (gid, column, row) => {
    const wall = wallFor(gid);
    if (!wall) return;
    grid.press(wall.stamp, column, row);
    if (wall.counts) counted[indexIn(map, column, row)] = 1;
  });
}

/** In pixels from the cell's top left. A tile of another size than the grid stands on the cell's bottom left corner. */
function shapesInCell(map: TiledMap, tile: Tile, gid: number): Outline[] {
  const [width, height] = gid & FLIP_DIAGONAL ? [tile.height, tile.width] : [tile.width, tile.height];
  return tileShapes(tile, gid).map((shape) =>
    transform(shape, ({ x, y }) => ({
      x: tile.offset.x + x * width,
      y: tile.offset.y + map.tileHeight + (y - 1) * height,
    })),
  );
}

function addObjects(map: TiledMap, layer: ObjectLayer, grid: ShapeGrid): void {
  const layerBlocks = isWallLayer(map, layer);
  for (const object of layer.objects) {
    const tile = map.tilesets.tile(object.gid ?? 0);
    if (tile?.shapes.length) {
      for (const shape of tileShapes(tile, object.gid ?? 0)) grid.draw(objectOutline(map, layer, object, shape));
    } else if (layerBlocks || isSolid(object.properties) || isSolid(tile?.properties)) {
      grid.draw(objectOutline(map, layer, object));
    }
  }
}
