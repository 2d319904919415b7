import { Texture } from "pixi.js";
import type { HeroMap } from "../../../../schema/hero-api.ts";
import type { Point } from "../../../../src/hero/roads.ts";
import { NPCS } from "../art/people.ts";
import { Pixels, type Shape } from "../art/paint.ts";
import { type Biome, biomeNamed, HOUSES, LAMP, WELL } from "../art/scenery.ts";

/** Pixels of art in a tile. */
export const TILE = 16;
export const CHUNK_TILES = 8;
export const CHUNK = CHUNK_TILES * TILE;
const ROAD_HALF_WIDTH = 0.95;
/** Biomes mingle over this many tiles where they meet. */
const BORDER_TILES = 24;

type Town = HeroMap["towns"][number];
type Stretch = readonly [Point, Point];

function hash(x: number, y: number, salt = 0): number {
  let mixed = Math.imul(x, 0x27d4eb2d) ^ Math.imul(y, 0x165667b1) ^ Math.imul(salt + 1, 0x9e3779b1);
  mixed = Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b);
  mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
  return ((mixed ^ (mixed >>> 16)) >>> 0) / 2 ** 32;
}

function noise(x: number, y: number, salt: number): number {
  const left = Math.floor(x);
  const top = Math.floor(y);
  const mix = (from: number, to: number, share: number): number => from + (to - from) * share * share * (3 - 2 * share);
  const row = (at: number): number => mix(hash(left, at, salt), hash(left + 1, at, salt), x - left);
  return mix(row(top), row(top + 1), y - top);
}

function gapTo(x: number, y: number, place: Point): number {
  return Math.sqrt((place.x - x) ** 2 + (place.y - y) ** 2);
}

function gapToRoad(x: number, y: number, stretches: readonly Stretch[]): number {
  let least = Infinity;
  for (const [from, to] of stretches) {
    const dx = to.x - from.x;
    const dy = to.y - from.y;
    const share = Math.min(1, Math.max(0, ((x - from.x) * dx + (y - from.y) * dy) / (dx * dx + dy * dy)));
    least = Math.min(least, gapTo(x - dx * share, y - dy * share, from));
  }
  return least;
}

/** What one chunk needs to know of the map. */
export class Surroundings {
  private readonly stretches: Stretch[];
  private readonly rival: Town;
  readonly town: Town;

  constructor(map: HeroMap, middleX: number, middleY: number) {
    const nearest = map.towns.toSorted((a, b) => gapTo(middleX, middleY, a) - gapTo(middleX, middleY, b));
    [this.town, this.rival] = nearest as [Town, Town];
    this.stretches = map.roads
      .filter((road) => road.fromTownId < road.toTownId)
      .flatMap(({ waypoints }) => waypoints.slice(1).map((to, index): Stretch => [waypoints[index] ?? to, to]))
      .filter((stretch) => gapToRoad(middleX, middleY, [stretch]) < 2 * CHUNK_TILES);
  }

  biomeAt(x: number, y: number): Biome {
    const lead = (gapTo(x, y, this.rival) - gapTo(x, y, this.town)) * Math.sign(this.rival.id - this.town.id);
    const [first, second] = this.town.id < this.rival.id ? [this.town, this.rival] : [this.rival, this.town];
    return biomeNamed((lead > (noise(x / 3, y / 3, 1) - 0.5) * BORDER_TILES ? first : second).biome);
  }

  gapToRoad(x: number, y: number): number {
    return gapToRoad(x, y, this.stretches);
  }

  /** Above 0 in a pool. */
  depthAt(x: number, y: number): number {
    const shore = Math.min(this.gapToRoad(x, y) - 1, gapTo(x, y, this.town) - this.town.radius);
    return noise(x / 3.5, y / 2.2, 2) - 0.83 - Math.max(0, 3 - shore) ** 3 * 0.012;
  }
}

export function paintGround(around: Surroundings, left: number, top: number): Texture {
  const pixels = new Pixels(CHUNK, CHUNK);
  const { town } = around;
  for (let row = 0; row < CHUNK; row++) {
    for (let column = 0; column < CHUNK; column++) {
      const across = left + column;
      const down = top + row;
      const x = across / TILE;
      const y = down / TILE;
      const grain = hash(across >> 1, down);
      const biome = around.biomeAt(x + grain / 2, y);
      const verge = around.gapToRoad(x, y) - ROAD_HALF_WIDTH + (noise(x * 2, y * 2, 3) - 0.5) * 0.35;
      const depth = around.depthAt(x, y);
      const course = Math.floor(down / 5);
      const stone = Math.floor((across + course * 4) / 8);
      if (
        gapTo((stone * 8 - course * 4 + 4) / TILE, town.y + ((course * 5) / TILE - town.y) * 1.15, town) <
        town.radius * 0.53
      ) {
        const isJoint = down === course * 5 || ((across + course * 4) & 7) === 0;
        pixels.set(column, row, 0xaaa39f, isJoint ? 0.8 : 0.93 + hash(stone, course) * 0.13);
      } else if (verge < 0) {
        pixels.set(column, row, biome.road, verge > -0.1 ? 0.86 : grain < 0.03 ? 0.88 : grain > 0.97 ? 1.07 : 1);
      } else if (depth > 0) {
        pixels.set(column, row, biome.pool, depth < 0.015 ? 0.72 : hash(across >> 2, down, 4) < 0.03 ? 1.25 : 1);
      } else if (hash(across >> 1, down >> 1, 5) < 0.004) {
        pixels.set(column, row, biome.flecks[hash(across >> 1, down >> 1) < 0.5 ? 0 : 1]);
      } else {
        const tone = noise(x / 2.5, y / 1.8, 6) + (grain - 0.5) * 0.12;
        const isBlade = hash(across, (down + (across & 1)) >> 1, 7) < 0.025;
        pixels.set(column, row, biome.ground[tone < 0.36 ? 0 : tone < 0.64 ? 1 : 2], isBlade ? 0.87 : 1);
      }
    }
  }
  return Texture.from(pixels.toCanvas(), true);
}

export type Placed = readonly [art: readonly Shape[] | undefined, x: number, y: number];

/** The forest thickens away from the road. */
export function wildsOf(around: Surroundings, tileX: number, tileY: number): Placed[] {
  const placed: Placed[] = [];
  for (let row = tileY; row < tileY + CHUNK_TILES; row += 2) {
    for (let column = tileX; column < tileX + CHUNK_TILES; column += 2) {
      const x = column + hash(column, row, 8) * 1.6;
      const y = row + hash(column, row, 9) * 1.6;
      const gap = Math.min(around.gapToRoad(x, y), gapTo(x, y, around.town) - around.town.radius + 0.3);
      if (gap < 1.7 || around.depthAt(x, y) > -0.04) continue;
      const luck = hash(column, row, 10);
      const density = Math.min(0.75, (gap - 2.6) * 0.2) * (0.35 + noise(x / 7, y / 7, 11));
      const { tall, low } = around.biomeAt(x, y);
      const kinds = luck < density ? tall : luck > 0.8 ? low : [];
      placed.push([kinds[Math.floor(hash(column, row, 12) * kinds.length)], x, y]);
    }
  }
  return placed;
}

export function townscapeOf(around: Surroundings): Placed[] {
  const { town } = around;
  const houses = HOUSES.get(biomeNamed(town.biome)) ?? [];
  const ring = (count: number, share: number): Point[] =>
    Array.from({ length: count }, (_, index) => {
      const angle = ((index + 0.5) / count) * 2 * Math.PI;
      return {
        x: town.x + Math.cos(angle) * town.radius * share,
        y: town.y + Math.sin(angle) * town.radius * share * 0.8,
      };
    });
  return [
    // A house reaches three tiles up from its foot, so those to the south stand further back.
    ...ring(10, 0.8)
      .map(({ x, y }, index): Placed => [houses[(index + town.id) % houses.length], x, y > town.y ? y + 2.6 : y])
      .filter(([, x, y]) => around.gapToRoad(x, y - 1.4) > 2.6),
    ...ring(4, 0.56).map(({ x, y }): Placed => [around.gapToRoad(x, y) > 1 ? LAMP : undefined, x, y]),
    [WELL, town.x + town.radius * 0.17, town.y - town.radius * 0.28],
    ...town.npcs.map((npc): Placed => [NPCS[npc.type], npc.x + 1, npc.y]),
  ];
}
