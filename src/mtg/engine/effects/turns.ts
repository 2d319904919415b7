import { moveObjects, spendWork } from "../actions/index.ts";
import { dropObjects } from "../actions/move.ts";
import { stateBasedActions } from "../rules/state-based.ts";
import { playersOf } from "../select/index.ts";
import { STEPS } from "../state/vocabulary.ts";
import { DONE, type Executors } from "./executor.ts";

const COMBAT = STEPS.slice(STEPS.indexOf("beginCombat"), STEPS.indexOf("endCombat") + 1);

export const TURN_EFFECTS: Executors<"extraTurn" | "extraCombat" | "skipTurn" | "endTurn"> = {
  extraTurn(game, { who }, context) {
    const entities = playersOf(game, who, context);
    game.state.turn.extraTurns.push(...entities);
    return { entities };
  },

  extraCombat({ state: { turn } }, { thenMain }) {
    const last = COMBAT.includes(turn.step)
      ? "endCombat"
      : turn.step === "upkeep"
        ? "draw"
        : turn.step === "end"
          ? "cleanup"
          : turn.step;
    const after = last === turn.step ? 0 : turn.remaining.indexOf(last) + 1;
    turn.remaining.splice(after, 0, ...COMBAT, ...(thenMain ? (["postcombatMain"] as const) : []));
    return DONE;
  },

  /** 724.1. */
  *endTurn(game) {
    const { state } = game;
    state.pendingTriggers = [];
    dropObjects(
      game,
      state.stack.filter(({ kind }) => kind === "ability"),
    );
    yield* moveObjects(
      game,
      state.stack.map(({ id }) => ({ object: id, to: "exile" })),
    );
    for (let actions; (actions = stateBasedActions(game)); spendWork(game)) yield* actions;
    state.combat = undefined;
    state.turn.remaining = ["cleanup"];
    state.turn.ended = true;
    game.changed();
    return DONE;
  },

  skipTurn(game, { who }, context) {
    const entities = playersOf(game, who, context);
    for (const player of entities.map((id) => game.player(id))) player.turnsToSkip = (player.turnsToSkip ?? 0) + 1;
    return { entities };
  },
};
