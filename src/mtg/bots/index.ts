import type { Answer, Decision, TableView } from "../engine/index.ts";
import { chooseAttacks } from "./attacks.ts";
import { chooseBlocks } from "./blocks.ts";
import { chooseAmounts, chooseNumber, chooseOptions, chooseOrder } from "./choices.ts";
import { type Plan, rankActions } from "./priority.ts";
import { Situation } from "./situation.ts";

/** How often the bot starts one action in a turn, so that it never goes round a loop of its own making. */
const MOST_TRIES = 3;

/** False when there is nothing to do but pass or tap for mana. The decision's `suggested` answer will then do. */
export function hasRealChoice(decision: Decision): boolean {
  return decision.kind !== "priority" || decision.actions.some(({ kind }) => kind !== "pass" && kind !== "mana");
}

/** Plays one seat, from nothing but that seat's view and decisions. */
export class Bot {
  readonly #tries = new Map<string, number>();
  #turn = 0;
  #handsSeen = 0;
  #plan: Plan | undefined;

  /** A `constrained` decision may refuse the answer. Give its `suggested` one then. */
  answer(view: TableView, decision: Decision): Answer {
    if (view.turn !== this.#turn) this.#tries.clear();
    if (view.turn > 0) this.#handsSeen = 0;
    this.#turn = view.turn;
    const situation = new Situation(view, decision.player);
    const text = (decision.cancellable ? this.#plan?.text : undefined) ?? situation.textBehind(decision);
    switch (decision.kind) {
      case "priority":
        this.#plan = rankActions(situation, decision.actions).find(({ key }) => this.#triesOf(key) < MOST_TRIES);
        if (this.#plan) this.#tries.set(this.#plan.key, this.#triesOf(this.#plan.key) + 1);
        return { kind: "priority", action: this.#plan?.action ?? 0 };
      case "choose": {
        const answer = chooseOptions(situation, decision, text, this.#handsSeen);
        if (decision.purpose === "mulligan" && decision.options.length === 2) this.#handsSeen++;
        if (answer.kind === "cancel" && this.#plan) this.#tries.set(this.#plan.key, MOST_TRIES);
        return answer;
      }
      case "order":
        return chooseOrder(situation, decision);
      case "number":
        return chooseNumber(situation, decision);
      case "distribute":
        return chooseAmounts(situation, decision);
      case "attack":
        return { kind: "attack", attacks: chooseAttacks(situation, decision) };
      case "block":
        return { kind: "block", blocks: chooseBlocks(situation, decision) };
    }
  }

  #triesOf(key: string): number {
    return this.#tries.get(key) ?? 0;
  }
}
