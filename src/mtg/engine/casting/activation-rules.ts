import type { ActivatedAbility } from "../../abilities/index.ts";
import { isSummoningSick } from "../costs/other-costs.ts";
import { characteristicsOf, indexOf, rulesOn } from "../layers/index.ts";
import { holds } from "../select/index.ts";
import { contextOf } from "../state/context.ts";
import type { Game } from "../state/game.ts";
import type { GameObject } from "../state/object.ts";
import type { PlayerId } from "../state/vocabulary.ts";
import { hasSorceryTiming, isSplitSecond } from "./timing.ts";

function isLoyaltyAbility(ability: ActivatedAbility): boolean {
  return ability.costs.some(({ kind }) => kind === "loyalty");
}

/** The key in `usedThisTurn` of an ability that may be activated only once each turn (602.5b, 606.3). */
export function limitKeyOf(game: Game, object: GameObject, ability: ActivatedAbility): string | undefined {
  if (isLoyaltyAbility(ability)) return `loyalty ${object.id}`;
  if (!ability.oncePerTurn) return undefined;
  return `activated ${object.id} ${indexOf(characteristicsOf(game, object)).activated.indexOf(ability)}`;
}

/** Everything but costs and targets (602.5). */
export function mayActivate(game: Game, player: PlayerId, object: GameObject, ability: ActivatedAbility): boolean {
  if ((ability.zone ?? "battlefield") !== object.zone) return false;
  for (const { kind } of ability.costs) {
    if (kind === "tapSelf" && (object.tapped || isSummoningSick(game, object))) return false;
  }
  if ((ability.sorcerySpeed || isLoyaltyAbility(ability)) && !hasSorceryTiming(game, player)) return false;
  const limit = limitKeyOf(game, object, ability);
  if (limit !== undefined && game.state.usedThisTurn[limit]) return false;
  if (!ability.mana && isSplitSecond(game)) return false;
  if (rulesOn(game, object.id, "cantActivate").some(({ rule }) => !(rule.exceptMana && ability.mana))) return false;
  return !ability.condition || holds(game, ability.condition, contextOf(object.id, player));
}
