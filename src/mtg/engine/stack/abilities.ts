import type { Body, Instructions } from "../../abilities/index.ts";
import { emit, mention } from "../actions/emit.ts";
import { dropObjects } from "../actions/move.ts";
import { Cancelled } from "../decisions/ask.ts";
import { faceUpValuesOf, valuesOf } from "../layers/printed.ts";
import { copyOfContext } from "../state/context.ts";
import type { Game, Process } from "../state/game.ts";
import type { GameObject, StackEntry } from "../state/object.ts";
import type { PendingTrigger } from "../state/state.ts";
import { noteCrime } from "../triggers/history.ts";
import { fixAnnounced } from "./announced.ts";
import { canAnnounce, chooseModes } from "./modes.ts";
import { announceTargets, chooseTargets, type Announcing } from "./targets.ts";

/** Puts an ability on the stack, with its modes and targets still to be chosen. */
export function pushAbility(game: Game, entry: StackEntry): GameObject {
  const { context } = entry;
  const source = game.object(context.self);
  const named = mention(game, source.id);
  const values = valuesOf({ name: named.hiddenIn ? faceUpValuesOf(game, source).name : named.name });
  const object = game.create({ kind: "ability", owner: context.you, zone: "stack", values, stack: entry });
  context.stackObject = object.id;
  game.state.stack.push(object);
  game.changedOnly("stack");
  return object;
}

export function* chooseModesAndTargets(
  game: Game,
  body: Body,
  entry: StackEntry,
  announcing: Announcing,
  added: readonly Instructions[] = [],
): Process {
  fixAnnounced(game, body, entry.context);
  const parts = "modes" in body ? yield* chooseModes(game, body, entry.context, announcing) : [body];
  entry.parts = added.length === 0 ? parts : [...parts, ...added];
  if (entry.parts.every(({ targets }) => targets.length === 0)) return;
  yield* chooseTargets(game, entry.parts, entry.context, announcing);
  game.changedOnly("stack");
}

export function announceAbility(game: Game, object: GameObject, { ability, context }: StackEntry): void {
  if (!ability) return;
  const { kind, text, keyword } = ability;
  const source = mention(game, context.self);
  emit(game, { type: kind, player: context.you, object: mention(game, object.id), source, text, keyword });
  announceTargets(game, object);
  noteCrime(game, object);
}

/** Has its controller choose modes and targets, and puts it on the stack. It is dropped if there are none (603.3d). */
export function* putTriggerOnStack(game: Game, trigger: PendingTrigger): Process {
  const { text, keyword, body, condition } = trigger;
  const context = copyOfContext(trigger.context);
  context.stackObject = undefined;
  if (!game.exists(context.you) || !canAnnounce(game, body, context)) return;
  const entry: StackEntry = { parts: [], context, ability: { kind: "triggered", text, keyword }, condition };
  const object = pushAbility(game, entry);
  try {
    yield* chooseModesAndTargets(game, body, entry, {
      player: context.you,
      source: object.id,
      name: mention(game, object.id).name,
    });
  } catch (error) {
    // A player who left meanwhile took the last legal target with them.
    if (!(error instanceof Cancelled)) throw error;
    if (game.current(object.id)) dropObjects(game, [object]);
  }
  if (game.current(object.id)) announceAbility(game, object, entry);
}
