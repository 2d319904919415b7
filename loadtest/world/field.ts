import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { CELL_TILES } from "../../src/world/interest.ts";
import { seeded } from "./wander.ts";

const TILE = 32;
const ROCKS_PER_TILE = 0.01;
const OTHERS_IN_VIEW = 30;

/** The side of a square on which each of so many players sees about 30 others. Views at its edge are a cell short. */
export function sideForSpread(players: number): number {
  const inViewAt = (cells: number): number => (players * (3 - 2 / cells) ** 2) / cells ** 2;
  let side = 2 * CELL_TILES;
  while (inViewAt(side / CELL_TILES) > OTHERS_IN_VIEW + 1) side++;
  return side;
}

/** Two cells each way, all of which are seen from each. */
export const SIDE_FOR_CROWD = 2 * CELL_TILES;

/** Writes a square map with a few rocks and a spawn for each player, and gives its name. */
export function writeField(folder: string, side: number, players: number): string {
  const random = seeded(side);
  const rocks = Array.from({ length: side * side }, () => Number(random() < ROCKS_PER_TILE));
  const spawns = Array.from({ length: players }, () => {
    const index = Math.floor(random() * rocks.length);
    rocks[index] = 0;
    return { name: "spawn", x: ((index % side) + 0.5) * TILE, y: (Math.floor(index / side) + 0.5) * TILE };
  });
  const layers = [
    { type: "tilelayer", name: "collision", width: side, height: side, data: rocks },
    { type: "objectgroup", name: "places", objects: spawns },
  ];
  const name = `field-${side}-${players}.tmj`;
  writeFileSync(
    join(folder, name),
    JSON.stringify({ width: side, height: side, tilewidth: TILE, tileheight: TILE, layers }),
  );
  return name;
}
