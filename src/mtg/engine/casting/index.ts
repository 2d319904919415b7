import type { Cost } from "../../abilities/index.ts";
import type { Context } from "../state/context.ts";
import type { Game, Process } from "../state/game.ts";
import type { GameObject } from "../state/object.ts";
import type { PendingTrigger } from "../state/state.ts";
import type { ObjectId, PlayerId } from "../state/vocabulary.ts";
/** Has its controller choose modes and targets, and puts it on the stack. It is dropped if there are none (603.3d). */
export declare function putTriggerOnStack(game: Game, trigger: PendingTrigger): Process;
/** Asks `player` whether to pay, if they can, and has them pay. */
export declare function offerPayment(
  game: Game,
  player: PlayerId,
  costs: readonly Cost[],
  context: Context,
): Process<boolean>;
export declare function copyStackObject(
  game: Game,
  id: ObjectId,
  player: PlayerId,
  newTargets: boolean,
): Process<GameObject | undefined>;
