import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import fc from "fast-check";
import { pino } from "pino";
import { Ownership } from "../../src/server/hosting/ownership.ts";
import { Metrics } from "../../src/server/metrics.ts";
import { parseSettings } from "../../src/server/settings.ts";
import { Commits } from "../../src/server/storage/commits.ts";
import { openDatabase } from "../../src/server/storage/database.ts";
import { transact } from "../../src/server/storage/statements.ts";
import { keepUpEmbedded } from "../../src/server/storage/upkeep.ts";
import { until } from "../support/players.ts";
import { sharedDatabase } from "../support/server.ts";

describe("storage", () => {
  let source;
  let settings;
  before(async () => {
    const { database, storage } = await sharedDatabase();
    ({ source } = database);
    settings = parseSettings(storage);
  });

  it("keeps every row under concurrent transactions", async () => {
    const prefix = randomUUID();
    const insert = (index) =>
      source.transaction(async (manager) => {
        await manager.query("INSERT INTO secrets VALUES ($1, '')", [`${prefix}-${index}`]);
        if (index % 2) throw new Error("rolled back");
      });
    await Promise.allSettled(Array.from({ length: 20 }, (_, index) => insert(index)));
    assert.equal((await source.query("SELECT FROM secrets WHERE starts_with(name, $1)", [prefix])).length, 10);
  });

  it("gives a command beside the server its own answers", async () => {
    const beside = await openDatabase(settings, "command");
    const ask = async (connection, sql) => {
      const answers = [];
      for (let value = 0; value < 100; value++) answers.push((await connection.query(sql, [value]))[0].answer);
      return answers;
    };
    const [doubled, negated] = await Promise.all([
      ask(source, "SELECT $1::int * 2 AS answer"),
      ask(beside.source, "SELECT 1000 - $1::int AS answer"),
    ]).finally(() => beside.close());
    assert.deepEqual(
      doubled,
      Array.from({ length: 100 }, (_, value) => value * 2),
    );
    assert.deepEqual(
      negated,
      Array.from({ length: 100 }, (_, value) => 1000 - value),
    );
  });

  it("rolls back for a command that dies in a transaction, and carries on", async () => {
    const beside = await openDatabase(settings, "command");
    const runner = beside.source.createQueryRunner();
    const name = randomUUID();
    await runner.startTransaction();
    await runner.query("INSERT INTO secrets VALUES ($1, '')", [name]);
    (await runner.connect()).connection.stream.destroy();
    assert.deepEqual(await source.query("SELECT FROM secrets WHERE name = $1", [name]), []);
    await beside.close();
  });

  it("gives back the space of deleted rows", async () => {
    const size = async () => (await source.query("SELECT pg_relation_size('invitations') AS bytes"))[0].bytes;
    await source.query("INSERT INTO invitations SELECT 'worn ' || n, 0 FROM generate_series(1, 3000) n");
    await source.query("DELETE FROM invitations WHERE starts_with(id, 'worn '); SELECT pg_stat_force_next_flush()");
    const before = await size();
    await until(async () => (await keepUpEmbedded(source), (await size()) < before / 2));
  });

  it("refuses a database from a newer version", async () => {
    await source.query("INSERT INTO migrations (timestamp, name) VALUES (1999000000000, 'Future1999000000000')");
    await assert
      .rejects(openDatabase(settings, "command"), /from a newer Tickhall/)
      .finally(() => source.query("DELETE FROM migrations WHERE timestamp = 1999000000000"));
  });

  it("keeps nothing of a transaction in which one statement fails, and goes on", async () => {
    const name = randomUUID();
    const insert = { sql: "INSERT INTO secrets VALUES ($1, '')", values: [name] };
    const other = { ...insert, name: "kept", values: [`${name} too`] };
    await assert.rejects(transact(source, [insert, insert, other]), { code: "23505" });
    assert.deepEqual(await source.query("SELECT FROM secrets WHERE starts_with(name, $1)", [name]), []);
    await transact(source, [insert, other]);
    assert.equal((await source.query("SELECT FROM secrets WHERE starts_with(name, $1)", [name])).length, 2);
  });

  it("grants a lease once, even when the answer to the claim is lost", async () => {
    let answersToLose = 1;
    const createQueryRunner = () => {
      const runner = source.createQueryRunner();
      const connect = async () => {
        const client = await runner.connect();
        const query = async (sent) => {
          const answer = await client.query(sent);
          if (sent === "COMMIT" && answersToLose-- > 0) throw new Error("Connection terminated");
          return answer;
        };
        return { connection: client.connection, query };
      };
      return { connect, release: () => runner.release() };
    };
    const owners = [{ query: (...query) => source.query(...query), createQueryRunner }, source].map(
      (through) => new Ownership(through, pino({ level: "silent" }), new Metrics()),
    );
    const [first, second] = owners;
    const roomId = randomUUID();
    for (const owner of owners) await owner.start("", { alone: false });
    const [lease, again] = await Promise.all([first.acquire(roomId), first.acquire(roomId)]);
    assert.deepEqual([answersToLose < 1, again, await second.acquire(roomId)], [true, undefined, undefined]);
    await lease.release();
    assert.ok(await second.acquire(roomId));
    for (const owner of owners) await owner.stop();
  });

  it("commits each row once and in order, wherever the connection fails", async () => {
    const failures = fc.array(fc.constantFrom("none", "before", "answer lost", "disk full", "arrives late"), {
      minLength: 1,
      maxLength: 3,
    });
    const property = fc.asyncProperty(failures, async (plan) => {
      const id = randomUUID();
      await source.query("INSERT INTO processes (id, matchmaker_id) VALUES ($1, '')", [id]);
      await source.query("INSERT INTO secrets VALUES ($1, '')", [id]);
      const upcoming = plan.flatMap((failure) => [failure, "none"]);
      const delayed = [];
      const flaky = async (statements) => {
        const isWrite = statements.length > 1;
        const failure = (isWrite && upcoming.shift()) || "none";
        if (isWrite) for (const late of delayed.splice(0)) await transact(source, late).catch(() => undefined);
        if (failure === "disk full") throw Object.assign(new Error("No space left"), { code: "53100" });
        if (failure === "arrives late") delayed.push(statements);
        else if (failure !== "before") await transact(source, statements);
        if (failure !== "none") throw new Error("Connection terminated");
      };
      const commits = new Commits(flaky, id, pino({ level: "silent" }), new Metrics());
      const append = (rows) => [
        { sql: "UPDATE secrets SET value = value || $2 WHERE name = $1", values: [id, rows.join("")] },
      ];
      for (const batch of ["abc", "d", "ef"]) await Promise.all([...batch].map((row) => commits.commit(append, row)));
      assert.deepEqual(await source.query("SELECT value FROM secrets WHERE name = $1", [id]), [{ value: "abcdef" }]);
      assert.equal(commits.available, true);
    });
    await fc.assert(property, { seed: 1, numRuns: 8 });
  });
});
