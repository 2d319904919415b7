import assert from "node:assert/strict";
import { layRoads } from "../../../src/hero/roads.ts";
import { LOG_ENTRIES_KEPT, writeHeroes, findHero } from "../../../src/server/hero/store.ts";
import { transact } from "../../../src/server/storage/statements.ts";
import { loadMap } from "../../../src/server/hero/stored-map.ts";
import { content } from "../../hero/support.ts";
import { clientFor, refusalOf, until } from "../../support/players.ts";
import { useServer } from "../../support/server.ts";
import { joinHero } from "./support.ts";

describe("the hero's REST endpoints and tables", () => {
  const server = useServer();

  it("make a hero once, and rename it in its live room", async () => {
    const client = await server.guest();
    assert.equal(await refusalOf(clientFor(server.url).http.get("/api/v1/hero")), "not_signed_in");
    assert.equal(await refusalOf(client.http.get("/api/v1/hero")), "no_hero");
    const made = await client.http.post("/api/v1/hero", { body: { name: "Brunhild" } });
    const again = await client.http.post("/api/v1/hero", { body: { name: "Other" } });
    assert.deepEqual([made.status, again.status, again.data.name, again.data.level], [201, 200, "Brunhild", 1]);

    const room = await joinHero(client);
    const name = `<b>"Ö'\\ 🗡`;
    assert.equal(await refusalOf(client.http.post("/api/v1/hero/name", { body: { name: " " } })), "invalid_request");
    await client.http.post("/api/v1/hero/name", { body: { name } });
    assert.equal((await findHero(server.services.database, client.user.id)).name, name);
    await until(() => room.state.hero.name === name);
  });

  it("serve the seven towns, each with a quest giver and a merchant or healer", async () => {
    const { towns, roads } = (await clientFor(server.url).http.get("/api/v1/map")).data;
    assert.deepEqual([towns.length, roads.length], [7, 12]);
    for (const { npcs } of towns) assert.match(npcs.map((npc) => npc.type).join(), /^quest_giver,(merchant|healer)$/);
  });

  it("store the map exactly, and again when the content changes", async () => {
    const shorter = layRoads(content.atlas.towns.slice(2, 4), content.tuning);
    for (const atlas of [shorter, content.atlas])
      assert.deepEqual(await loadMap(server.services.database, atlas), atlas);
  });

  it("drop the oldest log entries, and skip the save of a deleted account", async () => {
    const { database } = server.services;
    const client = await server.guest();
    const accountId = client.user.id;
    await database.query("INSERT INTO heroes (account_id, name, save) VALUES ($1, 'Ada', '')", [accountId]);
    const row = await findHero(database, accountId);
    const write = (...numbers) =>
      transact(
        database,
        writeHeroes([
          {
            row,
            receipts: [],
            log: numbers.map((seq) => ({ accountId, seq, at: new Date(), kind: "town", message: "Here." })),
          },
        ]),
      );
    const kept = async () =>
      (await database.query("SELECT seq FROM hero_log WHERE account_id = $1 ORDER BY seq", [accountId])).map(
        ({ seq }) => seq,
      );
    await write(1, 2);
    await write(3, LOG_ENTRIES_KEPT + 1, LOG_ENTRIES_KEPT + 3);
    assert.deepEqual(await kept(), [2, LOG_ENTRIES_KEPT + 1, LOG_ENTRIES_KEPT + 3]);
    await database.query("DELETE FROM accounts WHERE id = $1", [accountId]);
    await write(5000);
    assert.deepEqual(await kept(), []);
  });
});
