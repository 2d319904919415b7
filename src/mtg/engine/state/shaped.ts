import { Characteristics } from "./characteristics.ts";
import { copyOfObject, NO_COUNTERS, type GameObject } from "./object.ts";
import { listOf, shapeOf } from "./shapes.ts";
import type { GameState, Player, Turn } from "./state.ts";

export const shapeState = shapeOf<GameState>([
  "random",
  "players",
  "commanders",
  "battlefield",
  "stack",
  "exile",
  "command",
  "departed",
  "hasStrays",
  "turn",
  "priority",
  "passes",
  "combat",
  "daytime",
  "changes",
  "replacements",
  "shields",
  "pendingTriggers",
  "delayedTriggers",
  "temporaryExiles",
  "history",
  "usedThisTurn",
  "loop",
  "nextId",
  "nextTimestamp",
  "decisionId",
  "outcome",
]);

export const shapePlayer = shapeOf<Player>([
  "id",
  "name",
  "life",
  "counters",
  "pool",
  "library",
  "hand",
  "graveyard",
  "turnsBegun",
  "landsPlayed",
  "turnsToSkip",
  "sideboard",
  "spellsLastTurn",
  "drewFromEmptyLibrary",
  "lost",
]);

export const shapeTurn = shapeOf<Turn>([
  "number",
  "activePlayer",
  "step",
  "remaining",
  "lastRegularPlayer",
  "extraTurns",
  "ended",
]);

function revivedValues(saved: Characteristics | undefined): Characteristics | undefined {
  return saved && new Characteristics(saved);
}

function revivedObject(saved: GameObject): GameObject {
  const object = copyOfObject(saved);
  object.values = revivedValues(saved.values);
  object.copying = revivedValues(saved.copying);
  object.otherFace = revivedValues(saved.otherFace);
  object.entering = revivedValues(saved.entering);
  if (Object.keys(saved.counters).length === 0) object.counters = NO_COUNTERS;
  const { lastKnown } = saved;
  if (lastKnown?.characteristics)
    Object.assign(lastKnown, { characteristics: revivedValues(lastKnown.characteristics) });
  return object;
}

/** The state that was saved as this JSON text, with the classes and shapes of one that never was. */
export function revivedState(text: string): GameState {
  const saved = JSON.parse(text) as GameState;
  const { players, battlefield, stack, exile, command, departed, changes } = saved;
  for (const zone of [
    battlefield,
    stack,
    exile,
    command,
    departed,
    ...players.flatMap((one) => [one.hand, one.graveyard, one.library]),
  ]) {
    zone.forEach((object, index) => (zone[index] = revivedObject(object)));
  }
  for (const holder of [saved, ...players]) {
    for (const [key, value] of Object.entries(holder))
      if (Array.isArray(value)) Reflect.set(holder, key, listOf(value));
  }
  for (const change of changes) Object.assign(change, { copied: revivedValues(change.copied) });
  return shapeState({ ...saved, players: listOf(players.map(shapePlayer)), turn: shapeTurn(saved.turn) });
}
