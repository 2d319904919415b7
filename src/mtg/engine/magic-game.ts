import { digestOf } from "../../shared/digest.ts";
import { accept, refuse, type Result } from "../../shared/result.ts";
import { GameEnded } from "./actions/emit.ts";
import { faultIn } from "./decisions/check.ts";
import type { Action, Answer, Decision } from "./decisions/decision.ts";
import { FOR_ALL_CHECKS } from "./mana/effort.ts";
import { resetLoopWatch } from "./rules/loops.ts";
import { loseGame } from "./rules/losing.ts";
import { createGame, faultInSetup, reviveGame } from "./state/create.ts";
import type { GameEvent } from "./state/events.ts";
import type { Ask, Game, Process } from "./state/game.ts";
import type { GameSetup } from "./state/setup.ts";
import { type Outcome, type PlayerId, STEPS } from "./state/vocabulary.ts";
import { deal } from "./turn/opening.ts";
import { playOn } from "./turn/priority.ts";
import { observe } from "./view/observe.ts";
import type { Observation } from "./view/table.ts";

export const SNAPSHOT_VERSION = 1;

/** A game's state without its cards, which stay in the setup. */
export interface Snapshot {
  readonly version: number;
  /** JSON text. */
  readonly state: string;
}

export type RefusalCode =
  "game_over" | "not_in_game" | "not_your_decision" | "stale_decision" | "illegal_answer" | "not_at_priority";

export interface Started {
  readonly game: MagicGame;
  readonly events: GameEvent[];
}

function decisionOf({ question, suggested, objection }: Ask, id: number, listed?: readonly Action[]): Decision {
  const constrained = objection !== undefined;
  if (question.kind !== "priority") return Object.assign(question, { id, suggested, constrained });
  // Nine decisions in ten are of this kind, and spelling them out takes a fraction of the time.
  const { kind, player, prompt, actions } = question;
  return { kind, player, prompt, actions: listed ?? actions, id, suggested, constrained };
}

/**
 * One game, always stopped at a decision or over. A refused command changes nothing. If a method or `decision`
 * throws, the engine is at fault and the game is unusable: restore it from its last snapshot.
 */
export class MagicGame {
  #process: Process;
  #ask: Ask | undefined;
  #outline: Decision | undefined;
  #decision: Decision | undefined;
  #observation: Observation | undefined;

  private constructor(
    /** For tests and invariants. Change it only through `intervene`. */
    readonly internals: Game,
    process: Process,
  ) {
    this.#process = process;
  }

  static #launch(game: Game, process: Process): Started {
    const launched = new MagicGame(game, process);
    return { game: launched, events: game.state.outcome ? [] : launched.#run(undefined) };
  }

  static start(setup: GameSetup): Result<Started, "bad_setup"> {
    const fault = faultInSetup(setup);
    if (fault) return refuse("bad_setup", fault);
    const game = createGame(setup);
    return accept(MagicGame.#launch(game, playOn(game, deal(game))));
  }

  /**
   * Starts from a board that `arrange` builds, with no shuffle and no opening hands. The active player has priority
   * in `turn.step`, which is the first main phase of turn 1 unless `arrange` says otherwise.
   */
  static arranged(setup: GameSetup, arrange: (game: Game) => void): Result<Started, "bad_setup"> {
    const fault = faultInSetup(setup);
    if (fault) return refuse("bad_setup", fault);
    const game = createGame(setup);
    const { state } = game;
    const { turn } = state;
    Object.assign(turn, { number: 1, step: "precombatMain" });
    arrange(game);
    turn.lastRegularPlayer = turn.activePlayer;
    turn.remaining = STEPS.slice(STEPS.indexOf(turn.step) + 1);
    state.priority ??= turn.activePlayer;
    state.decisionId = 1;
    game.reindex();
    return accept(MagicGame.#launch(game, playOn(game)));
  }

  static restore(setup: GameSetup, snapshot: Snapshot): Result<MagicGame, "newer_version"> {
    if (snapshot.version > SNAPSHOT_VERSION) {
      return refuse("newer_version", "This game was saved by a newer version of Tickhall.");
    }
    const game = reviveGame(setup, snapshot.state);
    return accept(MagicGame.#launch(game, playOn(game)).game);
  }

  /** Absent once the game is over. It holds secrets of the player who decides: see `viewDecision`. */
  get decision(): Decision | undefined {
    const ask = this.#ask;
    if (!ask?.listed) return this.#outline;
    return (this.#decision ??= decisionOf(ask, this.internals.state.decisionId, ask.listed().actions));
  }

  /** The decision with no action but the pass. Listing the others is a third of the engine's work. */
  get outline(): Decision | undefined {
    return this.#outline;
  }

  /** The decision, as far as it takes to tell what this answer means. */
  decisionFor(answer: Answer): Decision | undefined {
    return answer.kind === "priority" && answer.action !== 0 ? this.decision : this.#outline;
  }

  get outcome(): Outcome | undefined {
    return this.internals.state.outcome;
  }

  submit(player: PlayerId, decisionId: number, answer: Answer): Result<GameEvent[], RefusalCode> {
    const ask = this.#ask;
    if (!ask) return refuse("game_over", "The game is over.");
    if (decisionId !== this.internals.state.decisionId)
      return refuse("stale_decision", "The game has moved on since that decision.");
    if (player !== ask.question.player) return refuse("not_your_decision", "The game is waiting for another player.");
    this.internals.effortLeft = FOR_ALL_CHECKS;
    const fault = faultIn(this.decisionFor(answer) as Decision, answer) ?? ask.objection?.(answer);
    if (fault) return refuse("illegal_answer", fault);
    if (answer.kind !== "priority" && answer.kind !== "order") resetLoopWatch(this.internals);
    this.internals.state.decisionId++;
    return accept(this.#run(answer));
  }

  /** Takes effect at once, whoever is deciding (104.3a). The pending decision is then put afresh. */
  concede(player: PlayerId): Result<GameEvent[], RefusalCode> {
    const game = this.internals;
    if (!this.#ask) return refuse("game_over", "The game is over.");
    if (!game.playersInOrder().includes(player)) return refuse("not_in_game", "That player is not in the game.");
    game.state.decisionId++;
    return accept(this.#run(undefined, () => loseGame(game, [player], "conceded")));
  }

  /** Runs something outside the rules, such as a manual command, while a player has priority. */
  intervene(process: (game: Game) => Process): Result<GameEvent[], RefusalCode> {
    const game = this.internals;
    if (!this.#ask) return refuse("game_over", "The game is over.");
    if (this.#ask.question.kind !== "priority")
      return refuse("not_at_priority", "A player is in the middle of a decision.");
    game.state.decisionId++;
    game.state.passes = 0;
    resetLoopWatch(game);
    this.#process = playOn(game, process(game));
    return accept(this.#run(undefined));
  }

  /** Available at the first decision, at any priority and when the game is over. */
  snapshot(): Snapshot | undefined {
    const { state } = this.internals;
    if (this.#ask && this.#ask.question.kind !== "priority" && state.decisionId > 0) return undefined;
    return { version: SNAPSHOT_VERSION, state: JSON.stringify(state) };
  }

  digest(): string {
    return digestOf(this.internals.state);
  }

  observe(): Observation {
    return (this.#observation = observe(this.internals, this.#outline?.player, this.#observation));
  }

  #run(answer: Answer | undefined, first?: () => void): GameEvent[] {
    const game = this.internals;
    game.log = [];
    game.work = 0;
    game.effortLeft = FOR_ALL_CHECKS;
    try {
      first?.();
      this.#ask = this.#process.next(answer).value ?? undefined;
    } catch (error) {
      if (!(error instanceof GameEnded)) throw error;
      this.#ask = undefined;
    }
    this.#outline = this.#ask && decisionOf(this.#ask, game.state.decisionId);
    this.#decision = undefined;
    const { log } = game;
    game.log = [];
    return log;
  }
}
