import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { setImmediate as nextTurn } from "node:timers/promises";
import { advance } from "../../../src/hero/advance.ts";
import { newHero, resumeHero } from "../../../src/hero/setup.ts";
import { viewOf } from "../../../src/hero/view.ts";
import { catchUp } from "../../../src/server/hero/catch-up.ts";
import { content, DAY, HOUR } from "../../hero/support.ts";
import { refusalOf } from "../../support/players.ts";
import { useServer } from "../../support/server.ts";
import { guestWithSave, joinHero, storedSave, untilUnloaded } from "./support.ts";

const FIXTURE = readFileSync(new URL("fixtures/hero-v1.json", import.meta.url), "utf8");
const fixture = () => JSON.parse(FIXTURE);
const SAVED_AT = fixture().hero.time;

describe("a hero who was away", () => {
  const server = useServer();
  const absentFor = (ms, changes = {}) =>
    guestWithSave(server, JSON.stringify({ ...fixture(), epoch: Date.now() - SAVED_AT - ms, ...changes }));
  const read = async (client, path = "", query = {}) => (await client.http.get(`/api/v1/hero${path}`, { query })).data;

  it("is read over HTTP exactly as the simulation has it, and the summary waits for the owner", async () => {
    const client = await absentFor(6 * HOUR);
    const { name, roomId, allowSpectators, away, ...view } = await read(client);
    const expected = resumeHero(content, fixture().hero);
    advance(expected, view.time);
    assert.deepEqual(view, JSON.parse(JSON.stringify(viewOf(expected))));
    assert.equal(Math.floor(away.awayMs / HOUR), 6);

    const room = await joinHero(client);
    const summary = await room.next("offline_summary");
    advance(expected, SAVED_AT + summary.awayMs);
    const { level, totals } = fixture().hero;
    assert.deepEqual(
      [summary.kills, summary.previousLevel, summary.level],
      [expected.hero.totals.kills - totals.kills, level, expected.hero.level],
    );
    assert.ok(room.all("combat_end").length < 5);
    await room.leave();
    await untilUnloaded(server, room.roomId);
    assert.ok((await read(client)).away.awayMs < HOUR);
  });

  it("is saved and unloaded again after a read over HTTP", async () => {
    const client = await absentFor(HOUR);
    await untilUnloaded(server, (await read(client)).roomId);
    assert.ok(JSON.parse(await storedSave(server, client)).hero.time >= SAVED_AT + HOUR);
  });

  it("gets 30 days at most, and keeps the newest thousand log entries, in pages", async () => {
    const client = await absentFor(90 * DAY);
    assert.equal(Math.floor((await read(client)).away.awayMs / HOUR), 30 * 24);
    const entries = [];
    for (let query = { limit: 200 }; query.before !== null;) {
      const page = await read(client, "/adventure-log", query);
      entries.push(...page.entries);
      query = { limit: 200, before: page.nextBefore };
    }
    assert.deepEqual(
      entries.map(({ id }) => entries[0].id - id),
      [...Array(1000).keys()],
    );
    assert.ok(Math.abs(Date.now() - Date.parse(entries[0].at)) < 2 * HOUR);
    assert.deepEqual((await read(client, "/adventure-log", { limit: 1, offset: 5 })).entries, [entries[5]]);
  });

  it("opens from the format 1 fixture, unharmed by a clock that stepped back, and plays on", async () => {
    const room = await joinHero(await absentFor(-DAY));
    const { level, gold, weapon, quests, excursionKind } = room.state.hero;
    const { hero } = fixture();
    assert.deepEqual(
      [level, gold, weapon.name, quests.size, excursionKind],
      [hero.level, hero.gold, hero.weapon.name, hero.quests.length, "adventure"],
    );
    await room.next("attack");
  });

  for (const [code, changes] of [
    ["newer_format", { version: 2 }],
    ["damaged_save", { hero: { level: 3 } }],
  ]) {
    it(`is refused with ${code}, and left untouched`, async () => {
      const client = await absentFor(HOUR, changes);
      const before = await storedSave(server, client);
      assert.equal(await refusalOf(read(client)), code);
      await assert.rejects(client.joinOrCreate("excursion"), /newer Tickhall|damaged/);
      assert.equal(await refusalOf(client.http.post("/api/v1/hero", { body: {} })), code);
      assert.equal(await storedSave(server, client), before);
    });
  }
});

describe("a long catch-up", () => {
  it("lets other work in between its slices, and ends at the same hero", async () => {
    const [sliced, whole] = [newHero(content, "slices"), newHero(content, "slices")];
    const seenAt = new Set();
    const done = catchUp(sliced, 10 * DAY);
    while (sliced.hero.time < 10 * DAY) seenAt.add(await nextTurn().then(() => sliced.hero.time));
    await done;
    advance(whole, 10 * DAY);
    assert.ok(seenAt.size > 2);
    assert.deepEqual(sliced.hero, whole.hero);
  });
});
