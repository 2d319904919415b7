import type { Amount, EventPattern } from "../../abilities/index.ts";
import { emit } from "../actions/index.ts";
import { controllerOf } from "../layers/index.ts";
import { total } from "../select/amounts.ts";
import { entitiesOf } from "../select/index.ts";
import { targetsOf } from "../stack/targets.ts";
import type { Context } from "../state/context.ts";
import type { GameEvent } from "../state/events.ts";
import type { Game } from "../state/game.ts";
import type { GameObject, StackEntry } from "../state/object.ts";
import type { Entity, ObjectId } from "../state/vocabulary.ts";
import { matchEvent, type Occurrence } from "./patterns.ts";

export function occurrencesAmong(
  game: Game,
  events: readonly GameEvent[],
  patterns: readonly EventPattern[],
  context: Context,
): Occurrence[] {
  const found: Occurrence[] = [];
  for (const event of events) {
    for (const pattern of patterns) {
      const occurrence = matchEvent(game, pattern, event, context);
      if (!occurrence) continue;
      found.push(occurrence);
      break;
    }
  }
  return found;
}

export function historyOf(
  game: Game,
  { events, measure, before, thisCombat }: Extract<Amount, { kind: "history" }>,
  context: Context,
): number {
  const [history, combat] = [game.history(), game.state.combat];
  const all = occurrencesAmong(
    game,
    thisCombat ? history.slice(combat?.historyBefore ?? history.length) : history,
    events,
    context,
  );
  const limits = before ? entitiesOf(game, before, context) : [];
  const end = all.findIndex(({ subject }) => subject !== undefined && limits.includes(subject));
  const found = end < 0 ? all : all.slice(0, end);
  if (!measure) return found.length;
  return measure === "amount"
    ? total(found.map(({ amount = 1 }) => amount))
    : new Set(found.map((one) => one[measure])).size;
}

function resolutionKey(self: ObjectId, entry: StackEntry | undefined): string {
  return `resolved ${self} ${entry?.ability?.text}`;
}

export function noteResolution(game: Game, entry: StackEntry): void {
  if (!entry.ability) return;
  const key = resolutionKey(entry.context.self, entry);
  game.state.usedThisTurn[key] = (game.state.usedThisTurn[key] ?? 0) + 1;
}

export function resolutionsOf(game: Game, { self, stackObject = self }: Context): number {
  return game.state.usedThisTurn[resolutionKey(self, game.find(stackObject)?.stack)] ?? 0;
}

/** 700.13. Call it as a spell is cast or an ability is put on the stack. */
export function noteCrime(game: Game, { stack, baseController: player }: GameObject): void {
  const wrongs = (entity: Entity): boolean => {
    const object = game.find(entity);
    if (!object) return entity !== player;
    return ["battlefield", "stack", "graveyard"].includes(object.zone) && controllerOf(game, object) !== player;
  };
  if (stack && targetsOf(stack).some(wrongs)) emit(game, { type: "did", deed: "commits a crime", player });
}
