import type { TargetLimit } from "../../abilities/index.ts";
import { controllerOf } from "../layers/index.ts";
import { amountOf, statisticOf, total } from "../select/amounts.ts";
import { traitsOf } from "../select/traits.ts";
import type { Context } from "../state/context.ts";
import type { Game } from "../state/game.ts";
import type { Entity } from "../state/vocabulary.ts";

/** Whether those entities may be picked together. */
export function obeys(
  game: Game,
  limit: TargetLimit | undefined,
  entities: readonly Entity[],
  context: Context,
): boolean {
  if (!limit) return true;
  if (limit.kind === "total") {
    return (
      total(entities.map((one) => statisticOf(game, one, limit.statistic))) <= amountOf(game, limit.atMost, context)
    );
  }
  const values = entities.map((one) => {
    const object = game.find(one);
    return limit.by === "controller" ? [object ? controllerOf(game, object) : one] : traitsOf(game, one, limit.by);
  });
  if (limit.kind === "different") return new Set(values.flat()).size === values.flat().length;
  const [first = [], ...others] = values;
  return others.length === 0 || first.some((value) => others.every((other) => other.includes(value)));
}

/** Takes the candidates in order, each that fits with those already taken, until there are `most`. */
export function takeWithin(
  game: Game,
  limit: TargetLimit | undefined,
  candidates: readonly Entity[],
  most: number,
  context: Context,
): Entity[] {
  const taken: Entity[] = [];
  for (const candidate of candidates) {
    if (taken.length >= most) break;
    if (obeys(game, limit, [...taken, candidate], context)) taken.push(candidate);
  }
  return taken;
}
