import { Bot, hasRealChoice } from "../bots/index.ts";
import { type Answer, type Decision, type MagicGame, viewTable } from "../engine/index.ts";
import { PASS } from "./answers.ts";
import { passesAutomatically, questionKey } from "./auto-pass.ts";
import { answerByHabit } from "./habits.ts";
import { canStart, startGame } from "./match.ts";
import { concede, hasProposalOnPosition, play } from "./play.ts";
import type { RecordedGame } from "./recorded-game.ts";
import type { Loop, Table } from "./table.ts";

/** How many moves are made for players before the other tables get a turn. */
const MOVES_AT_A_TIME = 40;
/** Passes and take-backs count. A long game of eight players has about a fifth as many. */
export const MOST_MOVES_IN_A_GAME = 100_000;

function submit(table: Table, { player }: Decision, answer: Answer | undefined): boolean {
  return answer !== undefined && play(table, { kind: "answer", seat: player, answer }).ok;
}

/** A bot that fails must not take the table with it. */
function askBot(table: Table, game: RecordedGame, decision: Decision): Answer {
  const { player: seat, suggested } = decision;
  const bot = table.bots.get(seat) ?? new Bot();
  table.bots.set(seat, bot);
  try {
    return hasRealChoice(decision) ? bot.answer(viewTable(game.engine.observe(), { seat }), decision) : suggested;
  } catch (error) {
    table.unsaved.faults.push(game.reportOf(error));
    return suggested;
  }
}

/** Returns whether the bot did something worth showing before it goes on. */
function moveForBot(table: Table, game: RecordedGame, decision: Decision): boolean {
  const { player: seat, suggested } = decision;
  const answer = askBot(table, game, decision);
  if (!submit(table, decision, answer) && !submit(table, decision, suggested)) {
    if (!concede(table, seat, { match: false }).ok) table.stuckAt = table.decisionId;
  }
  return answer.kind !== "priority" || answer.action > 0;
}

function continueLoop(table: Table, { internals: game }: MagicGame, loop: Loop, decision: Decision): void {
  const { habits, times, by } = loop;
  const habit = habits[loop.done % habits.length];
  const step = game.state.turn.step;
  const moved = submit(table, decision, habit && answerByHabit(habit, decision));
  if (moved) loop.done++;
  if (moved && step === game.state.turn.step && loop.done < times * habits.length) return;
  table.loop = undefined;
  table.seat(by).hold = true;
  table.announce(`The loop ran ${Math.floor(loop.done / habits.length)} of ${times} times.`);
}

function answerFor(table: Table, engine: MagicGame, decision: Decision): Answer | undefined {
  if (decision.kind === "priority") return passesAutomatically(table, engine) ? PASS : undefined;
  const seat = table.seat(decision.player);
  if (seat.remembered.length === 0) return undefined;
  const key = questionKey(engine.internals, decision);
  const memory = seat.remembered.find(({ question }) => question === key);
  return memory && answerByHabit(memory.habit, decision);
}

function isTooLong({ decisionId, state }: Table): boolean {
  return decisionId - (state.started?.decisionId ?? 0) > MOST_MOVES_IN_A_GAME;
}

function makeMoves(table: Table): boolean {
  for (let made = 0; made < MOVES_AT_A_TIME; made++) {
    const { outline: decision, game, loop } = table;
    if (!decision || !game) return table.unsaved.finished;
    if (table.state.pause || hasProposalOnPosition(table) || table.stuckAt === table.decisionId) return false;
    if (isTooLong(table) && decision.kind === "priority") return play(table, { kind: "limit" }).ok;
    if (loop) continueLoop(table, game.engine, loop, table.decision as Decision);
    else if (table.seat(decision.player).bot) {
      if (moveForBot(table, game, table.decision as Decision)) return true;
    } else {
      const answer = answerFor(table, game.engine, decision);
      if (!answer) return false;
      if (!submit(table, decision, answer)) table.stuckAt = table.decisionId;
    }
  }
  return true;
}

/** Starts a game that is ready, and makes the moves that need no person. True when it stopped with more to do. */
export function advance(table: Table): boolean {
  if (canStart(table)) startGame(table);
  return (table.isAdvancing = makeMoves(table));
}
