import type { DeckFormat } from "../decks/deck.ts";

export interface TableSettings {
  readonly name: string;
  readonly format: DeckFormat;
  readonly seats: number;
  /** Whether the lobby shows it. */
  readonly listed: boolean;
  readonly spectators: boolean;
  readonly spectatorsSeeHands: boolean;
  /** Whether its replays show every hand. */
  readonly openReplays: boolean;
  readonly bestOf: 1 | 3;
  /** Each player's time for the match. 0 is no limit. */
  readonly clockSeconds: number;
  /** The time for one decision. 0 is no limit. */
  readonly decisionSeconds: number;
  /** How long a player may be absent before the others can vote them out. */
  readonly absenceSeconds: number;
  readonly waiveLegality: boolean;
  readonly refuseManual: boolean;
}

export const DEFAULT_SETTINGS: TableSettings = {
  name: "",
  format: "casual",
  seats: 2,
  listed: true,
  spectators: true,
  spectatorsSeeHands: false,
  openReplays: false,
  bestOf: 1,
  clockSeconds: 0,
  decisionSeconds: 0,
  absenceSeconds: 300,
  waiveLegality: false,
  refuseManual: false,
};
