import { BOUND, type EventPattern, type Trigger } from "../../abilities/index.ts";
import { spendWork } from "../actions/index.ts";
import type { Sourced } from "../layers/derived.ts";
import { derive } from "../layers/index.ts";
import { total } from "../select/amounts.ts";
import { follow, holds } from "../select/index.ts";
import { type Binding, type Context, contextOf, withBindings } from "../state/context.ts";
import type { GameEvent } from "../state/events.ts";
import type { Game } from "../state/game.ts";
import type { DelayedTrigger } from "../state/state.ts";
import { eventTypeOf, looksBack, matchEvent, type Occurrence } from "./patterns.ts";

/** The events that no pattern describes. They need no look at the board. */
const UNWATCHED: ReadonlySet<GameEvent["type"]> = new Set([
  "manaAdded",
  "resolved",
  "triggered",
  "turn",
  "note",
  "revealed",
  "lookedAt",
  "shuffled",
]);

/** Adds to `state.pendingTriggers` what these simultaneous events trigger (603.2). */
export function collectTriggers(game: Game, all: readonly GameEvent[]): void {
  const events = all.filter((event) => !UNWATCHED.has(event.type));
  if (events.length === 0) return;
  const types = new Set(events.map((event) => event.type));
  const watching = (pattern: EventPattern): boolean => types.has(eventTypeOf(pattern));
  const { lookBack, state } = game;
  for (const source of lookBack?.triggered() ?? []) {
    check(game, source, events, (pattern) => looksBack(pattern) && watching(pattern));
  }
  const afterwards = lookBack ? (pattern: EventPattern): boolean => !looksBack(pattern) && watching(pattern) : watching;
  for (const source of derive(game).triggered()) check(game, source, events, afterwards);
  if (state.delayedTriggers.length > 0) {
    state.delayedTriggers = state.delayedTriggers.filter((delayed) => !fire(game, delayed, events) || delayed.repeats);
  }
}

function check(
  game: Game,
  { object, controller, ability }: Sourced<"triggered">,
  events: readonly GameEvent[],
  applies: (pattern: EventPattern) => boolean,
): void {
  if (!ability.events.some(applies)) return;
  const { text, keyword, body, condition } = ability;
  const { pendingTriggers, usedThisTurn } = game.state;
  for (const context of causes(
    game,
    ability,
    ability.events.filter(applies),
    events,
    contextOf(object.id, controller),
  )) {
    if (ability.oncePerTurn) {
      const key = `triggered ${object.id} ${text}`;
      if (usedThisTurn[key]) return;
      usedThisTurn[key] = 1;
    }
    spendWork(game);
    pendingTriggers.push({ text, keyword, body, condition, context });
  }
}

/** Says whether it triggered (603.7b). */
function fire(
  game: Game,
  { text, trigger, body, repeats, context }: DelayedTrigger,
  events: readonly GameEvent[],
): boolean {
  const contexts = causes(game, trigger, trigger.events, events, context);
  for (const cause of repeats ? contexts : contexts.slice(0, 1)) {
    const pending = { text, body, condition: trigger.condition, context: cause };
    game.state.pendingTriggers.push(repeats || contexts.length === 1 ? pending : { ...pending, causes: contexts });
  }
  return contexts.length > 0;
}

/** One context for each time that the trigger is met (603.2c, 603.4). */
function causes(
  game: Game,
  trigger: Trigger,
  patterns: readonly EventPattern[],
  events: readonly GameEvent[],
  base: Context,
): Context[] {
  const groups = new Map<string | number, Occurrence[]>();
  for (const event of events) {
    for (const [index, pattern] of patterns.entries()) {
      const occurrence = matchEvent(game, pattern, event, base);
      if (!occurrence) continue;
      const per = trigger.batch ? (trigger.per ?? (pattern.kind === "damage" ? "other" : "batch")) : occurrence.per;
      const key = per === "batch" ? per : per ? `${index} ${occurrence[per]}` : groups.size;
      const group = groups.get(key);
      if (group) group.push(occurrence);
      else groups.set(key, [occurrence]);
      break;
    }
  }
  if (groups.size === 0) return [];
  return [...groups.values()]
    .flatMap((group) => Array.from({ length: group[0]?.times ?? 1 }, () => contextFor(base, group)))
    .filter((context) => [trigger.when, trigger.condition].every((test) => !test || holds(game, test, context)));
}

function contextFor(base: Context, group: readonly Occurrence[]): Context {
  const bindings: Record<string, Binding> = {};
  // In a delayed trigger that waits for a step, "that player" is still the one that its maker meant.
  const timed = group.every(({ subject, amount }) => subject === undefined && amount === undefined);
  for (const name of [BOUND.subject, BOUND.other, BOUND.player]) {
    const entities = [...new Set(group.flatMap((occurrence) => occurrence[name] ?? []))];
    if (entities.length > 0 && !(timed && base.bindings[name])) bindings[name] = { entities };
  }
  if (!base.bindings[BOUND.amount] || group.some(({ amount }) => amount !== undefined)) {
    bindings[BOUND.amount] = { entities: [], amount: total(group.map(({ amount }) => amount ?? 1)) };
  }
  const context = withBindings(base, bindings);
  const moves = group.flatMap(({ subject, became }) => (became === undefined ? [] : [{ was: subject, id: became }]));
  if (moves.length > 0) follow(context, moves);
  return context;
}
