import { removeFromCombat } from "../combat/state.ts";
import { controllerOf, isUnder, objectHas } from "../layers/index.ts";
import { faceUpValuesOf, printedOf } from "../layers/printed.ts";
import type { GameEvent } from "../state/events.ts";
import type { Game, Process } from "../state/game.ts";
import type { GameObject } from "../state/object.ts";
import { MANIFESTED, type ObjectId } from "../state/vocabulary.ts";
import { reveal } from "./cards.ts";
import { removeCounters } from "./counters.ts";
import { emit, emitAll, mention, simultaneously } from "./emit.ts";
import { isPermanentType, moveObjects, type Move } from "./move.ts";

function permanentsAmong(game: Game, ids: readonly ObjectId[]): GameObject[] {
  const permanents: GameObject[] = [];
  for (const id of ids.length > 1 ? [...new Set(ids)] : ids) {
    const object = game.current(id);
    if (object?.zone === "battlefield") permanents.push(object);
  }
  return permanents;
}

function setTapped(game: Game, permanents: readonly GameObject[], tapped: boolean): ObjectId[] {
  const changed: ObjectId[] = [];
  const events: GameEvent[] = [];
  for (const object of permanents) {
    if (object.tapped === tapped) continue;
    changed.push(object.id);
    events.push({ type: tapped ? "tapped" : "untapped", object: mention(game, object.id) });
  }
  if (changed.length === 0) return changed;
  for (const object of permanents) object.tapped = tapped;
  game.changedOnly("tapped");
  emitAll(game, events);
  return changed;
}

/** Gives the ids of those that were untapped. */
export function tap(game: Game, ids: readonly ObjectId[]): ObjectId[] {
  return setTapped(game, permanentsAmong(game, ids), true);
}

/** Gives the ids of those that became untapped. A stun counter is removed instead (122.1d). */
export function untap(game: Game, ids: readonly ObjectId[]): ObjectId[] {
  const free = permanentsAmong(game, ids).filter(
    (object) =>
      object.tapped &&
      !isUnder(game, object.id, "cantUntap") &&
      !(object.counters.stun && removeCounters(game, object.id, "stun", 1)),
  );
  return setTapped(game, free, false);
}

/** 701.19a. */
function regenerate(game: Game, object: GameObject): void {
  object.regenerationShields = (object.regenerationShields ?? 1) - 1;
  object.damage = 0;
  removeFromCombat(game, object.id);
  game.changed();
  tap(game, [object.id]);
  emit(game, { type: "regenerated", object: mention(game, object.id) });
}

/** Applies something that replaces the permanent's destruction, if there is any, and gives what is destroyed instead. */
function destroyedInPlaceOf(game: Game, object: GameObject, cause: Destruction): ObjectId[] {
  if (object.regenerationShields && !cause.noRegeneration && !isUnder(game, object.id, "cantBeRegenerated")) {
    regenerate(game, object);
    return [];
  }
  // 122.1c: a shield counter stops only an effect.
  if (!cause.byRule && removeCounters(game, object.id, "shield", 1) > 0) return [];
  const armor = game.state.battlefield.find(
    (aura) => aura.attachedTo === object.id && objectHas(game, aura, "umbra armor"),
  );
  if (!armor) return [object.id];
  // 702.89a.
  object.damage = 0;
  game.changed();
  return objectHas(game, armor, "indestructible") ? [] : [armor.id];
}

export interface Destruction {
  readonly noRegeneration?: boolean;
  /** It is a state-based action. */
  readonly byRule?: boolean;
}

/** The moves that destroying these makes, once indestructible and regeneration have had their say (701.8). */
export function destructionOf(game: Game, ids: readonly ObjectId[], cause: Destruction): Move[] {
  return permanentsAmong(game, ids)
    .filter((object) => !objectHas(game, object, "indestructible"))
    .flatMap((object) => destroyedInPlaceOf(game, object, cause))
    .map((object) => ({ object, to: "graveyard", cause: "destroy" }));
}

export function destroy(game: Game, ids: readonly ObjectId[], cause: Destruction = {}): Process<GameObject[]> {
  function* destruction(): Process<GameObject[]> {
    return yield* moveObjects(game, destructionOf(game, ids, cause));
  }
  return simultaneously(game, destruction());
}

export function sacrifice(game: Game, ids: readonly ObjectId[]): Process<GameObject[]> {
  return moveObjects(
    game,
    permanentsAmong(game, ids)
      .filter(({ id }) => !isUnder(game, id, "cantBeSacrificed"))
      .map(({ id }) => ({ object: id, to: "graveyard", cause: "sacrifice" })),
  );
}

/** 701.27. Only a double-faced permanent can, and only into a permanent face. */
export function transform(game: Game, id: ObjectId, byDaytime = false): boolean {
  const [object] = permanentsAmong(game, [id]);
  // 702.145b, 702.145e.
  if (object && !byDaytime && (objectHas(game, object, "daybound") || objectHas(game, object, "nightbound")))
    return false;
  if (!object || object.faceDown) return false;
  const card = game.cardOf(object);
  if (object.values && object.otherFace) [object.values, object.otherFace] = [object.otherFace, object.values];
  else if (
    card &&
    printedOf(card).doubleFaced &&
    isPermanentType(printedOf(card).faces[1 - object.face]?.types ?? [])
  ) {
    object.face = 1 - object.face;
  } else return false;
  object.transformedAt = object.timestamp = game.timestamp();
  game.changed();
  emit(game, { type: "transformed", object: mention(game, id) });
  return true;
}

export function turnFaceUp(game: Game, id: ObjectId): boolean {
  const [object] = permanentsAmong(game, [id]);
  if (!object?.faceDown) return false;
  // 701.40g: an instant or sorcery is only revealed.
  if (!isPermanentType(faceUpValuesOf(game, object).types)) {
    reveal(game, controllerOf(game, object), [id]);
    return false;
  }
  object.faceDown = false;
  object.designations = object.designations?.filter((name) => name !== MANIFESTED);
  object.timestamp = game.timestamp();
  game.changed();
  emit(game, { type: "turnedFaceUp", object: mention(game, id) });
  return true;
}

/** 701.43a. */
export function exert(game: Game, id: ObjectId): void {
  const [object] = permanentsAmong(game, [id]);
  if (!object) return;
  object.skipsNextUntap = true;
  emit(game, { type: "did", deed: "exerts", player: controllerOf(game, object), subject: mention(game, id) });
}
