import type { Action, Decision, GameEvent, GameSetup, MagicGame } from "../engine/index.ts";
import type { Dice } from "./dice.ts";
import { Fault } from "./fault.ts";
import { decide, type Strategy } from "./play.ts";
import { randomAnswer } from "./random-player.ts";
import { restored, type Watcher } from "./watcher.ts";

const ATTEMPTS = 20;

function isAnnouncement({ type }: GameEvent): boolean {
  return type === "cast" || type === "activated";
}

function completes(game: MagicGame, action: Action, strategy: Strategy): boolean {
  const same = ({ label, object }: Action): boolean => label === action.label && object === action.object;
  const first = game.decision;
  const index = first?.kind === "priority" ? first.actions.findIndex(same) : -1;
  if (index < 0) throw new Fault(`"${action.label}" was reversed, and is no longer on offer (733.1).`);
  for (let decision = first; decision && (decision === first || decision.kind !== "priority"); { decision } = game) {
    const { events } = decide(
      game,
      decision,
      decision === first ? () => ({ kind: "priority", action: index }) : strategy,
    );
    if (events.some(isAnnouncement)) return true;
  }
  return !game.decision;
}

/** A spell or ability may be reversed for bad choices (733.1), but one that is offered must have some good ones. */
export function watchOffers(setup: GameSetup, dice: Dice): Watcher {
  let unfinished: Action | undefined;
  const persistent = (_: MagicGame, decision: Decision): ReturnType<Strategy> =>
    dice.chance(0.5) ? decision.suggested : randomAnswer({ ...decision, cancellable: false }, dice);
  return (game, { decision, answer, events }) => {
    if (decision.kind === "priority" && answer.kind === "priority") unfinished = decision.actions[answer.action];
    const action = unfinished;
    if (action?.kind !== "cast" && action?.kind !== "activate") return;
    if (answer.kind === "cancel" || events.some(isAnnouncement)) unfinished = undefined;
    if (!unfinished || game.decision?.kind !== "priority") return;
    for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
      if (completes(restored(setup, game.snapshot()), action, persistent)) return;
    }
    throw new Fault(`"${action.label}" is offered, and cannot be completed.`);
  };
}
