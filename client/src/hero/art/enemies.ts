import { box, oval, polygon, type Shape } from "./paint.ts";

const RED = 0xff5a47;
const GOLD = 0xffdf6b;
const DARK = 0x241a2e;
const BONE = 0xebe4d2;

function legs(color: number, height: number, width: number, ...lefts: number[]): Shape[] {
  return lefts.map((left) => box(color, left, 0, width, height));
}

const SLIME = [
  oval(0x66c96b, 0, 6, 9, 7.5),
  oval(0x66c96b, 0, 2, 11, 2.5),
  oval(0xc9f7c0, -4, 10, 2, 1.2),
  box(DARK, 1, 6, 2, 3),
  box(DARK, 5, 6, 2, 3),
];

/** All face right. */
const ENEMIES = new Map<string, Shape[]>(
  Object.entries({
    slime: SLIME,
    wolf: [
      polygon(0x727a8c, "-8,9 -16,15 -15,9 -8,5"),
      ...legs(0x646b7c, 7, 2, -8, -5, 2, 5),
      oval(0x8c94a6, -1, 9, 9, 4.5),
      polygon(0x727a8c, "4,15 5,22 9,16"),
      oval(0x9ba3b4, 8, 13, 5, 4.5),
      box(0xd5d9e2, 11, 10, 5, 3),
      box(DARK, 15, 12, 1, 1),
      box(GOLD, 9, 13, 2, 2),
    ],
    boar: [
      ...legs(0x4d3628, 5, 3, -9, -5, 2, 6),
      polygon(0x4d3628, "-9,14 -6,19 -3,16 0,20 3,16 6,18 7,12"),
      oval(0x85593a, -1, 10, 11, 7),
      oval(0x956846, 9, 9, 5.5),
      box(0xd99a8c, 13, 6, 3, 4),
      polygon(BONE, "10,5 14,4 18,11 13,7"),
      box(RED, 10, 11, 2, 1),
    ],
    spider: [
      ...[-13, -8, 7, 12].map((foot) =>
        polygon(0x3c2f52, `${foot - 1},0 ${foot + 1},0 ${foot * 0.8},9 0,7 0,9 ${foot * 0.9},12`),
      ),
      oval(0x584377, -4, 10, 7.5, 6.5),
      polygon(0xe0526a, "-7,10 -4,14 -1,10 -4,7"),
      oval(0x6a5290, 5, 7, 4.5, 4),
      box(RED, 5, 8, 1, 2),
      box(RED, 8, 8, 1, 2),
    ],
    bandit: [
      ...legs(0x3a2a20, 6, 3, -4, 1),
      box(0x6e5a44, -5, 5, 10, 9),
      oval(0x44603f, 0, 18, 5.5, 6),
      box(0xe3b489, 0, 15, 5, 5),
      box(0xb83c3c, -1, 13, 7, 3),
      box(DARK, 3, 17, 1, 2),
      polygon(0xdfe5ee, "6,8 6,11 14,13 11,9"),
    ],
    skeleton: [
      ...legs(BONE, 7, 2, -3, 1),
      box(BONE, -1, 6, 2, 9),
      ...[6, 9, 12].map((y) => box(BONE, -4, y, 8, 2)),
      oval(BONE, 0, 19, 5, 4.5),
      box(DARK, -1, 18, 2, 2),
      box(DARK, 2, 18, 2, 2),
      box(BONE, 4, 11, 4, 1),
      box(0xa58468, 8, 8, 2, 14),
    ],
    wraith: [
      polygon(0x6d6890, "-11,3 -5,6 -3,2 0,6 4,3 6,12 12,14 5,18 -5,20"),
      oval(0x837ea8, 0, 21, 6, 6.5),
      oval(DARK, 2, 20, 3.5, 4),
      box(0x8ff2ff, 0, 20, 1, 2),
      box(0x8ff2ff, 3, 20, 1, 2),
    ],
    scorpion: [
      ...legs(0x7d2e22, 4, 1, -6, -3, 0, 3),
      oval(0xb8452f, -10, 7, 3),
      oval(0xb8452f, -12, 12, 2.8),
      oval(0xb8452f, -9, 17, 2.8),
      polygon(GOLD, "-7,20 -7,16 -1,16"),
      oval(0xd15638, -1, 6, 8, 4),
      polygon(0xe06a45, "7,4 10,11 16,10 11,7 16,4 11,2"),
      box(DARK, 4, 7, 1, 2),
    ],
    harpy: [
      polygon(0x5fa9a0, "-1,16 -15,27 -13,19 -10,18 -9,13 -2,11"),
      polygon(0x4a8f88, "1,16 13,27 12,17 3,11"),
      box(GOLD, -2, 3, 1, 5),
      box(GOLD, 2, 3, 1, 5),
      oval(0x7cc4b6, 0, 12, 4, 6),
      oval(0x7a3f6e, 0, 21, 5),
      oval(0xf0c39a, 2, 20, 3),
      box(DARK, 3, 20, 1, 2),
    ],
    toad: [
      oval(0x7a9440, 0, 8, 11, 8),
      oval(0xdcd68f, 5, 5, 5.5, 4.5),
      oval(0x627a33, -7, 4, 5, 4),
      oval(0x7a9440, 5, 15, 3.5),
      box(GOLD, 5, 14, 3, 3),
      box(DARK, 6, 15, 2, 1),
      box(DARK, 3, 10, 8, 1),
      oval(0xb06aa8, -4, 12, 1.5),
    ],
    wisp: [
      polygon(0x54c9dd, "-6,13 -8,23 -3,19 -1,29 3,20 6,23 6,13"),
      oval(0x6fe0ee, 0, 13, 6.5),
      oval(0xe9ffff, 1, 13, 4),
      box(0x1f5a78, 0, 13, 1, 2),
      box(0x1f5a78, 3, 13, 1, 2),
    ],
    imp: [
      polygon(0x7d2438, "-2,11 -13,20 -11,10 -7,11 -4,6"),
      ...legs(0xa83228, 5, 2, -3, 1),
      oval(0xde4f32, 0, 8, 4, 4.5),
      polygon(BONE, "-4,17 -5,24 0,18"),
      polygon(BONE, "2,18 7,24 6,16"),
      oval(0xef6540, 1, 15, 5, 4),
      box(GOLD, 1, 15, 1, 2),
      box(GOLD, 4, 15, 1, 2),
      oval(0xffb43a, 9, 9, 2.5, 3),
    ],
    golem: [
      ...legs(0x514b5c, 8, 6, -8, 2),
      polygon(0x6b6478, "-8,7 8,7 12,23 -12,23"),
      box(0x7b7489, -3, 22, 9, 8),
      oval(0x5c5569, -12, 13, 4, 8),
      oval(0x7b7489, 12, 13, 4, 8),
      polygon(0xff8a33, "-2,20 1,20 0,15 3,10 -3,14"),
      box(0xffb43a, 0, 25, 5, 2),
    ],
    drake: [
      polygon(0x5b53b8, "-6,11 -20,14 -14,7 -6,4"),
      ...legs(0x4b4499, 6, 3, -6, 2),
      oval(0x7168d6, -1, 10, 9, 6),
      polygon(0x7168d6, "2,12 7,22 11,20 8,8"),
      polygon(0xc78cf0, "1,14 -3,30 -15,25 -10,21 -10,16 -5,13"),
      polygon(GOLD, "7,24 4,30 10,25"),
      oval(0x867ee8, 12, 22, 6, 3.5),
      box(GOLD, 11, 22, 2, 2),
    ],
  }),
);

/** An operator's own enemy types have no art of their own. */
export function enemyArt(type: string): Shape[] {
  return ENEMIES.get(type) ?? SLIME;
}
