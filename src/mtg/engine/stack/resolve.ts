import { emit, mention } from "../actions/emit.ts";
import { shuffleLibrary } from "../actions/index.ts";
import { dropObjects, isPermanentType, moveObjects } from "../actions/move.ts";
import { ENCHANTED } from "../casting/spell.ts";
import { perform } from "../effects/index.ts";
import { characteristicsOf, controllerOf } from "../layers/index.ts";
import { holds } from "../select/index.ts";
import { copyOfContext } from "../state/context.ts";
import type { Game, Process } from "../state/game.ts";
import type { GameObject, StackEntry } from "../state/object.ts";
import { noteResolution } from "../triggers/history.ts";
import { recheckTargets } from "./targets.ts";

function* leaveStack(game: Game, object: GameObject, entry: StackEntry, resolved: boolean): Process {
  if (!game.current(object.id)) return;
  if (object.kind === "ability") return dropObjects(game, [object]);
  const { types, subtypes } = characteristicsOf(game, object);
  const cause = resolved ? "resolve" : undefined;
  if (resolved && isPermanentType(types)) {
    const [attachedTo] = entry.context.bindings[ENCHANTED]?.entities ?? [];
    const attack = entry.attacks === undefined ? {} : { tapped: true, attacking: true, defender: entry.attacks };
    yield* moveObjects(game, [
      { object: object.id, cause, to: "battlefield", controller: object.baseController, attachedTo, ...attack },
    ]);
  } else if (resolved && subtypes.includes("Omen")) {
    const [card] = yield* moveObjects(game, [{ object: object.id, cause, to: "library" }]);
    if (card?.zone === "library") shuffleLibrary(game, card.owner);
  } else if (resolved && subtypes.includes("Adventure")) {
    const [card] = yield* moveObjects(game, [{ object: object.id, cause, to: "exile" }]);
    if (card?.zone === "exile") card.onAdventure = true;
    game.changed();
  }
  // 608.3e: a permanent spell that could not enter goes to the graveyard too.
  if (game.current(object.id)) yield* moveObjects(game, [{ object: object.id, cause, to: "graveyard" }]);
}

/** A bestowed spell whose target is gone resolves as a creature (702.103e). */
function unbestow(game: Game, { cast }: GameObject): boolean {
  if (!cast?.bestowed) return false;
  cast.bestowed = false;
  game.changed();
  return true;
}

/** Resolves the top of the stack (608). */
export function* resolveTop(game: Game, object: GameObject): Process {
  if (!object.stack) return dropObjects(game, [object]);
  // The object keeps its own entry as announced, since a copy may yet be made from what was last known of it.
  const { parts, ability, condition, thenExile, attacks } = object.stack;
  const context = copyOfContext(object.stack.context, controllerOf(game, object));
  const entry = { parts, context, ability, condition, thenExile, attacks } satisfies Record<keyof StackEntry, unknown>;
  const resolves =
    (!condition || holds(game, condition, context)) && (recheckTargets(game, entry) || unbestow(game, object));
  emit(game, { type: resolves ? "resolved" : "fizzled", object: mention(game, object.id) });
  if (resolves) noteResolution(game, entry);
  if (resolves) for (const { effect } of entry.parts) yield* perform(game, effect, context);
  yield* leaveStack(game, object, entry, resolves);
}
