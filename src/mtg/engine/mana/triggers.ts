import { BOUND, type Effect } from "../../abilities/index.ts";
import { emit, mention } from "../actions/index.ts";
import { perform } from "../effects/index.ts";
import type { Sourced } from "../layers/derived.ts";
import { derive } from "../layers/index.ts";
import { matches, playersOf } from "../select/index.ts";
import { contextOf, withBindings, type Context } from "../state/context.ts";
import type { GameEvent } from "../state/events.ts";
import type { Game, Process } from "../state/game.ts";
import type { Mana } from "../state/state.ts";
import type { ManaKind, ObjectId, PlayerId } from "../state/vocabulary.ts";
import { causesOf } from "../triggers/causes.ts";
import { kindsOf, maskOf } from "./cost.ts";
import { batchesOf, instructionsOf, producing, type AddMana } from "./production.ts";
import type { Yield } from "./sources.ts";

/** A triggered mana ability that tapping a permanent for mana sets off (605.1b). */
interface ManaTrigger {
  readonly key: string;
  readonly effect: Effect;
  readonly context: Context;
}

/** The part of a yield that a triggered mana ability adds. */
export interface Bonus {
  readonly key: string;
  readonly size: number;
}

function watchers(game: Game): readonly Sourced<"triggered">[] {
  const derived = derive(game);
  return derived.memo("tapped for mana", () =>
    derived.triggered().filter(({ ability }) => ability.events.some(({ kind }) => kind === "tappedForMana")),
  );
}

function tapping(game: Game, player: PlayerId, id: ObjectId, mana: readonly ManaKind[]): GameEvent {
  return { type: "tappedForMana", player, object: mention(game, id), mana };
}

function manaTriggersOf(game: Game, event: GameEvent): ManaTrigger[] {
  return watchers(game).flatMap(({ object, controller, ability }) => {
    const { body, mana, events, text } = ability;
    if (!mana || "modes" in body) return [];
    const causes = causesOf(game, ability, events, [event], contextOf(object.id, controller));
    return causes.map(({ context }) => ({ key: `${object.id} ${text}`, effect: body.effect, context }));
  });
}

function additionOf(game: Game, { effect, context }: ManaTrigger): AddMana | undefined {
  return instructionsOf(game, effect, context).find((one) => one.kind === "addMana");
}

/** The yields as they are with the mana that triggered mana abilities add for the same player. */
export function withBonuses(game: Game, player: PlayerId, id: ObjectId, yields: readonly Yield[]): readonly Yield[] {
  if (watchers(game).length === 0) return yields;
  // What is triggered may depend on the type of mana, so each choice of one mana becomes a yield of its own.
  const definite = yields.flatMap((one) => {
    const [mask = 0, ...others] = one.masks;
    return one.taps && others.length === 0 ? kindsOf(mask).map((kind) => ({ ...one, masks: [maskOf([kind])] })) : one;
  });
  return definite.flatMap((plain) => {
    const certain = plain.masks.map(kindsOf).flatMap((kinds) => (kinds.length === 1 ? kinds : []));
    let ways: Yield[] = [plain];
    for (const trigger of plain.taps ? manaTriggersOf(game, tapping(game, player, id, certain)) : []) {
      const instruction = additionOf(game, trigger);
      if (!instruction || !playersOf(game, instruction.who, trigger.context).includes(player)) continue;
      const batches = instruction.options.flatMap((production) => batchesOf(game, production, trigger.context));
      // Only the first trigger's alternatives are all tried, which keeps the number of ways small.
      ways = ways.flatMap((way) =>
        batches.slice(0, ways.length > 1 ? 1 : undefined).map((masks) => ({
          ...way,
          masks: [...way.masks, ...masks],
          bonuses: [...(way.bonuses ?? []), { key: trigger.key, size: masks.length }],
        })),
      );
    }
    return ways;
  });
}

/** Lets abilities trigger on a permanent's being tapped for mana. `planned` is what a payment wants of each. */
export function* afterTappingForMana(
  game: Game,
  player: PlayerId,
  id: ObjectId,
  mana: readonly ManaKind[],
  planned?: ReadonlyMap<string, readonly ManaKind[]>,
): Process {
  if (mana.length === 0 || (watchers(game).length === 0 && game.state.delayedTriggers.length === 0)) return;
  const event = tapping(game, player, id, mana);
  emit(game, event);
  for (const trigger of manaTriggersOf(game, event)) {
    const [wanted, instruction] = [planned?.get(trigger.key), additionOf(game, trigger)];
    yield* perform(
      game,
      wanted && instruction ? producing(trigger.effect, instruction, wanted) : trigger.effect,
      trigger.context,
    );
  }
}

/** 106.6a: each mana that is spent on a spell does what its source said. */
export function afterSpending(game: Game, spell: ObjectId, spent: readonly Mana[]): void {
  const record = game.find(spell)?.cast;
  if (record) record.manaSources = spent.flatMap(({ source }) => source ?? []);
  for (const { rider, context } of spent.flatMap(({ whenSpent }) => whenSpent ?? [])) {
    if (!matches(game, spell, rider.spells, context)) continue;
    const { text, body, immediate } = rider;
    game.state.pendingTriggers.push({
      text,
      body,
      immediate,
      context: withBindings(context, { [BOUND.subject]: { entities: [spell] } }),
    });
  }
}
