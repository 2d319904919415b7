import { together } from "../actions/emit.ts";
import { emit } from "../actions/index.ts";
import { transform } from "../actions/permanents.ts";
import { objectHas } from "../layers/index.ts";
import type { Game } from "../state/game.ts";
import type { GameObject } from "../state/object.ts";

/** 731. */
export function setDaytime(game: Game, daytime: "day" | "night"): void {
  const { state } = game;
  const before = state.daytime;
  if (before === daytime) return;
  state.daytime = daytime;
  game.changed();
  together(game, () => {
    const player = state.turn.activePlayer;
    emit(game, { type: "daytime", daytime });
    if (before) emit(game, { type: "did", deed: "sees day and night change", player });
    followDaytime(game);
  });
}

/** Brings permanents with daybound and nightbound into line with the time of day (702.145). */
export function followDaytime(game: Game): void {
  const { battlefield, daytime } = game.state;
  const bound = (keyword: string): GameObject[] => battlefield.filter((object) => objectHas(game, object, keyword));
  if (daytime === undefined) {
    if (bound("daybound").length > 0) setDaytime(game, "day");
    else if (bound("nightbound").length > 0) setDaytime(game, "night");
    return;
  }
  const outOfStep =
    daytime === "day"
      ? bound("nightbound").filter(({ face }) => face === 1)
      : bound("daybound").filter(({ face }) => face === 0);
  for (const { id } of outOfStep) transform(game, id, true);
}

/** 502.2: it goes by how many spells the last turn's active player cast. */
export function advanceDaytime(game: Game, spells: number): void {
  const { daytime } = game.state;
  if (daytime === "day" && spells === 0) setDaytime(game, "night");
  if (daytime === "night" && spells >= 2) setDaytime(game, "day");
}
