import { RING_BEARER } from "../../abilities/index.ts";
import { emitAll, mention } from "../actions/emit.ts";
import { removeFromCombat } from "../combat/state.ts";
import type { GameEvent } from "../state/events.ts";
import type { Game } from "../state/game.ts";
import type { ObjectId } from "../state/vocabulary.ts";
import { controllerOf, derive } from "./index.ts";

/** Lets a permanent's controller look at the cards that its hideaway exiled (702.75a), from now on (406.3). */
export function showHiddenAway(game: Game, id: ObjectId): void {
  const permanent = game.current(id);
  for (const card of game.state.exile) {
    if (permanent && card.hiddenAway && card.exiledBy === id)
      card.seenBy = [...new Set([...(card.seenBy ?? []), controllerOf(game, permanent)])];
  }
}

/** A permanent that changes hands leaves combat (506.4) and is summoning sick again (302.6). */
export function noticeControlChanges(game: Game): void {
  const derived = derive(game);
  const events: GameEvent[] = [];
  for (const object of game.state.battlefield) {
    const player = derived.controllerOf(object);
    if (player === object.lastController) continue;
    object.lastController = player;
    object.summoningSick = true;
    object.upkeeps = undefined;
    object.pairedWith = undefined;
    // 701.54a.
    object.designations &&= object.designations.filter((name) => name !== RING_BEARER);
    removeFromCombat(game, object.id);
    showHiddenAway(game, object.id);
    events.push({ type: "controlChanged", player, object: mention(game, object.id) });
  }
  if (events.length === 0) return;
  game.changed();
  emitAll(game, events);
}
