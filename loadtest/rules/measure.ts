import { join } from "node:path";
import { loadCatalogue } from "../../src/cli/catalogue.ts";
import { readDecks } from "../../src/cli/mtg-decks.ts";
import type { Entrant, MagicGame } from "../../src/mtg/engine/index.ts";
import { setUp } from "../../src/mtg/scenario/board.ts";
import { readScenarios } from "../../src/mtg/scenario/file.ts";
import { Dice } from "../../src/mtg/simulation/dice.ts";
import { decide, randomStrategy, type Strategy } from "../../src/mtg/simulation/play.ts";
import { randomAnswer } from "../../src/mtg/simulation/random-player.ts";
import { simulate, startGame } from "../../src/mtg/simulation/simulate.ts";
import { starterCatalogue, starterDecks } from "../../src/server/cards/starter.ts";
import { spreadOf, startCpuMeter } from "../harness/statistics.ts";

const WARM_UP_CPU_SECONDS = 30;
const MANY_GAMES = 2000;
/** About the length of a game, so that the games are at all stages. */
const MOST_HEAD_START = 400;
const BOARDS = 24;
const WARM_UP_BOARDS = 4;
const COMMANDS_A_BOARD = 150;

/** A hundred permanents a side, with static effects, triggers, activated abilities and spells to cast. */
const CROWDED_BOARD = `
name: 200 permanents
cards: |
  Lord: Creature — Bear 2/2 | Other Bears you control get +1/+1 and have vigilance.
  Host: Creature — Cleric 1/1 | Whenever another creature you control enters, you gain 1 life.
  Mob: Creature */* | ~'s power and toughness are each equal to the number of creatures you control.
  Grove: Land | {T}: Add {R} or {G}.
  Blade: Artifact — Equipment | Equipped creature gets +2/+0. | Equip {2}
  Elk: Creature — Elk 4/4 {3}{R}{G}
  Spark: Instant {1}{R} | ~ deals 4 damage to any target.
A: &side
  life: 5000
  hand: [4 Elk, 3 Spark]
  library: [20 Elk]
  battlefield: [10 Forest, 10 Mountain, 10 Grove, 30 Bear, 10 Drake, 12 Ogre, 4 Pinger, 3 Lord, 3 Host, 2 Mob, 3 Blade, 3 Anthem]
B: *side
`;

/** The wholly enforced decks of the corpus, or else the starter decks. */
export async function decksOf(corpus: string | undefined): Promise<Entrant[]> {
  const cards = ["AtomicCards.json.gz", "name-aliases.json"].map((file) => join(corpus ?? "", "cards", file));
  const catalogue = corpus ? await loadCatalogue({ cards }) : starterCatalogue();
  return readDecks(corpus ? [join(corpus, "decks")] : starterDecks().map(({ id }) => id), catalogue);
}

/** Whole games without checks, in CPU time, which includes the random players and the garbage collector. */
export function measureGames(
  decks: readonly Entrant[],
  players: number,
  seconds: number,
): { cold: object; warm: object } {
  let gamesPlayed = 0;
  const playFor = (cpuSeconds: number): object => {
    const total = { games: 0, errors: 0, decisions: 0, choices: 0, spells: 0 };
    const meter = startCpuMeter();
    while (meter().cpuMs < cpuSeconds * 1000) {
      const batch = simulate({ decks, players: [players], seed: "bench", first: gamesPlayed + 1, games: 5 });
      gamesPlayed += batch.games;
      for (const key of Object.keys(total) as (keyof typeof total)[]) total[key] += batch[key];
    }
    const spent = meter().cpuMs / 1000;
    return {
      ...total,
      decisionsPerSecond: total.decisions / spent,
      choicesPerSecond: total.choices / spent,
      gamesPerSecond: total.games / spent,
      spellsPerGame: total.spells / total.games,
    };
  };
  // V8 goes on compiling the engine for its first few hundred games, so a new process and an old one differ.
  const cold = playFor(seconds);
  playFor(WARM_UP_CPU_SECONDS);
  return { cold, warm: playFor(seconds) };
}

/** One decision in each of many games in turn, as on a server, so that no game is in the processor's cache. */
export function measureManyGames(decks: readonly Entrant[], players: number, seconds: number): object {
  const dice = new Dice("many games");
  let started = 0;
  const start = (): { game: MagicGame; strategy: Strategy } => ({
    game: startGame({ decks, players: [players], seed: "many games" }, ++started).game,
    strategy: randomStrategy(dice),
  });
  const tables = Array.from({ length: MANY_GAMES }, start);
  const play = (table: (typeof tables)[number]): void => {
    const { game, strategy } = table;
    if (game.decision) decide(game, game.decision, strategy);
    else Object.assign(table, start());
  };
  for (const table of tables) for (let count = dice.between(0, MOST_HEAD_START); count > 0; count--) play(table);
  const meter = startCpuMeter();
  let rounds = 0;
  for (; meter().cpuMs < seconds * 1000; rounds++) tables.forEach(play);
  return { games: MANY_GAMES, decisionsPerSecond: (rounds * MANY_GAMES * 1000) / meter().cpuMs };
}

/** The time from a command to the next decision with its legal answers. */
export function measureCrowdedBoard(): object {
  const dice = new Dice("crowded board");
  const times: number[] = [];
  const sizes: number[] = [];
  for (const [round, scenario] of readScenarios(CROWDED_BOARD)
    .flatMap((one) => Array.from({ length: BOARDS }, () => one))
    .entries()) {
    const { game } = setUp(scenario, starterCatalogue());
    for (let count = 0, { decision } = game; decision && count < COMMANDS_A_BOARD; count++, { decision } = game) {
      const { length } = game.internals.state.battlefield;
      if (length < 190) break;
      const answer = randomAnswer(decision, dice);
      const before = performance.now();
      const { ok } = game.submit(decision.player, decision.id, answer);
      if (!ok || round < WARM_UP_BOARDS) continue;
      times.push(performance.now() - before);
      sizes.push(length);
    }
  }
  return { permanents: spreadOf(sizes).p50, commandMs: spreadOf(times) };
}
