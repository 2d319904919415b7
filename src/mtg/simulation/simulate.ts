import { digestOf } from "../../shared/digest.ts";
import { InputError } from "../../shared/input-error.ts";
import { cardsOf, type Deck } from "../decks/deck.ts";
import { type Entrant, type GameEvent, type GameSetup, MagicGame, setupOf, type Started } from "../engine/index.ts";
import { compileCard } from "../oracle/compile.ts";
import { Dice } from "./dice.ts";
import { Fault } from "./fault.ts";
import { watchInvariants } from "./invariants.ts";
import { watchLeaks } from "./leaks.ts";
import { watchOffers } from "./offers.ts";
import { botStrategy, playOut, randomStrategy, type Tally } from "./play.ts";
import { watchTwin } from "./twin.ts";
import type { Watcher } from "./watcher.ts";

export interface Checks {
  readonly invariants?: boolean;
  readonly twin?: boolean;
  readonly leaks?: boolean;
}

export interface SimulationPlan extends Checks {
  readonly decks: readonly Entrant[];
  readonly games: number;
  readonly seed: string;
  /** The number of the first game. A game depends only on its number, the seed and the decks. */
  readonly first?: number;
  /** Table sizes to take in turn, each with decks drawn at random. Without it, each deck has a seat. */
  readonly players?: readonly number[];
  /** How many of the first seats the bot plays. */
  readonly bots?: number;
  readonly onEvents?: (events: readonly GameEvent[], setup: GameSetup) => void;
  readonly onGame?: (failure: Failure | undefined) => void;
}

export interface Failure {
  readonly game: number;
  readonly turn: number;
  readonly decks: readonly string[];
  readonly message: string;
}

export interface Simulation extends Tally {
  games: number;
  finished: number;
  errors: number;
  draws: number;
  /** By seat. */
  readonly wins: number[];
  readonly failures: Failure[];
  digest: string;
}

const MOST_FAILURES_KEPT = 50;

export function entrantOf({ name = "Deck", main, commanders, sideboard }: Deck): Entrant {
  return {
    name,
    deck: cardsOf(main).map(compileCard),
    commanders: commanders.map(compileCard),
    sideboard: cardsOf(sideboard).map(compileCard),
  };
}

export function isWhollyEnforced({ deck, commanders = [] }: Entrant): boolean {
  return [...deck, ...commanders].every((card) => card.enforced);
}

function isCommanderDeck({ commanders = [] }: Entrant): boolean {
  return commanders.length > 0;
}

type Seating = Pick<SimulationPlan, "decks" | "players" | "seed">;

function seatDecks({ decks, players }: Seating, number: number, dice: Dice): readonly Entrant[] {
  const size = players?.[(number - 1) % players.length];
  if (size === undefined) return decks.length === 1 ? [...decks, ...decks] : decks;
  const first = dice.pick(decks);
  const alike = decks.filter((deck) => isCommanderDeck(deck) === isCommanderDeck(first));
  return [first, ...Array.from({ length: size - 1 }, () => dice.pick(alike))];
}

/** The checks have dice of their own, so that a game is the same with them as without. */
export function watchersFor(checks: Checks, game: MagicGame, setup: GameSetup): Watcher[] {
  const dice = new Dice(`checks ${setup.seed}`);
  return [
    ...(checks.invariants ? [watchInvariants(game, dice), watchOffers(setup, dice)] : []),
    ...(checks.twin ? [watchTwin(game, setup)] : []),
    ...(checks.leaks ? [watchLeaks(game, setup, dice)] : []),
  ];
}

export function describeError(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  return error instanceof Fault ? error.message : (error.stack ?? error.message).split("\n").slice(0, 6).join("\n");
}

interface Table extends Started {
  readonly setup: GameSetup;
  readonly decks: readonly Entrant[];
  /** For its random players. */
  readonly dice: Dice;
}

/** The game with this number, at its first decision. */
export function startGame(plan: Seating, number: number): Table {
  const seed = digestOf([plan.seed, number]);
  const dice = new Dice(seed);
  const decks = seatDecks(plan, number, dice);
  const entrants = decks.map((deck, seat) => ({ ...deck, name: `Player ${seat + 1}` }));
  const setup = setupOf(entrants, { commander: decks.every(isCommanderDeck) }, seed);
  const started = MagicGame.start(setup);
  if (!started.ok) throw new InputError(started.message);
  return { ...started.value, setup, decks, dice };
}

function playGame(plan: SimulationPlan, number: number, result: Simulation): Failure | undefined {
  const { game, events: opening, setup, decks, dice } = startGame(plan, number);
  const seats = decks.map((_, seat) => (seat < (plan.bots ?? 0) ? botStrategy() : randomStrategy(dice)));
  const { onEvents } = plan;
  const logging: Watcher[] = onEvents ? [(_, { events }) => onEvents(events, setup)] : [];
  try {
    onEvents?.(opening, setup);
    playOut(game, seats, [...logging, ...watchersFor(plan, game, setup)], result);
  } catch (error) {
    const turn = game.internals.state.turn.number;
    return { game: number, turn, decks: decks.map(({ name }) => name), message: describeError(error) };
  }
  const winners = game.outcome?.winners ?? [];
  if (winners.length === 0) result.draws++;
  decks.forEach((_, seat) => (result.wins[seat] = (result.wins[seat] ?? 0) + Number(winners.includes(seat))));
  result.digest = digestOf([result.digest, game.digest()]);
  return undefined;
}

/** Plays seeded games to their end. Nobody concedes, and a game that will not end is an error. */
export function simulate(plan: SimulationPlan): Simulation {
  const counts = { games: 0, finished: 0, errors: 0, draws: 0, decisions: 0, choices: 0, spells: 0, turns: 0 };
  const result: Simulation = { ...counts, wins: [], failures: [], digest: "" };
  while (result.games < plan.games) {
    const failure = playGame(plan, (plan.first ?? 1) + result.games++, result);
    result[failure ? "errors" : "finished"]++;
    if (failure && result.failures.length < MOST_FAILURES_KEPT) result.failures.push(failure);
    plan.onGame?.(failure);
  }
  return result;
}
