import { refuse } from "../../shared/result.ts";
import type { Decision, GameEvent, PlayerId } from "../engine/index.ts";
import { adjustStops, passesAutomatically } from "./auto-pass.ts";
import { finishGame, settleMatch } from "./match.ts";
import type { Move } from "./moves.ts";
import type { RecordedGame } from "./recorded-game.ts";
import { DONE, type Done, type Table } from "./table.ts";

const MOVES_BETWEEN_SNAPSHOTS = 250;
/** From here a snapshot is taken even though it ends the chance of a take-back. */
const MOST_MOVES_BETWEEN_SNAPSHOTS = 1000;
const MOST_ANSWERS_KEPT = 500;
/** Proposals about the game as it stands, which any move makes void. */
const ABOUT_THE_POSITION = new Set(["take_back", "manual", "repeat"]);

export function hasProposalOnPosition({ state }: Table): boolean {
  return state.proposal !== undefined && ABOUT_THE_POSITION.has(state.proposal.motion.kind);
}

export function checkPlaying({ state }: Table): Done {
  if (state.phase !== "playing") return refuse("not_playing", "No game is being played at this table.");
  return state.pause ? refuse("paused", "The game is paused.") : DONE;
}

/** Whose secret an event gives away: nobody's, one player's own, or something that no player knew. */
function secretIn(event: GameEvent): PlayerId | "unknown" | undefined {
  if (event.type === "turnedFaceUp" || event.type === "shuffled" || event.type === "lost") return "unknown";
  if (event.type === "lookedAt" || event.type === "revealed") return "unknown";
  if (event.type !== "moved") return undefined;
  if (event.from === "hand") return event.player;
  const wasFaceDown = event.was?.name === "a face-down card";
  return event.from === "library" || wasFaceDown ? "unknown" : undefined;
}

function showsHiddenCards(decision: Decision | undefined): boolean {
  if (decision?.kind === "choose" && decision.alsoSeen) return true;
  return decision !== undefined && "options" in decision && decision.options.some(({ card }) => card);
}

/** A player may take back a move that showed only their own cards. */
function limitTakeBacks(table: Table, events: readonly GameEvent[], usedChance: boolean): void {
  const { takeBacks } = table;
  if (takeBacks.size === 0) return;
  if (usedChance || showsHiddenCards(table.outline)) return takeBacks.clear();
  for (const event of events) {
    const secret = secretIn(event);
    if (secret !== undefined) for (const seat of takeBacks.keys()) if (seat !== secret) takeBacks.delete(seat);
  }
}

function snapshotIfDue(table: Table, game: RecordedGame): void {
  const due = table.takeBacks.size === 0 ? MOVES_BETWEEN_SNAPSHOTS : MOST_MOVES_BETWEEN_SNAPSHOTS;
  if (game.movesSinceSnapshot >= due) table.unsaved.snapshotDue = true;
}

/** Every move goes through here. `undoable` names a move that its player made in person and may want back. */
export function play(table: Table, move: Move, undoable?: { seat: PlayerId; what: string }): Done {
  const { game, outline, state } = table;
  if (!game || !outline) return checkPlaying(table);
  const { moveCount } = game;
  const decision = (move.kind === "answer" && game.engine.decisionFor(move.answer)) || outline;
  const chanceUsed = game.engine.internals.state.random.used;
  const result = game.play(move, (events) => {
    adjustStops(table, game.engine, events);
    return passesAutomatically(table, game.engine);
  });
  if ("fault" in result) {
    table.unsaved.faults.push(result.fault);
    table.announce("The rules engine failed on a move, which has been undone. A report has been kept.");
    return refuse("engine_fault", "The rules engine failed on that move, so it was undone. Try another.");
  }
  if (!result.ok) return result;
  const events = result.value;
  table.record({ move, events });
  if (hasProposalOnPosition(table)) {
    state.proposal = undefined;
    table.announce("The proposal lapses, since the game has moved on.");
  }
  if (undoable) table.takeBacks.set(undoable.seat, { moveCount, what: undoable.what });
  limitTakeBacks(table, events, game.engine.internals.state.random.used !== chanceUsed);
  const breaksLoop = move.kind !== "answer" || events.some(({ type }) => type === "step");
  if (breaksLoop || table.answersThisStep.length >= MOST_ANSWERS_KEPT) table.answersThisStep = [];
  else table.answersThisStep.push({ decision, answer: move.answer });
  if (game.engine.outcome) finishGame(table, game.engine.outcome);
  else snapshotIfDue(table, game);
  return DONE;
}

export function rewind(table: Table, game: RecordedGame, moveCount: number): void {
  game.rewind(moveCount);
  table.record({ rewind: moveCount });
  table.takeBacks.clear();
  table.answersThisStep = [];
  for (const { seat } of table.seated()) seat.preferences.passUntil = undefined;
}

/** Gives up the game, or the whole match. It works while paused, too. */
export function concede(table: Table, number: PlayerId, { match }: { match: boolean }): Done {
  const { state } = table;
  if (!table.isContending(number)) return refuse("not_playing", "You are not in a game at this table.");
  const seat = table.seat(number);
  table.loop = undefined;
  if (state.phase === "sideboarding") {
    seat.forfeited = true;
    settleMatch(table);
    return DONE;
  }
  seat.forfeited = match;
  const conceded = play(table, { kind: "concede", seat: number });
  if (!conceded.ok) seat.forfeited = false;
  else state.proposal = undefined;
  return conceded;
}
