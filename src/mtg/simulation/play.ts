import { Bot, hasRealChoice } from "../bots/index.ts";
import { type Answer, type Decision, type GameEvent, type MagicGame, viewTable } from "../engine/index.ts";
import type { Dice } from "./dice.ts";
import { Fault } from "./fault.ts";
import { randomAnswer } from "./random-player.ts";
import type { Command, Watcher } from "./watcher.ts";

/** Far more than it takes to draw a whole library. */
const MOST_TURNS_A_PLAYER = 300;
const MOST_DECISIONS_A_TURN = 20_000;
/** With two free abilities, a random player adds to the stack faster than it resolves, and the turn never ends. */
const DEEPEST_STACK = 8;
/** With enough free abilities even a bounded stack hardly ever empties, so in the end the player just passes. */
const PATIENCE_A_TURN = 2000;
const TRIES_WHEN_CONSTRAINED = 3;

export type Strategy = (game: MagicGame, decision: Decision) => Answer;

export function randomStrategy(dice: Dice): Strategy {
  let turn = 0;
  let decisionsThisTurn = 0;
  return ({ internals: { state } }, decision) => {
    decisionsThisTurn = state.turn.number === turn ? decisionsThisTurn + 1 : 0;
    turn = state.turn.number;
    const hasDoneEnough = state.stack.length >= DEEPEST_STACK || decisionsThisTurn > PATIENCE_A_TURN;
    return decision.kind === "priority" && hasDoneEnough ? decision.suggested : randomAnswer(decision, dice);
  };
}

export function botStrategy(): Strategy {
  const bot = new Bot();
  return (game, decision) =>
    hasRealChoice(decision)
      ? bot.answer(viewTable(game.observe(), { seat: decision.player }), decision)
      : decision.suggested;
}

/** Gives one answer. Only a constrained decision may refuse one, and none may refuse its own suggestion. */
export function decide(game: MagicGame, decision: Decision, strategy: Strategy): Command {
  for (let tries = 0; ; tries++) {
    const answer = tries < TRIES_WHEN_CONSTRAINED ? strategy(game, decision) : decision.suggested;
    const result = game.submit(decision.player, decision.id, answer);
    if (result.ok) return { decision, answer, events: result.value };
    if (!decision.constrained || answer === decision.suggested) {
      throw new Fault(`"${decision.prompt}" refused the offered ${JSON.stringify(answer)}: ${result.message}`);
    }
  }
}

export interface Tally {
  decisions: number;
  /** Decisions with more to choose from than passing or tapping for mana. */
  choices: number;
  spells: number;
  turns: number;
}

function isCast({ type }: GameEvent): boolean {
  return type === "cast";
}

/** Plays to the end, counting as it goes so that the tally also holds for a game that throws. */
export function playOut(game: MagicGame, seats: readonly Strategy[], watchers: readonly Watcher[], tally: Tally): void {
  let turn = 0;
  let decisionsThisTurn = 0;
  for (let { decision } = game; decision; { decision } = game) {
    const strategy = seats[decision.player];
    if (!strategy) throw new Fault(`Seat ${decision.player} is asked to decide, and does not exist.`);
    const command = decide(game, decision, strategy);
    tally.decisions++;
    if (hasRealChoice(decision)) tally.choices++;
    if (command.events.some(isCast)) tally.spells += command.events.filter(isCast).length;
    for (const watch of watchers) watch(game, command);

    const { number } = game.internals.state.turn;
    if (number !== turn) decisionsThisTurn = 0;
    tally.turns += number - turn;
    turn = number;
    if (turn > MOST_TURNS_A_PLAYER * seats.length) throw new Fault(`The game has not ended after ${turn} turns.`);
    if (++decisionsThisTurn > MOST_DECISIONS_A_TURN) throw new Fault(`Turn ${turn} does not end.`);
  }
  if (!game.outcome) throw new Fault("The game has neither a decision nor an outcome.");
  if (game.outcome.reason === "limit") throw new Fault("The game was stopped by the engine's limit on work or size.");
}
