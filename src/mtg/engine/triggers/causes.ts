import { BOUND, type Trigger, type TriggerEvent } from "../../abilities/index.ts";
import { spendWork } from "../actions/index.ts";
import { total } from "../select/amounts.ts";
import { follow, holds } from "../select/index.ts";
import { copyOfContext, withBindings, type Binding, type Context } from "../state/context.ts";
import type { GameEvent } from "../state/events.ts";
import type { Game } from "../state/game.ts";
import type { Entity } from "../state/vocabulary.ts";
import { occurrencesAmong } from "./history.ts";
import { matchEvent, type Occurrence } from "./patterns.ts";

export interface Cause {
  readonly context: Context;
  readonly events: readonly GameEvent[];
}

/** One for each time that simultaneous events meet the trigger (603.2c, 603.4). */
export function causesOf(
  game: Game,
  trigger: Trigger,
  patterns: readonly TriggerEvent[],
  events: readonly GameEvent[],
  base: Context,
): Cause[] {
  let groups: Map<string | number, (Occurrence & { event: GameEvent })[]> | undefined;
  for (const event of events) {
    let index = -1;
    for (const pattern of patterns) {
      index++;
      const occurrence = matchEvent(game, pattern, event, base);
      if (!occurrence || (pattern.when && !holds(game, pattern.when, contextFor(base, [occurrence])))) continue;
      if (!isInPlace(game, trigger, event, occurrence, base)) continue;
      groups ??= new Map();
      const per = trigger.batch ? (trigger.per ?? (pattern.kind === "damage" ? "other" : "batch")) : occurrence.per;
      const key = per === "batch" ? per : per && !pattern.each ? `${index} ${occurrence[per]}` : groups.size;
      const group = groups.get(key);
      if (group) group.push({ event, ...occurrence });
      else groups.set(key, [{ event, ...occurrence, ...(pattern.each && { amount: 1, times: occurrence.amount }) }]);
      break;
    }
  }
  if (!groups) return [];
  const causes: Cause[] = [];
  for (const group of groups.values()) {
    const context = contextFor(base, group);
    if (![trigger.when, trigger.condition].every((test) => !test || holds(game, test, context))) continue;
    for (let count = group[0]?.times ?? 1; count > 0; count--) {
      spendWork(game);
      causes.push({ context: copyOfContext(context), events: group.map(({ event }) => event) });
    }
  }
  return causes;
}

function isInPlace(
  game: Game,
  { nth, events }: Trigger,
  event: GameEvent,
  occurrence: Occurrence,
  base: Context,
): boolean {
  if (!nth) return true;
  const { history } = game.state;
  const sofar = occurrencesAmong(game, history.slice(0, history.lastIndexOf(event) + 1), events, base);
  return sofar.filter((one) => one[nth.per] === occurrence[nth.per]).length === nth.place;
}

function contextFor(base: Context, group: readonly Occurrence[]): Context {
  const bindings: Record<string, Binding> = {};
  // In a delayed trigger that waits for a step, "that player" is still the one that its maker meant.
  const timed = group.every(({ subject, amount }) => subject === undefined && amount === undefined);
  for (const name of [BOUND.subject, BOUND.other, BOUND.player]) {
    const all: Entity[] = [];
    for (const { [name]: entity } of group) if (entity !== undefined) all.push(entity);
    if (all.length > 0 && !(timed && base.bindings[name]))
      bindings[name] = { entities: all.length > 1 ? [...new Set(all)] : all };
  }
  if (!base.bindings[BOUND.amount] || group.some(({ amount }) => amount !== undefined)) {
    bindings[BOUND.amount] = { entities: [], amount: total(group.map(({ amount }) => amount ?? 1)) };
  }
  const context = withBindings(base, bindings);
  const moves: { was?: Entity; id: Entity }[] = [];
  for (const { subject, became } of group) if (became !== undefined) moves.push({ was: subject, id: became });
  if (moves.length > 0) follow(context, moves);
  return context;
}
