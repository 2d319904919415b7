import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { readTable } from "../../../schema/mtg-view.ts";
import { applyPatch } from "../../../src/mtg/table/patch.ts";
import { pack, unpack } from "../../../src/server/mtg/packing.ts";
import { purgeOldGames } from "../../../src/server/mtg/retention.ts";
import { tickhall } from "../../support/cli.ts";
import { temporaryDirectory } from "../../support/data-directory.ts";
import { refusalOf } from "../../support/players.ts";
import { useServer } from "../../support/server.ts";
import { playSeat } from "../../support/table-player.ts";
import { deciding, entering, logged, pastMulligans, startGame, unloaded, useFixedShuffles } from "./support.ts";

/** The rows of a best of three in the middle of its second game, with the first game's replay. */
const FIXTURE = readFileSync(new URL("fixtures/table-v1.json", import.meta.url), "utf8");

describe("stored Magic games", () => {
  const server = useServer();
  useFixedShuffles();
  const query = (...values) => server.services.database.query(...values);
  const get = async (client, path) => (await client.http.get(path)).data;
  const handSizes = ({ board }) => board.players.map(({ hand }) => hand.length);

  /** Stores the fixture under a new id, with new accounts in place of its players'. */
  async function storeFixture(key) {
    const clients = [await server.guest("Ada"), await server.guest("Ben")];
    const { roomId, accountIds } = JSON.parse(FIXTURE);
    const rename = (text) =>
      accountIds.reduce(
        (before, id, seat) => before.replaceAll(id, clients[seat].user.id),
        text.replaceAll(roomId, `mtg-${key}`),
      );
    const { rows, expected } = JSON.parse(rename(FIXTURE));
    for (const [table, list] of Object.entries(rows)) {
      await query(`INSERT INTO ${table} SELECT * FROM json_populate_recordset(NULL::${table}, $1)`, [
        JSON.stringify(list),
      ]);
    }
    await query("UPDATE game_rooms SET updated_at = now() WHERE room_id = $1", [`mtg-${key}`]);
    await query("UPDATE game_replays SET finished_at = now() WHERE replay_id = $1", [`mtg-${key}-1`]);
    const [{ checkpoint }] = await query("SELECT checkpoint FROM game_states WHERE room_id = $1", [`mtg-${key}`]);
    const renamed = await pack(JSON.parse(rename(JSON.stringify(await unpack(checkpoint)))));
    await query("UPDATE game_states SET checkpoint = $2 WHERE room_id = $1", [`mtg-${key}`, renamed]);
    return { clients, roomId: `mtg-${key}`, expected };
  }

  it("open from the format 1 fixture: the game plays on, and the replay plays back", async () => {
    const { clients, roomId, expected } = await storeFixture("fixture");
    const rooms = await Promise.all(clients.map((client) => entering(client.joinById(roomId))));
    const { board, decision } = readTable(await deciding(rooms));
    const names = (objects) => objects.map(({ face }) => face.name);
    assert.deepEqual([decision.id, board.turn, names(board.battlefield)], expected.game);
    await Promise.all(rooms.map((room) => playSeat(room, { done: (now) => now.board.turn > board.turn + 3 })));

    const { frames } = await get(clients[0], `/api/replays/${roomId}-1/download`);
    const last = frames.reduce((before, frame) => applyPatch(before, frame.board), undefined);
    assert.deepEqual([last.turn, names(last.battlefield), last.outcome.winners], expected.replay);
  });

  it("are refused, untouched, when a newer version saved them", async () => {
    const { clients, roomId } = await storeFixture("newer");
    await query("UPDATE game_states SET format = format + 1 WHERE room_id = $1", [roomId]);
    await query("UPDATE game_replays SET format = format + 1 WHERE replay_id = $1", [`${roomId}-1`]);
    const stored = () =>
      query("SELECT * FROM game_states JOIN game_rooms USING (room_id) WHERE room_id = $1", [roomId]);
    const before = await stored();
    assert.equal(await refusalOf(clients[0].joinById(roomId)), 426);
    assert.equal(await refusalOf(get(clients[0], `/api/replays/${roomId}-1/frames`)), "newer_version");
    assert.deepEqual(await stored(), before);
  });

  it("are removed when their retention is over, and not before", async () => {
    const { clients, roomId } = await storeFixture("old");
    const remainsAfter = async (days) => {
      await query("UPDATE game_rooms SET updated_at = now() - make_interval(days => $2) WHERE room_id = $1", [
        roomId,
        days,
      ]);
      await query("UPDATE game_replays SET finished_at = now() - make_interval(days => $2) WHERE replay_id = $1", [
        `${roomId}-1`,
        days,
      ]);
      await purgeOldGames(server.services.database);
      const events = await query("SELECT 1 FROM game_events WHERE room_id = $1 LIMIT 1", [roomId]);
      return [await get(clients[0], "/api/tables"), events, await get(clients[0], "/api/replays")].map(
        ({ length }) => length,
      );
    };
    assert.deepEqual(
      [await remainsAfter(89), await remainsAfter(91), await remainsAfter(366)],
      [
        [1, 1, 1],
        [0, 0, 1],
        [0, 0, 0],
      ],
    );
  });

  it("show in a replay only what the viewer could have seen, unless the table chose otherwise", async () => {
    const stranger = await server.guest("Sam");
    const finished = async (settings) => {
      const { clients, ada } = await startGame(server, settings);
      await ada.request("cmd_concede", {});
      return { ben: clients[1], id: ada.state.replayId };
    };
    const firstFrame = async (client, { id }) => handSizes((await get(client, `/api/replays/${id}/frames?limit=1`))[0]);
    const [usual, open, locked] = [
      await finished({}),
      await finished({ openReplays: true }),
      await finished({ spectators: false }),
    ];
    assert.deepEqual(
      [await firstFrame(usual.ben, usual), await firstFrame(stranger, usual)],
      [
        [0, 7],
        [0, 0],
      ],
    );
    assert.deepEqual(
      [await firstFrame(stranger, open), await firstFrame(locked.ben, locked)],
      [
        [7, 7],
        [0, 7],
      ],
    );
    assert.equal(await refusalOf(firstFrame(stranger, locked)), "not_found");
    assert.deepEqual(
      (await get(stranger, "/api/replays?scope=public&limit=2")).map(({ id }) => id),
      [open.id, usual.id],
    );
    assert.deepEqual(await get(stranger, "/api/replays"), []);
  });

  it("keep a report of an engine fault, which the command line reproduces", async () => {
    const { clients, rooms, roomId } = await startGame(server);
    await pastMulligans(rooms);
    await Promise.all(rooms.map((room) => room.leave()));
    await unloaded(server, roomId);
    const setup = await unpack((await query("SELECT setup FROM game_states WHERE room_id = $1", [roomId]))[0].setup);
    const broken = {
      kind: "triggered",
      text: "",
      events: [{ kind: "zoneChange", to: "battlefield", subject: { kind: "and" } }],
      body: {},
    };
    for (const { faces } of setup.cards) faces[0].abilities.push(broken);
    await query("UPDATE game_states SET setup = $2 WHERE room_id = $1", [roomId, await pack(setup)]);

    const again = await Promise.all(clients.map((client) => entering(client.joinById(roomId))));
    const refusal = await Promise.race(again.map((room) => refusalOf(playSeat(room))));
    assert.equal(refusal, "engine_fault");
    await logged(again[0], /engine failed/);
    await again[0].request("cmd_concede", {});

    const admin = await server.admin();
    const { id, error } = (await get(admin, "/api/admin/faults")).find((fault) => fault.id.startsWith(roomId));
    assert.equal(await refusalOf(get(clients[0], `/api/admin/faults/${id}`)), "not_admin");
    const file = join(temporaryDirectory(), "fault.json");
    writeFileSync(file, JSON.stringify(await get(admin, `/api/admin/faults/${id}`)));
    const { code, stdout } = await tickhall(["mtg", "reproduce", file]);
    assert.deepEqual([code, stdout.split("\n")[0]], [1, error.split("\n")[0]]);
  });
});
