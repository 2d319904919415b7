import type { DataSource } from "typeorm";
import type { ReplaySummary } from "../../../schema/mtg-replays.ts";
import type { MagicGame, GameSetup } from "../../mtg/engine/index.ts";
import { TABLE_FORMAT, type Update } from "../../mtg/table/journal.ts";
import { replayIdOf } from "./listing.ts";
import { compress, setupTextOf } from "./packing.ts";
import { readGameEntries } from "./reading.ts";
import type { ReplayRow } from "./tables.ts";
import type { TableWrite } from "./writing.ts";

/** The replay of the game that an update ends: a `ReplayHeader` and then each entry, as compressed lines of JSON. */
export async function replayOf(
  database: DataSource,
  { roomId, entry }: TableWrite,
  { picture: { state } }: Update,
  { setup, engine }: { setup: GameSetup; engine: MagicGame },
): Promise<ReplayRow> {
  const { name, format, spectators, listed, openReplays } = state.settings;
  const header = `{"format":${TABLE_FORMAT},"setup":${setupTextOf(setup)}}`;
  const lines = [...(await readGameEntries(database, roomId)), entry?.game];
  const finishedAt = new Date();
  const summary: ReplaySummary = {
    id: replayIdOf(roomId, state.gameNumber),
    roomId,
    name,
    format,
    players: setup.seats.map((seat) => seat.name),
    winners: engine.outcome?.winners ?? [],
    turns: engine.internals.state.turn.number,
    frames: lines.length,
    open: openReplays,
    startedAt: new Date(state.started?.at ?? finishedAt).toISOString(),
    finishedAt: finishedAt.toISOString(),
  };
  const watchable = spectators && state.passwordHash === undefined;
  return {
    id: summary.id,
    format: TABLE_FORMAT,
    accountIds: state.seats.map((seat) => seat?.id ?? ""),
    watchable,
    listed: watchable && listed,
    summary,
    events: await compress([header, ...lines].join("\n")),
    finishedAt,
  };
}
