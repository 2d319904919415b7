import { box, oval, polygon, type Shape } from "./paint.ts";

const BARK = 0x6b4a32;

const leafyTree = (dark: number, light: number): Shape[] => [
  box(BARK, -2, 0, 5, 14),
  oval(dark, -8, 19, 9, 8),
  oval(dark, 8, 20, 9, 8),
  oval(dark, 0, 17, 9, 6),
  oval(light, -1, 28, 11, 9),
  oval(light, 6, 24, 6, 4),
];
const pine = (dark: number, light: number): Shape[] => [
  box(BARK, -2, 0, 4, 9),
  polygon(dark, "-14,7 0,5 14,7 0,30"),
  polygon(light, "-11,18 0,16 11,18 0,38"),
  polygon(light, "-7,29 0,28 7,29 0,46"),
];
const deadTree = (color: number): Shape[] => [
  polygon(color, "-4,0 4,0 2,13 10,21 11,29 7,22 1,18 1,33 -2,21 -9,25 -11,31 -11,23 -2,15"),
];
const boulder = (color: number): Shape[] => [polygon(color, "-7,0 -6,5 -1,8 4,6 6,0"), oval(color, 7, 2, 3, 2.4)];
const bush = (color: number, fruit: number): Shape[] => [
  oval(color, -3, 4, 5, 4),
  oval(color, 3, 5, 5),
  box(fruit, -4, 5, 2, 2),
  box(fruit, 3, 6, 2, 2),
];
const spire = (color: number, face: number): Shape[] => [
  polygon(color, "-11,0 -7,16 -2,34 3,24 6,14 11,0"),
  polygon(face, "-2,0 -2,33 3,24 6,14 11,0"),
];
const crystal = (color: number, face: number): Shape[] => [
  polygon(face, "2,0 6,15 11,18 11,11 7,0"),
  polygon(color, "-4,0 -6,20 -1,29 4,20 3,0"),
  polygon(face, "-4,0 -11,8 -10,13 -5,9 -1,0"),
];
const mushroom = (cap: number): Shape[] => [
  box(0xebe4d2, -1, 0, 2, 4),
  oval(cap, 0, 5, 4, 2.5),
  box(0xffffff, -2, 5, 1, 1),
];

const PILLAR = [
  box(0x9b97a3, -6, 0, 12, 4),
  polygon(0xb4b0b8, "-4,4 4,4 4,22 1,27 -1,24 -4,29"),
  box(0x8b8794, 0, 5, 1, 17),
  oval(0x68804f, -4, 5, 3, 2),
];
const WALL = [box(0x8f8b98, -14, 0, 28, 7), box(0xa19daa, -14, 7, 19, 6), box(0x8f8b98, -14, 13, 9, 6)];
const CACTUS = [
  box(0x4f9654, -8, 9, 16, 3),
  oval(0x4f9654, -7, 14, 2, 5),
  oval(0x4f9654, 7, 16, 2, 6),
  oval(0x5cab5f, 0, 12, 3.5, 13),
];
const MESA = [
  polygon(0x9e4f33, "-15,0 -12,13 13,13 16,0"),
  polygon(0xbd6840, "-12,11 -10,22 9,22 12,11"),
  oval(0xd98a55, -0.5, 23, 10, 3),
];
const WILLOW = [
  box(0x4a3a2c, -3, 0, 6, 20),
  oval(0x4d7046, 0, 27, 15, 9),
  ...[-13, -8, 6, 11].map((x, index) => oval(0x5c8250, x + 1, 19 + (index % 2) * 3, 2.5, 10)),
];
const REEDS = [-3, 0, 3].flatMap((x, index) => [
  box(0x8aa352, x, 0, 1, 7 + index * 2),
  box(0x7a5232, x, 7 + index * 2, 1, 3),
]);

export interface Biome {
  /** From dark to light. */
  readonly ground: readonly [number, number, number];
  readonly road: number;
  readonly pool: number;
  readonly flecks: readonly [number, number];
  readonly roof: number;
  readonly tall: readonly Shape[][];
  readonly low: readonly Shape[][];
}

const MEADOW: Biome = {
  ground: [0x64a34e, 0x6fae55, 0x7cb95c],
  road: 0xd2b07a,
  pool: 0x62a9d6,
  flecks: [0xfff3c4, 0xf7c1d9],
  roof: 0xc2574b,
  tall: [leafyTree(0x3a7d44, 0x4f9c4d), leafyTree(0x4d8a3c, 0x77b548)],
  low: [bush(0x458f48, 0xf0647a), boulder(0xa3a6ad)],
};

const BIOMES = new Map<string, Biome>(
  Object.entries({
    meadow: MEADOW,
    forest: {
      ground: [0x3c7446, 0x447f4b, 0x4f8b50],
      road: 0xa9865a,
      pool: 0x4585a8,
      flecks: [0x86b85f, 0xc9a04e],
      roof: 0x4f7d5c,
      tall: [pine(0x225a44, 0x2d7050), pine(0x2a6340, 0x3b8048), leafyTree(0x2c6238, 0x3d7f42)],
      low: [mushroom(0xd9483f), bush(0x2f6b3f, 0x7d8cf0)],
    },
    ruins: {
      ground: [0x6c7566, 0x77806f, 0x838b78],
      road: 0xaaa394,
      pool: 0x5c6f7d,
      flecks: [0xb0b0a8, 0x99a86f],
      roof: 0x5f6788,
      tall: [PILLAR, WALL, deadTree(0x54494a)],
      low: [boulder(0x9b97a3), bush(0x5d7050, 0xd8d2d8)],
    },
    canyon: {
      ground: [0xc4834e, 0xce8f56, 0xd89c62],
      road: 0xecc78f,
      pool: 0xb06f43,
      flecks: [0xf0d3a0, 0x99a050],
      roof: 0x3f8f93,
      tall: [MESA, CACTUS, spire(0xb85f3c, 0x964a30)],
      low: [boulder(0xad6240), bush(0x96914a, 0xf0c654)],
    },
    swamp: {
      ground: [0x47603f, 0x506b44, 0x5b764a],
      road: 0x86734e,
      pool: 0x35625f,
      flecks: [0xc4e07a, 0x7d9a54],
      roof: 0x9a8546,
      tall: [WILLOW, WILLOW, deadTree(0x43392f)],
      low: [REEDS, mushroom(0xa569c9)],
    },
    volcanic: {
      ground: [0x3d343f, 0x473c46, 0x53454c],
      road: 0x86706a,
      pool: 0xf07a2a,
      flecks: [0xff9a3d, 0x7a6a70],
      roof: 0x9c3a30,
      tall: [spire(0x5a4f60, 0x3b3344), deadTree(0x2d2530)],
      low: [boulder(0x62566a), bush(0x4a3540, 0xff8a33)],
    },
    astral: {
      ground: [0x363568, 0x3e3c75, 0x484583],
      road: 0x8f89bd,
      pool: 0x4fb5d1,
      flecks: [0xfff3c4, 0x9fe6ff],
      roof: 0x7b58b8,
      tall: [crystal(0x8fdcf2, 0x62a9e0), crystal(0xd49cf5, 0xa272d9), leafyTree(0x6b58b0, 0x9a7fdb)],
      low: [mushroom(0x6fe0ee), boulder(0x6b69a8)],
    },
  }),
);

export function biomeNamed(name: string): Biome {
  return BIOMES.get(name) ?? MEADOW;
}

function house(roof: number, half: number, height: number): Shape[] {
  return [
    box(0xe6d7b8, -half, 0, 2 * half, height),
    ...[-half, half - 2].map((x) => box(BARK, x, 0, 2, height)),
    box(0x8f8b98, -half, 0, 2 * half, 3),
    box(0x85808c, half - 12, height + 12, 6, 16),
    polygon(
      roof,
      `${-half - 4},${height - 2} ${half + 4},${height - 2} ${half - 4},${height + 20} ${4 - half},${height + 20}`,
    ),
    ...[3, 9].map((rise) => box(roof, -half - 2 + rise / 3, height + rise, 2 * half + 4 - (2 * rise) / 3, 4)),
    box(0x7d5433, -5, 0, 10, 16),
    ...[-half + 6, half - 13].flatMap((x) => [
      box(BARK, x - 1, 8, 9, 9),
      box(0xffd877, x, 9, 7, 7),
      box(BARK, x + 3, 9, 1, 7),
    ]),
  ];
}

export const HOUSES = new Map(
  [...BIOMES.values()].map((biome) => [biome, [house(biome.roof, 26, 24), house(biome.roof, 21, 30)]]),
);

export const LAMP = [box(0x3f3848, -1, 0, 2, 22), box(0xffd877, -2, 21, 4, 5), polygon(0x3f3848, "-4,26 4,26 0,30")];
export const WELL = [
  box(BARK, -9, 4, 2, 17),
  box(BARK, 7, 4, 2, 17),
  oval(0x9b97a3, 0, 5, 10, 6),
  oval(0x3f74a0, 0, 7, 7, 2.5),
  polygon(0xa8672e, "-12,19 12,19 7,27 -7,27"),
];

export const CAMPFIRE = [-2, 0, 2].map((lean) => [
  polygon(0xf0742a, `-4,2 -5,6 ${lean},${14 - Math.abs(lean)} 5,6 4,2`),
  polygon(0xffdf6b, `-2,2 -2,5 ${-lean / 2},9 2,5 2,2`),
  box(BARK, -6, 0, 12, 3),
]);

export const GRAVE = [
  oval(0x6b5340, 0, 1, 9, 2.5),
  box(0xb4b0b8, -6, 1, 12, 11),
  oval(0xb4b0b8, 0, 12, 6, 5),
  box(0x6f6b78, -1, 5, 2, 9),
  box(0x6f6b78, -3, 10, 6, 2),
];
