import { blend, Canvas, noise } from "./canvas.js";

export const TILE = 16;

const GRASS = { base: "6db354", dark: "5ba04c", light: "86c562", edge: "4c8c45" };

export function grass(seed) {
  const canvas = new Canvas(TILE, TILE).paint((x, y) => (noise(x, y, seed) > 0.975 ? GRASS.light : GRASS.base));
  for (let tuft = 0; tuft < seed % 4; tuft++) {
    const place = [1, 2].map((axis) => Math.floor(noise(tuft, axis, seed) * 12));
    canvas.sketch(...place, ["l.l", "d.d", ".d."], { d: GRASS.dark, l: GRASS.light });
  }
  return canvas;
}

export function flowers(petal, seed) {
  const canvas = grass(seed * 4);
  for (const [x, y] of [
    [1 + seed, 2],
    [10, 4 + seed],
    [5 - seed, 10],
  ]) {
    canvas.sketch(x, y, [".p.", "pyp", ".p.", ".d."], { p: petal, y: "f2b63c", d: GRASS.edge });
  }
  return canvas;
}

/** How far inside a terrain a pixel is. Bits 0 to 3 of `corners` are top left, top right, bottom left, bottom right. */
function depth(corners, x, y) {
  const values = [0, 1, 2, 3].map((bit) => (corners >> bit) & 1);
  const ripple = Math.sin((x * Math.PI) / 4) * 0.03 + Math.sin((y * Math.PI) / 4 + 1) * 0.03;
  return blend(values, (x + 0.5) / TILE, (y + 0.5) / TILE) + ripple;
}

export function path(corners) {
  return grass(4).paint((x, y) => {
    const inside = depth(corners, x, y) + (noise(x, y, 3) - 0.5) * 0.1;
    if (inside < 0.34) return undefined;
    if (inside < 0.42) return GRASS.edge;
    if (inside < 0.52) return "bf9a62";
    const grit = noise(x >> 1, y, corners);
    return grit > 0.96 ? "c4a069" : grit < 0.04 ? "e8d09a" : "d9ba80";
  });
}

export function water(corners, frame) {
  return grass(4).paint((x, y) => {
    const inside = depth(corners, x, y);
    if (inside < 0.26) return undefined;
    if (inside < 0.34) return GRASS.edge;
    if (inside < 0.42 || depth(corners, x, y - 2) < 0.4) return inside < 0.42 ? "a07c50" : "73563c";
    if (inside < 0.5 + frame * 0.05) return "cdeef2";
    if (inside < 0.72) return "62b6dc";
    const isGlint = y % 4 === 1 && noise(((x + frame * 2 + y) % TILE) >> 2, y, 5) > 0.78;
    return isGlint ? "6dbbe2" : "4a9bd2";
  });
}
