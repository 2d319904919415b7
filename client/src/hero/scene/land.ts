import { type Container, Sprite } from "pixi.js";
import type { HeroMap } from "../../../../schema/hero-api.ts";
import type { Point } from "../../../../src/hero/roads.ts";
import { textureOf } from "../art/paint.ts";
import { CHUNK, CHUNK_TILES, paintGround, type Placed, Surroundings, TILE, townscapeOf, wildsOf } from "./terrain.ts";

/** The ground and all that stands on it, made in chunks as the camera comes near and dropped as it leaves. */
export class Land {
  private readonly chunks = new Map<string, { ground: Sprite; wilds: Sprite[]; town: Sprite[] }>();

  constructor(
    private readonly map: HeroMap,
    private readonly floor: Container,
    private readonly standing: Container,
  ) {}

  /** `focus` and the half sizes of the view are in pixels of art. */
  show(focus: Point, halfWidth: number, halfHeight: number): void {
    const wanted = new Set<string>();
    const span = (middle: number, half: number): [number, number] => [
      Math.floor((middle - half - 3 * TILE) / CHUNK),
      Math.floor((middle + half + 4 * TILE) / CHUNK),
    ];
    const [[left, right], [top, bottom]] = [span(focus.x, halfWidth), span(focus.y, halfHeight)];
    // After the first view, one chunk a frame: the margin gives time for that.
    let allowance = this.chunks.has(`${Math.floor(focus.x / CHUNK)} ${Math.floor(focus.y / CHUNK)}`) ? 1 : Infinity;
    for (let row = top; row <= bottom; row++) {
      for (let column = left; column <= right; column++) {
        const key = `${column} ${row}`;
        wanted.add(key);
        if (!this.chunks.has(key) && allowance-- > 0) this.build(key, column, row);
      }
    }
    for (const [key, { wilds }] of this.chunks) {
      if (!wanted.has(key)) this.drop(key);
      else for (const prop of wilds) this.seeThrough(prop, focus);
    }
  }

  destroy(): void {
    for (const key of this.chunks.keys()) this.drop(key);
  }

  /** Whatever would hide the hero or a fight turns to a ghost. */
  private seeThrough(prop: Sprite, focus: Point): void {
    const ahead = prop.y - focus.y;
    const hides = ahead > -TILE / 2 && ahead < prop.height + 6 && Math.abs(prop.x - focus.x) < 3.4 * TILE;
    prop.alpha += ((hides ? 0.25 : 1) - prop.alpha) * 0.2;
  }

  private build(key: string, column: number, row: number): void {
    const [tileX, tileY] = [column * CHUNK_TILES, row * CHUNK_TILES];
    const around = new Surroundings(this.map, tileX + CHUNK_TILES / 2, tileY + CHUNK_TILES / 2);
    const ground = new Sprite({
      texture: paintGround(around, column * CHUNK, row * CHUNK),
      x: column * CHUNK,
      y: row * CHUNK,
    });
    const spritesOf = (things: Placed[]): Sprite[] =>
      things.flatMap(([art, x, y]) =>
        art && Math.floor(x / CHUNK_TILES) === column && Math.floor(y / CHUNK_TILES) === row
          ? this.standing.addChild(
              new Sprite({
                texture: textureOf(art),
                x: Math.round(x * TILE),
                y: Math.round(y * TILE),
                zIndex: y * TILE,
              }),
            )
          : [],
      );
    this.floor.addChild(ground);
    this.chunks.set(key, {
      ground,
      wilds: spritesOf(wildsOf(around, tileX, tileY)),
      town: spritesOf(townscapeOf(around)),
    });
  }

  private drop(key: string): void {
    const chunk = this.chunks.get(key);
    this.chunks.delete(key);
    chunk?.ground.destroy(true);
    for (const prop of chunk?.wilds.concat(chunk.town) ?? []) prop.destroy();
  }
}
