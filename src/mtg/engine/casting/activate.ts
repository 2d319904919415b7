import type { ActivatedAbility, Effect } from "../../abilities/index.ts";
import { mention } from "../actions/emit.ts";
import { tap } from "../actions/index.ts";
import { mentionsX } from "../costs/bill.ts";
import { canPay, pay, type PaymentOptions, type PlannedCost } from "../costs/pay.ts";
import { perform } from "../effects/index.ts";
import { derive, isUnder } from "../layers/index.ts";
import type { Rewrites } from "../mana/forecast.ts";
import { afterTappingForMana } from "../mana/triggers.ts";
import { activationsKey } from "../select/amounts.ts";
import { latest } from "../select/following.ts";
import { announceAbility, chooseModesAndTargets, pushAbility } from "../stack/abilities.ts";
import { canAffordAny, canAnnounceWithX, chooseModes, chooseX, chooseXAmong } from "../stack/modes.ts";
import type { Announcing } from "../stack/targets.ts";
import { contextOf, type Context } from "../state/context.ts";
import type { Game, Process } from "../state/game.ts";
import type { GameObject, StackEntry } from "../state/object.ts";
import type { ObjectId, PlayerId } from "../state/vocabulary.ts";
import { activationCost, costDependsOnTargets, countActivation, mayActivate } from "./activation-rules.ts";
import { anyCardMay, outlookOf } from "./outlook.ts";

export interface Activation {
  readonly object: GameObject;
  readonly ability: ActivatedAbility;
}

/** A test of targets, if the cost depends on them. */
function affordabilityOf(game: Game, ability: ActivatedAbility, id: ObjectId): Announcing["isAffordable"] {
  if (!costDependsOnTargets(game, game.object(id))) return undefined;
  return (_, context) => canPay(game, activationCost(game, ability, context));
}

function isPayableWith(game: Game, ability: ActivatedAbility, context: Context): (x: number) => boolean {
  const isAffordable = affordabilityOf(game, ability, context.self);
  return (x) => {
    const announced = x === 0 ? context : { ...context, x };
    return isAffordable
      ? canAffordAny(game, ability.body, announced, isAffordable)
      : canPay(game, activationCost(game, ability, announced));
  };
}

const MANA_VALUES = Array.from({ length: 21 }, (_, value) => value);

/** A cost such as "discard a card with mana value X" may be payable with one X, and not with a lower one. */
function picksByX({ costs }: ActivatedAbility): boolean {
  return (
    mentionsX(costs) &&
    costs.some(
      (cost) =>
        cost.kind === "action" &&
        "what" in cost.action &&
        cost.action.what.kind === "choice" &&
        mentionsX(cost.action.what.from),
    )
  );
}

/** A mana ability whose whole cost is {T}: by far the commonest thing that is ever paid. */
export function isJustTapping(game: Game, { id }: GameObject, { mana, costs }: ActivatedAbility): boolean {
  return mana === true && costs.length === 1 && costs[0]?.kind === "tapSelf" && !isUnder(game, id, "abilityCost");
}

function canActivate(game: Game, player: PlayerId, object: GameObject, ability: ActivatedAbility): boolean {
  if (!mayActivate(game, player, object, ability)) return false;
  if (isJustTapping(game, object, ability)) return true;
  const context = contextOf(object.id, player);
  const isPayable = isPayableWith(game, ability, context);
  if (picksByX(ability)) return MANA_VALUES.some(isPayable) && canAnnounceWithX(game, ability.body, context, isPayable);
  return isPayable(0) && canAnnounceWithX(game, ability.body, context, isPayable);
}

/** Every ability that the player could activate now, paying for it included. */
export function activationsOf(game: Game, player: PlayerId): Activation[] {
  const { hand, graveyard } = game.player(player);
  const { battlefield, command, exile } = game.state;
  const found: Activation[] = [];
  const derived = derive(game);
  const addThoseOf = (object: GameObject): void => {
    const { activated } = derived.of(object).index;
    if (activated.length === 0) return;
    const isTheirs = derived.controllerOf(object) === player;
    for (const ability of activated) {
      if ((isTheirs || ability.anyPlayer) && canActivate(game, player, object, ability))
        found.push({ object, ability });
    }
  };
  for (const object of battlefield) addThoseOf(object);
  for (const zone of anyCardMay(game, "actsElsewhere") ? [hand, graveyard, command, exile] : [command]) {
    for (const card of zone) if (outlookOf(game, card).actsElsewhere) addThoseOf(card);
  }
  return found;
}

function* announce(game: Game, { object, ability }: Activation, context: Context, announcing: Announcing): Process {
  countActivation(game, object, ability);
  if (ability.text.includes("has been activated")) {
    const key = activationsKey(object.id, ability.text);
    game.state.usedThisTurn[key] = (game.state.usedThisTurn[key] ?? 0) + 1;
  }
  if (!mentionsX(ability.costs)) return;
  const isPayable = isPayableWith(game, ability, context);
  context.x = picksByX(ability)
    ? yield* chooseXAmong(game, announcing, MANA_VALUES.filter(isPayable))
    : yield* chooseX(game, ability.body, context, announcing, isPayable);
}

/** The choices that a payment has made for a mana ability. */
interface Planned extends PlannedCost {
  readonly x: number | undefined;
  /** It stands in for the ability's own. */
  readonly effect: Effect;
  /** For the mana abilities that it triggers. */
  readonly rewrites: ReadonlyMap<string, Rewrites> | undefined;
}

/** A mana ability resolves at once (605.3). */
export function* activateManaAbility(
  game: Game,
  player: PlayerId,
  object: GameObject,
  ability: ActivatedAbility,
  options: PaymentOptions & { readonly planned?: Planned },
): Process {
  const context = contextOf(object.id, player);
  const announcing = { player, source: object.id, name: ability.text, cancellable: options.cancellable };
  const { planned } = options;
  if (planned?.x !== undefined) context.x = planned.x;
  if (planned) countActivation(game, object, ability);
  else yield* announce(game, { object, ability }, context, announcing);
  const parts = planned ? [planned] : yield* chooseModes(game, ability.body, context, announcing);
  if (isJustTapping(game, object, ability) && !object.tapped) tap(game, [object.id]);
  else yield* pay(game, activationCost(game, ability, context), options);
  const before = game.player(player).pool.length;
  for (const { effect } of parts) yield* perform(game, effect, context);
  if (!ability.costs.some(({ kind }) => kind === "tapSelf")) return;
  const produced = game.player(player).pool.slice(before);
  yield* afterTappingForMana(
    game,
    player,
    object.id,
    produced.map(({ kind }) => kind),
    planned?.rewrites,
  );
}

/** 602.2. */
export function* activate(game: Game, player: PlayerId, activation: Activation, byHand: boolean): Process {
  const { object, ability } = activation;
  if (ability.mana) return yield* activateManaAbility(game, player, object, ability, { byHand, cancellable: true });
  const { text, keyword } = ability;
  const context = contextOf(object.id, player);
  const entry: StackEntry = { parts: [], context, ability: { kind: "activated", text, keyword } };
  const onStack = pushAbility(game, entry);
  const announcing = { player, source: onStack.id, name: mention(game, onStack.id).name, cancellable: true };
  yield* announce(game, activation, context, announcing);
  const isAffordable = affordabilityOf(game, ability, object.id);
  yield* chooseModesAndTargets(game, ability.body, entry, { isAffordable, ...announcing });
  yield* pay(game, activationCost(game, ability, context), { byHand, cancellable: true });
  const cycled = keyword === "cycling" && game.find(latest(context, object.id));
  if (cycled) cycled.cycledFor = context.x;
  announceAbility(game, onStack, entry);
}
