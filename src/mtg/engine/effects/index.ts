import type { Effect } from "../../abilities/index.ts";
import type { Context } from "../state/context.ts";
import type { Game, Process } from "../state/game.ts";
export declare function perform(game: Game, effect: Effect, context: Context): Process;
