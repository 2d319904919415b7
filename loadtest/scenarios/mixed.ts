import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { withServerDatabase } from "../harness/accounts.ts";
import { importCards, realCardsFile } from "../harness/import-cards.ts";
import { get, post } from "../harness/light-client.ts";
import { progress, type Scenario } from "../harness/scenario.ts";
import type { BenchServer } from "../harness/server.ts";
import { inParallel, timed } from "../harness/statistics.ts";
import { startHeroes } from "../hero/stage.ts";
import { startTables } from "../mtg/stage.ts";
import { Stage, writeFields } from "../world/stage.ts";

const THIRTY_DAYS_MS = 30 * 24 * 60 * 60 * 1000;
const SIGN_INS = 50;

/** Stores a hero who was last seen thirty days ago, and gives what brings them back. */
async function absentHero(server: BenchServer): Promise<() => Promise<void>> {
  const { loadContent } = await import("../../src/server/hero/content-files.ts");
  const { createHero } = await import("../../src/server/hero/store.ts");
  const { user, token } = await post<{ user: { id: string }; token: string }>(`${server.url}/auth/anonymous`, {});
  await withServerDatabase(server, async (database) => {
    await createHero(database, loadContent(), user.id, "Sleeper");
    await database.query("UPDATE heroes SET save = jsonb_set(save::jsonb, '{epoch}', $2)::text WHERE account_id = $1", [
      user.id,
      Date.now() - THIRTY_DAYS_MS,
    ]);
  });
  return () => get(`${server.url}/api/v1/hero`, token);
}

export const scenario: Scenario = {
  summary:
    "--players walkers, twice as many heroes and half as many games, through a 30-day catch-up, a card import and a burst of sign-ins. Needs TICKHALL_CORPUS",
  defaults: { players: 500, seconds: 10 },
  async run({ players, seconds }) {
    const cards = realCardsFile();
    const stage = await Stage.open("tickhall", writeFields([players]));
    const { server } = stage;
    const credentials = { email: "bench@example.com", password: randomUUID() };
    await post(`${server.url}/auth/register`, credentials);
    const comeBack = await absentHero(server);
    const heroes = await startHeroes(server, 2 * players);
    const tables = await startTables(server, players);
    await stage.joinAndWalk(players);

    progress("measuring until the catch-up, the import and the sign-ins are over");
    await Promise.all([heroes.call.begin(), tables.call.begin()]);
    const burdens = Promise.all([
      timed(comeBack),
      timed(() => importCards(server, cards).then(() => get(`${server.url}/api/cards/status`))),
      timed(() => inParallel(SIGN_INS, 10, () => post(`${server.url}/auth/login`, credentials))),
    ]);
    const world = await stage.measure(Promise.all([burdens, sleep(seconds * 1000)]));
    const [hero, magic] = await Promise.all([heroes.call.end(), tables.call.end()]);
    const [[catchUpSeconds], [importSeconds], [signInSeconds]] = await burdens;
    await Promise.all([stage.verify(), tables.call.verify()]);
    return { world, magic, hero, catchUpSeconds, importSeconds, signInSeconds };
  },
};
