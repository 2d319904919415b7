import type { CounterKind } from "../../abilities/index.ts";
import { isUnder } from "../layers/index.ts";
import { KEYWORD_COUNTERS } from "../layers/intrinsic.ts";
import { replaceAmount } from "../replacement/amounts.ts";
import { passes } from "../replacement/pipeline.ts";
import type { Game, Process } from "../state/game.ts";
import type { GameObject } from "../state/object.ts";
import type { Player } from "../state/state.ts";
import { isPlayer, type Entity, type PlayerId } from "../state/vocabulary.ts";
import { emit, mention } from "./emit.ts";

function holderOf(game: Game, entity: Entity): Player | GameObject | undefined {
  if (!game.exists(entity)) return undefined;
  return isPlayer(entity) ? game.player(entity) : game.object(entity);
}

/** Changes the count and nothing else, and gives the new count. */
export function changeCounters(game: Game, holder: Player | GameObject, counter: CounterKind, change: number): number {
  const { [counter]: before = 0, ...others } = holder.counters;
  const total = Math.max(0, before + change);
  holder.counters = total > 0 ? { ...holder.counters, [counter]: total } : others;
  if (change > 0 && "zone" in holder && KEYWORD_COUNTERS.has(counter)) {
    holder.counterTimestamps = { ...holder.counterTimestamps, [counter]: game.timestamp() };
  }
  return total;
}

export function* replaceCounters(
  game: Game,
  entity: Entity,
  counter: CounterKind,
  amount: number,
  byEffect = true,
): Process<number> {
  if (isUnder(game, entity, "cantGetCounters")) return 0;
  return yield* replaceAmount(
    game,
    entity,
    { subject: entity, amount },
    (pattern, context) =>
      pattern.kind === "countersPut" &&
      (byEffect || !pattern.byEffect) &&
      (pattern.counter ?? counter) === counter &&
      passes(game, entity, pattern.subject, context),
  );
}

/** Adds or removes exactly this many, and gives how many that was. */
export function adjustCounters(
  game: Game,
  entity: Entity,
  counter: CounterKind,
  change: number,
  player?: PlayerId,
): number {
  const holder = holderOf(game, entity);
  const amount = Math.max(change, -(holder?.counters[counter] ?? 0));
  if (!holder || amount === 0) return 0;
  const target = mention(game, entity);
  const total = changeCounters(game, holder, counter, amount);
  game.changed();
  emit(game, { type: "counters", target, counter, amount, total, player });
  return Math.abs(amount);
}

export function* addCounters(
  game: Game,
  entity: Entity,
  counter: CounterKind,
  amount: number,
  byEffect = true,
  player?: PlayerId,
): Process<number> {
  if (!game.exists(entity)) return 0;
  return adjustCounters(game, entity, counter, yield* replaceCounters(game, entity, counter, amount, byEffect), player);
}

export function removeCounters(game: Game, entity: Entity, counter: CounterKind, amount: number): number {
  return adjustCounters(game, entity, counter, -Math.max(0, amount));
}
