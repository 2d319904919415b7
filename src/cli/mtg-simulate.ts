import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { type Command, InvalidArgumentError } from "commander";
import type { Catalogue } from "../mtg/cards/catalogue.ts";
import { describeEvent, type Entrant, MAX_SEATS, MIN_SEATS, viewEvents } from "../mtg/engine/index.ts";
import {
  type Checks,
  entrantOf,
  type Failure,
  isWhollyEnforced,
  simulate,
  type SimulationPlan,
} from "../mtg/simulation/simulate.ts";
import { starterDecks } from "../server/cards/starter.ts";
import { InputError } from "../shared/input-error.ts";
import { cardsOption, type CatalogueOptions, checkDeckArgument, loadCatalogue } from "./catalogue.ts";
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

const DECK_FILE = /\.(txt|dek|dck|dec|cod|mwdeck|csv)$/i;

function tableSizes(text: string): number[] {
  return text.split(",").flatMap((part) => {
    const [from = 0, to = from] = part.split("-").map(numberBetween(MIN_SEATS, MAX_SEATS));
    if (to < from) throw new InvalidArgumentError("Give the smaller number first.");
    return Array.from({ length: to - from + 1 }, (_, index) => from + index);
  });
}

async function readDeck(argument: string, catalogue: Catalogue): Promise<Entrant> {
  const { deck, report } = await checkDeckArgument(argument, catalogue);
  if (report.unknown.length === 0) return { ...entrantOf(deck), name: argument };
  throw new InputError(`${argument} has unknown cards. Run "tickhall deck check" on it, or "tickhall cards import".`);
}

/** The decks under a folder whose every card is known and enforced. */
async function readFolder(folder: string, catalogue: Catalogue): Promise<Entrant[]> {
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((file) => DECK_FILE.test(file));
  const decks: Entrant[] = [];
  for (const file of files.sort()) {
    try {
      decks.push(await readDeck(join(folder, file), catalogue));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
  }
  const enforced = decks.filter((deck) => deck.deck.length >= 20 && isWhollyEnforced(deck));
  if (enforced.length === 0) throw new InputError(`${folder} has no deck whose cards are all known and enforced.`);
  console.error(printable(`${folder}: using the ${enforced.length} wholly enforced decks of ${files.length}.`));
  return enforced;
}

function isFolder(argument: string): boolean {
  return existsSync(argument) && statSync(argument).isDirectory();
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
  const catalogue = await loadCatalogue(options);
  const sources = options.deck ?? starterDecks().map(({ id }) => id);
  const read = sources.map((source) => (isFolder(source) ? readFolder : readDeck)(source, catalogue));
  const decks = (await Promise.all<Entrant | Entrant[]>(read)).flat();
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
