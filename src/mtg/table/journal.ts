import { accept, refuse, type Result } from "../../shared/result.ts";
import type { Deck } from "../decks/deck.ts";
import type { Decision, GameSetup, Observation, PlayerId } from "../engine/index.ts";
import { clockSeat, isRemovable } from "./clocks.ts";
import type { Happenings, Notice } from "./log.ts";
import { applyPatch, diff, type Patch } from "./patch.ts";
import { RecordedGame, type SavedGame } from "./recorded-game.ts";
import { copyOfState, type TableState } from "./state.ts";
import { type Surroundings, Table, type Unsaved } from "./table.ts";

/** Of stored tables, replays and fault reports. */
export const TABLE_FORMAT = 1;
const ENTRIES_BETWEEN_CHECKPOINTS = 500;
const NOBODY: readonly PlayerId[] = [];

/** What the game did in one update. A replay is a list of these. */
export interface GameEntry extends Pick<Happenings, "opening" | "steps"> {
  /** From the observation before. */
  readonly frame?: Patch;
}

/** What else happened in it. */
export interface TableEntry {
  readonly decisionId: number;
  readonly patch?: Patch;
  readonly notices?: readonly Notice[];
}

export interface Entry {
  readonly game?: GameEntry;
  readonly table: TableEntry;
}

export interface Checkpoint {
  readonly format: number;
  readonly state: TableState;
  readonly decisionId: number;
  readonly game?: SavedGame;
}

export interface StoredTable {
  readonly checkpoint: Checkpoint;
  /** The number of the last entry. */
  readonly sequence: number;
  /** Those after the checkpoint. */
  readonly entries: readonly Entry[];
  readonly setup?: GameSetup;
  readonly decks: Map<string, Deck>;
}

/** The table at one moment, secrets included. Nothing in it changes afterwards. */
export interface Picture {
  readonly state: TableState;
  readonly decks: ReadonlyMap<string, Deck>;
  readonly observation?: Observation;
  readonly decision?: Decision;
  readonly clockSeat?: PlayerId;
  /** How long the pending decision has taken. */
  readonly decisionMs: number;
  readonly absent: readonly PlayerId[];
  readonly removable: readonly PlayerId[];
  readonly canTakeBack: readonly PlayerId[];
}

/** What must be saved, and what may be shown once it has been. */
export interface Update extends Pick<Unsaved, "players" | "faults" | "finished"> {
  readonly sequence: number;
  /** Absent when only who is present has changed. */
  readonly entry?: Entry;
  readonly checkpoint?: Checkpoint;
  /** Of a game that has just started. */
  readonly setup?: GameSetup;
  readonly picture: Picture;
}

function renumbered(decision: Decision, id: number): Decision {
  return Object.assign({ id }, decision, { id });
}

/** Turns what happens at a table into numbered updates, and stored updates back into a table. */
export class Journal {
  #state: TableState | undefined;
  #decks: ReadonlyMap<string, Deck>;
  #observation: Observation | undefined;
  /** After a load the next frame is whole, since the stored frames may have ended elsewhere. */
  #isFramed = false;
  #sinceCheckpoint = Infinity;

  constructor(
    readonly table: Table,
    private sequence = 0,
  ) {
    this.#decks = new Map(table.decks);
  }

  static load(
    { checkpoint, sequence, entries, setup, decks }: StoredTable,
    surroundings: Surroundings,
  ): Result<Journal> {
    if (checkpoint.format > TABLE_FORMAT)
      return refuse("newer_version", "A newer version of the server saved this table.");
    const state = entries.reduce((before, entry) => applyPatch(before, entry.table.patch), checkpoint.state);
    const table = new Table(copyOfState(state), decks, surroundings);
    table.decisionId = entries.at(-1)?.table.decisionId ?? checkpoint.decisionId;
    const journal = new Journal(table, sequence);
    journal.#state = state;
    journal.#sinceCheckpoint = entries.length;
    if (!setup || !checkpoint.game) return accept(journal);
    const steps = [...checkpoint.game.steps, ...entries.flatMap((entry) => entry.game?.steps ?? [])];
    const loaded = RecordedGame.load(setup, { ...checkpoint.game, steps });
    if (!loaded.ok) return loaded;
    table.game = loaded.value.game;
    if (loaded.value.diverged) {
      table.state.proposal = undefined;
      table.record({ rewind: table.game.moveCount });
      table.announce(
        "The server was upgraded and the latest moves now play out differently, so they have been undone.",
      );
    }
    return accept(journal);
  }

  /** `closing` also saves the game's latest priority, so that the next load has next to nothing to run again. */
  takeUpdate({ closing = false } = {}): Update {
    const { table } = this;
    const { game, decisionId } = table;
    const unsaved = table.takeUnsaved();
    const { opening, steps, notices, players, faults, finished } = unsaved;
    const moved = opening !== undefined || steps.length > 0;
    const frame = moved ? this.#nextFrame(opening !== undefined) : undefined;
    this.#observation ??= game?.engine.observe();
    if (players.size > 0) this.#decks = new Map(table.decks);
    const patch = this.#patchState();
    const entry: Entry | undefined =
      moved || patch || notices.length > 0 || players.size > 0
        ? {
            game: moved ? { opening, steps, frame } : undefined,
            table: { decisionId, patch, notices: notices.length > 0 ? notices : undefined },
          }
        : undefined;
    if (entry) {
      this.sequence++;
      this.#sinceCheckpoint++;
    }
    const picture = this.#picture();
    const isDue = closing
      ? this.#sinceCheckpoint > 0
      : opening !== undefined || finished || this.#isCheckpointDue(unsaved);
    const checkpoint = isDue ? this.#checkpoint(picture.state) : undefined;
    const setup = opening && game?.setup;
    return { sequence: this.sequence, entry, checkpoint, setup, players, faults, finished, picture };
  }

  #isCheckpointDue({ snapshotDue }: Unsaved): boolean {
    const isDue = snapshotDue || this.#sinceCheckpoint >= ENTRIES_BETWEEN_CHECKPOINTS;
    return isDue && (this.table.outline?.kind ?? "priority") === "priority";
  }

  #checkpoint(state: TableState): Checkpoint {
    const { game, decisionId, takeBacks } = this.table;
    this.#sinceCheckpoint = 0;
    takeBacks.clear();
    return { format: TABLE_FORMAT, state, decisionId, game: game?.save() };
  }

  #nextFrame(isFirst: boolean): Patch | undefined {
    const before = this.#isFramed && !isFirst ? this.#observation : undefined;
    this.#observation = this.table.game?.engine.observe();
    this.#isFramed = true;
    return diff(before, this.#observation);
  }

  #patchState(): Patch | undefined {
    const before = this.#state;
    if (!diff(before, this.table.state)) return undefined;
    this.#state = copyOfState(this.table.state);
    return diff(before, this.#state);
  }

  #picture(): Picture {
    const { table } = this;
    const { outline, decisionId, loop, isAdvancing } = table;
    const absent: PlayerId[] = [];
    table.state.seats.forEach((seat, number) => seat && table.isAbsent(seat) && absent.push(number));
    const awaitsPerson = outline && !loop && !isAdvancing && !table.seat(outline.player).bot;
    return {
      state: this.#state as TableState,
      decks: this.#decks,
      observation: this.#observation,
      decision: awaitsPerson ? renumbered(table.decision as Decision, decisionId) : undefined,
      clockSeat: clockSeat(table),
      decisionMs: table.decisionMs,
      absent: absent.length > 0 ? absent : NOBODY,
      removable: absent.length > 0 ? absent.filter((number) => isRemovable(table, number)) : NOBODY,
      canTakeBack: [...table.takeBacks.keys()],
    };
  }
}
