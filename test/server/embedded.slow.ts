import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { parseSettings } from "../../src/server/settings.ts";
import { openDatabase } from "../../src/server/storage/database.ts";
import { tickhall } from "../support/cli.ts";
import { temporaryDirectory } from "../support/data-directory.ts";
import { clientFor, guest, refusalOf, until, watch } from "../support/players.ts";
import { spawnServer } from "../support/process.ts";

describe("a server on the embedded database, from its first start", () => {
  const environment = { GAME_DATA_DIR: join(temporaryDirectory(), "a folder".repeat(16)), DATABASE_URL: "" };
  const user = (...args) => tickhall(["user", ...args, "--json"], environment);
  let server;
  before(async () => (server = await spawnServer(environment)));
  after(() => server.stop());

  it("keeps a second server out of its folder", async () => {
    const { code, stderr } = await tickhall(["serve"], { ...environment, GAME_SERVER_PORT: "0" });
    assert.equal(code, 1);
    assert.match(stderr, /Another Tickhall process is using/);
  });

  it("names a port that is taken", async () => {
    const { code, stderr } = await tickhall(["serve"], {
      GAME_DATA_DIR: temporaryDirectory(),
      GAME_SERVER_PORT: server.port,
    });
    assert.equal(code, 1);
    assert.match(stderr, /something else is using that port/);
  });

  if (process.platform === "linux") {
    it("lets only its owner reach the database", () => {
      for (const folder of [
        environment.GAME_DATA_DIR,
        readFileSync(join(environment.GAME_DATA_DIR, "socket"), "utf8"),
      ]) {
        assert.equal(statSync(folder).mode & 0o777, 0o700);
      }
    });

    it("syncs to disk for each commit", async () => {
      const tracer = spawn("strace", ["-f", "-e", "trace=fsync", "-p", String(server.child.pid)]);
      let trace = "";
      tracer.stderr.on("data", (text) => (trace += text));
      await until(() => trace.includes("attached"));
      for (let count = 0; count < 20; count++) await guest(server.url);
      tracer.kill();
      await once(tracer, "close");
      assert.ok(trace.match(/fsync\(/g).length >= 20);
    });
  }

  it("lets `tickhall user` grant, ban, unban and reset while it runs", async () => {
    const ada = clientFor(server.url);
    await ada.auth.registerWithEmailAndPassword("ada@example.com", "sesame", { name: "Countess" });
    assert.equal((await user("grant", "Ada@example.com")).code, 0);
    assert.equal((await ada.auth.getUserData()).user.role, "admin");

    const room = watch(await ada.joinOrCreate("world"));
    await user("ban", "Countess", "--reason", "testing");
    assert.equal((await room.next("disconnect")).message, "This account is banned: testing");
    assert.equal(await refusalOf(ada.auth.signInWithEmailAndPassword("ada@example.com", "sesame")), "banned");

    await user("unban", "Countess");
    const { password } = (await user("reset-password", "Countess")).json();
    assert.equal(await refusalOf(ada.auth.getUserData()), "not_signed_in");
    await ada.auth.signInWithEmailAndPassword("ada@example.com", password);
  });

  it("has `tickhall user` refuse a name that several accounts have", async () => {
    await Promise.all([guest(server.url, "Twin"), guest(server.url, "Twin")]);
    const result = await user("grant", "Twin");
    assert.equal(result.code, 1);
    assert.match(result.json().problems[0], /Several accounts are named "Twin"/);
  });

  describe("left running", () => {
    let database;
    const valueOf = async (sql) => Object.values((await database.source.query(sql))[0])[0];
    const write = () => database.source.query("UPDATE secrets SET name = name");
    before(async () => (database = await openDatabase(parseSettings(environment), "command")));
    after(() => database.close());

    it("reuses the files of its write-ahead log", async () => {
      const files = () => readdirSync(join(environment.GAME_DATA_DIR, "postgres", "pg_wal")).length;
      const fillFiles = async (count) => {
        for (let filled = 0; filled < count; filled++) await write().then(() => valueOf("SELECT pg_switch_wal()"));
      };
      await fillFiles(18);
      const most = files();
      const unsettledBytes = "SELECT (pg_current_wal_lsn() - redo_lsn)::float8 FROM pg_control_checkpoint()";
      await until(async () => (await valueOf(unsettledBytes)) < 2 ** 26);
      await fillFiles(10);
      assert.ok(files() <= most, `${files()} files, after ${most}`);
    });

    it("freezes old rows, so that its transaction ids never run out", async () => {
      const oldest = () => valueOf("SELECT max(age(datfrozenxid)) FROM pg_database");
      for (let count = 0; count < 300; count++) await write();
      assert.ok((await oldest()) > 300);
      // All connections share one session.
      await database.source.query("SET vacuum_freeze_table_age = 200");
      await until(async () => (await oldest()) < 200);
      await database.source.query("RESET vacuum_freeze_table_age");
    });
  });

  describe("killed afterwards", () => {
    it("keeps an acknowledged account through kill -9", async () => {
      const last = await guest(server.url, "Last");
      await server.kill();
      server = await spawnServer(environment);
      assert.equal((await clientFor(server.url, last.auth.token).auth.getUserData()).user.name, "Last");
    });
  });
});
