import { Matrix, Sprite, Texture } from "pixi.js";
import {
  FLIP_DIAGONAL,
  FLIP_HORIZONTAL,
  FLIP_VERTICAL,
  GID_MASK,
  type ClientTile,
} from "../../../../src/world/client-map.ts";
import { cut, type ZoneArt } from "./art.ts";

/** Makes sprites of a map's tiles, and keeps the animated ones turning. */
export class TileSprites {
  readonly images: readonly (Texture | undefined)[];
  private readonly tiles: ZoneArt["map"]["tiles"];
  private readonly textures = new Map<number, Texture>();
  private readonly animated = new Map<ClientTile, Set<Sprite>>();

  constructor({ map, images }: ZoneArt) {
    this.tiles = map.tiles;
    this.images = images.map((image) => image && Texture.from(image, true));
  }

  tileOf(gid: number): ClientTile | undefined {
    return this.tiles[gid & GID_MASK];
  }

  /** A sprite that fills the box from 0, 0 to this size, with the gid's flips, and is then moved by `place`. */
  make(gid: number, width: number, height: number, place: Matrix): Sprite | undefined {
    const tile = this.tileOf(gid);
    const texture = this.textureOf(gid & GID_MASK);
    if (!tile || !texture) return undefined;

    const matrix = new Matrix().scale(1 / tile.width, 1 / tile.height);
    if (gid & FLIP_DIAGONAL) matrix.prepend(new Matrix(0, 1, 1, 0));
    if (gid & FLIP_HORIZONTAL) matrix.scale(-1, 1).translate(1, 0);
    if (gid & FLIP_VERTICAL) matrix.scale(1, -1).translate(0, 1);
    const sprite = new Sprite(texture);
    sprite.setFromMatrix(matrix.scale(width, height).prepend(place));

    if (tile.animation) {
      const sprites = this.animated.get(tile) ?? new Set();
      this.animated.set(tile, sprites.add(sprite));
      sprite.once("destroyed", () => sprites.delete(sprite));
    }
    return sprite;
  }

  animate(now: number): void {
    for (const [{ animation = [] }, sprites] of this.animated) {
      let left = now % animation.reduce((total, frame) => total + frame.durationMs, 0);
      const texture = this.textureOf(animation.find((frame) => (left -= frame.durationMs) < 0)?.gid ?? 0);
      if (texture) for (const sprite of sprites) sprite.texture = texture;
    }
  }

  destroy(): void {
    for (const image of this.images) image?.destroy(true);
  }

  private textureOf(gid: number): Texture | undefined {
    const tile = this.tiles[gid];
    const image = tile && this.images[tile.image];
    if (image && !this.textures.has(gid)) this.textures.set(gid, cut(image, tile.x, tile.y, tile.width, tile.height));
    return this.textures.get(gid);
  }
}
