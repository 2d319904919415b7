import assert from "node:assert/strict";
import { HeroLedger, LEDGER_SETTINGS, TableLedger, WorldLedger } from "../support/ledgers.ts";
import { guest, refusalOf, until } from "../support/players.ts";
import { spawnServer } from "../support/process.ts";
import { newPostgres, relayTo } from "../support/services.ts";

describe("while PostgreSQL is away", () => {
  it("acknowledges nothing, says so, and resumes by itself", async () => {
    const relay = await relayTo((await newPostgres()).DATABASE_URL);
    const server = await spawnServer({ ...LEDGER_SETTINGS, DATABASE_URL: relay.url });
    const ledgers = [new HeroLedger(), new TableLedger(), new WorldLedger()];
    const [hero, table, walker] = ledgers;
    await Promise.all(ledgers.map((ledger) => ledger.join(server.url)));
    let done = false;
    const playing = Promise.all(ledgers.map((ledger) => ledger.play(() => done)));
    const saved = () => hero.acknowledged + table.acknowledged;
    await until(() => hero.acknowledged > 2 && table.acknowledged > 2);

    relay.cut();
    for (const { rooms } of ledgers) assert.deepEqual(await rooms[0].next("storage"), { available: false });
    const [savedBefore, stepsBefore] = [saved(), walker.acknowledged];
    const health = await fetch(`${server.url}/healthz`);
    assert.deepEqual([health.status, await health.json()], [503, { status: "storage_unavailable" }]);
    assert.equal(await refusalOf(guest(server.url)), "storage_unavailable");
    assert.equal(await refusalOf(table.rooms[0].request("cmd_chat", { message: "Hello?" })), "storage_unavailable");
    await until(() => walker.acknowledged > stepsBefore + 40);
    assert.equal(saved(), savedBefore);

    await relay.mend();
    for (const { rooms } of ledgers) assert.deepEqual(await rooms[0].next("storage", 1), { available: true });
    await until(() => saved() > savedBefore + 20);
    done = true;
    await playing;
    assert.ok(ledgers.every(({ connected }) => connected));
    await Promise.all(ledgers.map((ledger) => ledger.join(server.url)));
    assert.equal(await server.stop(), 0);
  });
});
