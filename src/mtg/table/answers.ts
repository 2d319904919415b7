import { accept, refuse, type Result } from "../../shared/result.ts";
import type { Answer, Decision, ObjectId } from "../engine/index.ts";
import { MOST_HABITS, questionKey } from "./auto-pass.ts";
import { habitOf } from "./habits.ts";
import { checkPlaying, play } from "./play.ts";
import type { PassUntil } from "./preferences.ts";
import { DONE, type Done, type Seated, type Table } from "./table.ts";

export const PASS: Answer = { kind: "priority", action: 0 };

interface Reply {
  readonly decisionId: number;
  readonly hold?: boolean;
}

/** The decision that a command answers, if it is still the one that the game is waiting on. */
export function pendingDecision(table: Table, { number }: Seated, decisionId: number): Result<Decision> {
  const playing = checkPlaying(table);
  if (!playing.ok) return playing;
  const { decision } = table;
  if (decisionId !== table.decisionId || table.loop)
    return refuse("stale_decision", "That decision has already been made.");
  return decision?.player === number
    ? accept(decision)
    : refuse("not_your_decision", "It is another player's decision.");
}

/** Choices made in the middle of an action are taken back with the action. */
function describeAction(decision: Decision, answer: Answer): string | undefined {
  if (decision.kind === "priority" && answer.kind === "priority") return answer.action === 0 ? "a pass" : "an action";
  return decision.kind === "attack" ? "an attack" : decision.kind === "block" ? "a block" : undefined;
}

export function answer(table: Table, seated: Seated, reply: Reply & { answer: Answer; remember?: boolean }): Done {
  const pending = pendingDecision(table, seated, reply.decisionId);
  if (!pending.ok) return pending;
  const { number, seat } = seated;
  const decision = pending.value;
  const what = describeAction(decision, reply.answer);
  if (reply.remember && (what || reply.answer.kind === "cancel")) {
    return refuse("cannot_remember", "Only a choice can be remembered. To let an ability resolve, yield to it.");
  }
  const question = reply.remember && table.game && questionKey(table.game.engine.internals, decision);
  const held = seat.hold;
  // Before the move, which may itself ask for a stop.
  if (decision.kind === "priority" || reply.hold) seat.hold = reply.hold ?? false;
  const played = play(
    table,
    { kind: "answer", seat: number, answer: reply.answer },
    what ? { seat: number, what } : undefined,
  );
  if (!played.ok) seat.hold = held;
  else if (question) {
    const others = seat.remembered.filter((memory) => memory.question !== question);
    seat.remembered = [...others, { question, habit: habitOf(decision, reply.answer) }].slice(-MOST_HABITS);
  }
  return played;
}

export function pass(table: Table, seated: Seated, { decisionId, until }: Reply & { until?: PassUntil }): Done {
  const { preferences } = seated.seat;
  const before = preferences.passUntil;
  preferences.passUntil = until;
  const passed = answer(table, seated, { decisionId, answer: PASS });
  if (passed.ok) return DONE;
  preferences.passUntil = before;
  return passed;
}

/** Plays a land or casts a spell, in the first way that the decision offers. */
export function playCard(table: Table, seated: Seated, reply: Reply & { cardId: ObjectId }): Done {
  const pending = pendingDecision(table, seated, reply.decisionId);
  if (!pending.ok) return pending;
  const actions = pending.value.kind === "priority" ? pending.value.actions : [];
  const action = actions.findIndex(
    ({ kind, object }) => object === reply.cardId && (kind === "land" || kind === "cast"),
  );
  if (action < 0) return refuse("illegal_answer", "You cannot play that card now.");
  return answer(table, seated, { ...reply, answer: { kind: "priority", action } });
}

export function setAutopilot(table: Table, { number, seat }: Seated, on: boolean): Done {
  if (!table.isContending(number)) return refuse("not_playing", "You are not in a game at this table.");
  if (seat.bot !== on) table.announce(on ? `A bot plays for ${seat.name}.` : `${seat.name} takes over from the bot.`);
  seat.bot = on;
  if (table.state.phase === "sideboarding") seat.ready = on;
  return DONE;
}
