import { compileCard } from "../../../src/mtg/oracle/compile.ts";
import { setUp } from "../../../src/mtg/scenario/board.ts";
import { Dice } from "../../../src/mtg/simulation/dice.ts";
import { Fault } from "../../../src/mtg/simulation/fault.ts";
import { watchInvariants } from "../../../src/mtg/simulation/invariants.ts";
import { watchLeaks } from "../../../src/mtg/simulation/leaks.ts";
import { watchOffers } from "../../../src/mtg/simulation/offers.ts";
import { decide } from "../../../src/mtg/simulation/play.ts";
import { randomAnswer } from "../../../src/mtg/simulation/random-player.ts";
import { restored } from "../../../src/mtg/simulation/watcher.ts";
import { boardFor } from "./board.ts";

const MOST_DECISIONS = 3000;
const ONLOOKER = [{ seat: 1 }];

/** Takes every option that it can, so that as much of the card as possible is carried out. */
function eagerAnswer(decision, dice) {
  const willing = { ...decision, cancellable: false };
  if (decision.kind === "choose" && decision.options[0]?.label === "Yes" && dice.chance(0.8))
    return { kind: "choose", picks: [0] };
  if (decision.kind === "choose")
    return randomAnswer({ ...willing, min: Math.max(decision.min, Math.min(1, decision.max)) }, dice);
  if (decision.kind === "number") return { kind: "number", value: Math.min(decision.max, Math.max(decision.min, 2)) };
  return randomAnswer(willing, dice);
}

/** Attacks with most creatures, and has B cast its spells, so that there are attackers, blockers and spells to aim at. */
function stagingAnswer(game, decision, dice) {
  if (decision.kind === "attack" && !decision.constrained) {
    const attacks = decision.candidates.map(({ attacker, defenders: [defender] }) => ({ attacker, defender }));
    return { kind: "attack", attacks };
  }
  if (decision.kind !== "priority") return eagerAnswer(decision, dice);
  const { stack, turn } = game.internals.state;
  const casts = turn.step.endsWith("Main") && stack.length === 0;
  const wanted = decision.player === 1 ? /^Cast (Spark|Chore|Paragon)$/ : /^(Cast (Spark|Mite)|Play Forest)$/;
  const late = decision.player === 1 || turn.step === "postcombatMain";
  return {
    kind: "priority",
    action: Math.max(0, casts && late ? decision.actions.findIndex(({ label }) => wanted.test(label)) : 0),
  };
}

/**
 * Plays a round of turns with the card in play. Each different action that the card offers on the way is taken in a
 * copy of the game, and followed until the stack is empty. Throws at an error, a broken invariant or a leak.
 */
export function tryCard(card) {
  const dice = new Dice(card.name);
  const { game: main, setup, names } = setUp(boardFor(card), { find: () => card, suggest: () => undefined });
  const tried = new Map();
  let decisions = 0;

  function run(game, strategy, done, worthChecking) {
    const watchers = [
      watchInvariants(game, dice),
      watchOffers(setup, dice),
      watchLeaks(game, setup, dice, { viewers: ONLOOKER, worthChecking }),
    ];
    const events = [];
    for (let { decision } = game; decision; { decision } = game) {
      if (++decisions > MOST_DECISIONS) throw new Fault(`Stuck at "${decision.prompt}".`);
      const command = decide(game, decision, strategy);
      for (const watch of watchers) watch(game, command);
      events.push(...command.events);
      if (game.decision?.kind === "priority" && done(game)) break;
    }
    if (game.outcome?.reason === "limit") throw new Fault("The engine's limit on work or size was reached.");
    return events;
  }

  const isSubject = (game, id) =>
    ["hand", "play", "graveyard"].some((tag) => names.matches(game.internals, `Subject#${tag}`, id));
  const aboutToResolve = ({ internals: { state } }) => state.stack.length > 0 && state.passes > 0;

  function branch(action, index) {
    const game = restored(setup, main.snapshot());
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
    const reversed =
      (action.kind === "cast" || action.kind === "activate") &&
      !events.some(({ type }) => type === "cast" || type === "activated");
    tried.set(action.label, { kind: action.kind, reversed });
  }

  function branchOut() {
    if (main.decision.player !== 0) return;
    for (const [index, action] of main.decision.actions.entries()) {
      const isNew = !tried.has(action.label) && action.object !== undefined;
      if (isNew && isSubject(main, action.object)) branch(action, index);
    }
  }

  const lastTurn = main.internals.state.turn.number + 2;
  const roundIsOver = ({ internals: { state } }) => {
    branchOut();
    return state.turn.number >= lastTurn && state.turn.step !== "upkeep";
  };
  const subjectResolves = (game) =>
    aboutToResolve(game) && isSubject(game, game.internals.state.stack.at(-1).stack.context.self);
  run(main, (game, decision) => stagingAnswer(game, decision, dice), roundIsOver, subjectResolves);

  const labels = [...tried].filter(([, { reversed }]) => !reversed).map(([label]) => label);
  const abilities = compileCard(card).faces[0].abilities.filter(({ kind }) => kind === "activated");
  return {
    played: labels.some((label) => /^(Cast|Play) /.test(label)),
    abilities: abilities.length,
    notActivated: abilities.map(({ text }) => text).filter((text) => !labels.some((label) => label.includes(text))),
    reversed: [...tried.keys()].filter((label) => !labels.includes(label)),
  };
}
