import type { EntityManager } from "typeorm";
import type { TableListing } from "../../../schema/mtg-lobby.ts";
import { TABLE_FORMAT, type Update } from "../../mtg/table/journal.ts";
import type { Writer } from "../storage/commits.ts";
import { replayIdOf } from "./listing.ts";
import { pack } from "./packing.ts";
import { type FaultRow, FaultTable, type ReplayRow, ReplayTable } from "./tables.ts";

/** How many entries from before a checkpoint are kept for the sake of their chat. */
export const ENTRIES_OF_HISTORY = 300;

interface PlayerRow {
  readonly id: string;
  /** False for one who has stood up. */
  readonly seated: boolean;
  readonly accountId?: string;
  readonly deck?: Buffer;
}

/** One update of one table, ready for the database. A batch holds at most one for each table. */
export interface TableWrite {
  readonly roomId: string;
  readonly sequence: number;
  entry?: { readonly game?: string; readonly table: string };
  room?: { readonly hostId: string; readonly listing: TableListing };
  players?: PlayerRow[];
  checkpoint?: { readonly data: Buffer; readonly setup?: Buffer };
  replay?: ReplayRow;
  faults?: FaultRow[];
}

function playerRows({ players, picture: { state, decks } }: Update): Promise<PlayerRow[]> {
  const rowOf = async (id: string): Promise<PlayerRow> => {
    const seat = state.seats.find((other) => other?.id === id);
    const deck = decks.get(id);
    return { id, seated: Boolean(seat), accountId: seat?.human ? id : undefined, deck: deck && (await pack(deck)) };
  };
  return Promise.all([...players].map(rowOf));
}

/** A failure at the same point of the same game is kept once. */
function faultRows(roomId: string, { faults, picture }: Update): Promise<FaultRow[]> {
  return Promise.all(
    faults.map(async (report) => ({
      id: `${replayIdOf(roomId, picture.state.gameNumber)}-${report.moveCount}`,
      error: report.error,
      report: await pack({ format: TABLE_FORMAT, ...report }),
    })),
  );
}

/** `listing` is given when it has changed. */
export async function prepareWrite(roomId: string, update: Update, listing?: TableListing): Promise<TableWrite> {
  const { sequence, entry, checkpoint, setup, players, faults, picture } = update;
  const write: TableWrite = { roomId, sequence };
  if (entry) write.entry = { game: entry.game && JSON.stringify(entry.game), table: JSON.stringify(entry.table) };
  if (listing) write.room = { hostId: picture.state.hostId, listing };
  if (players.size > 0) write.players = await playerRows(update);
  if (checkpoint) write.checkpoint = { data: await pack(checkpoint), setup: setup && (await pack(setup)) };
  if (faults.length > 0) write.faults = await faultRows(roomId, update);
  return write;
}

/** Runs a statement whose parameters are the columns of `rows`, unless there are none. */
async function withRows(manager: EntityManager, rows: readonly (readonly unknown[])[], sql: string): Promise<void> {
  const columns = rows[0]?.map((_, column) => rows.map((row) => row[column]));
  if (columns) await manager.query(sql, columns);
}

async function writeRooms(manager: EntityManager, writes: readonly TableWrite[]): Promise<void> {
  await withRows(
    manager,
    writes.flatMap(({ roomId, room }) =>
      room ? [[roomId, room.listing.format, room.hostId, room.listing.status, JSON.stringify(room.listing)]] : [],
    ),
    `INSERT INTO game_rooms SELECT * FROM unnest($1::text[], $2::text[], $3::text[], $4::text[], $5::json[])
     ON CONFLICT (room_id) DO UPDATE SET game_type = excluded.game_type, host_id = excluded.host_id,
       status = excluded.status, listing = excluded.listing, updated_at = now()`,
  );
  const players = writes.flatMap(({ roomId, players = [] }) => players.map((player) => ({ roomId, ...player })));
  await withRows(
    manager,
    players.filter(({ seated }) => !seated).map(({ roomId, id }) => [roomId, id]),
    "DELETE FROM game_players WHERE (room_id, player_id) IN (SELECT * FROM unnest($1::text[], $2::text[]))",
  );
  await withRows(
    manager,
    players.filter(({ seated }) => seated).map(({ roomId, id, accountId, deck }) => [roomId, id, accountId, deck]),
    `INSERT INTO game_players SELECT * FROM unnest($1::text[], $2::text[], $3::uuid[], $4::bytea[]) AS p(r, id, account, deck)
     WHERE account IS NULL OR EXISTS (SELECT FROM accounts WHERE accounts.id = account)
     ON CONFLICT (room_id, player_id) DO UPDATE SET deck = excluded.deck`,
  );
}

async function writeCheckpoints(manager: EntityManager, writes: readonly TableWrite[]): Promise<void> {
  await withRows(
    manager,
    writes.flatMap(({ roomId, sequence, checkpoint }) =>
      checkpoint ? [[roomId, TABLE_FORMAT, sequence, checkpoint.data, checkpoint.setup]] : [],
    ),
    `INSERT INTO game_states SELECT * FROM unnest($1::text[], $2::int[], $3::int[], $4::bytea[], $5::bytea[])
     ON CONFLICT (room_id) DO UPDATE SET format = excluded.format, sequence = excluded.sequence,
       checkpoint = excluded.checkpoint, setup = coalesce(excluded.setup, game_states.setup)`,
  );
  await withRows(
    manager,
    writes.flatMap(({ roomId, sequence, checkpoint, replay }) =>
      checkpoint && !replay && sequence > ENTRIES_OF_HISTORY ? [[roomId, sequence - ENTRIES_OF_HISTORY]] : [],
    ),
    `DELETE FROM game_events USING unnest($1::text[], $2::int[]) AS old (id, last)
     WHERE room_id = id AND sequence <= last AND event_data IS NULL`,
  );
}

function deleteEntries(manager: EntityManager, roomIds: readonly string[]): Promise<unknown> {
  return manager.query("DELETE FROM game_events WHERE room_id = ANY($1)", [roomIds]);
}

async function writeRecords(manager: EntityManager, writes: readonly TableWrite[]): Promise<void> {
  const faults = writes.flatMap((write) => write.faults ?? []);
  if (faults.length > 0)
    await manager.createQueryBuilder().insert().into(FaultTable).values(faults).orIgnore().execute();
  const replays = writes.flatMap(({ replay }) => replay ?? []);
  if (replays.length === 0) return;
  await manager.insert(ReplayTable, replays);
  await deleteEntries(
    manager,
    replays.map(({ summary }) => summary.roomId),
  );
}

/** Most batches hold nothing but entries, and take one statement. */
export const writeTables: Writer<TableWrite> = async (manager, writes) => {
  await writeRooms(manager, writes);
  await withRows(
    manager,
    writes.flatMap(({ roomId, sequence, entry }) => (entry ? [[roomId, sequence, entry.game, entry.table]] : [])),
    "INSERT INTO game_events SELECT * FROM unnest($1::text[], $2::int[], $3::text[], $4::text[])",
  );
  await writeCheckpoints(manager, writes);
  await writeRecords(manager, writes);
};

export const deleteTables: Writer<string> = async (manager, roomIds) => {
  await deleteEntries(manager, roomIds);
  await manager.query("DELETE FROM game_rooms WHERE room_id = ANY($1)", [roomIds]);
};
