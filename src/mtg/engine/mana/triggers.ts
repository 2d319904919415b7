import { BOUND, type Effect } from "../../abilities/index.ts";
import { emit, mention } from "../actions/index.ts";
import { perform } from "../effects/index.ts";
import type { Sourced } from "../layers/derived.ts";
import { derive } from "../layers/index.ts";
import { matches } from "../select/index.ts";
import { contextOf, withBindings, type Context } from "../state/context.ts";
import type { GameEvent } from "../state/events.ts";
import type { Game, Process } from "../state/game.ts";
import type { Mana } from "../state/state.ts";
import { MANA_KINDS, type ManaKind, type ObjectId, type PlayerId } from "../state/vocabulary.ts";
import { causesOf } from "../triggers/causes.ts";
import { signalOfPattern } from "../triggers/signals.ts";
import { kindsOf, maskOfKind, unionOf, type ManaMask } from "./cost.ts";
import { forecast, rewritten, treeTest, type Rewrites } from "./forecast.ts";
import { yieldOf, type Yield } from "./yields.ts";

/** A triggered mana ability that tapping a permanent for mana sets off (605.1b). */
interface ManaTrigger {
  readonly key: string;
  readonly effect: Effect;
  readonly context: Context;
  /** Whether it triggers, or what it adds, depends on the kinds of mana that were made. */
  readonly mindsKinds: boolean;
}

const namesKind = treeTest(/"kind":"produced"|"mana":"[A-Z]"/);

/** The payer counts on no more ways than this for one yield and what it triggers. */
const MOST_WAYS = 60;

const TAPPING = { kind: "tappedForMana", subject: { kind: "player" } } as const;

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
  const triggers: ManaTrigger[] = [];
  for (const { object, controller, ability } of watchers(game)) {
    const { body, mana, events, text } = ability;
    if (!mana || "modes" in body) continue;
    for (const { context } of causesOf(game, ability, events, [event], contextOf(object.id, controller)))
      triggers.push({ key: `${object.id} ${text}`, effect: body.effect, context, mindsKinds: namesKind(ability) });
  }
  return triggers;
}

export function isManaWatched(game: Game): boolean {
  return (derive(game).signals() & signalOfPattern(TAPPING)) !== 0 && watchers(game).length > 0;
}

/** One of each set of ways that give the same mana. */
function distinct(ways: readonly Yield[]): Yield[] {
  const keyOf = ({ masks, hurt }: Yield): string => `${hurt} ${masks.toSorted((a, b) => a - b).join()}`;
  return [...new Map(ways.map((way) => [keyOf(way), way])).values()].slice(0, MOST_WAYS);
}

/** The yield with each choice of up to `most` kinds among its mana, since what it triggers may depend on them. */
function definiteWays(plain: Yield, most: number): Yield[] {
  let ways = [plain];
  plain.additions.forEach((addition, index) => {
    const [palette = 0] = addition.masks;
    if (most === 0 || kindsOf(palette).length < 2) return;
    const subsets = kindsOf(palette).reduce<ManaMask[][]>(
      (all, kind) => all.flatMap((subset) => [subset, [...subset, maskOfKind(kind)]]),
      [[]],
    );
    const batches = subsets
      .filter(({ length }) => length > 0 && length <= Math.min(most, addition.masks.length))
      .map((subset) => addition.masks.map((_, place) => subset[place] ?? palette));
    ways = ways.flatMap((way) =>
      batches.map((masks) => {
        return yieldOf(way, { ...way, additions: way.additions.with(index, { ...addition, masks }) });
      }),
    );
  });
  return ways;
}

function withTriggered(game: Game, player: PlayerId, id: ObjectId, definite: Yield): Yield[] {
  const kinds = kindsOf(unionOf(definite.masks.filter((mask) => kindsOf(mask).length === 1)));
  let ways = [definite];
  for (const { key, effect, context } of manaTriggersOf(game, tapping(game, player, id, kinds))) {
    const trigger = { key, source: context.self };
    const bonuses = forecast(game, [effect], context, player).filter(({ choices }) => choices.length === 0);
    if (bonuses.length === 0) continue;
    const joined = ways.flatMap((way) =>
      bonuses.map((bonus) =>
        yieldOf(way, {
          additions: [...way.additions, ...bonus.additions.map((addition) => ({ ...addition, trigger }))],
          choices: way.choices,
          sideEffects: [...way.sideEffects, ...bonus.sideEffects],
          hurt: way.hurt + bonus.hurt,
        }),
      ),
    );
    ways = distinct(joined);
  }
  return ways;
}

/** The yields as they are with the mana that triggered mana abilities add for the same player. */
export function withBonuses(game: Game, player: PlayerId, id: ObjectId, yields: readonly Yield[]): readonly Yield[] {
  if (yields.length === 0 || !isManaWatched(game)) return yields;
  const triggers = manaTriggersOf(game, tapping(game, player, id, MANA_KINDS));
  if (triggers.length === 0) return yields;
  // Permanents of one name that set off the same abilities get the same from them.
  const key = [player, mention(game, id).name, ...triggers.map((trigger) => trigger.key)].join();
  const known = derive(game).memo(`bonuses ${key}`, () => new WeakMap<Yield, Yield[]>());
  const minding = triggers.filter(({ mindsKinds }) => mindsKinds).length;
  const all: Yield[] = [];
  for (const plain of yields) {
    const ways = plain.nature.taps
      ? (known.get(plain) ??
        definiteWays(plain, minding).flatMap((definite) => withTriggered(game, player, id, definite)))
      : [plain];
    known.set(plain, ways);
    all.push(...ways);
  }
  return all;
}

/** Lets abilities trigger on a permanent's being tapped for mana. `planned` is what a payment wants of each. */
export function* afterTappingForMana(
  game: Game,
  player: PlayerId,
  id: ObjectId,
  mana: readonly ManaKind[],
  planned?: ReadonlyMap<string, Rewrites>,
): Process {
  if (mana.length === 0 || (!isManaWatched(game) && game.state.delayedTriggers.length === 0)) return;
  const event = tapping(game, player, id, mana);
  emit(game, event);
  for (const { key, effect, context } of manaTriggersOf(game, event))
    yield* perform(game, rewritten(effect, planned?.get(key)), context);
}

/** 106.6a: each mana that is spent on a spell does what its source said. */
export function afterSpending(game: Game, spell: ObjectId, spent: readonly Mana[]): void {
  const record = game.find(spell)?.cast;
  if (record) record.manaSources = spent.map(({ source }) => source).filter((source) => source !== undefined);
  for (const { whenSpent } of spent) {
    if (!whenSpent || !matches(game, spell, whenSpent.rider.spells, whenSpent.context)) continue;
    const { rider, context } = whenSpent;
    const { text, body, immediate } = rider;
    game.state.pendingTriggers.push({
      text,
      body,
      immediate,
      context: withBindings(context, { [BOUND.subject]: { entities: [spell] } }),
    });
  }
}
