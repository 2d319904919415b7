import type { Instructions, Target } from "../../abilities/index.ts";
import { emitAll, mention } from "../actions/emit.ts";
import { Cancelled, chooseEntities, distribute, optionFor, type Asking } from "../decisions/ask.ts";
import { canBeTargeted } from "../rules/protection.ts";
import { amountOf, search } from "../select/index.ts";
import { withBindings, type Context } from "../state/context.ts";
import type { Game, Process } from "../state/game.ts";
import type { GameObject, StackEntry } from "../state/object.ts";
import { NONE } from "../state/shapes.ts";
import type { Entity } from "../state/vocabulary.ts";
import { obeys, takeWithin } from "./target-limits.ts";

export type Announcing = Pick<Asking, "player" | "source" | "cancellable"> & {
  readonly name: string;
  /** Whether the cost could be paid with these modes and the targets in this context, when it depends on them. */
  readonly isAffordable?: (parts: readonly Instructions[], context: Context) => boolean;
};

type Fits = (context: Context) => boolean;

/** Everything that could be this target now. A spell cannot target itself (115.5), nor the card that it was. */
export function legalTargets(game: Game, target: Target, context: Context): Entity[] {
  const { stackObject, self, you } = context;
  const card = stackObject === self ? game.find(self)?.was : undefined;
  return search(game, target.query, context).filter(
    (entity) => entity !== stackObject && entity !== card && canBeTargeted(game, entity, self, you),
  );
}

function rangeOf(game: Game, target: Target, context: Context): { min: number; max: number } {
  const count =
    target.count === "any"
      ? Infinity
      : target.count === "most"
        ? takeWithin(game, target.limit, legalTargets(game, target, context), Infinity, context).length
        : Math.max(0, amountOf(game, target.count, context));
  const max =
    target.divide === undefined ? count : Math.min(count, Math.max(0, amountOf(game, target.divide, context)));
  return { min: Math.min(max, target.minimum ?? (target.count === "any" ? 0 : count)), max };
}

/** A set of picks for the first target that leaves the others possible. */
function firstWorkable(game: Game, targets: readonly Target[], context: Context, fits?: Fits): Entity[] | undefined {
  const [target, ...rest] = targets;
  if (!target) return [];
  const { min, max } = rangeOf(game, target, context);
  const works = (entities: Entity[]): boolean =>
    (rest.length === 0 && !fits) || canTarget(game, rest, withBindings(context, { [target.name]: { entities } }), fits);
  if (min === 0 && works([])) return [];
  const candidates = max === 0 ? [] : legalTargets(game, target, context);
  const size = Math.max(1, min);
  for (let start = 0; start + size <= candidates.length; start++) {
    const entities = takeWithin(game, target.limit, candidates.slice(start), size, context);
    if (entities.length < size) continue;
    if (works(entities)) return entities;
    if (!fits && !JSON.stringify(rest).includes(`"name":"${target.name}"`)) break;
  }
  return undefined;
}

export function canTarget(game: Game, targets: readonly Target[], context: Context, fits?: Fits): boolean {
  return targets.length === 0 ? (fits?.(context) ?? true) : firstWorkable(game, targets, context, fits) !== undefined;
}

function* divide(
  game: Game,
  target: Target,
  entities: readonly Entity[],
  context: Context,
  announcing: Announcing,
): Process<readonly number[] | undefined> {
  if (target.divide === undefined) return undefined;
  const { name, isAffordable, ...asking } = announcing;
  const total = amountOf(game, target.divide, context);
  const options = entities.map((entity) => optionFor(game, entity, asking.player) ?? { label: "" });
  const prompt = `Divide ${total} among the targets of ${name}`;
  return yield* distribute(game, { ...asking, prompt, purpose: "damage", total, minEach: 1 }, options);
}

/** Has the player choose the targets, and binds them in `context` (601.2c, 601.2d). */
export function* chooseTargets(
  game: Game,
  parts: readonly Instructions[],
  context: Context,
  announcing: Announcing,
): Process {
  const { name, isAffordable, ...asking } = announcing;
  const targets = parts.flatMap((part) => part.targets);
  const fits = isAffordable && ((chosen: Context): boolean => isAffordable(parts, chosen));
  for (const [index, target] of targets.entries()) {
    const suggested = firstWorkable(game, targets.slice(index), context, fits);
    if (!suggested) throw new Cancelled();
    const rest = targets.slice(index + 1);
    const objection = (entities: readonly Entity[]): string | undefined =>
      !obeys(game, target.limit, entities, context)
        ? "Those cannot be chosen together."
        : canTarget(game, rest, withBindings(context, { [target.name]: { entities } }), fits)
          ? undefined
          : "With that choice the rest could not be chosen, or paid for.";
    const range = rangeOf(game, target, context);
    const which =
      targets.length > 1 ? `target ${index + 1} of ${targets.length}` : range.max > 1 ? "targets" : "a target";
    const choosing = {
      prompt: `Choose ${which} for ${name}`,
      purpose: "target",
      suggested,
      ...asking,
      ...range,
    } as const;
    const candidates = legalTargets(game, target, context);
    const entities = yield* chooseEntities(
      game,
      rest.length > 0 || target.limit || fits ? { ...choosing, objection } : choosing,
      candidates,
    );
    if (entities.length < range.min) throw new Cancelled();
    context.bindings[target.name] = { entities, shares: yield* divide(game, target, entities, context, announcing) };
  }
}

/** Every target of a spell or ability, once each. */
export function targetsOf({ parts, context }: StackEntry): Entity[] {
  const entities: Entity[] = [];
  for (const { targets } of parts) {
    for (const { name } of targets) entities.push(...(context.bindings[name]?.entities ?? NONE));
  }
  return entities.length > 1 ? [...new Set(entities)] : entities;
}

export function announceTargets(game: Game, object: GameObject, known: readonly Entity[] = []): void {
  const targets = object.stack ? targetsOf(object.stack).filter((target) => !known.includes(target)) : [];
  if (targets.length === 0) return;
  const [source, player] = [mention(game, object.id), object.baseController];
  emitAll(
    game,
    targets.map((target) => ({ type: "targeted", player, source, target: mention(game, target) })),
  );
}

/** Drops the targets that have become illegal, and says whether the spell or ability still resolves (608.2b). */
export function recheckTargets(game: Game, entry: StackEntry): boolean {
  if (targetsOf(entry).length === 0) return true;
  const { context } = entry;
  const checked = entry.parts.flatMap(({ targets }) =>
    targets.map((target) => {
      const { entities = [], shares } = context.bindings[target.name] ?? {};
      const legal = legalTargets(game, target, context);
      // Only a total can be broken by what has happened since, and then no target is legal.
      const together =
        target.limit?.kind !== "total" ||
        obeys(
          game,
          target.limit,
          entities.filter((entity) => legal.includes(entity)),
          context,
        );
      const isLegal = entities.map((entity) => together && legal.includes(entity));
      const keep = <Item>(items: readonly Item[]): Item[] => items.filter((_, index) => isLegal[index]);
      return [target.name, { entities: keep(entities), shares: shares && keep(shares) }] as const;
    }),
  );
  for (const [name, binding] of checked) context.bindings[name] = binding;
  return targetsOf(entry).length > 0;
}
