import type { CounterEffect, CounterKind } from "../../abilities/index.ts";
import { adjustCounters } from "../actions/counters.ts";
import { together } from "../actions/emit.ts";
import { addCounters, emit, mention, removeCounters, simultaneously } from "../actions/index.ts";
import { chooseEntities, chooseNumber } from "../decisions/ask.ts";
import { countersOn, total } from "../select/amounts.ts";
import { actedOn, entitiesOf, playersOf, quantityOf, select } from "../select/index.ts";
import type { Context } from "../state/context.ts";
import type { Game, Process } from "../state/game.ts";
import { isPlayer, type Entity, type PlayerId } from "../state/vocabulary.ts";
import { NOTHING_DONE, tally, type EffectOf, type Executors } from "./executor.ts";
import { amountsFor } from "./portions.ts";
import { askingFor } from "./prompts.ts";
import { idsOf } from "./zones.ts";

type Counters = Readonly<Record<CounterKind, number>>;

export const COUNTER_EFFECTS: Executors<CounterEffect["kind"] | "addCounters" | "removeCounters"> = {
  *addCounters(game, { on, counter, amount, who = on.kind === "choice" ? on.by : { kind: "you" } }, context) {
    const [by = context.you] = playersOf(game, who, context);
    const entities = holdersAmong(game, yield* select(game, on, context, `Choose what gets ${counter} counters`));
    const amountFor = amountsFor(game, amount, entities, context);
    return yield* simultaneously(
      game,
      tally(entities, (entity) => putOn(game, by, entity, { [counter]: amountFor(entity) })),
    );
  },

  *removeCounters(game, { from, counter, amount }, context) {
    const chosen = yield* select(game, from, context, `Choose what loses ${counter} counters`);
    const amountFor = amountsFor(game, amount, chosen, context);
    const removed = together(game, () =>
      chosen.map((entity) => removeCounters(game, entity, counter, amountFor(entity))),
    );
    return { entities: chosen.filter((_, index) => removed[index]), amount: total(removed) };
  },

  /** 701.34a. */
  *proliferate(game, { who }, context) {
    const players = playersOf(game, who, context);
    for (const player of players) {
      const holders = [...game.playersInOrder(), ...idsOf(game.state.battlefield)].filter(
        (one) => countersOn(game, one) > 0,
      );
      const asking = askingFor(game, context, player, "Choose what gets another of each of its counters", "other");
      const chosen = yield* chooseEntities(game, { ...asking, min: 0, max: holders.length }, holders);
      const oneOfEach = (entity: Entity): Counters =>
        Object.fromEntries(Object.keys(countersOf(game, entity)).map((kind) => [kind, 1]));
      yield* simultaneously(
        game,
        tally(chosen, (entity) => putOn(game, player, entity, oneOfEach(entity))),
      );
      emit(game, { type: "did", deed: "proliferates", player });
    }
    return { entities: players };
  },

  *moveCounters(game, effect, context) {
    const [receiver] = effect.to ? holdersAmong(game, actedOn(game, effect.to, context)) : [];
    // 122.5: unless they can be both removed and put, nothing happens.
    if (effect.to && receiver === undefined) return NOTHING_DONE;
    const givers = actedOn(game, effect.from, context).filter((entity) => entity !== receiver);
    const moving = tally(givers, function* (giver) {
      const taken = yield* countersToTake(game, giver, effect, context);
      for (const [counter, amount] of Object.entries(taken)) removeCounters(game, giver, counter, amount);
      if (receiver !== undefined) yield* putOn(game, context.you, receiver, taken);
      return total(Object.values(taken));
    });
    return yield* simultaneously(game, moving);
  },

  copyCounters(game, { from, to }, context) {
    const models = entitiesOf(game, from, context);
    const giving = tally(holdersAmong(game, actedOn(game, to ?? from, context)), function* (entity) {
      let amount = 0;
      for (const model of to ? models : [entity])
        amount += yield* putOn(game, context.you, entity, countersOf(game, model));
      return amount;
    });
    return simultaneously(game, giving);
  },
};

/** A permanent that has died is followed to the graveyard only to be moved again. */
function holdersAmong(game: Game, entities: readonly Entity[]): Entity[] {
  return entities.filter(
    (entity) => isPlayer(entity) || !["graveyard", "hand", "library"].includes(game.object(entity).zone),
  );
}

function countersOf(game: Game, entity: Entity): Counters {
  return (isPlayer(entity) ? game.player(entity) : game.find(entity))?.counters ?? {};
}

function* putOn(game: Game, by: PlayerId, entity: Entity, counters: Counters): Process<number> {
  // An emblem's counters only keep a number, such as a player's speed, which no effect on counters changes.
  const isTally = game.find(entity)?.kind === "emblem";
  let put = 0;
  for (const [counter, amount] of Object.entries(counters)) {
    put += isTally
      ? adjustCounters(game, entity, counter, amount)
      : yield* addCounters(game, entity, counter, amount, true, by);
  }
  return put;
}

function* countersToTake(
  game: Game,
  giver: Entity,
  { counter, amount }: EffectOf<"moveCounters">,
  context: Context,
): Process<Counters> {
  const held = Object.entries(countersOf(game, giver)).filter(([kind]) => (counter ?? kind) === kind);
  if (amount === undefined) return Object.fromEntries(held);
  let spare = total(held.map(([, count]) => count));
  let wanted = amount === "any" ? spare : Math.min(spare, quantityOf(game, amount, context));
  const taken: Record<CounterKind, number> = {};
  for (const [kind, count] of held) {
    spare -= count;
    const range = { min: amount === "any" ? 0 : Math.max(0, wanted - spare), max: Math.min(count, wanted) };
    const prompt = `How many ${kind} counters come off ${mention(game, giver).name}?`;
    taken[kind] = yield* chooseNumber(game, { ...askingFor(game, context, context.you, prompt, "other"), ...range });
    wanted -= taken[kind];
  }
  return taken;
}
