import type { StackEffect } from "../../abilities/index.ts";
import { counter, spendWork } from "../actions/index.ts";
import { copyStackObject } from "../casting/index.ts";
import { actedOn, entitiesOf, follow, playersOf, quantityOf } from "../select/index.ts";
import { chooseNewTargets } from "../stack/copy.ts";
import { announceTargets, targetsOf } from "../stack/targets.ts";
import type { Context } from "../state/context.ts";
import type { ObjectId } from "../state/vocabulary.ts";
import { DONE, type Executors } from "./executor.ts";
import { idsOf } from "./zones.ts";

export const STACK_EFFECTS: Executors<Exclude<StackEffect["kind"], "cast">> = {
  *counter(game, { what, to }, context) {
    const entities = yield* counter(game, actedOn(game, what, context), to);
    follow(
      context,
      entities.map((was) => ({ was, id: game.find(was)?.became ?? was })),
    );
    return { entities };
  },

  *copySpell(game, { what, who = { kind: "you" }, newTargets }, context) {
    const entities: ObjectId[] = [];
    // A spell that has left the stack is copied as it last was there (608.2h).
    for (const id of entitiesOf(game, what, context).filter((entity) => game.find(entity)?.zone === "stack")) {
      for (const player of playersOf(game, who, context)) {
        const copy = yield* copyStackObject(game, id, player, newTargets ?? false);
        if (copy) entities.push(copy.id);
      }
    }
    return { entities };
  },

  copyCard(game, { what, count = 1 }, context) {
    const length = quantityOf(game, count, context);
    spendWork(game, length);
    const cards = entitiesOf(game, what, context).flatMap((id) =>
      Array.from({ length }, () => game.find(id) ?? []).flat(),
    );
    const copies = cards.map(({ card, values }) =>
      game.create({ kind: "copy", owner: context.you, zone: "exile", card, values }),
    );
    game.state.exile.push(...copies);
    game.state.hasStrays = true;
    game.changed();
    return { entities: idsOf(copies) };
  },

  *retarget(game, { what, must }, context) {
    const entities = actedOn(game, what, context);
    for (const object of entities.map((id) => game.object(id))) {
      if (!object.stack) continue;
      const before = targetsOf(object.stack);
      yield* chooseNewTargets(game, object, object.stack, context.you, must);
      game.changed();
      if (game.current(object.id)) announceTargets(game, object, before);
    }
    return { entities };
  },

  delayed(game, { text, trigger, body, thisTurn, untilYourTurn, repeats }, context) {
    game.state.delayedTriggers.push({
      text,
      trigger,
      body,
      thisTurn,
      untilYourTurn,
      repeats,
      context: { ...handedOn(context), createdAt: game.timestamp() },
    });
    return DONE;
  },

  reflexive(game, { text, body }, context) {
    game.state.pendingTriggers.push({ text, body, context: handedOn(context) });
    return DONE;
  },
};

/** What a new ability keeps of the one that made it (603.7d, 603.7e). */
function handedOn({ stackObject, ...context }: Context): Context {
  return { ...context, bindings: { ...context.bindings } };
}
