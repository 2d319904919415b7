import { accept, type Result } from "../../shared/result.ts";
import { type GameEvent, type GameSetup, MagicGame, type Snapshot } from "../engine/index.ts";
import { applyMove, type Move, type Played, repeats, standingMoves, type Step } from "./moves.ts";

/** A game as stored: a snapshot taken after `base` moves, or none for its start, and the steps since. */
export interface SavedGame {
  readonly snapshot?: Snapshot;
  readonly base: number;
  readonly steps: readonly Step[];
}

/** All that is needed to make the engine fail again. */
export interface FaultReport {
  readonly setup: GameSetup;
  readonly snapshot?: Snapshot;
  /** How many moves the game had had. */
  readonly moveCount: number;
  /** Those since the snapshot, up to the failure. */
  readonly moves: readonly Move[];
  readonly error: string;
}

function openEngine(setup: GameSetup, snapshot: Snapshot | undefined): Result<MagicGame> {
  if (snapshot) return MagicGame.restore(setup, snapshot);
  const started = MagicGame.start(setup);
  return started.ok ? accept(started.value.game) : started;
}

function trusted<Value>(result: Result<Value>): Value {
  if (!result.ok) throw new Error(`A game could not be rebuilt: ${result.message}`);
  return result.value;
}

/** Throws what the engine would when the next player is shown their actions. */
function listActions(engine: MagicGame): void {
  void engine.decision;
}

function goesOn(engine: MagicGame): boolean {
  try {
    listActions(engine);
    return true;
  } catch {
    return false;
  }
}

/** Runs a report's moves, and gives the stack of what the engine throws, if it still does. */
export function reproduce({ setup, snapshot, moves }: FaultReport): Result<string | undefined> {
  try {
    const opened = openEngine(setup, snapshot);
    if (!opened.ok) return opened;
    const refusal = moves.map((move) => applyMove(opened.value, move)).find((result) => !result.ok);
    if (!refusal) listActions(opened.value);
    return refusal ?? accept(undefined);
  } catch (error) {
    return accept(String((error as Error).stack));
  }
}

/** A game that can go back to any moment since its last snapshot. */
export class RecordedGame {
  #moves: Move[] = [];

  constructor(
    readonly setup: GameSetup,
    public engine: MagicGame,
    private snapshot: Snapshot | undefined = undefined,
    private base = 0,
  ) {}

  /** `diverged`: the steps no longer give their stored events, so the game is back at its snapshot. */
  static load(setup: GameSetup, saved: SavedGame): Result<{ game: RecordedGame; diverged: boolean }> {
    const opened = openEngine(setup, saved.snapshot);
    if (!opened.ok) return opened;
    const game = new RecordedGame(setup, opened.value, saved.snapshot, saved.base);
    const standing = standingMoves(saved.steps, saved.base);
    const diverged = !standing.every((played) => repeats(game.engine, played)) || !goesOn(game.engine);
    if (diverged) game.rewind(saved.base);
    else game.#moves = standing.map(({ move }) => move);
    return accept({ game, diverged });
  }

  get moveCount(): number {
    return this.base + this.#moves.length;
  }

  get movesSinceSnapshot(): number {
    return this.#moves.length;
  }

  /** If the engine throws, the game is put back as it was. `isPassedOver`: nobody will look at the next decision. */
  play(
    move: Move,
    isPassedOver?: (events: readonly GameEvent[]) => boolean,
  ): Result<GameEvent[]> | { readonly fault: FaultReport } {
    try {
      const result = applyMove(this.engine, move);
      if (!result.ok) return result;
      if (!isPassedOver?.(result.value)) listActions(this.engine);
      this.#moves.push(move);
      return result;
    } catch (error) {
      this.rewind(this.moveCount);
      return { fault: this.reportOf(error, [move]) };
    }
  }

  reportOf(error: unknown, attempted: readonly Move[] = []): FaultReport {
    const { setup, snapshot, moveCount } = this;
    return { setup, snapshot, moveCount, moves: [...this.#moves, ...attempted], error: String((error as Error).stack) };
  }

  rewind(moveCount: number): void {
    this.#moves.length = moveCount - this.base;
    this.engine = trusted(openEngine(this.setup, this.snapshot));
    for (const move of this.#moves) trusted(applyMove(this.engine, move));
  }

  /** False in the middle of a spell or a combat declaration, where the engine cannot be saved. */
  takeSnapshot(): boolean {
    const snapshot = this.engine.snapshot();
    if (!snapshot) return false;
    this.snapshot = snapshot;
    this.base = this.moveCount;
    this.#moves = [];
    return true;
  }

  /** Moves the snapshot up to the latest priority, and gives it with the few moves since. */
  save(): SavedGame {
    if (this.#moves.length === 0 || this.takeSnapshot()) return { snapshot: this.snapshot, base: this.base, steps: [] };
    const twin = trusted(openEngine(this.setup, this.snapshot));
    const latest = this.#latestPriority();
    for (const move of this.#moves.slice(0, latest)) trusted(applyMove(twin, move));
    if (latest > 0) this.snapshot = twin.snapshot();
    this.base += latest;
    this.#moves = this.#moves.slice(latest);
    const steps = this.#moves.map((move): Played => ({ move, events: trusted(applyMove(twin, move)) }));
    return { snapshot: this.snapshot, base: this.base, steps };
  }

  /** How many of the moves came before the last one that was made with priority. */
  #latestPriority(): number {
    const hadPriority = (move: Move): boolean =>
      move.kind === "manual" || (move.kind === "answer" && move.answer.kind === "priority");
    return Math.max(0, this.#moves.findLastIndex(hadPriority));
  }
}
