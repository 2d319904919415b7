import type { Result } from "../../shared/result.ts";
import { nameKey } from "../cards/names.ts";
import { type Answer, type Decision, type GameEvent, MagicGame, type PlayerId } from "../engine/index.ts";
import type { Game } from "../engine/state/game.ts";
import { answerFrom, describeDecision, hasDefault, labelHas, readAnswer } from "./answers.ts";
import type { Board } from "./board.ts";
import { IllegalPlay, Mismatch } from "./mistakes.ts";
import type { Names } from "./names.ts";

const MOST_DECISIONS = 20_000;

/** A game under a scenario's control, with the answers that the current step has yet to give. */
export class Table {
  readonly names: Names;
  readonly events: GameEvent[];
  game: MagicGame;
  /** Answers decisions that need more than words: attacks and blocks. */
  declaration: ((decision: Decision) => Answer | undefined) | undefined;
  /** The current step gives up its spell or ability on purpose. */
  abandoned = false;
  #answers: string[] = [];
  #stepStart = 0;
  #decisions = 0;

  constructor(
    private readonly board: Board,
    private readonly watch?: (game: MagicGame) => void,
  ) {
    this.names = board.names;
    this.game = board.game;
    this.events = [...board.events];
  }

  get internals(): Game {
    return this.game.internals;
  }

  get decision(): Decision {
    const { decision } = this.game;
    if (!decision) throw new Mismatch("The game is already over.");
    return decision;
  }

  submit(answer: Answer): void {
    if (++this.#decisions > MOST_DECISIONS) throw new Mismatch(`The scenario took over ${MOST_DECISIONS} decisions.`);
    this.#record(this.game.submit(this.decision.player, this.decision.id, answer));
  }

  concede(player: PlayerId): void {
    this.#record(this.game.concede(player));
  }

  #record(result: Result<GameEvent[]>): void {
    if (!result.ok) throw new IllegalPlay(result.message);
    this.events.push(...result.value);
    this.watch?.(this.game);
  }

  /** Gives the step's answers until somebody has priority, or until they run out if `patient`. */
  settle({ patient = false } = {}): void {
    for (let asked = this.game.decision; asked && asked.kind !== "priority"; asked = this.game.decision) {
      if (patient && this.#answers.length === 0) return;
      const leaving = /^([A-H]) concedes$/.exec(this.#answers[0] ?? "")?.[1];
      if (leaving) {
        this.#answers.shift();
        this.concede(this.names.one(this.internals, leaving));
      } else {
        this.submit(this.declaration?.(asked) ?? this.#answerTo(asked));
      }
    }
  }

  #answerTo(decision: Decision): Answer {
    for (const [index, text] of this.#answers.entries()) {
      const answer = answerFrom(this.internals, this.names, decision, text);
      if (!answer) continue;
      this.#answers.splice(index, 1);
      return answer;
    }
    if (hasDefault(decision)) return decision.suggested;
    const question = describeDecision(this.internals, decision);
    this.#refuseUnused(question);
    throw new Mismatch(`${question}. Add an answer after "->".`);
  }

  /** The engine does not ask a question that has one answer, so an answer also counts if that is what happened. */
  #happened(word: string): boolean {
    const modes = this.internals.state.stack.flatMap((object) => object.stack?.parts ?? []);
    if (word.length > 3 && modes.some((mode) => "text" in mode && labelHas(String(mode.text), word))) return true;
    return this.events.slice(this.#stepStart).some((event) => {
      if (event.type === "note") return word.length > 1 && nameKey(event.text).includes(nameKey(word));
      const named = [
        ...("target" in event ? [event.target] : []),
        ...("was" in event && event.was ? [event.was] : []),
        ...("object" in event && event.type !== "resolved" ? [event.object] : []),
      ];
      return named.some(({ id, name }) => name === word || this.names.matches(this.internals, word, id));
    });
  }

  #refuseUnused(circumstance: string): void {
    for (const text of this.#answers) {
      const { words } = readAnswer(text);
      if (text.endsWith("?") || (words.length > 0 && words.every((word) => this.#happened(word)))) continue;
      for (const word of words) this.names.checkSpelling(word);
      throw new IllegalPlay(`"${text}" could not be chosen. ${circumstance}.`);
    }
  }

  /** Runs one step's play, which must use all of its answers. */
  step(answers: readonly string[], play: () => void): void {
    this.#answers = [...answers];
    this.#stepStart = this.events.length;
    this.declaration = undefined;
    this.abandoned = answers.some((answer) => answer === "cancel" || answer.endsWith(" concedes"));
    play();
    this.#refuseUnused("No question offered it");
  }

  pass(): void {
    this.submit(this.decision.suggested);
    this.settle();
  }

  /** Tries a play that the rules must refuse, and then puts the game back. */
  mustRefuse(play: () => void): void {
    const snapshot = this.game.snapshot();
    const { length } = this.events;
    try {
      play();
    } catch (error) {
      if (!(error instanceof IllegalPlay)) throw error;
      const restored = snapshot && MagicGame.restore(this.board.setup, snapshot);
      if (!restored?.ok) return;
      this.game = restored.value;
      this.events.length = length;
      return;
    }
    throw new Mismatch("The play was allowed.");
  }
}
