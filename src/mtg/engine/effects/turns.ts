import { playersOf } from "../select/index.ts";
import { STEPS } from "../state/vocabulary.ts";
import { DONE, type Executors } from "./executor.ts";

const COMBAT = STEPS.slice(STEPS.indexOf("beginCombat"), STEPS.indexOf("endCombat") + 1);

export const TURN_EFFECTS: Executors<"extraTurn" | "extraCombat" | "skipTurn"> = {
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

  skipTurn(game, { who }, context) {
    const entities = playersOf(game, who, context);
    for (const player of entities.map((id) => game.player(id))) player.turnsToSkip = (player.turnsToSkip ?? 0) + 1;
    return { entities };
  },
};
