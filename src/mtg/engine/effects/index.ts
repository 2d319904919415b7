import type { Effect } from "../../abilities/index.ts";
import { spendWork } from "../actions/index.ts";
import type { Context } from "../state/context.ts";
import type { Game, Process } from "../state/game.ts";
import { castCards } from "./casting.ts";
import { CHANCE_EFFECTS } from "./chance.ts";
import { CONTROL_EFFECTS } from "./control.ts";
import { COUNTER_EFFECTS } from "./counters.ts";
import { DESIGNATION_EFFECTS } from "./designations.ts";
import type { Executor, Executors } from "./executor.ts";
import { LASTING_EFFECTS } from "./lasting.ts";
import { LIBRARY_EFFECTS } from "./library.ts";
import { pair } from "./pairs.ts";
import { PERMANENT_EFFECTS } from "./permanents.ts";
import { splitPiles } from "./piles.ts";
import { PLAYER_EFFECTS } from "./players.ts";
import { searchZones } from "./search.ts";
import { STACK_EFFECTS } from "./stack.ts";
import { TOKEN_EFFECTS } from "./tokens.ts";
import { TURN_EFFECTS } from "./turns.ts";
import { wish } from "./wish.ts";
import { ZONE_EFFECTS } from "./zones.ts";

let executors: Executors<Effect["kind"]> | undefined;

/** Carries out one instruction, and records what it did under its `bind`. */
export function* perform(game: Game, effect: Effect, context: Context): Process {
  // Gathered on first use, because the families import this file in turn.
  executors ??= {
    ...CONTROL_EFFECTS,
    ...CHANCE_EFFECTS,
    ...COUNTER_EFFECTS,
    ...TURN_EFFECTS,
    search: searchZones,
    cast: castCards,
    wish,
    splitPiles,
    pair,
    ...DESIGNATION_EFFECTS,
    ...LASTING_EFFECTS,
    ...LIBRARY_EFFECTS,
    ...PERMANENT_EFFECTS,
    ...PLAYER_EFFECTS,
    ...STACK_EFFECTS,
    ...TOKEN_EFFECTS,
    ...ZONE_EFFECTS,
  };
  spendWork(game);
  const outcome = (executors[effect.kind] as Executor<Effect>)(game, effect, context);
  const done = "entities" in outcome ? outcome : yield* outcome;
  if (effect.bind !== undefined) context.bindings[effect.bind] = done;
}
