import { namedBy } from "../state/context.ts";
import type { Game } from "../state/game.ts";
import { listOf } from "../state/shapes.ts";
import type { GameState } from "../state/state.ts";
import type { Entity } from "../state/vocabulary.ts";

/** Drops the effects and the departed objects that nothing can ask about any more, so that the state stays small. */
export function forgetThePast(game: Game): void {
  const { state } = game;
  for (const player of state.players) {
    player.spellsLastTurn = state.history.filter((event) => event.type === "cast" && event.player === player.id).length;
  }
  state.history = listOf();
  // With no prototype V8 keeps it as a hash table, and does not make a shape for each new key.
  state.usedThisTurn = Object.create(null) as GameState["usedThisTurn"];
  state.replacements = listOf(state.replacements.filter(({ left }) => left !== 0));
  state.changes = listOf(
    state.changes.filter(({ affected, rules }) => rules.length > 0 || affected.some((id) => game.exists(id))),
  );
  const wanted = new Set<Entity | undefined>();
  for (const { attachedTo } of state.battlefield) if (attachedTo !== undefined) wanted.add(attachedTo);
  for (const holders of [state.changes, state.replacements, state.delayedTriggers, state.pendingTriggers]) {
    for (const { context } of holders) for (const entity of namedBy(context)) wanted.add(entity);
  }
  // A reference can follow an object one zone change on, or ask about it one zone change back.
  for (const id of [...wanted]) {
    const object = game.find(id ?? -1);
    if (object) wanted.add(object.became).add(object.was).add(object.attachedTo);
  }
  for (const object of state.departed) if (!wanted.has(object.id)) game.forget(object);
  state.departed = listOf(state.departed.filter(({ id }) => wanted.has(id)));
}
