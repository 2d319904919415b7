import { setFlagsFromString } from "node:v8";
import type { Command } from "commander";
import { advance } from "../hero/advance.ts";
import { playAttentively } from "../hero/attentive-player.ts";
import { newHero } from "../hero/setup.ts";
import { loadContent } from "../server/hero/content-files.ts";
import { digestOf } from "../shared/digest.ts";
import { numberBetween, type OutputOptions, report } from "./output.ts";

const HOUR_MS = 3_600_000;
const SHORT_RUN_HOURS = 72;

interface SimulateOptions extends OutputOptions {
  readonly hours: number;
  readonly seed: string;
  readonly content?: string;
  readonly attentive?: boolean;
}

function simulate(options: SimulateOptions): void {
  // A short run is over before V8's optimising compiler pays off, and would spend half of its CPU on it.
  if (options.hours <= SHORT_RUN_HOURS && !options.attentive) setFlagsFromString("--no-opt");
  const simulation = newHero(loadContent(options.content), options.seed);
  const before = process.cpuUsage();
  (options.attentive ? playAttentively : advance)(simulation, Math.round(options.hours * HOUR_MS));
  const { user, system } = process.cpuUsage(before);

  const { hero } = simulation;
  const { level, gold, weapon, armor, totals } = hero;
  const townsVisited = hero.visitedTownIds.length;
  const result = {
    level,
    gold,
    ...totals,
    townsVisited,
    weapon,
    armor,
    digest: digestOf(hero),
    cpuMs: (user + system) / 1000,
  };
  report(options, result, ({ digest, cpuMs }) => [
    `After ${options.hours} h: level ${level}, ${gold} gold`,
    `Kills: ${totals.kills} (${totals.eliteKills} elite). Deaths: ${totals.deaths}. Excursions: ${totals.excursions}`,
    `Towns: ${townsVisited} seen, in ${totals.townVisits} arrivals`,
    `Gear: ${weapon?.name ?? "no weapon"}, ${armor?.name ?? "no armor"}`,
    `Digest: ${digest}`,
    `CPU: ${cpuMs.toFixed(1)} ms`,
  ]);
}

export function define(command: Command): void {
  command
    .command("simulate")
    .description("run a new hero for some hours, without a server")
    .option("--hours <hours>", "game time to run", numberBetween(0, 87_600, { whole: false }), 24)
    .option("--seed <seed>", "any text: the same seed gives the same hero", "1")
    .option("--content <folder>", "overrides of the tuning and tables, as for GAME_HERO_OVERRIDES")
    .option("--attentive", "play as a watching player would: potions, buffs, quests and revival")
    .option("--json", "print one JSON value")
    .action(simulate);
}
