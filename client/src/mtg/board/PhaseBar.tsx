import type { ReactElement } from "react";
import type { StepName, TableView } from "../../../../src/mtg/engine/index.ts";
import type { Stops } from "../../../../src/mtg/table/preferences.ts";
import { nameOfEntity } from "./entities.ts";

export const STEP_NAMES: Record<StepName, readonly [short: string, full: string]> = {
  untap: ["Untap", "Untap"],
  upkeep: ["Upkeep", "Upkeep"],
  draw: ["Draw", "Draw"],
  precombatMain: ["Main", "First main phase"],
  beginCombat: ["Combat", "Beginning of combat"],
  declareAttackers: ["Attack", "Declare attackers"],
  declareBlockers: ["Block", "Declare blockers"],
  firstStrikeDamage: ["Strike", "First-strike damage"],
  combatDamage: ["Damage", "Combat damage"],
  endCombat: ["After", "End of combat"],
  postcombatMain: ["Main 2", "Second main phase"],
  end: ["End", "End step"],
  cleanup: ["Cleanup", "Cleanup"],
};

/** Nobody ordinarily gets priority in the other two. */
export const STEPS_WITH_STOPS = (Object.keys(STEP_NAMES) as StepName[]).filter(
  (step) => step !== "untap" && step !== "cleanup",
);

export interface StopControls {
  readonly stops: Stops;
  toggle(turns: keyof Stops, step: StepName): void;
}

export const TURN_NAMES = { others: "opponents' turns", own: "your turn" } as const;

export function PhaseBar({
  board,
  seat,
  controls,
}: {
  board: TableView;
  seat?: number;
  controls?: StopControls;
}): ReactElement {
  const whose = board.activePlayer === seat ? "Your turn" : nameOfEntity(board, board.activePlayer);
  const stop = (turns: keyof Stops, step: StepName): ReactElement | undefined => {
    const label = `Stop at ${STEP_NAMES[step][1].toLowerCase()} on ${TURN_NAMES[turns]}`;
    // The options dialog has the same stops for the keyboard and for fingers.
    return (
      controls && (
        <button
          type="button"
          tabIndex={-1}
          title={label}
          aria-label={label}
          aria-pressed={controls.stops[turns].includes(step)}
          onClick={() => controls.toggle(turns, step)}
        />
      )
    );
  };
  return (
    <div className={board.activePlayer === seat ? "mtg-phases own" : "mtg-phases"}>
      <p role="status">
        {board.turn === 0 ? (
          <b>Opening hands</b>
        ) : (
          <>
            <span className="muted">Turn {board.turn}</span> <b>{whose}</b> <i>{STEP_NAMES[board.step][1]}</i>
          </>
        )}
      </p>
      <ol>
        {STEPS_WITH_STOPS.map((step) => (
          <li key={step} aria-current={board.turn > 0 && step === board.step ? "step" : undefined}>
            {stop("others", step)}
            <span title={STEP_NAMES[step][1]}>{STEP_NAMES[step][0]}</span>
            {stop("own", step)}
          </li>
        ))}
      </ol>
    </div>
  );
}
