import { emit, mention } from "../actions/index.ts";
import { hasType } from "../layers/index.ts";
import { select } from "../select/index.ts";
import type { Binding, Context } from "../state/context.ts";
import type { Game, Process } from "../state/game.ts";
import type { Entity, ObjectId } from "../state/vocabulary.ts";
import { NOTHING_DONE, type EffectOf } from "./executor.ts";

export function partnerOf(game: Game, id: Entity): ObjectId | undefined {
  const partner = game.current(id)?.pairedWith;
  return partner !== undefined && game.current(partner)?.pairedWith === id ? partner : undefined;
}

/** 702.95c: the caller has checked that both are unpaired creatures of yours. */
export function* pair(game: Game, effect: EffectOf<"pair">, context: Context): Process<Binding> {
  const [id] = yield* select(game, effect.with, context, "Choose the creature to pair it with", "gain");
  const [self, other] = [game.current(context.self), id === undefined ? undefined : game.current(id)];
  if (!self || !other) return NOTHING_DONE;
  [self.pairedWith, other.pairedWith] = [other.id, self.id];
  game.changed();
  emit(game, {
    type: "note",
    player: context.you,
    text: `pairs ${mention(game, self.id).name} with ${mention(game, other.id).name}`,
  });
  return { entities: [other.id] };
}

/** 702.95e. A change of control is noticed apart. */
export function unpairNoncreatures(game: Game): void {
  for (const object of game.state.battlefield) {
    if (object.pairedWith === undefined || hasType(game, object, "Creature")) continue;
    object.pairedWith = undefined;
    game.changed();
  }
}
