import { InputError } from "../../shared/input-error.ts";
import {
  describeEvent,
  type GameSetup,
  type MagicGame,
  type TableView,
  viewEvents,
  viewTable,
} from "../engine/index.ts";
import { type CardSource, setUp } from "./board.ts";
import { expectFacts } from "./facts.ts";
import { type Scenario, SEAT_NAMES } from "./file.ts";
import { Mismatch } from "./mistakes.ts";
import { play } from "./plays.ts";
import { Table } from "./table.ts";

export interface ScenarioResult {
  readonly name: string;
  readonly passed: boolean;
  /** Which step went wrong, and how. */
  readonly problem?: string;
  /** The table when the scenario stopped, with every hand shown. Absent if it could not be set up. */
  readonly state?: TableView;
  readonly log: readonly string[];
}

const EVERY_HAND = { hands: true };

function logOf(table: Table): string[] {
  return viewEvents(table.events, EVERY_HAND).flatMap((event) => describeEvent(event, SEAT_NAMES) ?? []);
}

/** Plays a scenario up to its first problem. `watch` sees the game after every command. */
export function runScenario(
  scenario: Scenario,
  source: CardSource,
  watch?: (game: MagicGame, setup: GameSetup) => void,
): ScenarioResult {
  const { name, steps, expect } = scenario;
  let table: Table | undefined;
  let place = "Setting up";
  let problem: string | undefined;
  try {
    const board = setUp(scenario, source);
    const current = (table = new Table(board, watch && ((game) => watch(game, board.setup))));
    for (const [index, step] of [...steps, ...(expect ? [{ expect }] : [])].entries()) {
      place = index < steps.length ? `Step ${index + 1}${typeof step === "string" ? ` (${step})` : ""}` : "At the end";
      if (typeof step === "string") play(current, step);
      else expectFacts(current, step.expect, () => logOf(current));
    }
  } catch (error) {
    if (!(error instanceof Mismatch || error instanceof InputError)) throw error;
    problem = `${place}: ${error.message}`;
  }
  const state = table && viewTable(table.game.observe(), EVERY_HAND);
  return { name, passed: problem === undefined, problem, state, log: table ? logOf(table) : [] };
}
