import type { TableListing } from "../../../schema/mtg-lobby.ts";
import { TABLE_FORMAT, type Update } from "../../mtg/table/journal.ts";
import type { Writer } from "../storage/commits.ts";
import { forRows, type Statement } from "../storage/statements.ts";
import { replayIdOf } from "./listing.ts";
import { compress, pack, setupTextOf } from "./packing.ts";
import type { FaultRow, ReplayRow } from "./tables.ts";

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
  if (checkpoint) {
    const [data, pinned] = await Promise.all([pack(checkpoint), setup && compress(setupTextOf(setup))]);
    write.checkpoint = { data, setup: pinned };
  }
  if (faults.length > 0) write.faults = await faultRows(roomId, update);
  return write;
}

function writeRooms(writes: readonly TableWrite[]): Statement[] {
  return forRows(
    writes.flatMap(({ roomId, room }) =>
      room ? [[roomId, room.listing.format, room.hostId, room.listing.status, JSON.stringify(room.listing)]] : [],
    ),
    `INSERT INTO game_rooms SELECT * FROM unnest($1::text[], $2::text[], $3::text[], $4::text[], $5::json[])
     ON CONFLICT (room_id) DO UPDATE SET game_type = excluded.game_type, host_id = excluded.host_id,
       status = excluded.status, listing = excluded.listing, updated_at = now()`,
  );
}

function writePlayers(writes: readonly TableWrite[]): Statement[] {
  const players = writes.flatMap(({ roomId, players = [] }) => players.map((player) => ({ roomId, ...player })));
  return [
    ...forRows(
      players.filter(({ seated }) => !seated).map(({ roomId, id }) => [roomId, id]),
      "DELETE FROM game_players WHERE (room_id, player_id) IN (SELECT * FROM unnest($1::text[], $2::text[]))",
    ),
    ...forRows(
      players.filter(({ seated }) => seated).map(({ roomId, id, accountId, deck }) => [roomId, id, accountId, deck]),
      `INSERT INTO game_players SELECT * FROM unnest($1::text[], $2::text[], $3::uuid[], $4::bytea[]) AS p(r, id, account, deck)
       WHERE account IS NULL OR EXISTS (SELECT FROM accounts WHERE accounts.id = account)
       ON CONFLICT (room_id, player_id) DO UPDATE SET deck = excluded.deck`,
    ),
  ];
}

/** The JSON goes as lines of one text, since in an array each of its quotes would be escaped and unescaped. */
function writeEntries(writes: readonly TableWrite[]): Statement[] {
  const entered = writes.filter(({ entry }) => entry);
  if (entered.length === 0) return [];
  const sql = `INSERT INTO game_events SELECT * FROM
    unnest($1::text[], $2::int[], string_to_array($3, chr(10), ''), string_to_array($4, chr(10)))`;
  const values = [
    entered.map(({ roomId }) => roomId),
    entered.map(({ sequence }) => sequence),
    entered.map(({ entry }) => entry?.game).join("\n"),
    entered.map(({ entry }) => entry?.table).join("\n"),
  ];
  return [{ name: "entries", sql, values }];
}

function writeCheckpoints(writes: readonly TableWrite[]): Statement[] {
  return [
    ...forRows(
      writes.flatMap(({ roomId, sequence, checkpoint }) =>
        checkpoint ? [[roomId, TABLE_FORMAT, sequence, checkpoint.data, checkpoint.setup]] : [],
      ),
      `INSERT INTO game_states SELECT * FROM unnest($1::text[], $2::int[], $3::int[], $4::bytea[], $5::bytea[])
       ON CONFLICT (room_id) DO UPDATE SET format = excluded.format, sequence = excluded.sequence,
         checkpoint = excluded.checkpoint, setup = coalesce(excluded.setup, game_states.setup)`,
    ),
    ...forRows(
      writes.flatMap(({ roomId, sequence, checkpoint, replay }) =>
        checkpoint && !replay && sequence > ENTRIES_OF_HISTORY ? [[roomId, sequence - ENTRIES_OF_HISTORY]] : [],
      ),
      `DELETE FROM game_events USING unnest($1::text[], $2::int[]) AS old (id, last)
       WHERE room_id = id AND sequence <= last AND event_data IS NULL`,
    ),
  ];
}

function writeFaults(writes: readonly TableWrite[]): Statement[] {
  return forRows(
    writes.flatMap(({ faults = [] }) => faults.map(({ id, error, report }) => [id, error, report])),
    `INSERT INTO game_faults (fault_id, error, report) SELECT * FROM unnest($1::text[], $2::text[], $3::bytea[])
     ON CONFLICT DO NOTHING`,
  );
}

function deleteEntries(roomIds: readonly string[]): Statement {
  return { sql: "DELETE FROM game_events WHERE room_id = ANY($1)", values: [roomIds] };
}

function writeReplay({ roomId, replay }: TableWrite): Statement[] {
  if (!replay) return [];
  const { id, format, accountIds, watchable, listed, summary, events, finishedAt } = replay;
  const sql = `INSERT INTO game_replays (replay_id, format, account_ids, watchable, listed, summary, events, finished_at)
    VALUES ($1, $2, $3, $4, $5, $6, $7, $8)`;
  const values = [id, format, accountIds, watchable, listed, summary, events, finishedAt];
  return [{ sql, values }, deleteEntries([roomId])];
}

/** Most batches hold nothing but entries, and take one statement. */
export const writeTables: Writer<TableWrite> = (writes) => [
  ...writeRooms(writes),
  ...writePlayers(writes),
  ...writeEntries(writes),
  ...writeCheckpoints(writes),
  ...writeFaults(writes),
  ...writes.flatMap(writeReplay),
];

export const deleteTables: Writer<string> = (roomIds) => [
  deleteEntries(roomIds),
  { sql: "DELETE FROM game_rooms WHERE room_id = ANY($1)", values: [roomIds] },
];
