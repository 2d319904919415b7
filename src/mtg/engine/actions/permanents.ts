import { removeFromCombat } from "../combat/state.ts";
import { isUnder, objectHas } from "../layers/index.ts";
import { printedOf } from "../layers/printed.ts";
import type { Game, Process } from "../state/game.ts";
import type { GameObject } from "../state/object.ts";
import type { ObjectId } from "../state/vocabulary.ts";
import { removeCounters } from "./counters.ts";
import { emit, emitAll, mention, simultaneously } from "./emit.ts";
import { isPermanentType, type Move, moveObjects } from "./move.ts";

function permanentsAmong(game: Game, ids: readonly ObjectId[]): GameObject[] {
  return [...new Set(ids)].flatMap((id) => {
    const object = game.current(id);
    return object?.zone === "battlefield" ? object : [];
  });
}

function setTapped(game: Game, permanents: readonly GameObject[], tapped: boolean): ObjectId[] {
  const changing = permanents.filter((object) => object.tapped !== tapped);
  if (changing.length === 0) return [];
  const type = tapped ? "tapped" : "untapped";
  const events = changing.map(({ id }) => ({ type, object: mention(game, id) }) as const);
  for (const object of changing) object.tapped = tapped;
  game.changed();
  emitAll(game, events);
  return changing.map(({ id }) => id);
}

/** Gives the ids of those that were untapped. */
export function tap(game: Game, ids: readonly ObjectId[]): ObjectId[] {
  return setTapped(game, permanentsAmong(game, ids), true);
}

/** Gives the ids of those that became untapped. A stun counter is removed instead (122.1d). */
export function untap(game: Game, ids: readonly ObjectId[]): ObjectId[] {
  const free = permanentsAmong(game, ids).filter(
    (object) => object.tapped && !(object.counters.stun && removeCounters(game, object.id, "stun", 1)),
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

/** The moves that destroying these makes, once indestructible and regeneration have had their say (701.8). */
export function destructionOf(game: Game, ids: readonly ObjectId[], noRegeneration = false): Move[] {
  const doomed = permanentsAmong(game, ids).filter((object) => !objectHas(game, object, "indestructible"));
  const saved = doomed.filter(
    (object) => object.regenerationShields && !noRegeneration && !isUnder(game, object.id, "cantBeRegenerated"),
  );
  for (const object of saved) regenerate(game, object);
  return doomed
    .filter((object) => !saved.includes(object))
    .map(({ id }) => ({ object: id, to: "graveyard", cause: "destroy" }));
}

export function destroy(
  game: Game,
  ids: readonly ObjectId[],
  { noRegeneration }: { noRegeneration?: boolean } = {},
): Process<GameObject[]> {
  function* destruction(): Process<GameObject[]> {
    return yield* moveObjects(game, destructionOf(game, ids, noRegeneration));
  }
  return simultaneously(game, destruction());
}

export function sacrifice(game: Game, ids: readonly ObjectId[]): Process<GameObject[]> {
  return moveObjects(
    game,
    permanentsAmong(game, ids).map(({ id }) => ({ object: id, to: "graveyard", cause: "sacrifice" })),
  );
}

/** 701.27. Only a double-faced permanent can, and only into a permanent face. */
export function transform(game: Game, id: ObjectId): boolean {
  const [object] = permanentsAmong(game, [id]);
  const card = object && game.cardOf(object);
  if (!object || !card || object.faceDown) return false;
  const { doubleFaced, faces } = printedOf(card);
  if (!doubleFaced || !isPermanentType(faces[1 - object.face]?.types ?? [])) return false;
  object.face = 1 - object.face;
  object.timestamp = game.timestamp();
  game.changed();
  emit(game, { type: "transformed", object: mention(game, id) });
  return true;
}

export function turnFaceUp(game: Game, id: ObjectId): boolean {
  const [object] = permanentsAmong(game, [id]);
  if (!object?.faceDown) return false;
  object.faceDown = false;
  object.timestamp = game.timestamp();
  game.changed();
  emit(game, { type: "turnedFaceUp", object: mention(game, id) });
  return true;
}
