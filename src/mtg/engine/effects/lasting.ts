import type { LastingEffect } from "../../abilities/index.ts";
import { addReplacement, createEmblem } from "../actions/index.ts";
import { addContinuousEffect } from "../layers/index.ts";
import { actedOn, playersOf, quantityOf } from "../select/index.ts";
import { withBindings } from "../state/context.ts";
import { DONE, NOTHING_DONE, type Executors } from "./executor.ts";

export const LASTING_EFFECTS: Executors<LastingEffect["kind"]> = {
  continuous: (game, effect, context) => ({
    entities: addContinuousEffect(game, effect, effect.duration, withBindings(context, {})),
  }),

  replace(game, { replacement, duration }, context) {
    addReplacement(game, replacement, duration, withBindings(context, {}));
    return DONE;
  },

  shield(game, effect, context) {
    const amount = quantityOf(game, effect.amount, context);
    if (amount === 0) return NOTHING_DONE;
    const entities = actedOn(game, effect.to, context);
    for (const protects of entities) game.state.shields.push({ source: context.self, protects, amount });
    game.changed();
    return { entities };
  },

  emblem: (game, { who, abilities }, context) => ({
    entities: playersOf(game, who, context).map((player) => createEmblem(game, player, abilities).id),
  }),
};
