import { emit, mention } from "../actions/emit.ts";
import { chooseEntity, confirm } from "../decisions/ask.ts";
import { baseValuesOf } from "../layers/printed.ts";
import { withBindings } from "../state/context.ts";
import type { Game, Process } from "../state/game.ts";
import type { GameObject, StackEntry } from "../state/object.ts";
import type { ObjectId, PlayerId } from "../state/vocabulary.ts";
import { announceTargets, legalTargets, targetsOf } from "./targets.ts";

/** Each target may be changed to a legal one or left as it is, even if that is illegal (707.10c). */
export function* chooseNewTargets(
  game: Game,
  object: GameObject,
  { parts, context }: StackEntry,
  player = context.you,
  must = false,
): Process {
  const asking = { player, source: object.id };
  for (const target of parts.flatMap((part) => part.targets)) {
    const binding = context.bindings[target.name];
    const entities = [...(binding?.entities ?? [])];
    for (const [index, old] of entities.entries()) {
      const others = legalTargets(game, target, context).filter((entity) => !entities.includes(entity));
      if (others.length === 0) continue;
      const current = game.exists(old) ? mention(game, old).name : "something that is gone";
      if (
        !must &&
        !(yield* confirm(game, {
          ...asking,
          prompt: `${mention(game, object.id).name} targets ${current}. Choose a new target?`,
        }))
      )
        continue;
      entities[index] =
        (yield* chooseEntity(game, { ...asking, prompt: "Choose the new target", purpose: "target" }, others)) ?? old;
    }
    context.bindings[target.name] = { ...binding, entities };
  }
}

/** Copies a spell or ability with all of its choices (707.10). One that has left the stack is copied as it last was. */
export function* copyStackObject(
  game: Game,
  id: ObjectId,
  player: PlayerId,
  newTargets: boolean,
): Process<GameObject | undefined> {
  const original = game.find(id);
  if (!original?.stack || !game.exists(player)) return undefined;
  const isAbility = original.kind === "ability";
  const copy = game.create({
    kind: isAbility ? "ability" : "copy",
    owner: player,
    zone: "stack",
    values: baseValuesOf(game, original),
    cast: original.cast && {
      x: original.cast.x,
      bestowed: original.cast.bestowed,
      giftTo: original.cast.giftTo,
      paid: { ...original.cast.paid },
      manaSpent: [],
    },
  });
  const { context } = original.stack;
  const self = isAbility ? context.self : copy.id;
  const entry = {
    ...original.stack,
    context: { ...withBindings(context, {}), self, you: player, stackObject: copy.id },
  };
  copy.stack = entry;
  game.state.stack.push(copy);
  game.changed();
  if (newTargets && targetsOf(entry).length > 0) yield* chooseNewTargets(game, copy, entry);
  if (!game.current(copy.id)) return undefined;
  game.changed();
  emit(game, { type: "copied", player, object: mention(game, copy.id) });
  announceTargets(game, copy);
  return copy;
}
