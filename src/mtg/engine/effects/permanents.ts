import type { PermanentEffect, Reference, Selection } from "../../abilities/index.ts";
import {
  attach,
  canAttach,
  dealDamage,
  tap,
  transform,
  turnFaceUp,
  unattach,
  untap,
  type Damage,
} from "../actions/index.ts";
import { removeFromCombat } from "../combat/state.ts";
import { characteristicsOf, controllerOf, hasType, objectHas } from "../layers/index.ts";
import { canBeDamaged } from "../replacement/damage.ts";
import { total } from "../select/amounts.ts";
import { actedOn, candidatesOf, entitiesOf, playersOf, select, statisticOf } from "../select/index.ts";
import { withBindings, type Binding, type Context } from "../state/context.ts";
import type { Game, Process } from "../state/game.ts";
import type { Entity, ObjectId } from "../state/vocabulary.ts";
import { NOTHING_DONE, permanentsAmong, type Executors } from "./executor.ts";
import { amountsFor } from "./portions.ts";

/** Only something that it can be attached to may be chosen (608.2d). */
function selectHost(game: Game, what: Reference, to: Selection, context: Context): Process<readonly Entity[]> {
  const prompt = "Choose what to attach it to";
  if (to.kind !== "choice") return select(game, to, context, prompt);
  const moving = permanentsAmong(game, actedOn(game, what, context)).map((id) => game.object(id));
  const entities = playersOf(game, to.by, context)
    .flatMap((player) => candidatesOf(game, to, context, player).candidates)
    .filter((host) => moving.some((object) => canAttach(game, object, host)));
  const from = { kind: "bound", name: "hosts" } as const;
  return select(game, { ...to, from }, withBindings(context, { [from.name]: { entities } }), prompt);
}

export const PERMANENT_EFFECTS: Executors<
  Exclude<PermanentEffect["kind"], "createToken" | "createCopy" | "addCounters" | "removeCounters">
> = {
  *damage(game, effect, context) {
    const chosen = yield* select(game, effect.to, context, "Choose what is dealt damage");
    const targets = chosen.filter((entity) => canBeDamaged(game, entity));
    const amountFor = amountsFor(game, effect.amount, targets, context);
    const sources = entitiesOf(game, effect.source, context).filter((entity) => game.find(entity));
    const damage = sources.flatMap((source) =>
      targets.map((target) => ({ source, target, amount: amountFor(target) })),
    );
    return yield* deal(game, effect.spillsOver ? damage.flatMap((one) => spillingOver(game, one)) : damage);
  },

  *fight(game, effect, context) {
    // 701.14b: both must still be creatures on the battlefield.
    const [first, second] = [effect.first, effect.second].map((reference) =>
      permanentsAmong(game, actedOn(game, reference, context)).find((id) => hasType(game, game.object(id), "Creature")),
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

  unattach: (game, { what }, context) => ({
    entities: actedOn(game, what, context).filter((id) => unattach(game, id)),
  }),

  turnFaceUp: (game, { what }, context) => ({
    entities: actedOn(game, what, context).filter((id) => turnFaceUp(game, id)),
  }),

  removeFromCombat(game, { what }, context) {
    const entities = permanentsAmong(game, actedOn(game, what, context));
    for (const id of entities) removeFromCombat(game, id);
    game.changed();
    return { entities };
  },

  *attach(game, { what, to }, context) {
    const [host] = yield* selectHost(game, what, to, context);
    if (host === undefined) return NOTHING_DONE;
    return { entities: permanentsAmong(game, actedOn(game, what, context)).filter((id) => attach(game, id, host)) };
  },

  transform: (game, { what }, context) => ({
    entities: permanentsAmong(game, actedOn(game, what, context)).filter(
      (id) => !hasTransformedSince(game, id, context) && transform(game, id),
    ),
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

/** The least damage from this source beyond which the rest is excess (120.4a). */
function lethalDamage(game: Game, { source, target }: Damage): number {
  const object = game.current(target);
  if (!object) return Infinity;
  const { types, toughness = 0 } = characteristicsOf(game, object);
  const left = Math.max(0, toughness - object.damage);
  const deadly = game.find(source) && objectHas(game, game.object(source), "deathtouch");
  return Math.min(
    types.includes("Creature") ? (deadly ? Math.min(1, left) : left) : Infinity,
    types.includes("Planeswalker") ? (object.counters.loyalty ?? 0) : Infinity,
    types.includes("Battle") ? (object.counters.defense ?? 0) : Infinity,
  );
}

function spillingOver(game: Game, damage: Damage): Damage[] {
  const object = game.current(damage.target);
  const amount = Math.min(damage.amount, lethalDamage(game, damage));
  return object
    ? [
        { ...damage, amount },
        { ...damage, target: controllerOf(game, object), amount: damage.amount - amount },
      ]
    : [damage];
}

function* deal(game: Game, damage: readonly Damage[]): Process<Binding> {
  const lethal = new Map(damage.map((one) => [one.target, lethalDamage(game, one)]));
  const dealt = yield* dealDamage(
    game,
    damage.filter(({ amount }) => amount > 0),
  );
  return {
    entities: [...new Set(dealt.map(({ target }) => target))],
    amount: total(dealt.map(({ amount }) => amount)),
    excess: total(
      [...lethal].map(([id, enough]) =>
        Math.max(0, total(dealt.map((one) => (one.target === id ? one.amount : 0))) - enough),
      ),
    ),
  };
}

/** 701.27f: an ability transforms its own permanent only if that has not transformed since the ability came about. */
function hasTransformedSince(game: Game, id: ObjectId, { self, stackObject, createdAt }: Context): boolean {
  const since = createdAt ?? (stackObject === undefined ? undefined : game.find(stackObject)?.timestamp);
  return id === self && since !== undefined && (game.object(id).transformedAt ?? 0) > since;
}
