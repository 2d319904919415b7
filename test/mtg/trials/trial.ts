import { compileCard } from "../../../src/mtg/oracle/compile.ts";
import { setUp } from "../../../src/mtg/scenario/board.ts";
import { Dice } from "../../../src/mtg/simulation/dice.ts";
import { Fault } from "../../../src/mtg/simulation/fault.ts";
import { watchInvariants } from "../../../src/mtg/simulation/invariants.ts";
import { watchLeaks } from "../../../src/mtg/simulation/leaks.ts";
import { watchOffers } from "../../../src/mtg/simulation/offers.ts";
import { decide } from "../../../src/mtg/simulation/play.ts";
import { restored } from "../../../src/mtg/simulation/watcher.ts";
import { textOf } from "./board.ts";
import { situationsFor } from "./situations.ts";
import { eagerAnswer, stagingFor } from "./staging.ts";

const MOST_DECISIONS = 3000;
const ONLOOKER = [{ seat: 1 }];
/** Digital cards whose public result rests on a card that nobody reveals: their text itself tells on it. */
const TELLS_BY_ITS_TEXT =
  /\bif (a creature you control or a card in your hand has|the top card of your library is a nonland)|less to cast for [^.]* card in your hand/;

const aboutToResolve = ({ internals: { state } }) => state.stack.length > 0 && state.passes > 0;

/**
 * Plays a round of turns. Each action of the card that is not yet in `reached` is taken in a copy of the game, and
 * followed until the stack is empty, and so is each action that this opens up.
 */
function playRound(card, situation, reached, dice) {
  const board = setUp(situation.board, { find: () => card, suggest: () => undefined });
  const { setup, names } = board;
  const isSubject = (game, id) =>
    ["hand", "play", "graveyard", "exile"].some((tag) => names.matches(game.internals, `Subject#${tag}`, id));
  const { internals } = board.game;
  const subject = internals.state.battlefield.find(({ id }) => isSubject(board.game, id));
  situation.prepare?.(internals, subject);
  const main =
    situation.prepare && board.game.decision?.kind === "priority" ? restored(setup, board.game.snapshot()) : board.game;
  const tried = new Set(reached.labels);
  let decisions = 0;

  function run(game, strategy, done, worthChecking) {
    const watchers = [watchInvariants(game, dice), watchOffers(setup, dice)];
    if (!TELLS_BY_ITS_TEXT.test(textOf(card)))
      watchers.push(watchLeaks(game, setup, dice, { viewers: ONLOOKER, worthChecking }));
    const events = [];
    for (let { decision } = game; decision; { decision } = game) {
      if (++decisions > MOST_DECISIONS) throw new Fault(`Stuck at "${decision.prompt}".`);
      const command = decide(game, decision, strategy);
      for (const watch of watchers) watch(game, command);
      events.push(...command.events);
      reached.played ||= command.events.some(({ type, object }) => type === "cast" && isSubject(game, object.id));
      if (game.decision?.kind === "priority" && done(game)) break;
    }
    if (game.outcome?.reason === "limit") throw new Fault("The engine's limit on work or size was reached.");
    return events;
  }

  function branch(parent, action, index) {
    tried.add(action.label);
    const game = restored(setup, parent.snapshot());
    const first = game.decision;
    const strategy = (_, decision) =>
      decision === first
        ? { kind: "priority", action: index }
        : decision.kind === "priority"
          ? decision.suggested
          : eagerAnswer(decision, dice);
    // What a spell leaves behind, such as a delayed trigger or a bonus, is followed into the next turn.
    const { number } = game.internals.state.turn;
    const lingers = ({ delayedTriggers, turn }) => delayedTriggers.length > 0 && turn.number <= number;
    const done = ({ internals: { state } }) => state.stack.length === 0 && !lingers(state);
    const events = run(game, strategy, done, (now, decision) => decision === first || aboutToResolve(now));
    const isAnnounced = action.kind === "cast" || action.kind === "activate";
    if (!isAnnounced || events.some(({ type }) => type === "cast" || type === "activated"))
      reached.labels.add(action.label);
    reached.played ||= action.kind === "land";
    branchOut(game);
  }

  function branchOut(game) {
    if (game.decision?.kind !== "priority" || game.decision.player !== 0) return;
    for (const [index, action] of game.decision.actions.entries()) {
      const isNew = !tried.has(action.label) && action.object !== undefined;
      if (isNew && isSubject(game, action.object)) branch(game, action, index);
    }
  }

  const lastTurn = main.internals.state.turn.number + 2;
  const roundIsOver = ({ internals: { state } }) => {
    branchOut(main);
    return state.turn.number >= lastTurn && state.turn.step !== "upkeep";
  };
  const subjectResolves = (game) =>
    aboutToResolve(game) && isSubject(game, game.internals.state.stack.at(-1).stack.context.self);
  branchOut(main);
  run(main, stagingFor(situation, isSubject, dice), roundIsOver, subjectResolves);
}

/**
 * Plays the card and activates the abilities of all its faces, on as many boards as that takes. Throws at an error,
 * a broken invariant or a leak.
 */
export function tryCard(card) {
  const dice = new Dice(card.name);
  const abilities = compileCard(card).faces.flatMap((face) =>
    face.abilities.filter(({ kind }) => kind === "activated"),
  );
  const reached = { played: false, labels: new Set() };
  const notActivated = () =>
    abilities.map(({ text }) => text).filter((text) => ![...reached.labels].some((label) => label.includes(text)));
  for (const situation of situationsFor(card)) {
    playRound(card, situation, reached, dice);
    if (reached.played && notActivated().length === 0) break;
  }
  return { played: reached.played, abilities: abilities.length, notActivated: notActivated() };
}
