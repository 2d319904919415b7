import { readTable } from "../../schema/mtg-view.ts";
import { Bot, hasRealChoice } from "../../src/mtg/bots/index.ts";

/** Answers as the project's bot does, from what the stock client has received and nothing else. */
export function botPolicy() {
  const bot = new Bot();
  return (decision, board) => (hasRealChoice(decision) ? bot.answer(board, decision) : decision.suggested);
}

/** Selects a deck and readies up. */
export async function getReady(room, deckId = "starter-forge-riot") {
  await room.request("cmd_select_deck", { deckId });
  await room.request("cmd_ready", {});
}

/**
 * Plays a seat through a stock SDK room until `done(reading)` holds: by default, until the game is over. Resolves to
 * the last `readTable`, and rejects if the room closes first. `onAnswered` hears of each acknowledged answer.
 */
export function playSeat(
  room,
  { policy = botPolicy(), done = ({ board }) => board?.outcome, onAnswered = undefined } = {},
) {
  return new Promise((resolve, reject) => {
    let answeredId;
    const stop = (settle, value) => {
      room.onStateChange.remove(consider);
      room.onLeave.remove(fail);
      settle(value);
    };
    const fail = (code, reason) => stop(reject, new Error(`The room closed during play (${code} ${reason})`));
    const answer = async (decision, board) => {
      const send = (given) => room.request("cmd_answer", { decisionId: decision.id, answer: given });
      await send(policy(decision, board)).catch((error) => {
        if (error.reason?.code === "illegal_answer" && decision.constrained) return send(decision.suggested);
        throw error;
      });
      onAnswered?.(decision);
    };
    const consider = () => {
      if (!room.state?.status) return;
      const reading = readTable(room);
      if (done(reading)) return stop(resolve, reading);
      const { decision, board } = reading;
      if (!decision || decision.id === answeredId || room.state.status !== "playing") return;
      answeredId = decision.id;
      answer(decision, board).catch((error) => {
        // Another player may concede or pause while the answer is on its way.
        if (!["stale_decision", "paused", "not_playing"].includes(error.reason?.code)) return stop(reject, error);
        if (answeredId === decision.id) answeredId = undefined;
      });
    };
    room.onStateChange(consider);
    room.onLeave(fail);
    consider();
  });
}
