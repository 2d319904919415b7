import { RING_BEARER } from "../../abilities/index.ts";
import { emitAll, mention } from "../actions/emit.ts";
import { removeFromCombat } from "../combat/state.ts";
import type { GameEvent } from "../state/events.ts";
import type { Game } from "../state/game.ts";
import { derive } from "./index.ts";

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
    events.push({ type: "controlChanged", player, object: mention(game, object.id) });
  }
  if (events.length === 0) return;
  game.changed();
  emitAll(game, events);
}
