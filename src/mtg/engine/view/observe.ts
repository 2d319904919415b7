import { mention } from "../actions/index.ts";
import { isSummoningSick } from "../costs/other-costs.ts";
import { partnerOf } from "../effects/pairs.ts";
import { characteristicsOf, controllerOf, isUnder } from "../layers/index.ts";
import { faceUpValuesOf, printedOf } from "../layers/printed.ts";
import { targetsOf } from "../stack/targets.ts";
import type { Game } from "../state/game.ts";
import type { GameObject } from "../state/object.ts";
import type { Player } from "../state/state.ts";
import { isPlayer, type Entity, type ObjectId, type PlayerId } from "../state/vocabulary.ts";
import { faceOf, faceSeenBy } from "./faces.ts";
import type { Audience, ObjectView, Observation, PlayerView } from "./table.ts";

type Writable<Record> = { -readonly [Key in keyof Record]: Record[Key] };

function isPublic(game: Game, entity: Entity): boolean {
  const zone = game.find(entity)?.zone;
  return isPlayer(entity) || (zone !== undefined && zone !== "hand" && zone !== "library");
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

function viewOf(game: Game, object: GameObject): Writable<ObjectView> {
  const { id, kind, owner, faceDown, stack, attachedTo } = object;
  const face = faceDown ? faceOf(characteristicsOf(game, object)) : faceSeenBy(game, object);
  const view: Writable<ObjectView> = { id, kind, owner, controller: controllerOf(game, object), face };
  if (faceDown) Object.assign(view, { faceDown, hiddenFace: faceSeenBy(game, object) });
  if (object.tapped) view.tapped = true;
  if (object.zone === "battlefield" && isSummoningSick(game, object)) view.summoningSick = true;
  if (object.commander !== undefined) view.commander = true;
  if (object.damage > 0) view.damage = object.damage;
  if (Object.keys(object.counters).length > 0) view.counters = object.counters;
  if (attachedTo !== undefined) view.attachedTo = attachedTo;
  if (stack) view.targets = targetsOf(stack).filter((target) => isPublic(game, target));
  if (stack?.ability) view.face = { ...face, text: stack.ability.text };
  if (stack?.ability && isPublic(game, stack.context.self)) view.source = stack.context.self;
  const notes = notesOf(game, object);
  if (notes.length > 0) view.notes = notes;
  return view;
}

function battlefieldOf(game: Game): ObjectView[] {
  const { battlefield, combat } = game.state;
  const views = battlefield.map((object) => viewOf(game, object));
  if (!combat?.joined) return views;
  const byId = new Map(views.map((view) => [view.id, view]));
  const update = (id: ObjectId, change: (view: ObjectView) => Partial<ObjectView>): void => {
    const view = byId.get(id);
    if (view) Object.assign(view, change(view));
  };
  for (const id of combat.blockers) update(id, () => ({ blocking: [] }));
  for (const { id, defender, defendingPlayer, blockers } of combat.attackers) {
    update(id, () => ({ attacking: defender ?? defendingPlayer }));
    for (const blocker of blockers) update(blocker, ({ blocking = [] }) => ({ blocking: [...blocking, id] }));
  }
  return views;
}

function playerViewOf(game: Game, player: Player): PlayerView {
  const commanderDamage = game.state.commanders.flatMap(({ card, owner, damage }) => {
    const [amount, compiled] = [damage[player.id], game.cards[card]];
    return amount && compiled ? { name: printedOf(compiled).whole.name, owner, amount } : [];
  });
  const top = player.library.at(-1);
  return {
    seat: player.id,
    name: player.name,
    life: player.life,
    counters: player.counters,
    mana: player.pool.map(({ kind }) => kind),
    left: player.lost !== undefined,
    designations: [],
    commanderDamage,
    librarySize: player.library.length,
    handSize: player.hand.length,
    hand: player.hand.map((card) => viewOf(game, card)),
    graveyard: player.graveyard.map((card) => viewOf(game, card)),
    ...(top && libraryTopAudience(game, player.id).length > 0 && { libraryTop: faceOf(faceUpValuesOf(game, top)) }),
  };
}

/** 401.5. */
function libraryTopAudience(game: Game, player: PlayerId): Audience {
  if (isUnder(game, player, "revealsLibraryTop")) return "all";
  return isUnder(game, player, "seesLibraryTop") ? [player] : [];
}

export function observe(game: Game, waitingOn: PlayerId | undefined): Observation {
  const { turn, players, battlefield, stack, exile, command, outcome } = game.state;
  const faceSeen: Record<ObjectId, readonly PlayerId[]> = {};
  for (const object of [...battlefield, ...stack, ...exile]) {
    if (!object.faceDown) continue;
    // 708.5, 406.3. Everything face down in play is shown when the game ends (708.9).
    const inPlay = outcome ? players.map(({ id }) => id) : [controllerOf(game, object)];
    faceSeen[object.id] = [...(object.zone === "exile" ? [] : inPlay), ...(object.seenBy ?? [])];
  }
  const views = (zone: readonly GameObject[]): ObjectView[] => zone.map((object) => viewOf(game, object));
  return {
    table: {
      turn: turn.number,
      step: turn.step,
      activePlayer: turn.activePlayer,
      ...(game.state.daytime && { daytime: game.state.daytime }),
      ...(waitingOn !== undefined && { waitingOn }),
      players: players.map((player) => playerViewOf(game, player)),
      battlefield: battlefieldOf(game),
      stack: views(stack),
      exile: views(exile),
      command: views(command),
      ...(outcome && { outcome }),
    },
    faceSeenBy: faceSeen,
    handSeenBy: players.map(({ id }) => (isUnder(game, id, "revealsHand") ? "all" : [id])),
    libraryTopSeenBy: players.map(({ id }) => libraryTopAudience(game, id)),
  };
}
