import type { PermanentEffect } from "../../abilities/index.ts";
import {
  addCounters,
  attach,
  type Damage,
  dealDamage,
  removeCounters,
  simultaneously,
  tap,
  transform,
  untap,
} from "../actions/index.ts";
import { characteristicsOf } from "../layers/index.ts";
import { total } from "../select/amounts.ts";
import { actedOn, entitiesOf, select, statisticOf } from "../select/index.ts";
import type { Binding } from "../state/context.ts";
import type { Game, Process } from "../state/game.ts";
import { type Entity, isPlayer } from "../state/vocabulary.ts";
import { type Executors, NOTHING_DONE, permanentsAmong, tally } from "./executor.ts";
import { amountsFor } from "./portions.ts";

export const PERMANENT_EFFECTS: Executors<Exclude<PermanentEffect["kind"], "createToken" | "createCopy">> = {
  *damage(game, effect, context) {
    const chosen = yield* select(game, effect.to, context, "Choose what is dealt damage");
    const targets = chosen.filter((entity) => canBeDamaged(game, entity));
    const amountFor = amountsFor(game, effect.amount, targets, context);
    const sources = entitiesOf(game, effect.source, context).filter((entity) => game.find(entity));
    return yield* deal(
      game,
      sources.flatMap((source) => targets.map((target) => ({ source, target, amount: amountFor(target) }))),
    );
  },

  *fight(game, effect, context) {
    // 701.14b: both must still be creatures on the battlefield.
    const [first, second] = [effect.first, effect.second].map((reference) =>
      permanentsAmong(game, actedOn(game, reference, context)).find((id) => hasType(game, id, "Creature")),
    );
    if (first === undefined || second === undefined) return NOTHING_DONE;
    return yield* deal(game, [
      { source: first, target: second, amount: statisticOf(game, first, "power") },
      { source: second, target: first, amount: statisticOf(game, second, "power") },
    ]);
  },

  *tap(game, { what }, context) {
    return { entities: tap(game, permanentsAmong(game, yield* select(game, what, context, "Choose what to tap"))) };
  },

  *untap(game, { what }, context) {
    const chosen = yield* select(game, what, context, "Choose what to untap", "gain");
    return { entities: untap(game, permanentsAmong(game, chosen)) };
  },

  *addCounters(game, { on, counter, amount }, context) {
    const chosen = yield* select(game, on, context, `Choose what gets ${counter} counters`);
    // A permanent that has died is followed to the graveyard only to be moved again.
    const entities = chosen.filter((entity) => isPlayer(entity) || game.object(entity).zone !== "graveyard");
    const amountFor = amountsFor(game, amount, entities, context);
    return yield* simultaneously(
      game,
      tally(entities, (entity) => addCounters(game, entity, counter, amountFor(entity))),
    );
  },

  *removeCounters(game, { from, counter, amount }, context) {
    const chosen = yield* select(game, from, context, `Choose what loses ${counter} counters`);
    const amountFor = amountsFor(game, amount, chosen, context);
    const removed = chosen.map((entity) => removeCounters(game, entity, counter, amountFor(entity)));
    return { entities: chosen.filter((_, index) => removed[index]), amount: total(removed) };
  },

  *attach(game, { what, to }, context) {
    const [host] = yield* select(game, to, context, "Choose what to attach it to");
    if (host === undefined) return NOTHING_DONE;
    return { entities: permanentsAmong(game, actedOn(game, what, context)).filter((id) => attach(game, id, host)) };
  },

  transform: (game, { what }, context) => ({
    entities: permanentsAmong(game, actedOn(game, what, context)).filter((id) => transform(game, id)),
  }),

  regenerate(game, { what }, context) {
    const entities = permanentsAmong(game, actedOn(game, what, context));
    for (const permanent of entities.map((id) => game.object(id))) {
      permanent.regenerationShields = (permanent.regenerationShields ?? 0) + 1;
    }
    game.changed();
    return { entities };
  },

  skipNextUntap(game, { what }, context) {
    const entities = permanentsAmong(game, actedOn(game, what, context));
    for (const id of entities) game.object(id).skipsNextUntap = true;
    return { entities };
  },
};

function hasType(game: Game, id: Entity, type: string): boolean {
  return characteristicsOf(game, game.object(id)).types.includes(type);
}

/** 120.1a. */
function canBeDamaged(game: Game, entity: Entity): boolean {
  if (isPlayer(entity)) return true;
  const types = ["Creature", "Planeswalker", "Battle"];
  return game.object(entity).zone === "battlefield" && types.some((type) => hasType(game, entity, type));
}

function* deal(game: Game, damage: readonly Damage[]): Process<Binding> {
  const dealt = yield* dealDamage(
    game,
    damage.filter(({ amount }) => amount > 0),
  );
  return {
    entities: [...new Set(dealt.map(({ target }) => target))],
    amount: total(dealt.map(({ amount }) => amount)),
  };
}
