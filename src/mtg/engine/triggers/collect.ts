import type { TriggerEvent } from "../../abilities/index.ts";
import { spendWork } from "../actions/index.ts";
import type { Derived, Sourced } from "../layers/derived.ts";
import { characteristicsOf, derive, indexOf } from "../layers/index.ts";
import { holds } from "../select/index.ts";
import { contextOf, copyOfContext, type Context } from "../state/context.ts";
import type { GameEvent } from "../state/events.ts";
import type { Game } from "../state/game.ts";
import type { DelayedTrigger } from "../state/state.ts";
import { causesOf } from "./causes.ts";
import { looksBack } from "./patterns.ts";
import { extraTriggers, unmuted } from "./rules.ts";
import { eventTypeOf, signalOfEvent, STATE_SIGNAL, type Signals } from "./signals.ts";

/** The events that no pattern describes. They need no look at the board. */
const UNWATCHED: ReadonlySet<GameEvent["type"]> = new Set([
  "manaAdded",
  "resolved",
  "triggered",
  "turn",
  "note",
  "revealed",
  "lookedAt",
]);

/** Adds to `state.pendingTriggers` what these simultaneous events trigger (603.2). */
export function collectTriggers(game: Game, events: readonly GameEvent[]): void {
  let signals: Signals = 0;
  for (const event of events) if (!UNWATCHED.has(event.type)) signals |= signalOfEvent(event);
  if (signals === 0) return;
  const { lookBack, state } = game;
  if (lookBack) checkAll(game, lookBack, events, signals, true);
  checkAll(game, derive(game), events, signals, false);
  if (state.exile.length > 0) {
    for (const event of events) for (const source of sentAstray(game, event)) check(game, source, [event], false);
  }
  collectStateTriggers(game);
  if (state.delayedTriggers.length > 0) {
    state.delayedTriggers = state.delayedTriggers.filter((delayed) => !fire(game, delayed, events) || delayed.repeats);
  }
}

function checkAll(
  game: Game,
  board: Derived,
  events: readonly GameEvent[],
  signals: Signals,
  lookingBack: boolean,
): void {
  if (!(board.signals() & signals)) return;
  for (const source of board.triggered()) if (source.signals & signals) check(game, source, events, lookingBack);
}

/** A card that is cycled or discarded triggers on that from wherever it has gone instead of the graveyard (702.29c). */
function sentAstray(game: Game, event: GameEvent): readonly Sourced<"triggered">[] {
  const cycled =
    event.type === "activated" && event.keyword === "cycling" ? game.find(event.source.id)?.became : undefined;
  const id = event.type === "moved" && event.cause === "discard" ? event.object.id : cycled;
  const object = id === undefined ? undefined : game.current(id);
  if (object?.zone !== "exile") return [];
  const isAboutItself = (one: TriggerEvent): boolean => one.kind === "act" && one.subject?.kind === "is";
  return indexOf(characteristicsOf(game, object))
    .triggered.filter(({ zone, events }) => zone === "graveyard" && events.every(isAboutItself))
    .map((ability) => ({ object, controller: object.owner, ability }));
}

/** 603.8: one that has triggered waits until it has left the stack. */
export function collectStateTriggers(game: Game): void {
  const derived = derive(game);
  if (!(derived.signals() & STATE_SIGNAL)) return;
  for (const source of derived.triggered()) {
    const { object, controller, ability } = source;
    const [event] = ability.events;
    if (event?.kind !== "state") continue;
    const context = contextOf(object.id, controller);
    if (![event.condition, ability.when, ability.condition].every((test) => !test || holds(game, test, context)))
      continue;
    const { pendingTriggers, stack } = game.state;
    const waiting = [
      ...pendingTriggers,
      ...stack.flatMap(({ stack: one }) => (one ? { ...one.ability, context: one.context } : [])),
    ];
    if (!waiting.some((one) => one.text === ability.text && one.context.self === object.id))
      trigger(game, source, context);
  }
}

function check(game: Game, source: Sourced<"triggered">, events: readonly GameEvent[], lookingBack: boolean): void {
  const { object, controller, ability } = source;
  let patterns: TriggerEvent[] | undefined;
  for (const pattern of ability.events) {
    const type = eventTypeOf(pattern);
    if (events.some((event) => event.type === type) && looksBack(pattern) === lookingBack)
      (patterns ??= []).push(pattern);
  }
  if (!patterns || ability.mana) return;
  const board = (lookingBack && game.lookBack) || derive(game);
  const causes = causesOf(
    game,
    ability,
    patterns,
    unmuted(game, board, object, events),
    contextOf(object.id, controller),
  );
  for (const cause of causes) {
    const extra = ability.immediate ? 0 : extraTriggers(game, board, object, cause.events);
    for (let count = 0; count <= extra; count++) trigger(game, source, copyOfContext(cause.context));
  }
}

function trigger(game: Game, { object, ability }: Sourced<"triggered">, context: Context): void {
  const { text, keyword, body, condition, immediate } = ability;
  const { pendingTriggers, usedThisTurn } = game.state;
  if (ability.oncePerTurn) {
    const key = `triggered ${object.id} ${text}`;
    if (usedThisTurn[key]) return;
    usedThisTurn[key] = 1;
  }
  spendWork(game);
  pendingTriggers.push({ text, keyword, body, condition, context, immediate });
}

/** Says whether it triggered (603.7b). */
function fire(
  game: Game,
  { text, trigger, body, repeats, context }: DelayedTrigger,
  events: readonly GameEvent[],
): boolean {
  const contexts = causesOf(game, trigger, trigger.events, events, context).map((cause) => cause.context);
  for (const cause of repeats ? contexts : contexts.slice(0, 1)) {
    const pending = { text, body, condition: trigger.condition, context: cause };
    game.state.pendingTriggers.push(repeats || contexts.length === 1 ? pending : { ...pending, causes: contexts });
  }
  return contexts.length > 0;
}
