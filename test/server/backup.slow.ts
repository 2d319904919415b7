import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gunzipSync, gzipSync } from "node:zlib";
import { restoreBackup } from "../../src/server/backup/restore.ts";
import { tickhall } from "../support/cli.ts";
import { newDataDirectory, temporaryDirectory } from "../support/data-directory.ts";
import { clientFor, guest, refusalOf, until, watch } from "../support/players.ts";
import { spawnServer } from "../support/process.ts";
import { sharedDatabase } from "../support/server.ts";
import { newStorage } from "../support/storage.ts";

const FIXTURE = fileURLToPath(new URL("./fixtures/backup-v1.jsonl.gz", import.meta.url));
const folder = temporaryDirectory();

function tablesIn(file) {
  const tables = {};
  for (const line of gunzipSync(readFileSync(file)).toString().trim().split("\n")) {
    const { table, rows } = JSON.parse(line);
    if (table) tables[table] = [...(tables[table] ?? []), ...rows].sort();
  }
  return tables;
}

async function succeeds(args, environment) {
  const { code, stderr } = await tickhall(args, environment);
  assert.equal(code, 0, stderr);
}

describe("backup and restore", () => {
  it("moves a live embedded server's data into another live server, whose players are sent to rejoin", async () => {
    const [from, to] = [{ GAME_DATA_DIR: await newDataDirectory(), DATABASE_URL: "" }, await newStorage()];
    const [source, target] = await Promise.all([spawnServer(from), spawnServer(to)]);
    const ada = await guest(source.url, 'Ada "(,)\\ 🜂');
    const table = watch(await ada.create("mtg"));
    await watch(await ada.joinOrCreate("excursion")).leave();
    const replaced = await guest(target.url, "Replaced");
    const replacedRoom = watch(await replaced.joinOrCreate("excursion"));

    const [first, second] = [join(folder, "first.gz"), join(folder, "second.gz")];
    await succeeds(["backup", first], from);
    assert.match((await tickhall(["restore", first], to)).stderr, /already has accounts/);
    await succeeds(["restore", first, "--replace"], to);
    assert.equal((await replacedRoom.closed).reason, "room_closed");
    await succeeds(["backup", second], to);
    assert.deepEqual(tablesIn(second), tablesIn(first));

    const moved = clientFor(target.url, ada.auth.token);
    assert.deepEqual((await until(() => moved.auth.getUserData().catch(() => undefined))).user, ada.user);
    assert.equal(await refusalOf(replaced.auth.getUserData()), "not_signed_in");
    watch(await until(() => moved.joinById(table.roomId).catch(() => undefined)));
    await moved.http.post("/auth/logout");
    assert.deepEqual(await Promise.all([source.stop(), target.stop()]), [0, 0]);
  });

  it("opens a backup of format 1", async () => {
    const storage = await newStorage();
    await succeeds(["restore", FIXTURE], storage);
    const server = await spawnServer(storage);
    const ada = clientFor(server.url);
    await ada.auth.signInWithEmailAndPassword("ada@example.com", "sesame");
    assert.equal((await ada.http.get("/api/v1/hero")).data.name, "Lovelace");
    const { data: decks } = await ada.http.get(`/api/users/${(await ada.auth.getUserData()).user.id}/decks`);
    assert.match(JSON.stringify(decks), /Kept deck/);
    await server.stop();
  });

  const text = () => gunzipSync(readFileSync(FIXTURE)).toString();
  for (const [fault, bytes, complaint] of [
    ["a newer format", () => gzipSync(text().replace('"version":1', '"version":2')), /newer Tickhall/],
    [
      "a newer schema",
      () => gzipSync(text().replace('"migrations":[', '"migrations":["Future1999000000000",')),
      /newer Tickhall/,
    ],
    ["a missing end", () => gzipSync(text().replace(/.*\n$/, "")), /cut short/],
    ["a cut file", () => readFileSync(FIXTURE).subarray(0, -200), /damaged/],
    [
      "a table of its own choosing",
      () => gzipSync(text().replace('"table":"accounts"', '"table":"pg_authid"')),
      /not Tickhall's/,
    ],
    ["another kind of file", () => "hello", /not a Tickhall backup/],
  ]) {
    it(`refuses ${fault}, and changes nothing`, async () => {
      const { source } = (await sharedDatabase()).database;
      await source.query("INSERT INTO secrets VALUES ($1, 'kept')", [fault]);
      const file = join(folder, "bad.gz");
      writeFileSync(file, bytes());
      await assert.rejects(restoreBackup(source, file, { replace: true }), { name: "InputError", message: complaint });
      assert.deepEqual(await source.query("SELECT value FROM secrets WHERE name = $1", [fault]), [{ value: "kept" }]);
    });
  }
});
