import { box, oval, polygon, type Shape } from "./paint.ts";

const SKIN = 0xf0c39a;
const BOOTS = 0x4d3628;
const EYE = 0x241a2e;

/** `stride` is how far apart the feet are, and `crouch` how far the body is lowered. */
function hero(stride: number, crouch = 0): Shape[] {
  const hip = 5 - crouch;
  const legs =
    crouch > 2 ? [box(BOOTS, 0, 0, 8, 3)] : [box(0x3a2a20, -3 - stride, 0, 3, 6), box(BOOTS, stride, 0, 3, 6)];
  return [
    polygon(0xc8433c, `-1,${hip + 9} -4,${hip + 9} ${-8 - Math.abs(stride)},${hip - 1} -1,${hip - 1}`),
    ...legs,
    box(0x4f7fc4, -4, hip, 8, 8),
    box(0x6b4a2b, -4, hip + 1, 8, 2),
    box(0xf0c654, 0, hip + 1, 2, 2),
    oval(SKIN, 0.5, hip + 12, 4.5),
    polygon(
      0xc3ccd9,
      `-5,${hip + 9} -5,${hip + 15} -2,${hip + 18} 3,${hip + 18} 5,${hip + 14} -1,${hip + 14} -1,${hip + 9}`,
    ),
    oval(0xe0523f, -3, hip + 19, 3.5, 1.6),
    box(EYE, 2, hip + 11, 1, 2),
    oval(0xc3ccd9, -1, hip + 6, 2.5, 2),
  ];
}

export const HERO = { standing: hero(0), sitting: hero(0, 4), walking: [hero(2, 1), hero(0), hero(-3, 1), hero(0)] };

export const SWORD = [
  polygon(0xe8eef5, "-1,2 2,2 2,12 0.5,15 -1,12"),
  box(0xd9a441, -2, 2, 5, 1),
  box(BOOTS, 0, -1, 1, 3),
];

function villager(robe: number, ...extras: Shape[]): Shape[] {
  return [
    polygon(robe, "-6,0 6,0 4,13 -4,13"),
    oval(SKIN, 0.5, 16, 4.5),
    box(EYE, 2, 15, 1, 2),
    box(EYE, -1, 15, 1, 2),
    ...extras,
  ];
}

export const NPCS = {
  quest_giver: villager(
    0x7b58b8,
    polygon(0xe6e2ea, "-3,14 4,14 1,7"),
    polygon(0x5b3f94, "-7,18 8,18 3,21 -1,29 -3,21"),
    box(0x8a6238, 8, 0, 1, 22),
    oval(0xf7d562, 8.5, 23, 2),
  ),
  merchant: villager(
    0x3f9468,
    box(0xe9d9b0, -3, 2, 6, 8),
    oval(0xa8672e, 0.5, 19.5, 7.5, 1.6),
    oval(0xa8672e, 0.5, 21, 4, 2.5),
  ),
  healer: villager(
    0xece7dc,
    polygon(0xece7dc, "-5,12 -5,20 0,23 5,21 6,18 -3,18 -3,12"),
    box(0x4aa86a, -1, 4, 2, 6),
    box(0x4aa86a, -3, 6, 6, 2),
  ),
};

export const WANDERING_MERCHANT = [
  oval(0x9a6b3c, -7, 13, 7, 9),
  oval(0xc2574b, -7, 23, 6, 2.5),
  ...villager(
    0xc9913f,
    oval(0x6f4fa8, 0.5, 20, 5.5, 3),
    polygon(0xd8d2d8, "-2,14 4,14 1,9"),
    oval(0xffe28a, 8, 7, 2, 2.5),
  ),
];
