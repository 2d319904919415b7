import { Cancelled } from "../decisions/ask.ts";
import { removeLosers } from "../rules/losing.ts";
import type { Game, Process } from "./game.ts";
import type { GameObject } from "./object.ts";
import type { PlayerId } from "./vocabulary.ts";

/** A copy of a record and of the lists directly in it. */
function shallowCopy(record: object): object {
  const copy: Record<string, unknown> = { ...record };
  for (const key in copy) {
    const value = copy[key];
    if (Array.isArray(value)) copy[key] = value.slice();
  }
  return copy;
}

/** As `Object.values`, which is several times slower on an object with private fields. */
function valuesIn(object: GameObject): unknown[] {
  const values: unknown[] = [];
  for (const key in object) values.push(object[key as keyof GameObject]);
  return values;
}

/**
 * Notes the state, and gives a function that puts it back in place, so that whoever holds an object can go on
 * using it. Ids, decisions and chance are never wound back, and neither is a player's leaving.
 */
function checkpoint(game: Game): () => void {
  const { state } = game;
  const { players, commanders, shields, combat } = state;
  const records = [state, ...players, ...commanders, ...shields, ...(combat ? [combat, ...combat.attackers] : [])];
  const copies = records.map(shallowCopy);
  // A card anywhere else is changed only by leaving its zone, which is simple to undo.
  const objects = state.battlefield.concat(state.stack, state.exile);
  const objectCopies = objects.map(valuesIn);
  const usedThisTurn = { ...state.usedThisTurn };
  const { log, batch, lookBack } = game;
  const [logged, batched] = [log.length, batch?.length ?? 0];

  return () => {
    const { nextId, decisionId } = state;
    const losses = players.map(({ lost }) => lost);
    records.forEach((record, index) => Object.assign(record, copies[index]));
    objects.forEach((object, index) => {
      Object.keys(object).forEach((key, field) => Reflect.set(object, key, objectCopies[index]?.[field]));
    });
    Object.assign(state, { nextId, decisionId, usedThisTurn });
    players.forEach((player, index) => {
      player.lost = losses[index];
    });
    for (const zone of game.zones()) for (const card of zone) card.lastKnown = card.became = undefined;
    if (batch) batch.length = batched;
    Object.assign(game, { batch, lookBack });
    const kept = game.log.splice(game.log === log ? logged : 0).filter(({ type }) => type === "lost");
    game.log.push(...kept);
    game.reindex();
    if (losses.some(Boolean)) removeLosers(game);
  };
}

/** Runs an action that may be abandoned or prove illegal, in which case all of it is undone (733.1). */
export function* reversibly(game: Game, player: PlayerId, action: Process<unknown>): Process<boolean> {
  const restore = checkpoint(game);
  try {
    yield* action;
    return true;
  } catch (error) {
    if (!(error instanceof Cancelled)) throw error;
    restore();
    game.log.push({ type: "reversed", player });
    return false;
  }
}
