import { Texture } from "pixi.js";

/** A coloured area. Its origin is the middle of the sprite's foot, with y upward, in pixels. */
export type Shape = readonly [color: number, covers: (x: number, y: number) => boolean];

const OUTLINE = 0x1d1626;
const REACH = 48;
const HEIGHT = 80;
const FOOT = 8;

export function oval(color: number, middleX: number, middleY: number, radiusX: number, radiusY = radiusX): Shape {
  return [color, (x, y) => ((x - middleX) / radiusX) ** 2 + ((y - middleY) / radiusY) ** 2 <= 1];
}

export function box(color: number, left: number, bottom: number, width: number, height: number): Shape {
  return [color, (x, y) => x >= left && x < left + width && y >= bottom && y < bottom + height];
}

/** `corners` is a list such as "0,0 4,0 2,5". */
export function polygon(color: number, corners: string): Shape {
  const points = corners.split(" ").map((corner) => corner.split(",").map(Number) as [number, number]);
  const edges = points.map((from, index) => [...from, ...(points.at(index - 1) ?? from)] as const);
  return [
    color,
    (x, y) =>
      edges.filter(([x1, y1, x2, y2]) => y1 > y !== y2 > y && x < x1 + ((x2 - x1) * (y - y1)) / (y2 - y1)).length %
        2 ===
      1,
  ];
}

/** A canvas that is filled pixel by pixel. */
export class Pixels {
  private readonly image: ImageData;

  constructor(width: number, height: number) {
    this.image = new ImageData(width, height);
  }

  set(x: number, y: number, color: number, light = 1): void {
    const { data, width } = this.image;
    const at = (y * width + x) * 4;
    data[at] = (color >> 16) * light;
    data[at + 1] = ((color >> 8) & 255) * light;
    data[at + 2] = (color & 255) * light;
    data[at + 3] = 255;
  }

  toCanvas(left = 0, top = 0, width = this.image.width, height = this.image.height): HTMLCanvasElement {
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    canvas.getContext("2d")?.putImageData(this.image, -left, -top);
    return canvas;
  }
}

/** Turns shapes into pixel art: later ones on top, each lit from above, and the whole outlined. */
function paint(shapes: readonly Shape[]): Texture {
  const pixels = new Pixels(2 * REACH, HEIGHT);
  const columns: number[] = [];
  const rows: number[] = [];
  const topmost = Array.from({ length: HEIGHT }, (_, row) =>
    Array.from({ length: 2 * REACH }, (_, column) =>
      shapes.findLast(([, covers]) => covers(column - REACH + 0.5, HEIGHT - FOOT - row - 0.5)),
    ),
  );
  topmost.forEach((line, row) =>
    line.forEach((shape, column) => {
      const x = column - REACH + 0.5;
      const y = HEIGHT - FOOT - row - 0.5;
      if (shape) {
        const [color, covers] = shape;
        const isLit = !covers(x, y + 1);
        pixels.set(column, row, color, isLit ? 1.18 : covers(x + 1, y) && covers(x, y - 2) ? 1 : 0.8);
      } else if (line[column - 1] ?? line[column + 1] ?? topmost[row - 1]?.[column] ?? topmost[row + 1]?.[column]) {
        pixels.set(column, row, OUTLINE);
      } else {
        return;
      }
      columns.push(column);
      rows.push(row);
    }),
  );
  const [left, top] = [Math.min(...columns), Math.min(...rows)];
  const [width, height] = [Math.max(...columns) - left + 1, Math.max(...rows) - top + 1];
  const { source } = Texture.from(pixels.toCanvas(left, top, width, height), true);
  return new Texture({ source, defaultAnchor: { x: (REACH - left) / width, y: (HEIGHT - FOOT - top) / height } });
}

const painted = new WeakMap<readonly Shape[], Texture>();

export function textureOf(shapes: readonly Shape[]): Texture {
  const texture = painted.get(shapes) ?? paint(shapes);
  painted.set(shapes, texture);
  return texture;
}
