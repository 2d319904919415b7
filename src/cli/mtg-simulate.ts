import { type Command, InvalidArgumentError } from "commander";
import { describeEvent, MAX_SEATS, MIN_SEATS, viewEvents } from "../mtg/engine/index.ts";
import {
  type Checks,
  type Failure,
  isWhollyEnforced,
  simulate,
  type SimulationPlan,
} from "../mtg/simulation/simulate.ts";
import { starterDecks } from "../server/cards/starter.ts";
import { compileSparingly } from "../server/compiler.ts";
import { cardsOption, type CatalogueOptions, loadCatalogue } from "./catalogue.ts";
import { isFolder, readDecks } from "./mtg-decks.ts";
import { EXIT_FAILED_CHECK, numberBetween, type OutputOptions, printable, report } from "./output.ts";

interface SimulateOptions extends OutputOptions, CatalogueOptions, Checks {
  readonly deck?: readonly string[];
  readonly games: number;
  readonly seed: string;
  readonly first: number;
  readonly players?: readonly number[];
  readonly bots: number;
  readonly log?: boolean;
}

function tableSizes(text: string): number[] {
  return text.split(",").flatMap((part) => {
    const [from = 0, to = from] = part.split("-").map(numberBetween(MIN_SEATS, MAX_SEATS));
    if (to < from) throw new InvalidArgumentError("Give the smaller number first.");
    return Array.from({ length: to - from + 1 }, (_, index) => from + index);
  });
}

const printLog: SimulationPlan["onEvents"] = (events, { seats }) => {
  const names = seats.map(({ name }) => name);
  const lines = viewEvents(events, { hands: true }).flatMap((event) => describeEvent(event, names) ?? []);
  for (const line of lines) console.error(printable(line));
};

function printFailure(failure: Failure | undefined): void {
  if (!failure) return;
  const { game, turn, decks, message } = failure;
  console.error(printable(`Game ${game}, turn ${turn} (${decks.join(", ")}): ${message}`));
}

async function run(options: SimulateOptions): Promise<void> {
  compileSparingly();
  const catalogue = await loadCatalogue(options);
  const sources = options.deck ?? starterDecks().map(({ id }) => id);
  const decks = await readDecks(sources, catalogue);
  const isPool = !options.deck || sources.some(isFolder) || decks.length > MAX_SEATS;
  const players = options.players ?? (isPool ? [MIN_SEATS] : undefined);

  const before = process.cpuUsage();
  const onEvents = options.log ? printLog : undefined;
  const result = simulate({ ...options, decks, players, onEvents, onGame: printFailure });
  const { user, system } = process.cpuUsage(before);
  const seconds = (user + system) / 1e6;
  const { games, finished, errors, draws, wins, decisions, choices, spells, turns, digest } = result;
  const rates = {
    cpuMs: seconds * 1000,
    decisionsPerSecond: Math.round(decisions / seconds),
    choicesPerSecond: Math.round(choices / seconds),
    gamesPerSecond: games / seconds,
    spellsPerGame: spells / games,
    turnsPerGame: turns / games,
  };
  const manualDecks = decks.filter((deck) => !isWhollyEnforced(deck)).map(({ name }) => name);
  report(options, { ...result, ...rates, seed: options.seed, decks: decks.length, manualDecks }, () => [
    ...manualDecks.map((name) => `${name} has manual cards. Their unread lines did nothing.`),
    `${finished} of ${games} games finished, with ${errors} errors. Wins by seat: ${wins.join(", ")}. Draws: ${draws}`,
    `${decisions} decisions, of which ${choices} offered more than passing or tapping for mana`,
    `A game: ${rates.turnsPerGame.toFixed(1)} turns and ${rates.spellsPerGame.toFixed(1)} spells`,
    `A second of CPU: ${rates.decisionsPerSecond} decisions, ${rates.choicesPerSecond} real choices, ${rates.gamesPerSecond.toFixed(1)} games`,
    `Digest: ${digest}`,
    ...(errors > 0 ? [`To see a game again, add: --seed ${options.seed} --first NUMBER --games 1 --log`] : []),
  ]);
  if (errors > 0) process.exitCode = EXIT_FAILED_CHECK;
}

export function defineSimulate(command: Command): void {
  command
    .description("play seeded games of random legal moves, checking the engine as they go")
    .option(
      "--deck <deck>",
      "a deck file, a starter deck's id, or a folder to take wholly enforced decks from (repeatable)",
      (deck, earlier: string[] = []) => [...earlier, deck],
    )
    .option("--games <count>", "how many games", numberBetween(1, 10_000_000), 10)
    .option("--seed <seed>", "any text: the same seed gives the same games", "1")
    .option("--first <number>", "the number of the first game", numberBetween(1, 1e12), 1)
    .option("--players <sizes>", "table sizes to take in turn, such as 4, 2-8 or 2,2,4, with random decks", tableSizes)
    .option("--bots <count>", "let the bot play the first seats", numberBetween(0, MAX_SEATS), 0)
    .option("--no-invariants", "check nothing, to measure speed")
    .option("--twin", "also save and restore a twin at every priority (slow)")
    .option("--leaks", "also check that hidden cards never change what a viewer is sent (slow)")
    .option("--log", "print the games' logs to standard error")
    .addOption(cardsOption())
    .option("--json", "print one JSON value")
    .action(run);
}
