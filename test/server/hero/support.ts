import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { temporaryDirectory } from "../../support/data-directory.ts";
import { until, watch } from "../../support/players.ts";

/** A fight on the first step, which lasts for as long as any test. */
export const ENDLESS_FIGHT = {
  FirstEncounterWithinMs: 100,
  EnemyBaseHp: 10_000,
  HeroBaseHp: 9960,
  HeroAttackSpeed: 10,
};

export function tuned(tuning) {
  const folder = temporaryDirectory();
  writeFileSync(join(folder, "tuning.json"), JSON.stringify(tuning));
  return { GAME_HERO_OVERRIDES: folder };
}

export async function joinHero(client) {
  const room = watch(await client.joinOrCreate("excursion"));
  await until(() => room.state?.hero?.state);
  return room;
}

/** Waits until the room has saved and closed. */
export async function untilUnloaded(server, roomId) {
  const leases = () => server.services.database.query("SELECT 1 FROM leases WHERE room_id = $1", [roomId]);
  await until(async () => (await leases()).length === 0);
}

export async function storedSave(server, client) {
  const [row] = await server.services.database.query("SELECT save FROM heroes WHERE account_id = $1", [client.user.id]);
  return row.save;
}

/** A guest whose hero is stored as this text, and not loaded. */
export async function guestWithSave(server, save) {
  const client = await server.guest();
  await server.services.database.query("INSERT INTO heroes (account_id, name, save) VALUES ($1, 'Old Ada', $2)", [
    client.user.id,
    save,
  ]);
  return client;
}
