import type { Room } from "@colyseus/sdk";
import type { MtgState } from "../../schema/mtg.ts";
import type { Answer, Decision } from "../../src/mtg/engine/index.ts";

export type TableRoom = Room<unknown, MtgState>;

/** How often each game gets a command. */
export const COMMAND_EVERY_MS = 1000;

/**
 * Plays lands, casts what it can and attacks with everything, without looking at the board. `retrying` is set after a
 * spell has come back to the hand, so that it does not try the same again.
 */
function answerTo(decision: Decision, retrying: boolean): Answer {
  if (retrying) return decision.suggested;
  if (decision.kind === "priority") {
    const first = (wanted: string): number => decision.actions.findIndex(({ kind }) => kind === wanted);
    return { kind: "priority", action: [first("land"), first("cast")].find((index) => index > 0) ?? 0 };
  }
  if (decision.kind !== "attack" || decision.constrained) return decision.suggested;
  const attacks = decision.candidates.flatMap(({ attacker, defenders }) =>
    defenders.slice(0, 1).map((defender) => ({ attacker, defender })),
  );
  return { kind: "attack", attacks };
}

/** Remembers just enough to keep a seat's game moving. */
export class Policy {
  #lastPriority = "";

  commandFor(decision: Decision): { decisionId: number; answer: Answer } {
    const offer = decision.kind === "priority" && decision.actions.map(({ object }) => object).join();
    const answer = answerTo(decision, offer === this.#lastPriority);
    if (offer !== false) this.#lastPriority = answer.kind === "priority" && answer.action > 0 ? offer : "-";
    return { decisionId: decision.id, answer };
  }
}
