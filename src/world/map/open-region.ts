import { isBlocked, type Collision } from "../collision.ts";
import { forEachTile, type TiledMap } from "../tiled/model.ts";
import { centreOfIndex, indexIn, UNITS_PER_TILE, type Point } from "../units.ts";

const SIDES = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
] as const;

/** The middle of the largest region that can be walked. The void around a building counts only if nothing else is open. */
export function middleOfLargestRegion(map: TiledMap, collision: Collision): Point | undefined {
  const painted = new Uint8Array(map.width * map.height);
  for (const layer of map.layers) {
    if (layer.kind === "tiles") forEachTile(layer, (_gid, column, row) => (painted[indexIn(map, column, row)] = 1));
  }
  let region = largestRegion(collision, painted);
  if (region.length === 0) region = largestRegion(collision, painted.fill(1));
  if (region.length === 0) return undefined;

  const { width } = map;
  const column = region.reduce((sum, index) => sum + (index % width), 0) / region.length;
  const row = region.reduce((sum, index) => sum + Math.floor(index / width), 0) / region.length;
  const distance = (index: number): number => ((index % width) - column) ** 2 + (Math.floor(index / width) - row) ** 2;
  return centreOfIndex(
    map,
    region.reduce((best, index) => (distance(index) < distance(best) ? index : best)),
  );
}

/** Flood-fills the tiles marked in `unvisited`, clearing them as it goes. */
function largestRegion(collision: Collision, unvisited: Uint8Array): Uint32Array {
  const found = new Uint32Array(unvisited.length);
  let count = 0;
  let largest = found.subarray(0, 0);
  const claim = (index: number, x: number, y: number): void => {
    unvisited[index] = 0;
    if (!isBlocked(collision, x, y)) found[count++] = index;
  };

  for (let seed = unvisited.indexOf(1); seed >= 0; seed = unvisited.indexOf(1, seed)) {
    const start = count;
    const centre = centreOfIndex(collision, seed);
    claim(seed, centre.x, centre.y);
    for (let next = start; next < count; next++) {
      const index = found[next] ?? 0;
      const { x, y } = centreOfIndex(collision, index);
      for (const side of SIDES) {
        const neighbour = index + side[0] + side[1] * collision.width;
        const across = side[0] * UNITS_PER_TILE;
        const down = side[1] * UNITS_PER_TILE;
        // Halfway catches thin walls and the map's edge.
        if (unvisited[neighbour] && !isBlocked(collision, x + across / 2, y + down / 2))
          claim(neighbour, x + across, y + down);
      }
    }
    if (count - start > largest.length) largest = found.subarray(start, count);
  }
  return largest;
}
