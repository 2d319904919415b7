import { Canvas, noise } from "./canvas.js";

const LEAF = ["24583a", "2f7040", "3f8c46", "58a84e", "7cc45c"];
const AUTUMN = ["8a3f2a", "b5572b", "d97b32", "eba23f", "f6c95a"];
const NEEDLE = ["1b4640", "245a48", "2f7050", "438a58"];
const STONE = ["565a70", "73788c", "9499a8", "b9bdc6"];
const WOOD = ["5a3a28", "7d5234", "a06e42", "c29058"];
const INK = "27302e";

const tile = () => new Canvas(16, 16);
const grain = (width) => (x) => WOOD[x === 0 ? 2 : x === width - 1 ? 0 : 1];
const trunk = () => new Canvas(32, 48).box(13, 28, 6, 15, grain(6)).box(11, 41, 10, 2, grain(10));

function broadleaf(shades) {
  const canvas = trunk();
  for (const [x, y, radius] of [
    [16, 24, 9],
    [9, 22, 7],
    [23, 22, 7],
    [22, 14, 7],
    [10, 14, 7],
    [16, 10, 8],
    [15, 18, 6],
  ]) {
    canvas.ball(x, y, radius, radius, y > 20 ? shades.slice(0, 4) : shades.slice(1), 0.5);
  }
  return canvas.outline(INK).shadow(16, 43, 12, 4);
}

function pine() {
  const canvas = trunk();
  for (const [top, height, reach] of [
    [19, 17, 14],
    [10, 16, 11],
    [2, 14, 8],
  ]) {
    canvas.paint((x, y) => {
      const across = (x - 15.5) / (((y - top + 1) / height) * reach);
      if (y < top || y >= top + height - (x % 4 < 2 ? 1 : 0) || Math.abs(across) > 1) return undefined;
      const light = 2.7 - across * 1.1 - ((y - top) / height) * 1.2 + noise(x, y >> 1) * 0.9 - 0.4;
      return NEEDLE[Math.max(0, Math.min(3, Math.floor(light)))];
    });
  }
  return canvas.outline(INK).shadow(16, 43, 11, 4);
}

function cottage() {
  const shingle = (x, y) =>
    y % 5 === 4 || (x + (y % 10 < 5 ? 3 : 0)) % 6 === 0 ? "8f3a36" : y % 5 === 0 ? "d4705a" : "bb5444";
  const canvas = new Canvas(80, 80)
    .box(4, 44, 72, 33, (x, y) => (y < 3 ? "b8a488" : x % 23 < 3 || y === 27 ? WOOD[0] : "efe0c0"))
    .box(4, 72, 72, 5, (x, y) => STONE[(x + (y > 2 ? 3 : 0)) % 6 === 0 || y === 2 ? 0 : 2])
    .box(1, 12, 78, 33, (x, y) => Math.min(x, 77 - x) >= (32 - y) / 5 && (y > 30 || y < 2 ? "6e2c30" : shingle(x, y)))
    .box(56, 4, 9, 15, (x, y) => STONE[y < 2 ? 3 : x > 6 || y % 4 === 1 ? 0 : 2])
    .box(33, 55, 14, 22, (x, y) =>
      x === 10 && y === 12 ? "f2c94c" : WOOD[x % 13 === 0 || y === 0 ? 0 : x % 4 ? 2 : 1],
    );
  for (const left of [11, 57]) {
    canvas.box(left, 53, 11, 11, (x, y) => (x % 5 === 0 || y % 5 === 0 ? WOOD[1] : x + y < 8 ? "cdeef2" : "6dbbe2"));
    canvas.box(left, 64, 11, 4, (x, y) => (y > 1 ? WOOD[1] : (x + y) % 3 ? LEAF[2] : "f08a9b"));
  }
  return canvas.outline(INK).shadow(40, 76, 40, 4);
}

function well() {
  return new Canvas(32, 32)
    .box(5, 20, 22, 9, (x, y) => STONE[y % 3 === 2 || (x + Math.floor(y / 3) * 2) % 5 === 0 ? 0 : x > 16 ? 1 : 2])
    .ball(16, 20, 11, 4, STONE.slice(2))
    .ball(16, 20, 7, 2.4, ["4a9bd2", "27486e"])
    .box(6, 8, 2, 12, grain(2))
    .box(24, 8, 2, 12, grain(2))
    .box(3, 2, 26, 8, (x, y) => Math.min(x, 25 - x) >= (7 - y) / 2 && (y % 3 === 1 ? "8f3a36" : "bb5444"))
    .box(15, 10, 1, 4, WOOD[3])
    .box(14, 13, 4, 3, grain(4))
    .outline(INK)
    .shadow(16, 29, 15, 3);
}

const small = (canvas) => canvas.outline(INK).shadow(8, 14, 7.5, 2);
const plank = (x, y) => WOOD[x % 4 === 3 ? 1 : noise(x, y >> 2) > 0.8 ? 2 : 3];
const rail = (x, y) => (x < 3 || y < 2 ? WOOD[y === 0 ? 2 : 1] : y === 2 && WOOD[0]);
const box = (x, y, width, height) => ({ x, y, width, height });
const oval = (...size) => ({ ...box(...size), ellipse: true });
const TRUNK = box(10, 35, 12, 9);

/** Each prop's picture, its collision shape in the picture's pixels, and how many of its rows of tiles pass over players. */
export const PROPS = {
  oak: { canvas: broadleaf(LEAF), shape: TRUNK, rowsAbove: 2 },
  maple: { canvas: broadleaf(AUTUMN), shape: TRUNK, rowsAbove: 2 },
  pine: { canvas: pine(), shape: TRUNK, rowsAbove: 2 },
  cottage: { canvas: cottage(), shape: box(3, 32, 74, 46), rowsAbove: 2 },
  well: { canvas: well(), shape: box(4, 17, 24, 13), rowsAbove: 1 },
  rock: {
    canvas: small(tile().ball(7, 9, 6, 5.5, STONE, 0.25).ball(11.5, 12, 3.2, 2.6, STONE)),
    shape: oval(1, 4, 14, 11),
  },
  bush: {
    canvas: small(
      tile()
        .ball(8, 9, 6.5, 5.5, LEAF.slice(1), 0.5)
        .sketch(4, 6, ["..r....", "......r", "r......", "....r.."], { r: "e8605a" }),
    ),
    shape: oval(1, 4, 14, 11),
  },
  stump: {
    canvas: small(tile().box(3, 7, 10, 7, grain(10)).ball(8, 7, 5, 3, [WOOD[3]]).ball(8, 7, 2.5, 1.2, [WOOD[2]])),
    shape: oval(2, 5, 12, 10),
  },
  barrel: {
    canvas: small(
      tile()
        .box(3, 4, 10, 10, (x, y) => (y % 5 === 3 ? STONE[0] : WOOD[x % 3 === 2 ? 1 : 2]))
        .ball(8, 4, 5, 2.5, WOOD.slice(2)),
    ),
    shape: oval(2, 3, 12, 12),
  },
  crate: {
    canvas: small(
      tile().box(2, 2, 12, 12, (x, y) => WOOD[y < 3 ? 3 : x % 11 === 0 || y % 8 === 3 || x + y === 13 ? 2 : 1]),
    ),
    shape: box(1, 2, 14, 13),
  },
  sign: {
    canvas: small(
      tile()
        .box(7, 8, 2, 6, grain(2))
        .box(2, 2, 12, 7, (x, y) => WOOD[y === 6 ? 1 : y % 2 === 0 && y > 0 && x > 1 && x < 11 - y ? 0 : 3]),
    ),
    shape: box(4, 8, 8, 7),
  },
  fence: {
    canvas: tile()
      .box(0, 6, 16, 6, (_, y) => [WOOD[3], WOOD[1]][y % 4])
      .box(6, 3, 4, 11, (x, y) => (y === 0 ? WOOD[3] : grain(4)(x)))
      .outline(INK),
    shape: box(0, 8, 16, 7),
  },
  mushrooms: {
    canvas: tile().sketch(3, 5, [".rrr......", "rwrrr.....", "rrrwr.....", "..s....rr.", "..s...rwrr", ".......s.."], {
      r: "d1493f",
      w: "ffffff",
      s: "efe0c0",
    }),
  },
  bridge: {
    canvas: new Canvas(16, 48).box(0, 4, 16, 40, plank).box(0, 1, 16, 7, rail).box(0, 41, 16, 6, rail),
  },
};
