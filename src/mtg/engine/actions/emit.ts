import { characteristicsOf } from "../layers/index.ts";
import { type GameEvent, type Mention, REMEMBERED_EVENTS } from "../state/events.ts";
import type { Game, Process } from "../state/game.ts";
import { type Entity, isPlayer, type Outcome } from "../state/vocabulary.ts";
import { collectTriggers } from "../triggers/index.ts";

/** How many steps of work one command may take before the game is called a draw. */
const WORK_LIMIT = 50_000;

/** Unwinds whatever was in progress when the game ended. */
export class GameEnded extends Error {}

export function endGame(game: Game, outcome: Outcome): never {
  game.state.outcome = outcome;
  game.state.priority = undefined;
  game.log.push({ type: "gameOver", outcome });
  throw new GameEnded();
}

/** Counts work against the command's budget. Call it in any loop whose length cards can set. */
export function spendWork(game: Game, amount = 1): void {
  game.work += amount;
  if (game.work > WORK_LIMIT) endGame(game, { winners: [], reason: "limit" });
}

/** Names an entity as everyone who can see its zone knows it. */
export function mention(game: Game, entity: Entity): Mention {
  if (isPlayer(entity)) return { id: entity, name: game.player(entity).name };
  const object = game.object(entity);
  const { zone, owner } = object;
  const name =
    characteristicsOf(game, object).name ||
    (object.faceDown ? "a face-down card" : (game.cardOf(object)?.name ?? "a token"));
  if (zone !== "hand" && zone !== "library") return { id: entity, name };
  return { id: entity, name, hiddenIn: { zone, owner }, seenBy: zone === "hand" ? [owner] : [] };
}

/** Records something that has just happened, and lets abilities trigger on it. */
export function emit(game: Game, event: GameEvent): void {
  game.log.push(event);
  if (REMEMBERED_EVENTS.has(event.type)) {
    game.state.history.push(event);
    if (game.reads.history) game.changed();
    game.reads.history = false;
  }
  spendWork(game);
  if (game.batch) game.batch.push(event);
  else collectTriggers(game, [event]);
}

/** Emits events that happened at once. */
export function emitAll(game: Game, events: readonly GameEvent[]): void {
  const outermost = openBatch(game);
  for (const event of events) emit(game, event);
  if (outermost) closeBatch(game);
}

/** Like `simultaneously`, for work that needs no decision. */
export function together<Value>(game: Game, work: () => Value): Value {
  const outermost = openBatch(game);
  const value = work();
  if (outermost) closeBatch(game);
  return value;
}

function openBatch(game: Game): boolean {
  const outermost = !game.batch;
  game.batch ??= [];
  return outermost;
}

function closeBatch(game: Game): void {
  const events = game.batch ?? [];
  game.batch = undefined;
  if (events.length > 0) collectTriggers(game, events);
  game.lookBack = undefined;
}

/** Treats everything that `process` does as happening at once: triggers see it together, when it is done (603.2). */
export function* simultaneously<Value>(game: Game, process: Process<Value>): Process<Value> {
  const outermost = openBatch(game);
  const value = yield* process;
  if (outermost) closeBatch(game);
  return value;
}
