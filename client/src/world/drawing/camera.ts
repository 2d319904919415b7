import type { ClientMap } from "../../../../src/world/client-map.ts";
import { UNITS_PER_TILE, type Point } from "../../../../src/world/units.ts";

/** Along the screen's longer side. It stays within what the server sends. */
const TILES_IN_VIEW = 23;

/** The part of the map on the screen, in the map's pixels. */
export interface View {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
  /** Screen pixels for each of the map's. */
  readonly zoom: number;
  /** Device pixels for each screen pixel. */
  readonly density: number;
}

/** A position in the map's pixels, on a whole device pixel. */
export function snap(map: ClientMap, { x, y }: Point, { zoom, density }: Pick<View, "zoom" | "density">): Point {
  const toDevice = (units: number, tileSize: number): number =>
    Math.round((units / UNITS_PER_TILE) * tileSize * zoom * density) / (zoom * density);
  return { x: toDevice(x, map.tileWidth), y: toDevice(y, map.tileHeight) };
}

/** Centres on `focus` at a whole zoom, stops at the map's edges, and centres a map that is smaller than the screen. */
export function viewOf(map: ClientMap, focus: Point, screen: { width: number; height: number }, density: number): View {
  const fitting = (Math.max(screen.width / map.tileWidth, screen.height / map.tileHeight) * density) / TILES_IN_VIEW;
  const deviceZoom = fitting < 0.75 ? 1 / Math.round(1 / fitting || 1) : Math.round(fitting);
  const zoom = deviceZoom / density;
  const centre = snap(map, focus, { zoom, density });
  const edge = (middle: number, span: number, start: number, length: number): number => {
    const from =
      length <= span
        ? start + (length - span) / 2
        : Math.min(Math.max(middle - span / 2, start), start + length - span);
    // The quarter keeps a screen of odd size off the knife edge between two pixels.
    return Math.floor(from * deviceZoom + 0.25) / deviceZoom;
  };
  const [width, height] = [screen.width / zoom, screen.height / zoom];
  return {
    ...{ width, height, zoom, density },
    left: edge(centre.x, width, map.left * map.tileWidth, map.width * map.tileWidth),
    top: edge(centre.y, height, map.top * map.tileHeight, map.height * map.tileHeight),
  };
}
