import type { Ability } from "../../abilities/index.ts";
import { indexOfList, type AbilityOf } from "../layers/ability-index.ts";
import { characteristicsOf, controllerOf, derive, indexOf, rulesOn } from "../layers/index.ts";
import { matches } from "../select/index.ts";
import { contextOf, type Context } from "../state/context.ts";
import type { Game } from "../state/game.ts";
import { NONE } from "../state/shapes.ts";
import { isPlayer, type Entity, type ObjectId, type PlayerId } from "../state/vocabulary.ts";

interface HeldKeyword {
  readonly ability: AbilityOf<"keyword">;
  readonly context: Context;
}

/** The keyword abilities that effects have given to a player, or a permanent's if any of them could shield it. */
function keywordsOf(game: Game, entity: Entity): readonly HeldKeyword[] {
  if (isPlayer(entity)) {
    const granted = derive(game).abilitiesOfPlayer(entity);
    if (granted.length === 0) return NONE;
    return granted.flatMap(({ abilities, self }) =>
      indexOfList(abilities).keyword.map((ability) => ({ ability, context: contextOf(self, entity) })),
    );
  }
  const object = game.find(entity);
  if (object?.zone !== "battlefield") return NONE;
  const { keyword: abilities, shields } = indexOf(characteristicsOf(game, object));
  if (!shields) return NONE;
  const context = contextOf(entity, controllerOf(game, object));
  return abilities.map((ability) => ({ ability, context }));
}

/** 702.16. */
export function isProtectedFrom(
  game: Game,
  entity: Entity,
  source: ObjectId,
  ignored: readonly Ability[] = NONE,
): boolean {
  return keywordsOf(game, entity).some(
    ({ ability, context }) =>
      ability.keyword === "protection" &&
      !ignored.some((one) => JSON.stringify(one) === JSON.stringify(ability)) &&
      matches(game, source, ability.from, context),
  );
}

/** Whether hexproof, shroud, protection and the like let `player` target it with a spell or ability from `source`. */
export function canBeTargeted(game: Game, entity: Entity, source: ObjectId, player: PlayerId): boolean {
  const shielded = keywordsOf(game, entity).some(
    ({ ability, context }) =>
      ability.keyword === "shroud" || (ability.keyword === "hexproof" && context.you !== player),
  );
  if (shielded || isProtectedFrom(game, entity, source)) return false;
  return !rulesOn(game, entity, "cantBeTargeted").some(({ rule, context }) => matches(game, source, rule.by, context));
}
