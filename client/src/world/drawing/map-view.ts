import { Container, Graphics, Matrix, Sprite } from "pixi.js";
import { FLIP_DIAGONAL, fromRuns, type ClientLayer } from "../../../../src/world/client-map.ts";
import { DOTS_PER_TILE, OPEN, SOLID } from "../../../../src/world/collision.ts";
import { indexIn } from "../../../../src/world/units.ts";
import type { ZoneArt } from "./art.ts";
import type { View } from "./camera.ts";
import { TileSprites } from "./tile-sprites.ts";

const PLAIN_GROUND = 0x4d5a6b;
const PLAIN_WALL = 0x262b3a;
/** The window of built tiles moves in steps of this many, so that it is rebuilt only now and then. */
const WINDOW_STEP = 4;

/** The tiles that have sprites: columns and rows from the first up to, and not including, the end. */
type Window = readonly [firstColumn: number, endColumn: number, firstRow: number, endRow: number];

/** Draws a map of any size, by having sprites only for the tiles around the view. */
export class MapView {
  readonly below = new Container();
  readonly above = new Container();
  private readonly sprites: TileSprites;
  private readonly painters: ((window: Window) => void)[] = [];
  /** How many tiles away from its cell a large or offset tile can show. */
  private readonly overhang: number;
  private shown = "";

  constructor(private readonly art: ZoneArt) {
    const { map, images } = art;
    this.sprites = new TileSprites(art);
    const reaches = [
      ...Object.values(map.tiles).map(
        (tile) => Math.max(tile.width, tile.height) + Math.abs(tile.offsetX) + Math.abs(tile.offsetY),
      ),
      ...map.layers.map((layer) => (layer.kind === "tiles" ? Math.abs(layer.offsetX) + Math.abs(layer.offsetY) : 0)),
    ];
    this.overhang = Math.min(32, Math.ceil(Math.max(0, ...reaches) / Math.min(map.tileWidth, map.tileHeight)));

    if (images.length === 0 || images.includes(undefined)) this.addPlan();
    for (const layer of map.layers) {
      const container = (layer.above ? this.above : this.below).addChild(
        new Container({
          x: layer.offsetX,
          y: layer.offsetY,
          alpha: layer.opacity,
          tint: colourOf(layer.tint) ?? 0xffffff,
        }),
      );
      this.fill(container, layer);
    }
  }

  update(view: View, now: number): void {
    const { tileWidth, tileHeight } = this.art.map;
    const first = (pixel: number, size: number): number =>
      Math.floor((pixel / size - this.overhang) / WINDOW_STEP) * WINDOW_STEP;
    const count = (pixels: number, size: number): number => Math.ceil(pixels / size) + 2 * this.overhang + WINDOW_STEP;
    const [column, row] = [first(view.left, tileWidth), first(view.top, tileHeight)];
    const window: Window = [column, column + count(view.width, tileWidth), row, row + count(view.height, tileHeight)];
    if (window.join() !== this.shown) for (const paint of this.painters) paint(window);
    this.shown = window.join();
    this.sprites.animate(now);
  }

  destroy(): void {
    this.sprites.destroy();
  }

  private fill(container: Container, layer: ClientLayer): void {
    if (layer.kind === "image") {
      const texture = this.sprites.images[layer.image];
      if (texture) container.addChild(new Sprite(texture));
    } else if (layer.kind === "sprites") {
      for (const { gid, x, y, width, height, rotation } of layer.sprites) {
        const sprite = this.sprites.make(
          gid,
          width,
          height,
          new Matrix().rotate((rotation * Math.PI) / 180).translate(x, y),
        );
        if (sprite) container.addChild(sprite);
      }
    } else {
      const gids = fromRuns(layer.gids);
      let built = new Map<number, Sprite>();
      this.painters.push((window) => {
        const kept = new Map<number, Sprite>();
        container.removeChildren();
        eachTile(window, (column, row) => {
          const index = indexIn(layer, column, row);
          const sprite = built.get(index) ?? this.tileAt(gids[index] ?? 0, column, row);
          if (sprite) kept.set(index, container.addChild(sprite));
        });
        for (const [index, sprite] of built) if (!kept.has(index)) sprite.destroy();
        built = kept;
      });
    }
  }

  private tileAt(gid: number, column: number, row: number): Sprite | undefined {
    const tile = this.sprites.tileOf(gid);
    if (!tile) return undefined;
    const { tileWidth, tileHeight } = this.art.map;
    const [width, height] = gid & FLIP_DIAGONAL ? [tile.height, tile.width] : [tile.width, tile.height];
    const place = new Matrix().translate(
      column * tileWidth + tile.offsetX,
      (row + 1) * tileHeight - height + tile.offsetY,
    );
    return this.sprites.make(gid, width, height, place);
  }

  /** Floor and walls in plain colours, under a map that lacks some of its images. */
  private addPlan(): void {
    const { map, collision } = this.art;
    const plan = this.below.addChild(new Graphics({ scale: { x: map.tileWidth, y: map.tileHeight } }));
    this.painters.push((window) => {
      plan.clear().rect(map.left, map.top, map.width, map.height).fill(PLAIN_GROUND);
      eachTile(window, (column, row) => {
        const mask = collision.tiles[indexIn(map, column, row)] ?? OPEN;
        if (mask === SOLID) plan.rect(column, row, 1, 1).fill(PLAIN_WALL);
        if (mask === SOLID || mask === OPEN) return;
        collision.masks.subarray(mask * DOTS_PER_TILE, (mask + 1) * DOTS_PER_TILE).forEach((dots, line) => {
          for (const { index, 0: run } of [...dots.toString(2)].reverse().join("").matchAll(/1+/g)) {
            plan.rect(
              column + index / DOTS_PER_TILE,
              row + line / DOTS_PER_TILE,
              run.length / DOTS_PER_TILE,
              1 / DOTS_PER_TILE,
            );
          }
        });
        plan.fill(PLAIN_WALL);
      });
    });
  }
}

function eachTile(
  [firstColumn, endColumn, firstRow, endRow]: Window,
  visit: (column: number, row: number) => void,
): void {
  for (let row = firstRow; row < endRow; row++)
    for (let column = firstColumn; column < endColumn; column++) visit(column, row);
}

/** Tiled writes #rrggbb or #aarrggbb. */
export function colourOf(text: string | undefined): number | undefined {
  const digits = /[\da-f]{6}$/i.exec(text ?? "")?.[0];
  return digits ? Number.parseInt(digits, 16) : undefined;
}
