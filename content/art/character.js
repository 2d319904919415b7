import { Canvas } from "./canvas.js";

const PALETTE = {
  ...{ h: "7a4426", H: "a5653a", d: "55301f", s: "f6cfa4", S: "dba47c", e: "2b2238", p: "eea08c" },
  ...{ t: "e9e4d8", T: "bdb8b4", c: "d1493f", C: "9c3038", b: "5a3a28", y: "f2c94c", l: "46507a", k: "3b2a24" },
};

const FRONT = [
  "...hhhhhh...",
  "..hHHHhhhh..",
  ".hHHhhhhhhh.",
  ".hHhhhhhhhd.",
  ".hhhshhsshd.",
  ".hssssssssd.",
  ".dssessessd.",
  "..ssessess..",
  "..pssssssp..",
  "...SSssSS...",
  "..cccccccC..",
  "...tttcCT...",
  "...ttttCT...",
  "...bbyybb...",
  "...tttttT...",
];
const BACK = [
  ...FRONT.slice(0, 4),
  ".hhhhhhhhhd.",
  ".hhhhhhhhdd.",
  ".dhhhhhhhdd.",
  "..dhhhhhdd..",
  "..Sddddddd..",
  "...SSSSSS...",
  "..cccccccC..",
  "...tHHHhT...",
  "...tHyyhT...",
  "...bhhhhb...",
  "...tttttT...",
];
const SIDE = [
  ...FRONT.slice(0, 3),
  ".hhhhhhhhhd.",
  ".hshhshhhhd.",
  "..sssshhhhd.",
  "..sessShhdd.",
  ".ssessshdd..",
  "..sspssSd...",
  "...SSsSS....",
  "...cccccC...",
  "...ttttTHh..",
  "...ttttTHh..",
  "...ybbbbhh..",
  "...ttttT....",
];

/** For each frame: how far the body dips, and which foot leads. Two idle frames, then four of walking. */
const POSES = [
  [0, 0],
  [1, 0],
  [1, 1],
  [0, 0],
  [1, -1],
  [0, 0],
];

function faceOn(rows, [dip, stride]) {
  const canvas = new Canvas(16, 24);
  for (const [legX, armX, swing] of [
    [5, 3, stride],
    [9, 11, -stride],
  ]) {
    const lift = Math.max(0, swing) * 2;
    canvas.box(legX, 17, 2, 3 - lift, PALETTE.l).box(legX, 20 - lift, 2, 2, PALETTE.k);
    canvas
      .box(armX, 14 + dip, 2, 2, PALETTE.T)
      .box(armX, 16 + dip + Math.min(0, swing), 2, 1 + Math.abs(swing), PALETTE.s);
  }
  return canvas.box(7, 17, 2, 2, PALETTE.l).sketch(2, 3 + dip, rows, PALETTE);
}

function sideOn([dip, stride]) {
  const canvas = new Canvas(16, 24);
  for (const [swing, colour] of [
    [-stride, "343b5e"],
    [stride, PALETTE.l],
  ]) {
    canvas.box(7 + swing, 17, 2, 3, colour).box(6 + swing * 2, 20, 3, 2, PALETTE.k);
  }
  canvas.sketch(2, 3 + dip, SIDE, PALETTE);
  return canvas.box(7 - stride, 14 + dip, 2, 2, PALETTE.T).box(7 - stride * 2, 16 + dip, 2, 1, PALETTE.s);
}

/** Rows face down, left, right and up. */
export function characterSheet() {
  const sheet = new Canvas(16 * POSES.length, 24 * 4);
  POSES.forEach((pose, column) => {
    [faceOn(FRONT, pose), sideOn(pose), sideOn(pose).mirrored(), faceOn(BACK, pose)].forEach((frame, row) => {
      sheet.paste(frame.outline("2b2238").shadow(8, 22, 6, 2), column * 16, row * 24);
    });
  });
  return sheet;
}
