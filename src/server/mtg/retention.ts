import type { DataSource } from "typeorm";
import { deleteTables } from "./writing.ts";

/** In days since they were last used. */
const RETENTION_DAYS = { idleTables: 7, unfinishedMatches: 90, replays: 365, faults: 90 };
const AT_A_TIME = 200;

/** Removes a little of what has outlived its retention, so that no statement holds up the games. */
export async function purgeOldGames(database: DataSource): Promise<void> {
  const { idleTables, unfinishedMatches, replays, faults } = RETENTION_DAYS;
  await database.transaction(async (manager) => {
    const old = await manager.query<{ room_id: string }[]>(
      `SELECT room_id FROM game_rooms
       WHERE updated_at < now() - make_interval(days => CASE WHEN status IN ('playing', 'paused') THEN $1::int ELSE $2::int END)
         AND room_id NOT IN (SELECT room_id FROM leases) LIMIT ${AT_A_TIME}`,
      [unfinishedMatches, idleTables],
    );
    if (old.length === 0) return;
    for (const { sql, values } of deleteTables(old.map((room) => room.room_id))) await manager.query(sql, values);
  });
  await database.query(
    `DELETE FROM game_replays WHERE replay_id IN (
       SELECT replay_id FROM game_replays WHERE finished_at < now() - make_interval(days => $1) LIMIT ${AT_A_TIME}
     )`,
    [replays],
  );
  await database.query("DELETE FROM game_faults WHERE created_at < now() - make_interval(days => $1)", [faults]);
}
