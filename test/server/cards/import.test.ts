import assert from "node:assert/strict";
import { gunzipSync, gzipSync } from "node:zlib";
import { PackedCards1799000005000 } from "../../../migrations/1799000005000-packed-cards.ts";
import { importCards } from "../../../src/server/cards/import.ts";
import { packForImport } from "../../../src/server/cards/packed.ts";
import { readCardSource } from "../../../src/server/cards/source.ts";
import { atomicFile, mtgjsonRow, setOf } from "../../mtg/cards/samples.ts";
import { tickhall } from "../../support/cli.ts";
import { refusalOf, until } from "../../support/players.ts";
import { useServer } from "../../support/server.ts";
import { forgetImports, useMirror } from "./mirror.ts";

describe("importing cards", () => {
  const rows = Array.from({ length: 1200 }, (_, index) => mtgjsonRow(`Filler ${index}`));
  const reel = mtgjsonRow("Reel", { flavorName: "Jig", identifiers: { scryfallId: "a-scryfall-id" } });
  const many = gzipSync(JSON.stringify(atomicFile(rows)));
  const files = {
    "/all.json.gz": gzipSync(JSON.stringify({ data: { ONE: setOf("ONE", [reel]) } })),
    "/many.json.gz": many,
    "/cut.json.gz": many.subarray(0, -100),
    "/plain.json": JSON.stringify(atomicFile([mtgjsonRow("Polka")])),
  };
  const at = useMirror(files);
  const server = useServer(() => ({ GAME_CARDS_URL: at("/all.json.gz") }));
  const get = async (path) => (await fetch(server.url + path)).json();
  const read = async (path) => packForImport(await readCardSource(at(path)));
  const load = async (path, options) => importCards(server.services.database, await read(path), options);
  afterEach(() => forgetImports(server));

  it("has the starter set before any import", async () => {
    assert.deepEqual(await get("/api/cards/status"), { cards: 105, imported: 0, importedAt: null });
  });

  it("notices another import of the same number, as a restore can bring", async () => {
    const { database } = server.services;
    await load("/plain.json");
    assert.equal((await get("/api/cards/Polka")).name, "Polka");
    const [{ entries }] = await database.query("SELECT entries FROM mtg_cards");
    await database.query("UPDATE mtg_cards SET entries = $1", [
      gzipSync(String(gunzipSync(entries)).replaceAll("Polka", "Waltz")),
    ]);
    await database.query("UPDATE mtg_card_imports SET created_at = created_at - interval '1 day'");
    assert.equal((await get("/api/cards/Waltz")).name, "Waltz");
  });

  it("downloads when given no source, and a running server has the cards at once", async () => {
    assert.equal((await get("/api/cards/Reel")).code, "card_not_found");
    const run = await tickhall(["cards", "import", "--json"], server.environment);
    assert.deepEqual(run.json(), { imported: 1, kept: 0, sets: 1, aliases: 1, total: 1 });
    const card = await get("/api/cards/Reel");
    assert.deepEqual(card.printings, [{ set: "ONE", number: "1", rarity: "common", scryfallId: "a-scryfall-id" }]);
    for (const id of [card.id, "a-scryfall-id", "jig"]) assert.deepEqual(await get(`/api/cards/${id}`), card);
    assert.deepEqual(
      (await get("/api/sets/")).items.map(({ code }) => code),
      ["ONE", "TICKHALL"],
    );
  });

  it("adds to earlier imports, can be repeated, and keeps no old rows", async () => {
    for (const path of ["/many.json.gz", "/plain.json", "/plain.json"]) await load(path);
    assert.equal((await get("/api/cards/status")).imported, 1201);
    assert.deepEqual(await server.services.database.query("SELECT count(DISTINCT import_id) FROM mtg_cards"), [
      { count: 1 },
    ]);
    const { items, ...paging } = await get("/api/cards/search?q=filler+119&limit=2&offset=1");
    assert.deepEqual(
      [items.map(({ name }) => name), paging],
      [["Filler 1190", "Filler 1191"], { total: 12, limit: 2, offset: 1 }],
    );
    assert.equal((await load("/plain.json", { replace: true })).total, 1);
  });

  it("keeps the cards of a database that had a row for each", async () => {
    const { database } = server.services;
    const { entries } = await readCardSource(at("/many.json.gz"));
    await database.transaction(async ({ queryRunner }) => {
      const migration = new PackedCards1799000005000();
      await migration.down(queryRunner);
      await queryRunner.query(
        `WITH made AS (INSERT INTO mtg_card_imports (active, cards, aliases) VALUES (true, 450, '[]') RETURNING id)
         INSERT INTO mtg_cards SELECT id, place - 1, 'name', entry
         FROM made, json_array_elements($1) WITH ORDINALITY AS given (entry, place)`,
        [JSON.stringify(entries.slice(0, 450))],
      );
      await migration.up(queryRunner);
    });
    assert.equal((await get("/api/cards/search?q=filler&limit=1")).total, 450);
  });

  it("changes nothing when it fails, while reading or while saving", async () => {
    await load("/plain.json");
    await assert.rejects(load("/cut.json.gz"), { name: "InputError", message: /damaged or cut short/ });
    await assert.rejects(load("/missing"), { name: "InputError", message: /answered 404/ });
    const onProgress = ({ done }) => assert.ok(done < 1000, "interrupted");
    await assert.rejects(load("/many.json.gz", { onProgress }), /interrupted/);
    assert.equal((await get("/api/cards/status")).imported, 1);
    assert.equal((await get("/api/cards/search?q=filler")).total, 0);
  });

  it("loses neither of two imports that overlap, but refuses one", async () => {
    const sources = await Promise.all(["/many.json.gz", "/plain.json"].map(read));
    const [slow, quick] = await Promise.allSettled(sources.map((data) => importCards(server.services.database, data)));
    assert.match(slow.reason.message, /Another import finished/);
    assert.equal((await get("/api/cards/status")).imported, quick.value.total);
  });

  it("lets an admin, and nobody else, import over HTTP", async () => {
    const path = "/api/admin/cards/import";
    assert.equal(await refusalOf((await server.guest()).http.post(path)), "not_admin");
    const { http } = await server.admin();
    assert.equal((await http.post(path)).data.state, "running");
    assert.equal(await refusalOf(http.post(path)), "import_running");
    await until(async () => (await http.get(path)).data.state !== "running");
    assert.equal((await http.get(path)).data.imported, 1);
    assert.equal((await get("/api/cards/Reel")).name, "Reel");
  });
});
