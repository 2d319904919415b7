import {
  type GameSetup,
  MagicGame,
  type Observation,
  type TableView,
  type Viewer,
  viewTable,
} from "../engine/index.ts";
import type { GameEntry } from "./journal.ts";
import { logFor } from "./log.ts";
import { repeats, standingMoves } from "./moves.ts";
import { applyPatch, diff, type Patch } from "./patch.ts";
import type { LogEntry } from "./public.ts";

export interface ReplayHeader {
  readonly format: number;
  readonly setup: GameSetup;
}

export interface Replay extends ReplayHeader {
  readonly entries: readonly GameEntry[];
}

export interface Frame {
  readonly index: number;
  readonly board: TableView;
  readonly log: LogEntry[];
}

export interface Verdict {
  readonly verified: boolean;
  readonly moves: number;
  readonly problem?: string;
}

const REWOUND: LogEntry = { kind: "table", text: "The game goes back to an earlier point." };

/** Plays the stored frames back for one viewer. No rule is run, so it works whatever has become of the engine. */
export function* framesOf({ setup, entries }: Replay, viewer: Viewer, from = 0): Generator<Frame> {
  const names = setup.seats.map(({ name }) => name);
  let observation: Observation | undefined;
  for (const [index, entry] of entries.entries()) {
    observation = applyPatch(observation, entry.frame);
    if (index < from) continue;
    const log = logFor(entry, viewer, names);
    if (entry.steps?.some((step) => "rewind" in step)) log.unshift(REWOUND);
    yield { index, board: viewTable(observation, viewer), log };
  }
}

/** The same frames in a size that grows with the game's length alone. */
export function* patchedFramesOf(replay: Replay, viewer: Viewer): Generator<{ board?: Patch; log: LogEntry[] }> {
  let before: TableView | undefined;
  for (const { board, log } of framesOf(replay, viewer)) {
    yield { board: diff(before, board), log };
    before = board;
  }
}

/** Runs the moves again from the setup and compares what they cause. It yields after each, to share the processor. */
export function* verify({ setup, entries }: Replay): Generator<void, Verdict> {
  const started = MagicGame.start(setup);
  if (!started.ok || JSON.stringify(started.value.events) !== JSON.stringify(entries[0]?.opening)) {
    return { verified: false, moves: 0, problem: "The game starts differently." };
  }
  const { game } = started.value;
  const played = standingMoves(entries.flatMap(({ steps = [] }) => steps));
  for (const [moves, move] of played.entries()) {
    if (!repeats(game, move)) return { verified: false, moves, problem: `Move ${moves + 1} plays out differently.` };
    yield;
  }
  let last: Observation | undefined;
  for (const { frame } of entries) yield void (last = applyPatch(last, frame));
  const moves = played.length;
  if (diff(last, game.observe())) return { verified: false, moves, problem: "It ends on another board." };
  return { verified: true, moves };
}
