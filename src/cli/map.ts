import type { Command } from "commander";
import { checkMapFile, type MapReport } from "../server/world/map-check.ts";
import { EXIT_FAILED_CHECK, report, type OutputOptions } from "./output.ts";

const MAX_SPAWNS_SHOWN = 12;

export function define(command: Command): void {
  command
    .command("check")
    .description("report a map's size, collision, spawns and exits, and what to fix")
    .argument("<file>", "a Tiled map in JSON (.tmj or .json)")
    .option("--json", "print one JSON value")
    .action((file: string, options: OutputOptions) => {
      const result = checkMapFile(file);
      report(options, result, describe);
      if (result.problems.length > 0) process.exitCode = EXIT_FAILED_CHECK;
    });
}

function describe(map: MapReport): string[] {
  const spawns = map.spawns.slice(0, MAX_SPAWNS_SHOWN).map(({ x, y }) => `(${x}, ${y})`);
  if (map.spawns.length > MAX_SPAWNS_SHOWN) spawns.push(`and ${map.spawns.length - MAX_SPAWNS_SHOWN} more`);
  const figures = [
    `size       ${map.width}×${map.height}, with ${map.tiles} tiles placed`,
    `collision  ${map.blocked} cells, ${map.blockedByTiles} of them from collision tiles`,
    `spawns     ${spawns.join(" ") || "none"}`,
    `exits      ${map.exits.map(({ map, entry }) => (entry ? `${map}#${entry}` : map)).join(", ") || "none"}`,
  ];
  return [
    ...(map.width === null ? [] : figures),
    ...map.warnings.map((warning) => `warning: ${warning}`),
    ...map.problems.map((problem) => `problem: ${problem}`),
    !map.playable
      ? "The map cannot be played."
      : map.problems.length > 0
        ? "The map can still be played."
        : "The map is fine.",
  ];
}
