import { accept, type Result } from "../../shared/result.ts";
import type { Bot } from "../bots/index.ts";
import type { Deck } from "../decks/deck.ts";
import type { Answer, Decision, GameEvent, PlayerId } from "../engine/index.ts";
import type { Habit } from "./habits.ts";
import type { Notice } from "./log.ts";
import type { Step } from "./moves.ts";
import type { FaultReport, RecordedGame } from "./recorded-game.ts";
import type { Person, Seat, TableState } from "./state.ts";

/** What a table takes from outside. */
export interface Surroundings {
  /** Milliseconds since 1970. */
  now(): number;
  /** 256 secret bits in hexadecimal. */
  newSeed(): string;
}

/** What has happened since the last update was taken. */
export class Unsaved {
  /** Set when a game has started. */
  opening: readonly GameEvent[] | undefined;
  readonly steps: Step[] = [];
  readonly notices: Notice[] = [];
  /** The ids of those who sat down, stood up or changed decks. */
  readonly players = new Set<string>();
  readonly faults: FaultReport[] = [];
  finished = false;
  snapshotDue = false;
}

/** A player with the number of their seat. */
export interface Seated {
  readonly number: PlayerId;
  readonly seat: Seat;
}

/** An agreed shortcut that is being carried out. `done` counts answers. */
export interface Loop {
  readonly by: PlayerId;
  readonly habits: readonly Habit[];
  readonly times: number;
  done: number;
}

export type Done = Result<unknown>;
export const DONE: Done = accept({});

/** One table: its stored state, its game, and what it knows only while it is loaded. */
export class Table {
  game: RecordedGame | undefined;
  /** Grows with every step of every game, so that no answer fits two decisions, even after a take-back. */
  decisionId = 0;
  /** Made when it is needed, since what lasts from one command to the next is the costliest garbage. */
  #unsaved: Unsaved | undefined;
  /** Whether there is anything new to save or to show. */
  changed = true;

  /** By account: connected, or dropped and still able to resume unnoticed. Everyone else is absent. */
  attendance: ReadonlyMap<string, "connected" | "dropped"> = new Map();
  readonly absentMs = new Map<string, number>();
  decisionMs = 0;
  /** By seat: the move count before that player's last action, while it can be taken back. */
  readonly takeBacks = new Map<PlayerId, { readonly moveCount: number; readonly what: string }>();
  answersThisStep: { readonly decision: Decision; readonly answer: Answer }[] = [];
  loop: Loop | undefined;
  /** Whether the pending decision may yet be made without its player. */
  isAdvancing = false;
  /** The decision at which a move made on a player's behalf failed. */
  stuckAt: number | undefined;
  readonly bots = new Map<PlayerId, Bot>();

  constructor(
    readonly state: TableState,
    /** By seat id, as registered for the match. */
    readonly decks: Map<string, Deck>,
    readonly surroundings: Surroundings,
  ) {}

  get unsaved(): Unsaved {
    return (this.#unsaved ??= new Unsaved());
  }

  takeUnsaved(): Unsaved {
    const { unsaved } = this;
    this.#unsaved = undefined;
    this.changed = false;
    return unsaved;
  }

  get decision(): Decision | undefined {
    return this.state.phase === "playing" ? this.game?.engine.decision : undefined;
  }

  /** See `MagicGame.outline`. */
  get outline(): Decision | undefined {
    return this.state.phase === "playing" ? this.game?.engine.outline : undefined;
  }

  seated(): Seated[] {
    return this.state.seats.flatMap((seat, number) => (seat ? { number, seat } : []));
  }

  find({ id }: Pick<Person, "id">): Seated | undefined {
    const number = this.state.seats.findIndex((seat) => seat?.id === id);
    const seat = this.state.seats[number];
    return seat ? { number, seat } : undefined;
  }

  seat(number: PlayerId): Seat {
    const seat = this.state.seats[number];
    if (!seat) throw new Error(`Seat ${number} is empty`);
    return seat;
  }

  isAbsent(seat: Seat): boolean {
    return !seat.bot && !this.attendance.has(seat.id);
  }

  /** Still in the game, or between games still in the match. */
  isContending(number: PlayerId): boolean {
    if (this.state.phase === "playing") return this.game?.engine.internals.exists(number) ?? false;
    return this.state.phase === "sideboarding" && !this.seat(number).forfeited;
  }

  announce(text: string, extra: Pick<Notice, "seatChange"> = {}): void {
    this.note({ entry: { kind: "table", text }, ...extra });
  }

  note(notice: Omit<Notice, "after">): void {
    this.unsaved.notices.push({ ...notice, after: this.unsaved.steps.length });
    this.changed = true;
  }

  record(step: Step): void {
    this.unsaved.steps.push(step);
    this.decisionId++;
    this.decisionMs = 0;
    this.changed = true;
  }
}
