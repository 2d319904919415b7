import { emit, mention } from "../actions/index.ts";
import { indexOf } from "../layers/ability-index.ts";
import { characteristicsOf, controllerOf, derive } from "../layers/index.ts";
import { doorDesignation, isUnlocked, printedOf } from "../layers/printed.ts";
import { holds } from "../select/index.ts";
import { contextOf } from "../state/context.ts";
import type { GameEvent } from "../state/events.ts";
import type { Game } from "../state/game.ts";
import type { Characteristics, GameObject } from "../state/object.ts";
import { extraTriggers } from "../triggers/rules.ts";

/** The halves of a Room that can be unlocked, with what each is. */
export function lockedDoors(
  game: Game,
  room: GameObject,
): { readonly face: number; readonly values: Characteristics }[] {
  const card = room.values || room.copying || room.faceDown ? undefined : game.cardOf(room);
  const printed = card && printedOf(card);
  return printed?.doors
    ? printed.faces.map((values, face) => ({ face, values })).filter(({ face }) => !isUnlocked(room, face))
    : [];
}

/** 709.5h, 709.5i. */
export function unlock(game: Game, room: GameObject, face: number): void {
  const door = lockedDoors(game, room).find((locked) => locked.face === face);
  if (!door) return;
  room.designations = [...(room.designations ?? []), doorDesignation(face)];
  game.changed();
  const player = controllerOf(game, room);
  const subject = mention(game, room.id);
  const unlocked: GameEvent = { type: "did", deed: "unlocks a door", player, subject };
  emit(game, unlocked);
  if (lockedDoors(game, room).length === 0) emit(game, { type: "did", deed: "fully unlocks a Room", player, subject });
  for (const ability of indexOf(door.values).triggered) {
    const isOfDoor = ability.events.some((event) => event.kind === "did" && event.deed === "unlocks this door");
    if (!isOfDoor || !characteristicsOf(game, room).abilities.includes(ability)) continue;
    const { text, body, condition } = ability;
    if (condition && !holds(game, condition, contextOf(room.id, player))) continue;
    for (let left = extraTriggers(game, derive(game), room, [unlocked]); left >= 0; left--)
      game.state.pendingTriggers.push({ text, body, condition, context: contextOf(room.id, player) });
  }
}
