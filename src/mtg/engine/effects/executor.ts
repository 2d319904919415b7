import type { Effect } from "../../abilities/index.ts";
import { follow } from "../select/index.ts";
import type { Binding, Context } from "../state/context.ts";
import type { Game, Process } from "../state/game.ts";
import type { GameObject } from "../state/object.ts";
import type { Entity, ObjectId } from "../state/vocabulary.ts";

export type EffectOf<Kind extends Effect["kind"]> = Extract<Effect, { kind: Kind }>;

/** Carries out an effect and says what it did. One that never needs a decision is a plain function. */
export type Executor<Node> = (game: Game, effect: Node, context: Context) => Binding | Process<Binding>;

export type Executors<Kind extends Effect["kind"]> = { readonly [Each in Kind]: Executor<EffectOf<Each>> };

export const NOTHING_DONE: Binding = { entities: [] };
export const DONE: Binding = { entities: [], amount: 1 };

/** The outcome of a zone change, which the rest of the spell or ability can follow (400.7j). */
export function movedTo(game: Game, context: Context, arrived: readonly GameObject[]): Binding {
  follow(context, arrived);
  return { entities: arrived.map(({ id, was }) => (was !== undefined && game.find(was) ? was : id)) };
}

export function permanentsAmong(game: Game, entities: readonly Entity[]): ObjectId[] {
  return entities.filter((entity) => game.current(entity)?.zone === "battlefield");
}

/** Does something to each entity in turn, and gives those for which it came to more than 0, with the total. */
export function* tally(entities: readonly Entity[], act: (entity: Entity) => Process<number>): Process<Binding> {
  const affected: Entity[] = [];
  let amount = 0;
  for (const entity of entities) {
    const part = yield* act(entity);
    if (part > 0) affected.push(entity);
    amount += part;
  }
  return { entities: affected, amount };
}

/** Does something to each entity in turn, and gives all the objects that came of it. */
export function* gather<Item>(
  items: readonly Item[],
  act: (item: Item) => Process<GameObject[]>,
): Process<GameObject[]> {
  const objects: GameObject[] = [];
  for (const item of items) objects.push(...(yield* act(item)));
  return objects;
}
