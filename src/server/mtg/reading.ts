import type { DataSource } from "typeorm";
import type { TableListing } from "../../../schema/mtg-lobby.ts";
import type { Deck } from "../../mtg/decks/deck.ts";
import { type Entry, type StoredTable, TABLE_FORMAT } from "../../mtg/table/journal.ts";
import { Refused } from "../refused.ts";
import { unpack } from "./packing.ts";
import { ENTRIES_OF_HISTORY } from "./writing.ts";

export const MAX_OPEN_TABLES = 50;

interface EntryRow {
  readonly event_data: string | null;
  readonly table_data: string;
}

function entryOf({ event_data, table_data }: EntryRow): Entry {
  return { game: JSON.parse(event_data ?? "null") ?? undefined, table: JSON.parse(table_data) } as Entry;
}

export function refuseIfNewer(format: number, what: string): void {
  if (format <= TABLE_FORMAT) return;
  throw new Refused("newer_version", `A newer version of Tickhall saved this ${what}. Upgrade to open it.`, 426);
}

export async function readStoredTable(database: DataSource, roomId: string): Promise<StoredTable | undefined> {
  const [saved] = await database.query<
    { format: number; sequence: number; checkpoint: Buffer; setup: Buffer | null }[]
  >("SELECT format, sequence, checkpoint, setup FROM game_states WHERE room_id = $1", [roomId]);
  if (!saved) return undefined;
  refuseIfNewer(saved.format, "table");
  const entries = await database.query<EntryRow[]>(
    "SELECT event_data, table_data FROM game_events WHERE room_id = $1 AND sequence > $2 ORDER BY sequence",
    [roomId, saved.sequence],
  );
  const players = await database.query<{ player_id: string; deck: Buffer }[]>(
    "SELECT player_id, deck FROM game_players WHERE room_id = $1 AND deck IS NOT NULL",
    [roomId],
  );
  const decks = new Map<string, Deck>();
  for (const player of players) decks.set(player.player_id, await unpack(player.deck));
  return {
    checkpoint: await unpack(saved.checkpoint),
    setup: saved.setup ? await unpack(saved.setup) : undefined,
    sequence: saved.sequence + entries.length,
    entries: entries.map(entryOf),
    decks,
  };
}

/** The latest entries up to `sequence`, oldest first. */
export async function readHistory(database: DataSource, roomId: string, sequence: number): Promise<Entry[]> {
  const rows = await database.query<EntryRow[]>(
    "SELECT event_data, table_data FROM game_events WHERE room_id = $1 AND sequence BETWEEN $2 AND $3 ORDER BY sequence",
    [roomId, sequence - ENTRIES_OF_HISTORY + 1, sequence],
  );
  return rows.map(entryOf);
}

/** The entries of the game in progress, each as JSON. */
export async function readGameEntries(database: DataSource, roomId: string): Promise<string[]> {
  const rows = await database.query<{ event_data: string }[]>(
    "SELECT event_data FROM game_events WHERE room_id = $1 AND event_data IS NOT NULL ORDER BY sequence",
    [roomId],
  );
  return rows.map((row) => row.event_data);
}

/** The unfinished tables at which an account sits or is host, latest first. */
export async function openTablesOf(database: DataSource, accountId: string): Promise<TableListing[]> {
  const rows = await database.query<{ listing: TableListing }[]>(
    `SELECT listing FROM game_rooms WHERE status <> 'finished' AND room_id IN (
       SELECT room_id FROM game_players WHERE account_id = $1 UNION SELECT room_id FROM game_rooms WHERE host_id = $2
     ) ORDER BY updated_at DESC`,
    [accountId, accountId],
  );
  return rows.map(({ listing }) => listing);
}

export async function refuseIfTooManyTables(database: DataSource, accountId: string): Promise<void> {
  if ((await openTablesOf(database, accountId)).length < MAX_OPEN_TABLES) return;
  const message = `You have ${MAX_OPEN_TABLES} unfinished tables. Leave or concede one first.`;
  throw new Refused("too_many_tables", message, 422);
}
