import { mention } from "../actions/index.ts";
import { isSummoningSick } from "../costs/other-costs.ts";
import { partnerOf } from "../effects/pairs.ts";
import { characteristicsOf, controllerOf, derive } from "../layers/index.ts";
import { targetsOf } from "../stack/targets.ts";
import type { Game } from "../state/game.ts";
import { type GameObject, NO_COUNTERS } from "../state/object.ts";
import { copyOf, NONE, type Writable } from "../state/shapes.ts";
import { type Entity, isPlayer } from "../state/vocabulary.ts";
import { faceOf, faceSeenBy } from "./faces.ts";
import type { ObjectView } from "./table.ts";

// Bits of the number that says, with an object's characteristics, what its plain view was made from.
const TAPPED = 1;
const SUMMONING_SICK = 2;
const SIDE = 4;
const CONTROLLER = 64;
/** In place of those: a card as printed in a hand or a graveyard, which stays so until some effect changes such cards. */
const AT_REST = -1;

function isPublic(game: Game, entity: Entity): boolean {
  const zone = game.find(entity)?.zone;
  return isPlayer(entity) || (zone !== undefined && zone !== "hand" && zone !== "library");
}

function mayHaveNotes(object: GameObject): boolean {
  const { stack, cast, chosen, protector, pairedWith, designations, commander } = object;
  const noted = stack ?? cast ?? chosen ?? protector ?? pairedWith ?? designations ?? commander;
  return noted !== undefined || Boolean(object.onAdventure || object.regenerationShields);
}

function notesOf(game: Game, object: GameObject): string[] {
  const { stack, cast, chosen, protector, onAdventure, regenerationShields } = object;
  const notes: string[] = [];
  if (stack?.context.x !== undefined) notes.push(`X = ${stack.context.x}`);
  for (const part of stack?.parts ?? []) if ("text" in part) notes.push(`Mode: ${String(part.text)}`);
  for (const id in cast?.paid) if (cast.paid[id]) notes.push(`Paid: ${id}`);
  for (const value of chosen ? Object.values(chosen) : []) notes.push(`Chosen: ${value}`);
  if (protector !== undefined) notes.push(`Protected by ${game.player(protector).name}`);
  const partner = object.pairedWith && partnerOf(game, object.id);
  if (partner) notes.push(`Paired with ${mention(game, partner).name}`);
  for (const name of object.designations ?? []) notes.push(`Is ${name}`);
  if (onAdventure) notes.push("On an adventure");
  if (regenerationShields) notes.push("Will regenerate");
  const casts = object.zone === "command" ? game.state.commanders[object.commander ?? -1]?.casts : 0;
  if (casts) notes.push(`Commander tax {${casts * 2}}`);
  return notes;
}

/** The same object for as long as it holds, so that telling what a command has changed costs next to nothing. */
function plainViewOf(game: Game, object: GameObject): ObjectView {
  const { id, kind, owner, zone, tapped } = object;
  const mayRest = (zone === "hand" || zone === "graveyard") && object.face === 0 && !derive(game).changesCards;
  const resting = mayRest && object.recallView(undefined, AT_REST);
  if (resting) return resting;
  const values = characteristicsOf(game, object);
  const controller = controllerOf(game, object);
  const summoningSick = zone === "battlefield" && isSummoningSick(game, object);
  const marks =
    CONTROLLER * controller + SIDE * object.face + (summoningSick ? SUMMONING_SICK : 0) + (tapped ? TAPPED : 0);
  const known = object.recallView(values, marks);
  if (known) return known;
  const face = object.faceDown ? faceOf(values) : faceSeenBy(game, object);
  const view: Writable<ObjectView> = { id, kind, owner, controller, face };
  if (tapped) view.tapped = true;
  if (summoningSick) view.summoningSick = true;
  if (mayRest && !values.index.defines) object.noteView(undefined, AT_REST, view);
  else object.noteView(values, marks, view);
  return view;
}

export function viewOf(game: Game, object: GameObject): ObjectView {
  const { faceDown, stack, attachedTo, counters } = object;
  const plain = plainViewOf(game, object);
  let view: Writable<ObjectView> | undefined;
  if (faceDown) view = Object.assign(copyOf(plain), { faceDown, hiddenFace: faceSeenBy(game, object) });
  if (object.commander !== undefined) (view ??= copyOf(plain)).commander = true;
  if (object.damage > 0) (view ??= copyOf(plain)).damage = object.damage;
  if (counters !== NO_COUNTERS && Object.keys(counters).length > 0) (view ??= copyOf(plain)).counters = counters;
  if (attachedTo !== undefined) (view ??= copyOf(plain)).attachedTo = attachedTo;
  if (stack) {
    view ??= copyOf(plain);
    view.targets = targetsOf(stack).filter((target) => isPublic(game, target));
    if (stack.ability) view.face = { ...plain.face, text: stack.ability.text };
    if (stack.ability && isPublic(game, stack.context.self)) view.source = stack.context.self;
  }
  const notes = mayHaveNotes(object) ? notesOf(game, object) : NONE;
  if (notes.length > 0) (view ??= copyOf(plain)).notes = notes;
  return view ?? plain;
}
