import { BOUND, type Portion } from "../../abilities/index.ts";
import { quantityOf } from "../select/index.ts";
import { type Context, withBindings } from "../state/context.ts";
import type { Game } from "../state/game.ts";
import type { Entity } from "../state/vocabulary.ts";

/** Works out each entity's amount before any of them is affected (608.2h), with `BOUND.affected` set to it. */
export function amountsFor(
  game: Game,
  portion: Portion,
  entities: readonly Entity[],
  context: Context,
): (entity: Entity) => number {
  if (typeof portion === "number") return () => Math.max(0, portion);
  if (portion === "share") return (entity) => shareOf(entity, context);
  const amounts = new Map(
    entities.map((entity) => [
      entity,
      quantityOf(game, portion, withBindings(context, { [BOUND.affected]: { entities: [entity] } })),
    ]),
  );
  return (entity) => amounts.get(entity) ?? 0;
}

function shareOf(entity: Entity, { bindings }: Context): number {
  const divided = Object.values(bindings).find(({ entities, shares }) => shares && entities.includes(entity));
  return divided?.shares?.[divided.entities.indexOf(entity)] ?? 0;
}
