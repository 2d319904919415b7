import { isOpen, type Settlement } from "../costs/other-costs.ts";
import { amountOf } from "../select/index.ts";
import type { Context } from "../state/context.ts";
import type { Game } from "../state/game.ts";
import { isPlayer, type Entity } from "../state/vocabulary.ts";

/**
 * Something other than mana that paying uses up. An object can `leave` its zone once. A cost that only has to find it
 * there needs its `presence`. An `allowance` is a limit on uses, and its name ends with the number that are left.
 */
export type Resource =
  "untapped" | "tapped" | "leave" | "presence" | "life" | "library" | `counter ${string}` | `allowance ${string}`;

/** `count` different entities must each give up `amount` of the resource. */
export interface Need {
  readonly resource: Resource;
  readonly amount: number;
  readonly count: number;
  readonly from: "self" | "you" | readonly Entity[];
  /** The place of the settlement that it stands for, if that is paid with what is picked. */
  readonly settlement?: number;
  /** Chance picks the entities, among those that the payment can spare. */
  readonly random?: boolean;
}

/** What taking one resource gives. */
export const OPPOSITES: Partial<Record<Resource, Resource>> = { untapped: "tapped", tapped: "untapped" };

export function needOfOne(from: "self" | "you", resource: Resource, amount = 1): Need {
  return { resource, amount, count: 1, from, settlement: undefined, random: undefined };
}

export function allowance(from: "self" | "you", name: string, left: number): Need {
  return needOfOne(from, `allowance ${name} ${left}`);
}

export function amountHeld(game: Game, entity: Entity, resource: Resource): number {
  switch (resource) {
    case "untapped":
    case "tapped":
      return Number(game.object(entity).tapped === (resource === "tapped"));
    case "leave":
    case "presence":
      return 1;
    case "life":
      return Math.max(0, game.player(entity).life);
    case "library":
      return game.player(entity).library.length;
  }
  if (resource.startsWith("allowance")) return Number(resource.slice(resource.lastIndexOf(" ")));
  const { counters } = isPlayer(entity) ? game.player(entity) : game.object(entity);
  return counters[resource.slice("counter ".length)] ?? 0;
}

export function candidatesOf({ from }: Need, self: Entity, you: Entity): readonly Entity[] {
  return from === "self" ? [self] : from === "you" ? [you] : from;
}

function resourceOf(game: Game, { cost, uses }: Settlement, context: Context): [Resource, number] {
  if (uses === "untap") return ["tapped", 1];
  if (uses) return [uses === "tap" ? "untapped" : "leave", 1];
  if (cost.kind === "unattachSelf") return ["allowance attached 1", 1];
  if (cost.kind !== "action") return ["presence", 0];
  const { action } = cost;
  if (action.kind !== "removeCounters") return ["presence", 0];
  return [`counter ${action.counter}`, amountOf(game, action.amount, context)];
}

function needOf(
  game: Game,
  one: Settlement,
  settlement: number,
  context: Context,
  isUndecided: boolean,
): Need | undefined {
  const { cost, entities, choice } = one;
  if (cost.kind === "life") return needOfOne("you", "life", amountOf(game, cost.amount, context));
  if (cost.kind === "action" && cost.action.kind === "mill")
    return needOfOne("you", "library", amountOf(game, cost.action.count, context));
  const [resource, amount] = resourceOf(game, one, context);
  const [only] = entities;
  if (!choice && only === undefined) return undefined;
  if (!choice && entities.length === 1 && (only === context.self || only === context.you))
    return needOfOne(only === context.you ? "you" : "self", resource, amount);
  const from = choice && isUndecided && isOpen(one) ? choice.from : entities;
  return { resource, amount, count: entities.length, from, settlement, random: choice?.random };
}

/** What the settlements use up. Those from `firstOpen` on may be paid with any of their candidates. */
export function needsOf(
  game: Game,
  settlements: readonly Settlement[],
  context: Context,
  firstOpen = Infinity,
): Need[] {
  const needs: Need[] = [];
  settlements.forEach((one, place) => {
    const need = needOf(game, one, place, context, place >= firstOpen);
    if (need) needs.push(need);
  });
  return needs;
}
