import { type Answer, type Decision, type MagicGame } from "../engine/index.ts";
import { characteristicsOf } from "../engine/layers/index.ts";
import type { Game } from "../engine/state/game.ts";
import { NO_COUNTERS, type GameObject } from "../engine/state/object.ts";
import { SHARED_ZONES, type PlayerId, type ZoneName } from "../engine/state/vocabulary.ts";
import type { Dice } from "./dice.ts";
import { Fault, requireSameText } from "./fault.ts";
import type { Watcher } from "./watcher.ts";

const NOBODY = 9;
/** Comparing whole states is slow, so most refusals are only checked for leaving the decision as it was. */
const SHARE_COMPARED_WHOLE = 0.005;

/** Adds one zone's cards to `counts`. `owner` is given for a zone that is one player's. */
function countZone(
  game: Game,
  counts: Int32Array,
  zone: readonly GameObject[],
  name: ZoneName,
  owner?: PlayerId,
): void {
  const cards = game.cards.length;
  for (const object of zone) {
    if (game.current(object.id) !== object || object.zone !== name || object.owner !== (owner ?? object.owner)) {
      throw new Fault(`Object ${object.id} is out of place in ${object.zone}.`);
    }
    if (object.kind !== "card") continue;
    const slot = object.owner * cards + (object.card ?? 0);
    counts[slot] = (counts[slot] ?? 0) + 1;
  }
}

/** Fills `counts` with how many of each card each player owns, by `seat * cards + card`. */
function takeCensus(game: Game, counts: Int32Array): Int32Array {
  const { state } = game;
  counts.fill(0);
  for (const name of SHARED_ZONES) countZone(game, counts, state[name], name);
  for (const { id, library, hand, graveyard, sideboard, lost } of state.players) {
    countZone(game, counts, library, "library", id);
    countZone(game, counts, hand, "hand", id);
    countZone(game, counts, graveyard, "graveyard", id);
    if (lost || !sideboard) continue;
    for (const card of sideboard) {
      const slot = id * game.cards.length + card;
      counts[slot] = (counts[slot] ?? 0) + 1;
    }
  }
  return counts;
}

function checkConserved(game: Game, counts: Int32Array, atStart: Int32Array): void {
  for (let slot = 0; slot < counts.length; slot++) {
    if (counts[slot] === 0 && atStart[slot] === 0) continue;
    const owner = game.player(Math.floor(slot / game.cards.length));
    // 800.4a: a player who leaves takes their cards, but there is no need to once the game is over.
    const expected = owner.lost ? (game.state.outcome ? counts[slot] : 0) : atStart[slot];
    if (counts[slot] === expected) continue;
    const name = game.cards[slot % game.cards.length]?.name;
    throw new Fault(`${owner.name} owns ${counts[slot]} of ${name}, and should own ${expected}.`);
  }
}

function overdueAction(game: Game, object: GameObject): string | undefined {
  const { types, toughness = 0, unread } = characteristicsOf(game, object);
  // A manual card may be waiting for its controller to give it a toughness.
  if (types.includes("Creature") && toughness <= 0 && unread.length === 0) return "has no toughness (704.5f)";
  if (types.includes("Planeswalker") && !object.counters.loyalty) return "has no loyalty (704.5i)";
  if (object.counters !== NO_COUNTERS && object.counters["+1/+1"] && object.counters["-1/-1"])
    return "has opposite counters (704.5q)";
  if (object.attachedTo !== undefined && !game.exists(object.attachedTo)) return "is attached to nothing (704.5m, n)";
  return Number.isInteger(toughness) && object.damage >= 0 ? undefined : "has impossible numbers";
}

/** 117.5: nothing is left to do when a player gets priority. */
function checkSettled(game: Game): void {
  if (game.state.pendingTriggers.length > 0) throw new Fault("A trigger is waiting while a player has priority.");
  for (const object of game.state.battlefield) {
    const overdue = overdueAction(game, object);
    if (overdue) throw new Fault(`${characteristicsOf(game, object).name} ${overdue} while a player has priority.`);
  }
}

/** Answers that are near to legal ones, and are not on offer. */
function wrongAnswers(decision: Decision): Answer[] {
  switch (decision.kind) {
    case "priority":
      return [decision.actions.length, -1, 0.5].map((action) => ({ kind: "priority", action }));
    case "choose": {
      const { options, min, max } = decision;
      const sizes = [max + 1, ...(min > 0 ? [min - 1] : [])].map((size) => [...Array(size).keys()]);
      return [...sizes, [options.length], [0, 0]].map((picks) => ({ kind: "choose", picks }));
    }
    case "order":
      return [[0], decision.options.map(() => 0)].map((order) => ({ kind: "order", order }));
    case "number":
      return [decision.min - 1, decision.max + 1, decision.min + 0.5].map((value) => ({ kind: "number", value }));
    case "distribute": {
      const { options, total } = decision;
      const negative = options.map((_, index) => [total + 1, -1][index] ?? 0);
      return [options.map(() => total), negative, [total]].map((amounts) => ({ kind: "distribute", amounts }));
    }
    case "attack": {
      const { attacker = NOBODY, defenders: [defender = NOBODY] = [] } = decision.candidates[0] ?? {};
      const twice = Array.from({ length: 2 }, () => ({ attacker, defender }));
      const wrong = [twice, [{ attacker, defender: decision.player }], [{ attacker: NOBODY, defender }]];
      return wrong.map((attacks) => ({ kind: "attack", attacks }));
    }
    case "block": {
      const { blocker = NOBODY, attackers: [attacker = NOBODY] = [] } = decision.candidates[0] ?? {};
      const twice = Array.from({ length: 2 }, () => ({ blocker, attacker }));
      const wrong = [twice, [{ blocker, attacker: blocker }], [{ blocker: attacker, attacker }]];
      return wrong.map((blocks) => ({ kind: "block", blocks }));
    }
  }
}

/** Another player's answer, a stale one, one of the wrong kind or one that is not on offer, with equal chances. */
function wrongCommand(
  { internals }: MagicGame,
  decision: Decision,
  dice: Dice,
): { player: PlayerId; id: number; answer: Answer } {
  const { player, id, suggested } = decision;
  switch (dice.between(0, 3)) {
    case 0:
      return { player: (player + 1) % internals.state.players.length, id, answer: suggested };
    case 1:
      return { player, id: id - 1, answer: suggested };
    case 2:
      return { player, id, answer: decision.cancellable ? { kind: "priority", action: 0 } : { kind: "cancel" } };
    default:
      return { player, id, answer: dice.pick(wrongAnswers(decision)) };
  }
}

function checkRefusal(game: MagicGame, decision: Decision, dice: Dice): void {
  const command = wrongCommand(game, decision, dice);
  const before = dice.chance(SHARE_COMPARED_WHOLE) && JSON.stringify(game.internals.state);
  if (game.submit(command.player, command.id, command.answer).ok)
    throw new Fault(`"${decision.prompt}" accepted ${JSON.stringify(command)}.`);
  if (game.decision?.id !== decision.id) throw new Fault("A refused command changed the decision.");
  if (before) requireSameText("A refused command changed the game", before, JSON.stringify(game.internals.state));
}

/** Cards are conserved, state-based actions are done, and what is not on offer is refused and changes nothing. */
export function watchInvariants(start: MagicGame, dice: Dice): Watcher {
  const counts = new Int32Array(start.internals.state.players.length * start.internals.cards.length);
  const atStart = takeCensus(start.internals, counts).slice();
  let due = false;
  return ({ internals, decision }, { events }) => {
    due ||= events.some(({ type }) => type !== "step");
    if (decision && !internals.exists(decision.player)) throw new Fault("A player who has left is asked to decide.");
    if (decision) checkRefusal(start, decision, dice);
    if (!due || (decision && decision.kind !== "priority")) return;
    due = false;
    checkConserved(internals, takeCensus(internals, counts), atStart);
    if (decision) checkSettled(internals);
  };
}
