import type { Entity, ObjectView, TableView } from "../../../../src/mtg/engine/index.ts";
import { type Face, nameOf } from "../cards/face.ts";
import { counted } from "../words.ts";

export interface Located {
  readonly object: ObjectView;
  readonly zone: "battlefield" | "stack" | "hand" | "command" | "graveyard" | "exile";
}

const indexes = new WeakMap<TableView, Map<Entity, Located>>();

/** Every object that the viewer can see, by id. */
export function objectsOf(board: TableView): ReadonlyMap<Entity, Located> {
  const known = indexes.get(board);
  if (known) return known;
  const hand = board.players.flatMap((player) => player.hand);
  const graveyard = board.players.flatMap((player) => player.graveyard);
  const zones = {
    battlefield: board.battlefield,
    stack: board.stack,
    hand,
    command: board.command,
    graveyard,
    exile: board.exile,
  };
  const located = Object.entries(zones).flatMap(([zone, objects]) =>
    objects.map((object) => ({ object, zone }) as Located),
  );
  const index = new Map(located.map((entry) => [entry.object.id, entry]));
  indexes.set(board, index);
  return index;
}

export function nameOfEntity(board: TableView, entity: Entity): string {
  const object = objectsOf(board).get(entity)?.object;
  return object
    ? nameOf(object.face)
    : (board.players.find(({ seat }) => seat === entity)?.name ?? "something that has left");
}

/** The real face where the viewer may see it. */
export function faceOf(object: ObjectView): Face {
  return object.hiddenFace ?? object.face;
}

/** What the board shows about an object, in words. */
export function statusOf(board: TableView, object: ObjectView): string[] {
  const names = (entities: readonly Entity[]): string =>
    entities.map((entity) => nameOfEntity(board, entity)).join(", ");
  const facts = [
    object.kind === "token" && "token",
    object.commander && "commander",
    object.faceDown && "face down",
    object.tapped && "tapped",
    object.summoningSick && object.face.types.includes("Creature") && "summoning sick",
    object.phasedOut && "phased out",
    object.damage && `${object.damage} damage`,
    ...Object.entries(object.counters ?? {}).map(([kind, count]) => counted(count, `${kind} counter`)),
    object.attachedTo !== undefined && `attached to ${names([object.attachedTo])}`,
    object.attacking !== undefined && `attacking ${names([object.attacking])}`,
    object.blocking?.length && `blocking ${names(object.blocking)}`,
    object.targets?.length && `targets ${names(object.targets)}`,
    ...(object.notes ?? []),
  ];
  return facts.filter((fact) => typeof fact === "string");
}

export function labelOf(board: TableView, object: ObjectView): string {
  const { power, toughness } = object.face;
  return [
    nameOf(faceOf(object)),
    ...(power === undefined ? [] : [`${power}/${toughness}`]),
    ...statusOf(board, object),
  ].join(", ");
}
