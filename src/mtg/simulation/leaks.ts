import { hasRealChoice } from "../bots/index.ts";
import {
  type Answer,
  type Decision,
  type GameEvent,
  type GameSetup,
  type MagicGame,
  type ObjectId,
  type Option,
  type PlayerId,
  viewDecision,
  viewEvents,
  type Viewer,
  viewTable,
} from "../engine/index.ts";
import { characteristicsOf, controllerOf } from "../engine/layers/index.ts";
import type { Game } from "../engine/state/game.ts";
import type { GameObject } from "../engine/state/object.ts";
import type { Dice } from "./dice.ts";
import { requireSame } from "./fault.ts";
import { type Command, restored, type Watcher } from "./watcher.ts";

/** A command that moved no card is seldom worth the cost of a second run. */
const SHARE_OF_QUIET_COMMANDS = 0.05;

function sentTo(viewer: Viewer, game: MagicGame, events: readonly GameEvent[]): unknown {
  return [viewTable(game.observe(), viewer), viewEvents(events, viewer), viewDecision(game.decision, viewer)];
}

/** Worked out from the rules (400.2, 406.3, 708.5), apart from the engine's own redaction. */
function isSecret(game: Game, object: GameObject, seat: PlayerId | undefined): boolean {
  if (object.zone === "library") return true;
  if (object.zone === "hand") return object.owner !== seat;
  if (!object.faceDown || (seat !== undefined && object.seenBy?.includes(seat))) return false;
  return object.zone === "exile" || controllerOf(game, object) !== seat;
}

/** The cards that a permanent's ability shows to the viewer for as long as it lasts. */
function onShow(game: MagicGame, viewer: Viewer): ObjectId[] {
  const { internals } = game;
  const shows = (object: GameObject): boolean =>
    characteristicsOf(internals, object).abilities.some(({ text }) => /revealed|look at/i.test(text));
  if (!internals.state.battlefield.some(shows)) return [];
  return viewTable(game.observe(), viewer).players.flatMap(({ seat, hand, libraryTop }) =>
    [...hand, ...(libraryTop ? internals.player(seat).library.slice(-1) : [])].map(({ id }) => id),
  );
}

/** The commands from one priority to the next, what a viewer was sent, and the cards that they rightly saw. */
class Stretch {
  readonly commands: Command[] = [];
  readonly sent: unknown[];
  readonly #snapshot;
  readonly #seen: Set<ObjectId>;
  readonly #seenNames = new Set<string>();

  constructor(
    game: MagicGame,
    readonly viewer: Viewer,
    revealedEarlier: readonly ObjectId[],
  ) {
    this.#snapshot = game.snapshot();
    this.sent = [sentTo(viewer, game, [])];
    this.#seen = new Set([...revealedEarlier, ...onShow(game, viewer)]);
  }

  record(game: MagicGame, command: Command): void {
    const { internals, decision } = game;
    const { seat } = this.viewer;
    this.commands.push(command);
    this.sent.push(sentTo(this.viewer, game, command.events));
    for (const id of onShow(game, this.viewer)) this.#seen.add(id);
    for (const object of [...internals.state.stack, ...internals.state.battlefield]) {
      if (!isSecret(internals, object, seat)) this.#seen.add(object.id).add(object.was ?? object.id);
    }
    for (const event of command.events) {
      if (event.type === "revealed" || (event.type === "lookedAt" && event.player === seat)) {
        for (const { id } of event.cards) this.#seen.add(id);
      } else if (event.type === "moved") {
        const object = internals.find(event.object.id);
        const hidden = object ? isSecret(internals, object, seat) : event.to === "library";
        // 708.9: a face-down permanent or spell is revealed as it leaves.
        if (!hidden || event.from === "battlefield" || event.from === "stack") this.#seen.add(event.object.id);
      }
    }
    if (decision && decision.player === seat && "options" in decision) {
      const alsoSeen = (decision.kind === "choose" && decision.alsoSeen) || [];
      for (const { card } of [...decision.options, ...alsoSeen]) if (card) this.#seenNames.add(card.name);
    }
  }

  /** The game at the start of the stretch, with the cards that the viewer never saw changed about. */
  disguised(setup: GameSetup, dice: Dice): MagicGame {
    for (const event of this.commands.flatMap(({ events }) => events).reverse()) {
      if (event.type === "moved" && event.was && this.#seen.has(event.object.id)) this.#seen.add(event.was.id);
    }
    const game = restored(setup, this.#snapshot);
    const { internals } = game;
    const unseen = (object: GameObject): boolean =>
      object.kind === "card" &&
      object.commander === undefined &&
      isSecret(internals, object, this.viewer.seat) &&
      !this.#seen.has(object.id) &&
      !this.#seenNames.has(characteristicsOf(internals, object).name);
    const secrets = internals.zones().flat().filter(unseen);
    for (const { id } of internals.state.players) {
      const owned = secrets.filter(({ owner }) => owner === id);
      const cards = dice.shuffle(owned.map(({ card }) => card));
      owned.forEach((object, index) => Object.assign(object, { card: cards[index] }));
    }
    internals.changed();
    return restored(setup, game.snapshot());
  }
}

/** The same choice among options that may be listed differently, or nothing if it is no longer there. */
function translate({ decision, answer }: Command, other: Decision): Answer | undefined {
  if (answer.kind === "priority" && decision.kind === "priority" && other.kind === "priority") {
    const chosen = JSON.stringify(decision.actions[answer.action]);
    return { ...answer, action: other.actions.findIndex((action) => JSON.stringify(action) === chosen) };
  }
  if (!("options" in decision && "options" in other)) return answer;
  const keyOf = (option?: Option): unknown => option?.entity ?? option?.label;
  const keys = other.options.map(keyOf);
  const moved = (index: number): number => {
    const key = keyOf(decision.options[index]);
    const found = keys[index] === key ? index : keys.indexOf(key);
    keys[found] = undefined;
    return found;
  };
  if (answer.kind === "choose") return { ...answer, picks: answer.picks.map(moved) };
  return answer.kind === "order" ? { ...answer, order: answer.order.map(moved) } : answer;
}

function wasReversed(events: readonly GameEvent[]): boolean {
  return events.some(({ type }) => type === "reversed");
}

function compare(stretch: Stretch, game: MagicGame): void {
  const { viewer } = stretch;
  const what = `Hidden cards change what ${viewer.seat === undefined ? "a spectator" : `seat ${viewer.seat}`} is sent`;
  requireSame(what, stretch.sent[0], sentTo(viewer, game, []));
  for (const [index, command] of stretch.commands.entries()) {
    const { decision } = game;
    const answer = decision && translate(command, decision);
    const result = answer && game.submit(decision.player, decision.id, answer);
    // With other cards, a player cannot always make the same choice. There is then nothing to compare.
    if (!result?.ok || wasReversed(result.value) !== wasReversed(command.events)) return;
    requireSame(`${what} after "${decision?.prompt}"`, stretch.sent[index + 1], sentTo(viewer, game, result.value));
  }
}

/** Narrows the check to some viewers, and to the stretches that start at some decisions. */
export interface LeakFocus {
  readonly viewers?: readonly Viewer[];
  readonly worthChecking?: (game: MagicGame, decision: Decision) => boolean;
}

function isLively({ internals: { state } }: MagicGame, decision: Decision): boolean {
  return hasRealChoice(decision) || state.stack.length > 0 || state.turn.step === "upkeep" || state.turn.step === "end";
}

/** Plays each stretch again with other hidden cards. All that a viewer is sent must stay the same. */
export function watchLeaks(start: MagicGame, setup: GameSetup, dice: Dice, focus: LeakFocus = {}): Watcher {
  const {
    viewers = [{ hands: false }, ...setup.seats.map((_, seat) => ({ seat }))],
    worthChecking = (game, decision) => isLively(game, decision) || dice.chance(SHARE_OF_QUIET_COMMANDS),
  } = focus;
  // A card revealed to pay for a spell is asked about again when the spell resolves.
  let revealed: ObjectId[] = [];
  const begin = (game: MagicGame, decision: Decision): Stretch | undefined =>
    worthChecking(game, decision) ? new Stretch(game, dice.pick(viewers), revealed) : undefined;
  let stretch = start.decision && begin(start, start.decision);
  return (game, command) => {
    stretch?.record(game, command);
    for (const event of command.events) {
      if (event.type === "step") revealed = [];
      if (event.type === "moved" && event.was && revealed.includes(event.was.id)) revealed.push(event.object.id);
      if (event.type === "revealed") revealed.push(...event.cards.map(({ id }) => id));
    }
    if (game.decision?.kind !== "priority") return;
    const eventful = stretch?.commands.some(({ events }) => events.some(({ type }) => type !== "step"));
    if (stretch && (eventful || dice.chance(SHARE_OF_QUIET_COMMANDS))) compare(stretch, stretch.disguised(setup, dice));
    stretch = begin(game, game.decision);
  };
}
