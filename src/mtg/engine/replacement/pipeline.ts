import { BOUND, type Effect, type Filter, type Replacement } from "../../abilities/index.ts";
import { mention, spendWork } from "../actions/emit.ts";
import { chooseOne } from "../decisions/ask.ts";
import { perform } from "../effects/index.ts";
import type { Sourced } from "../layers/derived.ts";
import { controllerOf, derive } from "../layers/index.ts";
import { follow, holds, matches } from "../select/index.ts";
import { contextOf, withBindings, type Binding, type Context } from "../state/context.ts";
import type { Game, Process } from "../state/game.ts";
import type { GameObject } from "../state/object.ts";
import { NONE } from "../state/shapes.ts";
import type { LastingReplacement } from "../state/state.ts";
import { isPlayer, type Entity, type PlayerId } from "../state/vocabulary.ts";

/** A replacement effect that exists now. */
export interface ReplacementInForce {
  /** Tells it from every other, so that it applies to an event only once (614.5). */
  readonly key: string;
  readonly label: string;
  readonly replacement: Replacement;
  readonly context: Context;
  /** Set when a spell or ability created it. */
  readonly lasting?: LastingReplacement;
}

/** One way in which a proposed event can be changed. */
export interface Candidate {
  readonly key: string;
  readonly label: string;
  /** Lower ranks must be applied first (616.1a to 616.1d). */
  readonly rank?: number;
  /** Candidates that all have the same value here give the same result in any order, so nobody is asked. */
  readonly commutes?: string;
  readonly apply: () => Process | undefined;
}

const sizes = new WeakMap<Replacement, number>();

/** Tells apart the replacement effects that come from one line of text. */
function sizeOf(replacement: Replacement): number {
  let size = sizes.get(replacement);
  if (size === undefined) sizes.set(replacement, (size = JSON.stringify(replacement).length));
  return size;
}

export function fromAbilities(game: Game, abilities: readonly Sourced<"replacement">[]): readonly ReplacementInForce[] {
  if (abilities.length === 0) return NONE;
  const seen = new Map<string, number>();
  return abilities.flatMap(({ object, controller, ability }) => {
    const name = `${object.id} ${ability.text} ${sizeOf(ability.replacement)}`;
    const copy = seen.get(name) ?? 0;
    seen.set(name, copy + 1);
    const context = contextOf(object.id, controller);
    if (ability.condition && !holds(game, ability.condition, context)) return [];
    const label = `${mention(game, object.id).name}: ${ability.text}`;
    return { key: `${name} ${copy}`, label, replacement: ability.replacement, context };
  });
}

/** The effects of permanents and of resolved spells. */
export function replacementsInForce(game: Game): readonly ReplacementInForce[] {
  const derived = derive(game);
  const abilities = derived.replacements();
  const ofAbilities =
    abilities.length === 0 ? NONE : derived.memo("replacements", () => fromAbilities(game, abilities));
  if (game.state.replacements.length === 0) return ofAbilities;
  const created = game.state.replacements
    .filter(({ left }) => left !== 0)
    .map((lasting) => {
      const { timestamp, replacement, context } = lasting;
      return { key: String(timestamp), label: mention(game, context.self).name, replacement, context, lasting };
    });
  return [...ofAbilities, ...created];
}

export function passes(game: Game, entity: Entity, filter: Filter | undefined, context: Context): boolean {
  return !filter || matches(game, entity, filter, context);
}

export interface EventParts {
  readonly subject?: Entity;
  readonly other?: Entity;
  readonly player?: PlayerId;
  readonly amount?: number;
}

export function bindingsOf({ subject, other, player, amount }: EventParts): Record<string, Binding> {
  const holding = (entity: Entity | undefined): Binding => ({ entities: entity === undefined ? [] : [entity] });
  return {
    [BOUND.subject]: holding(subject),
    [BOUND.other]: holding(other),
    [BOUND.player]: holding(player),
    [BOUND.amount]: { entities: [], amount },
  };
}

/** Applies candidates one at a time, as the affected player or object's controller chooses, until none is left (616.1). */
export function* applyReplacements(game: Game, affected: Entity, candidates: () => readonly Candidate[]): Process {
  const applied = new Set<string>();
  for (;;) {
    const open = candidates().filter(({ key }) => !applied.has(key) && !game.replacing.has(key));
    if (open.length === 0) return;
    const firstRank = Math.min(...open.map(({ rank = 0 }) => rank));
    const options = open.filter(({ rank = 0 }) => rank === firstRank);
    let [chosen] = options;
    if (!chosen) return;
    const { commutes } = chosen;
    if (options.length > 1 && (commutes === undefined || options.some((option) => option.commutes !== commutes))) {
      const player = isPlayer(affected) ? affected : controllerOf(game, game.object(affected));
      const prompt = "Choose the replacement effect to apply first";
      chosen = yield* chooseOne(game, { player, prompt, purpose: "replacement" }, options, ({ label }) => label);
    }
    applied.add(chosen.key);
    spendWork(game);
    yield* chosen.apply() ?? [];
  }
}

/** Counts one use of an effect that applies only to the next event, or to the next so much damage. */
export function useUp({ replacement, lasting }: ReplacementInForce, amount = 0): void {
  if (lasting && replacement.next !== undefined) lasting.left = Math.max(0, (lasting.left ?? 0) - amount);
}

/** Carries out what a replacement effect brings about, which that effect then leaves alone. */
export function* withoutReapplying<Value>(game: Game, key: string, process: Process<Value>): Process<Value> {
  game.replacing.add(key);
  try {
    return yield* process;
  } finally {
    game.replacing.delete(key);
  }
}

/** Something that a replacement effect does in place of an event, or after it. */
export interface Sequel {
  readonly inForce: ReplacementInForce;
  readonly effect: Effect;
  readonly parts: EventParts;
}

export function carryOutSequel(
  game: Game,
  { inForce, effect, parts }: Sequel,
  arrived: readonly GameObject[] = [],
): Process {
  const context = withBindings(inForce.context, bindingsOf(parts));
  if (arrived.length > 0) follow(context, arrived);
  return withoutReapplying(game, inForce.key, perform(game, effect, context));
}
