import assert from "node:assert/strict";
import { readTable } from "../../../schema/mtg-view.ts";
import { refusalOf, until } from "../../support/players.ts";
import { useServer } from "../../support/server.ts";
import { getReady, playSeat } from "../../support/table-player.ts";
import { entering, logged, pastMulligans, spectate, startGame, useFixedShuffles } from "./support.ts";

describe("an admin at a Magic table", () => {
  const server = useServer();
  useFixedShuffles();
  const acting =
    (client, roomId) =>
    (action, body = {}) =>
      client.http.post(`/api/admin/rooms/${roomId}/${action}`, { body });

  it("pauses, resumes, overrides, shuts out spectators and kicks, in view of the table and the audit log", async () => {
    const { clients, rooms, ada, ben, roomId } = await startGame(server);
    await pastMulligans(rooms);
    const sam = await spectate(server, roomId);
    const admin = await server.admin("Root");
    const act = acting(admin, roomId);
    assert.equal(await refusalOf(acting(clients[0], roomId)("pause")), "not_admin");

    await act("pause");
    await logged(ben, /^Admin Root pauses/);
    assert.equal(ben.state.status, "paused");
    await act("override", { action: { kind: "life", player: 1, amount: 7 } });
    await act("resume");
    await logged(ben, /^Admin Root resumes/);
    assert.deepEqual([ben.state.status, ben.state.seats.get("1").life], ["playing", 27]);
    await act("spectators", { allowed: false });
    assert.equal((await sam.closed).reason, "kicked");

    await act("kick", { accountId: clients[1].user.id, reason: "stalling" });
    await logged(ada, /^Admin Root kicks Ben: stalling/);
    assert.deepEqual([(await ben.closed).reason, ada.state.winner], ["kicked", 0]);
    assert.equal(await refusalOf(clients[1].joinById(roomId)), 403);
    const audit = (await admin.http.get("/api/admin/audit")).data.filter(({ target }) => target === roomId);
    assert.deepEqual(audit.map(({ action }) => action).reverse(), [
      "pause",
      "override",
      "resume",
      "spectators",
      "kick",
    ]);
  });

  it("bans a player from the server", async () => {
    const { clients, ada, roomId } = await startGame(server);
    await acting(await server.admin("Root"), roomId)("ban", { accountId: clients[1].user.id, reason: "cheating" });
    await logged(ada, /^Admin Root bans Ben: cheating/);
    assert.equal(await refusalOf(clients[1].create("mtg")), 403);
  });

  it("crowds a board of eight far past the encoder's buffers, and every client still decodes it", async () => {
    const ada = await entering((await server.guest()).create("mtg", { seats: 8 }));
    for (let bots = 0; bots < 7; bots++) await ada.request("cmd_add_bot", {});
    await getReady(ada);
    await playSeat(ada, { done: ({ decision }) => decision?.kind === "priority" });
    const act = acting(await server.admin(), ada.roomId);
    const token = { name: "Pebble", typeLine: "Artifact", text: "It lies there. ".repeat(20).trim() };
    const warnings = [];
    const { warn } = console;
    console.warn = (message) => warnings.push(message);
    try {
      for (let player = 0; player < 8; player++)
        await act("override", { action: { kind: "token", player, token, amount: 100 } });
      const sam = await spectate(server, ada.roomId);
      await until(() => ada.state.battlefield.size >= 800);
      assert.deepEqual(readTable(sam).board.battlefield, readTable(ada).board.battlefield);
    } finally {
      console.warn = warn;
    }
    assert.deepEqual(warnings, []);
  });
});
