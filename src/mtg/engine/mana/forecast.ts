import type { CounterKind, Effect, ManaProduction } from "../../abilities/index.ts";
import { COLORS } from "../../cards/card.ts";
import { amountOf, entitiesOf, holds, playersOf } from "../select/index.ts";
import { withBindings, type Context } from "../state/context.ts";
import type { Game } from "../state/game.ts";
import type { ManaKind, ObjectId, PlayerId } from "../state/vocabulary.ts";
import type { ManaMask } from "./cost.ts";
import { batchesOf, type AddMana } from "./production.ts";
import { setting, supposing } from "./suppose.ts";

/** The payer counts no more than this much mana from one instruction. */
const MOST_MANA = 1000;

/** The mana that one instruction adds. */
export interface Addition {
  readonly instruction: AddMana;
  readonly production: ManaProduction;
  /** One entry for each mana: the kinds that it can be. */
  readonly masks: readonly ManaMask[];
  /** Set when it is part of a triggered mana ability. */
  readonly trigger?: { readonly key: string; readonly source: ObjectId };
}

/** One way in which a mana ability's effect can go. */
export interface Forecast {
  readonly additions: readonly Addition[];
  /** Instructions that offer a choice, each with one that makes it. */
  readonly choices: Rewrites;
  readonly sideEffects: readonly Effect[];
  /** The life that the payer loses by them, or gains if it is negative. */
  readonly hurt: number;
}

const NO_FORECAST: Forecast = { additions: [], choices: [], sideEffects: [], hurt: 0 };

/** Whether the text of part of an ability's tree matches. Each pattern keeps its own answers. */
export function treeTest(pattern: RegExp): (node: object) => boolean {
  const known = new WeakMap<object, boolean>();
  return (node) => {
    let found = known.get(node);
    if (found === undefined) known.set(node, (found = pattern.test(JSON.stringify(node))));
    return found;
  };
}

const addsMana = treeTest(/"kind":"addMana"/);
const readsCounters = treeTest(/"kind":"counters"/);

/** Reads the effects as they would be once their source has that many more counters. */
export function withCounters<Value>(
  game: Game,
  effects: readonly Effect[],
  { self }: Context,
  [counter, change]: readonly [CounterKind, number],
  read: () => Value,
): Value {
  if (!effects.some(readsCounters)) return read();
  const object = game.object(self);
  const counters = { ...object.counters, [counter]: (object.counters[counter] ?? 0) + change };
  return supposing(game, setting(object, "counters", counters), read);
}

function hurtBy(game: Game, effect: Effect, context: Context, payer: PlayerId): number {
  if (effect.kind !== "damage" && effect.kind !== "loseLife" && effect.kind !== "gainLife") return 0;
  const victims = effect.kind === "damage" ? effect.to : effect.who;
  if (victims.kind === "choice" || effect.amount === "share") return 0;
  if (!entitiesOf(game, victims, context).includes(payer)) return 0;
  return amountOf(game, effect.amount, context) * (effect.kind === "gainLife" ? -1 : 1);
}

/** The ways to make a choice that the mana depends on: each as an instruction that asks nothing, and what it leaves. */
function waysToChoose(game: Game, effect: Effect, context: Context): [Effect, Context][] {
  if (effect.kind === "chooseValue" && effect.choice === "color") {
    return (effect.among ?? COLORS).map((color) => [
      { ...effect, among: [color] },
      { ...context, chosen: { ...context.chosen, color } },
    ]);
  }
  if ((effect.kind !== "select" && effect.kind !== "reveal") || effect.what.kind !== "choice") return [];
  const { from, count, by } = effect.what;
  const all = entitiesOf(game, from, context);
  if (effect.bind === undefined || by.kind !== "you" || !(count === "any" || all.includes(context.you))) return [];
  const [what, entities] = count === "any" ? [from, all] : [by, [context.you]];
  return [[{ ...effect, what }, withBindings(context, { [effect.bind]: { entities } })]];
}

/** Every way in which the effects can go for the payer. There is none if the mana hangs on chance or another player. */
export function forecast(
  game: Game,
  [effect, ...rest]: readonly Effect[],
  context: Context,
  payer: PlayerId,
  past: Forecast = NO_FORECAST,
): Forecast[] {
  if (!effect) return [past];
  if (effect.kind === "sequence") return forecast(game, [...effect.effects, ...rest], context, payer, past);
  if (effect.kind === "if") {
    const branch = holds(game, effect.condition, context) ? effect.then : effect.otherwise;
    return forecast(game, branch ? [branch, ...rest] : rest, context, payer, past);
  }
  if (effect.kind === "addMana") {
    const forecasts: Forecast[] = [];
    const { additions, choices, sideEffects, hurt } = past;
    const isMine =
      effect.who.kind === "you" ? context.you === payer : playersOf(game, effect.who, context).includes(payer);
    for (const production of isMine ? effect.options : []) {
      for (const masks of batchesOf(game, production, context)) {
        if (masks.length === 0) continue;
        masks.length = Math.min(masks.length, MOST_MANA);
        const addition = { instruction: effect, production, masks, trigger: undefined };
        const next = { additions: [...additions, addition], choices, sideEffects, hurt };
        forecasts.push(...forecast(game, rest, context, payer, next));
      }
    }
    return forecasts.length > 0 ? forecasts : forecast(game, rest, context, payer, past);
  }
  const next = {
    ...past,
    sideEffects: effect.kind === "chooseValue" ? past.sideEffects : [...past.sideEffects, effect],
    hurt: past.hurt + hurtBy(game, effect, context, payer),
  };
  const goOn = (): Forecast[] => forecast(game, rest, context, payer, next);
  if (effect.kind === "addCounters" && effect.on.kind === "self" && effect.amount !== "share")
    return withCounters(game, rest, context, [effect.counter, amountOf(game, effect.amount, context)], goOn);
  if (!rest.some(addsMana) || (effect.bind === undefined && effect.kind !== "chooseValue")) return goOn();
  return (context.you === payer ? waysToChoose(game, effect, context) : []).flatMap(([made, after]) =>
    forecast(game, rest, after, payer, { ...next, choices: [...past.choices, [effect, made]] }),
  );
}

/** The instruction made to add these kinds without asking. Where it can, it still works out the amount for itself. */
export function narrowed({ instruction, production }: Addition, kinds: readonly ManaKind[]): AddMana {
  const [first] = kinds;
  if (production.kind !== "choice" || !first) return { ...instruction, options: [production] };
  const isOneKind = kinds.every((kind) => kind === first);
  const option: ManaProduction =
    isOneKind && typeof production.amount !== "number"
      ? { kind: "choice", among: [first], amount: production.amount }
      : { kind: "fixed", mana: kinds };
  return { ...instruction, options: [option] };
}

/** Instructions, each with what a payment has put in its place. */
export type Rewrites = readonly (readonly [Effect, Effect])[];

export function rewritten(effect: Effect, rewrites: Rewrites | undefined): Effect {
  if (!rewrites) return effect;
  const within = (part: Effect): Effect => rewritten(part, rewrites);
  if (effect.kind === "sequence") return { ...effect, effects: effect.effects.map(within) };
  if (effect.kind !== "if") return rewrites.find(([old]) => old === effect)?.[1] ?? effect;
  return { ...effect, then: within(effect.then), otherwise: effect.otherwise && within(effect.otherwise) };
}
