import { refuse } from "../../shared/result.ts";
import type { Decision, GameEvent, MagicGame, ObjectId, PlayerId } from "../engine/index.ts";
import { characteristicsOf, controllerOf } from "../engine/layers/index.ts";
import { knownTo, needsHands } from "../engine/manual/index.ts";
import type { Game } from "../engine/state/game.ts";
import type { GameObject } from "../engine/state/object.ts";
import { isDue, type Preferences } from "./preferences.ts";
import { checkPlaying } from "./play.ts";
import { DONE, type Done, type Seated, type Table } from "./table.ts";

export const MOST_HABITS = 50;

function nameOf(game: Game, id: ObjectId | undefined): string {
  const object = id === undefined ? undefined : game.find(id);
  if (!object) return "";
  return object.stack?.ability ? nameOf(game, object.stack.context.self) : characteristicsOf(game, object).name;
}

function abilityKey(game: Game, object: GameObject | undefined): string | undefined {
  const ability = object?.stack?.ability;
  return object && ability && `${nameOf(game, object.id)}: ${ability.text}`;
}

/** What a remembered answer is filed under. */
export function questionKey(game: Game, { source, prompt }: Decision): string {
  return `${nameOf(game, source)}: ${prompt}`;
}

/** A reminder on another's hidden card never fires, or it would tell whether that card had moved. */
function isReminded({ reminders }: Preferences, game: Game, player: PlayerId): boolean {
  const { step: now, activePlayer } = game.state.turn;
  return reminders.some(
    (reminder) => isDue(reminder, now, activePlayer === player) && knownTo(player, game.current(reminder.object)),
  );
}

function hasNoPlays({ decision }: MagicGame): boolean {
  return decision?.kind === "priority" && decision.actions.every(({ kind }) => kind === "pass" || kind === "mana");
}

/** Unless the player has chosen `passWithoutPlays`, nothing here depends on what they hold. */
export function passesAutomatically(table: Table, engine: MagicGame): boolean {
  const { outline: decision, internals: game } = engine;
  if (decision?.kind !== "priority") return false;
  const seat = table.seat(decision.player);
  const { preferences } = seat;
  if (seat.hold || seat.bot || table.loop) return false;
  const { stack, turn, combat } = game.state;
  const isOwnTurn = turn.activePlayer === decision.player;
  const top = stack.at(-1);
  if (!top && isReminded(preferences, game, decision.player)) return false;
  if (preferences.passUntil) return true;
  if (top && seat.yields.length > 0 && seat.yields.includes(abilityKey(game, top) ?? "")) return true;
  if (preferences.fullControl) return false;
  if (preferences.passWithoutPlays && hasNoPlays(engine)) return true;
  if (top) return controllerOf(game, top) === decision.player;
  if (turn.step === "declareAttackers" && !combat?.attackers.length) return true;
  return !preferences.stops[isOwnTurn ? "own" : "others"].includes(turn.step);
}

function endsPassing({ passUntil }: Preferences, player: PlayerId, event: GameEvent): boolean {
  if (event.type === "cast" || event.type === "activated") return event.player !== player;
  return event.type === "turn" && (passUntil !== "my_turn" || event.player === player);
}

/** Ends each "pass until" whose time has come, and stops for a player whose manual card has just done its part. */
export function adjustStops(table: Table, { internals: game }: MagicGame, events: readonly GameEvent[]): void {
  table.state.seats.forEach((seat, player) => {
    if (!seat?.preferences.passUntil) return;
    const { preferences } = seat;
    const emptied = preferences.passUntil === "stack_empty" && game.state.stack.length === 0;
    if (emptied || events.some((event) => endsPassing(preferences, player, event))) preferences.passUntil = undefined;
  });
  for (const event of events) {
    const arrived = event.type === "moved" && event.to === "battlefield";
    const object = arrived || event.type === "resolved" ? game.find(event.object.id) : undefined;
    if (object && needsHands(game, object)) table.seat(object.baseController).hold = true;
  }
}

/** They take effect from the next priority, so that changing a stop never passes by accident. */
export function setPreferences({ decision }: Table, { number, seat }: Seated, changes: Partial<Preferences>): Done {
  if (decision?.kind === "priority" && decision.player === number) seat.hold = true;
  Object.assign(seat.preferences, changes);
  return DONE;
}

/** From now on the player passes whenever that ability is on top of the stack. */
export function yieldTo(table: Table, { seat }: Seated, id: ObjectId): Done {
  const game = table.decision && table.game?.engine.internals;
  if (!game) return checkPlaying(table);
  const key = abilityKey(
    game,
    game.state.stack.find((object) => object.id === id),
  );
  if (!key) return refuse("no_such_ability", "There is no such ability on the stack.");
  seat.yields = [...seat.yields.filter((other) => other !== key), key].slice(-MOST_HABITS);
  if (game.state.stack.at(-1)?.id === id) seat.hold = false;
  return DONE;
}

export function forget({ seat }: Seated, what: "yields" | "answers" | "pass_until" | "all"): Done {
  if (what === "yields" || what === "all") seat.yields = [];
  if (what === "answers" || what === "all") seat.remembered = [];
  if (what === "pass_until" || what === "all") seat.preferences.passUntil = undefined;
  return DONE;
}
