import { addAttacker, attackerOf, blockedBy, removeFromCombat } from "../combat/state.ts";
import { indexOfList } from "../layers/ability-index.ts";
import { characteristicsOf, controllerOf, derive } from "../layers/index.ts";
import { carryEffectsOver } from "../layers/lasting.ts";
import { baseValuesOf, faceUpValuesOf, printedOf } from "../layers/printed.ts";
import { mayGoAstray, replaceDestination, type FinalMove } from "../replacement/destination.ts";
import { prepareArrival, type Arrival, type Entry } from "../replacement/entry.ts";
import { carryOutSequel } from "../replacement/pipeline.ts";
import { unlock } from "../rules/rooms.ts";
import type { GameEvent, Mention, MoveCause } from "../state/events.ts";
import type { Game, Process } from "../state/game.ts";
import type { GameObject, LastKnown } from "../state/object.ts";
import { NONE } from "../state/shapes.ts";
import type { ObjectId, ZoneName } from "../state/vocabulary.ts";
import { prepareLookBack } from "../triggers/rules.ts";
import { attachmentsOf } from "./attach.ts";
import { shuffleLibrary } from "./cards.ts";
import { changeCounters } from "./counters.ts";
import { emitAll, mention, simultaneously, together } from "./emit.ts";

export interface Move extends Entry {
  readonly object: ObjectId;
  readonly to: ZoneName;
  /** In a library. Each card goes on the very top (the default) or bottom, in the order of the moves. */
  readonly position?: "top" | "bottom";
  /** How many cards stay above it when it goes on top. */
  readonly beneath?: number;
  readonly cause?: MoveCause;
  readonly exiledBy?: ObjectId;
  /** The face or half that is cast or played. */
  readonly face?: number;
}

/** A move that has been through the replacement effects. */
interface Step {
  readonly move: FinalMove;
  readonly old: GameObject;
  readonly next: GameObject;
  readonly arrival: Arrival | undefined;
}

const PERMANENT_TYPES = ["Artifact", "Battle", "Creature", "Enchantment", "Land", "Planeswalker"];

export function isPermanentType(types: readonly string[]): boolean {
  return types.some((type) => PERMANENT_TYPES.includes(type));
}

/** The new object that `old` becomes (400.7). */
function successorOf(game: Game, old: GameObject, move: Move): GameObject {
  const { to } = move;
  const inPlay = to === "battlefield" || to === "stack";
  const resolving = move.cause === "resolve" && to === "battlefield";
  const next = game.create({
    kind: resolving && old.kind === "copy" ? "token" : old.kind,
    owner: old.owner,
    zone: to,
    baseController: inPlay ? move.controller : undefined,
    card: old.card,
    commander: old.commander,
    values: old.kind === "card" && !resolving ? undefined : old.values,
    disguise: resolving ? old.disguise : move.disguise,
    face: !inPlay ? 0 : move.transformed ? 1 : resolving ? old.face : move.face,
    tapped: to === "battlefield" && move.tapped,
    faceDown: resolving ? old.faceDown : move.faceDown && (inPlay || to === "exile"),
    cast: resolving ? old.cast : undefined,
    was: old.id,
  });
  next.exiledBy = to === "exile" ? move.exiledBy : undefined;
  next.mayReturnToCommand = (old.commander !== undefined && (to === "graveyard" || to === "exile")) || undefined;
  return next;
}

function lastKnownOf(game: Game, object: GameObject): LastKnown {
  const characteristics = characteristicsOf(game, object);
  const attacker = object.zone === "battlefield" ? attackerOf(game, object.id) : undefined;
  const blocking = game.state.combat?.blockers.includes(object.id) || undefined;
  const attachments = object.zone === "battlefield" ? attachmentsOf(game, object.id) : NONE;
  return {
    // Those of a card that no effect had changed can be read from the card again.
    characteristics: characteristics === baseValuesOf(game, object) ? undefined : characteristics,
    controller: controllerOf(game, object),
    attacking: attacker && (attacker.defender ?? attacker.defendingPlayer),
    blocked: attacker?.blocked,
    blocking,
    attachments: attachments.length > 0 ? attachments : undefined,
    opposed: blocking ? blockedBy(game, object.id).map(({ id }) => id) : attacker?.blockers.slice(),
  };
}

/** Takes objects out of their zones, keeping what was last known of them. Alone, it makes them cease to exist. */
export function dropObjects(game: Game, objects: readonly GameObject[]): void {
  const known: LastKnown[] = [];
  for (const object of objects) known.push(lastKnownOf(game, object));
  let index = 0;
  let onlyAbilities = true;
  for (const object of objects) {
    const zone = game.zone(object.zone, object.owner);
    if (zone.at(-1) === object) zone.pop();
    else zone.splice(zone.indexOf(object), 1);
    object.lastKnown = known[index++];
    game.state.departed.push(object);
    if (object.zone === "battlefield") removeFromCombat(game, object.id);
    onlyAbilities &&= object.kind === "ability";
  }
  if (onlyAbilities) game.changedOnly("stack");
  else game.changed();
}

/** Puts a prepared permanent onto the battlefield. */
export function arrive(game: Game, { object, counters, defender }: Arrival): void {
  object.entering = undefined;
  game.state.battlefield.push(object);
  for (const counter in counters) changeCounters(game, object, counter, counters[counter] ?? 0);
  if (defender !== undefined && game.exists(defender)) addAttacker(game, object.id, defender);
}

export function arrivalEvents(game: Game, { object, counters }: Arrival): GameEvent[] {
  const events: GameEvent[] = [];
  for (const counter in counters) {
    const amount = counters[counter] ?? 0;
    if (amount > 0) events.push({ type: "counters", target: mention(game, object.id), counter, amount, total: amount });
  }
  // To enter attached is also to become attached.
  if (object.attachedTo !== undefined)
    events.push({ type: "attached", object: mention(game, object.id), target: mention(game, object.attachedTo) });
  return events;
}

/** Whoever saw the card on either side of the move learns its name. One that leaves play face down is shown (708.9). */
function mentionOfArrived(game: Game, { old, next }: Step, was: Mention): Mention {
  const object = mention(game, next.id);
  const { id, name, hiddenIn } = object;
  if (!hiddenIn) return object;
  const wasSecret = was.hiddenIn !== undefined || (old.faceDown && old.zone === "exile");
  if (!wasSecret) return { id, name, hiddenIn, seenBy: "all" };
  return old.zone === "hand" ? { id, name, hiddenIn, seenBy: [old.owner] } : object;
}

function eventsOf(game: Game, steps: readonly Step[]): GameEvent[] {
  const events: GameEvent[] = [];
  for (const step of steps) {
    const { move, old, next, arrival } = step;
    const { cause } = move;
    const player = cause === "cast" || cause === "playLand" ? next.baseController : controllerOf(game, old);
    const was = mention(game, old.id);
    events.push({
      type: "moved",
      was,
      object: mentionOfArrived(game, step, was),
      from: old.zone,
      to: next.zone,
      player,
      cause,
    });
    if (arrival) for (const event of arrivalEvents(game, arrival)) events.push(event);
  }
  return events;
}

function takeSteps(game: Game, steps: readonly Step[]): GameObject[] {
  const leaving: GameObject[] = [];
  const arrived: GameObject[] = [];
  for (const { old, next } of steps) {
    if (old.zone === "battlefield" || old.zone === "graveyard") prepareLookBack((game.lookBack ??= derive(game)));
    leaving.push(old);
    arrived.push(next);
  }
  dropObjects(game, leaving);
  for (const { move, old, next, arrival } of steps) {
    old.became = next.id;
    if (!arrival && (next.kind !== "card" || next.mayReturnToCommand)) game.state.hasStrays = true;
    if (arrival) arrive(game, arrival);
    else if (next.zone === "library") slipIn(game, next, move);
    else game.zone(next.zone, next.owner).push(next);
  }
  game.changed();
  emitAll(game, eventsOf(game, steps));
  // A token is no card in a library (111.6), so it must not lie there to be revealed or drawn.
  const strays = arrived.filter(({ zone, kind }) => zone === "library" && kind !== "card");
  if (strays.length > 0) dropObjects(game, strays);
  return arrived;
}

/** Moves objects, other than onto the battlefield, with no replacement effects and so with no decisions. */
export function applyMoves(game: Game, moves: readonly Move[]): GameObject[] {
  const steps = moves.map((move) => {
    const old = game.object(move.object);
    return { move, old, next: successorOf(game, old, move), arrival: undefined };
  });
  return together(game, () => takeSteps(game, steps));
}

function canEnter(game: Game, old: GameObject, move: Move): boolean {
  if (!game.exists(move.controller ?? old.owner)) return false;
  if (move.faceDown || move.cause === "resolve") return true;
  const card = game.cardOf(old);
  const printed = card && printedOf(card);
  if (move.transformed && !printed?.doubleFaced) return false;
  const values = printed?.faces[move.transformed ? 1 : (move.face ?? 0)] ?? faceUpValuesOf(game, old);
  return isPermanentType(values.types);
}

function* prepareStep(game: Game, old: GameObject, wanted: Move): Process<Step | undefined> {
  const move: FinalMove = mayGoAstray(game, old) ? yield* replaceDestination(game, old, wanted) : wanted;
  if (move.to !== "battlefield") return { move, old, next: successorOf(game, old, move), arrival: undefined };
  if (!canEnter(game, old, move)) return undefined;
  const next = successorOf(game, old, move);
  const card = game.cardOf(next);
  // 702.145b.
  if (
    game.state.daytime === "night" &&
    card &&
    printedOf(card).doubleFaced &&
    !next.faceDown &&
    indexOfList(card.faces[0].abilities).keywords.has("daybound")
  )
    next.face = 1;
  // 614.12: what changed the spell has a say in how the permanent enters.
  if (old.zone === "stack") carryEffectsOver(game, old, next);
  const arrival = yield* prepareArrival(game, next, move);
  if (arrival) return { move, old, next, arrival };
  game.forget(next);
  // 303.4g: an Aura with nothing to enchant stays where it is, unless that is the stack.
  return old.zone === "stack" ? yield* prepareStep(game, old, { object: old.id, to: "graveyard" }) : undefined;
}

function slipIn(game: Game, card: GameObject, { position, beneath = 0 }: Move): void {
  const { library } = game.player(card.owner);
  library.splice(position === "bottom" ? 0 : Math.max(0, library.length - beneath), 0, card);
}

function reposition(game: Game, card: GameObject, move: Move): void {
  const { library } = game.player(card.owner);
  library.splice(library.indexOf(card), 1);
  slipIn(game, card, move);
  game.changed();
}

function* prepareAndMove(game: Game, moves: readonly Move[]): Process<GameObject[]> {
  const steps: Step[] = [];
  const moving = moves.length > 1 ? new Set<ObjectId>() : undefined;
  const repositioned: GameObject[] = [];
  for (const move of moves) {
    const old = game.current(move.object);
    if (!old || moving?.has(old.id) || old.kind === "ability" || old.kind === "emblem") continue;
    // 111.8: a token that has left the battlefield moves no further.
    if (old.kind !== "card" && old.zone !== "battlefield" && old.zone !== "stack") continue;
    if (old.zone === "library" && move.to === "library") {
      reposition(game, old, move);
      repositioned.push(old);
    } else if (old.zone !== move.to || move.to === "exile") {
      const step = yield* prepareStep(game, old, move);
      if (!step) continue;
      steps.push(step);
      moving?.add(old.id);
    }
  }
  const possible = steps.filter(({ old, next }) => {
    if (old.lastKnown) game.forget(next);
    return !old.lastKnown;
  });
  if (possible.length === 0) return repositioned;
  const arrived = takeSteps(game, possible);
  for (const { move, old, next } of possible) {
    if (next.zone === "battlefield" && move.cause === "resolve" && old.cast?.from) unlock(game, next, old.face);
    if (move.shuffles) shuffleLibrary(game, next.owner);
    for (const sequel of move.sequels ?? NONE) yield* carryOutSequel(game, sequel, [next]);
  }
  return repositioned.length === 0 ? arrived : [...repositioned, ...arrived];
}

/** Moves them at once, and gives the new objects: `was` is the old id, and `zone` is where it really went. */
export function moveObjects(game: Game, moves: readonly Move[]): Process<GameObject[]> {
  return simultaneously(game, prepareAndMove(game, moves));
}
