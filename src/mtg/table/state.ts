import type { PlayerId } from "../engine/index.ts";
import type { ManualCommand } from "../engine/manual/command.ts";
import type { Habit } from "./habits.ts";
import { defaultPreferences, type Preferences } from "./preferences.ts";
import type { CardCount, Pause, ProposalView } from "./public.ts";
import type { TableSettings } from "./settings.ts";

/** Whoever sends a command. */
export interface Person {
  readonly id: string;
  readonly name: string;
}

/** `id` is the account's, or made up for a bot. */
export interface Seat extends Person {
  readonly human: boolean;
  /** A bot decides for the seat. */
  bot: boolean;
  ready: boolean;
  playFirst: boolean;
  wins: number;
  clockMs: number;
  /** Has given up or lost the whole match. */
  forfeited: boolean;
  /** The main deck after sideboarding. */
  sideboarded?: readonly CardCount[];
  preferences: Preferences;
  /** Stop at the next priority, whatever the preferences say. */
  hold: boolean;
  yields: readonly string[];
  remembered: readonly { readonly question: string; readonly habit: Habit }[];
}

export type Motion =
  | { readonly kind: "take_back"; readonly moveCount: number }
  | { readonly kind: "pause" | "adjourn"; readonly ms: number }
  | { readonly kind: "resume" }
  | { readonly kind: "remove"; readonly seat: PlayerId; readonly replaceWithBot: boolean }
  | { readonly kind: "manual"; readonly command: ManualCommand }
  | { readonly kind: "repeat"; times: number; readonly habits: readonly Habit[] };

export interface Proposal extends Omit<ProposalView, "kind"> {
  readonly motion: Motion;
  waitingOn: PlayerId[];
}

/** Everything about a table but its decks and its game, as JSON data. */
export interface TableState {
  settings: TableSettings;
  readonly passwordHash?: string;
  hostId: string;
  phase: "gathering" | "playing" | "sideboarding" | "finished";
  /** In turn order. Once a game has started, none is empty and none changes hands. */
  seats: (Seat | null)[];
  /** Accounts that the host or an admin has sent away. */
  barred: readonly string[];
  gameNumber: number;
  gamesInMatch: number;
  /** The time and the decision id at which the latest game started. */
  started?: { readonly at: number; readonly decisionId: number };
  /** The number of the latest finished game. */
  lastFinished?: number;
  /** Who chooses whether to play first in the next game (103.1). */
  chooser?: PlayerId;
  winner?: PlayerId;
  pause?: Pause;
  proposal?: Proposal;
  /** Numbers bots and proposals. */
  serial: number;
}

export function newTableState(settings: TableSettings, hostId: string, passwordHash?: string): TableState {
  const seats = Array<null>(settings.seats).fill(null);
  return {
    settings,
    passwordHash,
    hostId,
    phase: "gathering",
    seats,
    barred: [],
    gameNumber: 0,
    gamesInMatch: 0,
    serial: 0,
  };
}

/** Shares with the original only the parts that are replaced and never changed in place. */
export function copyOfState(state: TableState): TableState {
  const seats = state.seats.map((seat) => seat && { ...seat, preferences: { ...seat.preferences } });
  return { ...state, seats, proposal: state.proposal && structuredClone(state.proposal) };
}

export function newSeat({ id, name }: Person, human: boolean): Seat {
  return {
    id,
    name,
    human,
    bot: !human,
    ready: !human,
    playFirst: true,
    wins: 0,
    clockMs: 0,
    forfeited: false,
    preferences: defaultPreferences(),
    hold: false,
    yields: [],
    remembered: [],
  };
}
