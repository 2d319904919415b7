import assert from "node:assert/strict";
import { readTable } from "../../../schema/mtg-view.ts";
import { MAX_OPEN_TABLES } from "../../../src/server/mtg/reading.ts";
import { refusalOf, until } from "../../support/players.ts";
import { useServer } from "../../support/server.ts";
import { getReady } from "../../support/table-player.ts";
import {
  deciding,
  entering,
  logged,
  logOf,
  seatTwo,
  spectate,
  startGame,
  unloaded,
  useFixedShuffles,
} from "./support.ts";

describe("who may come to a Magic table", () => {
  const server = useServer({ GAME_PLAYER_TIMEOUT: "2", GAME_MAX_PLAYERS: "6" });
  useFixedShuffles();

  it("asks newcomers for the password, and never shows it", async () => {
    const { clients, ada, roomId } = await seatTwo(server, { password: "sesame", seats: 3 });
    const cy = await server.guest("Cy");
    for (const options of [{}, { password: "wrong" }, { spectator: true }]) {
      assert.equal(await refusalOf(cy.joinById(roomId, options)), 423);
    }
    await entering(clients[1].joinById(roomId));
    const shown = JSON.stringify([ada.state, (await cy.http.get("/api/rooms?name=mtg")).data]);
    assert.doesNotMatch(shown, /sesame|scrypt/);
    assert.equal(ada.state.settings.hasPassword, true);
  });

  it("refuses a full table, an unknown one, bad settings and an illegal deck", async () => {
    const { ada, roomId } = await seatTwo(server, { spectators: false, format: "modern" });
    const cy = await server.guest("Cy");
    assert.equal(await refusalOf(cy.joinById(roomId)), 409);
    assert.equal(await refusalOf(cy.joinById(roomId, { spectator: true })), 403);
    assert.equal(await refusalOf(cy.joinById("mtg-nothing")), 404);
    assert.equal(await refusalOf(cy.create("mtg", { seats: 7 })), 400);
    assert.equal(await refusalOf(cy.create("mtg", { format: "chess" })), 400);
    assert.equal(await refusalOf(getReady(ada)), "deck_not_legal");
    await ada.request("cmd_settings", { waiveLegality: true });
    await getReady(ada);
  });

  it("gives the last seat to one of those who ask at once", async () => {
    const ada = await entering((await server.guest()).create("mtg"));
    const others = await Promise.all(["Ben", "Cy", "Di"].map((name) => server.guest(name)));
    const attempts = await Promise.allSettled(others.map((client) => entering(client.joinById(ada.roomId))));
    assert.equal(attempts.filter(({ status }) => status === "fulfilled").length, 1);
  });

  it("matches joinOrCreate with a waiting table that has the settings asked for", async () => {
    const join = async (options) => (await entering((await server.guest()).joinOrCreate("mtg", options))).roomId;
    const first = await join({ format: "pauper" });
    assert.notEqual(await join({ format: "pauper", seats: 3 }), first);
    assert.equal(await join({ format: "pauper", seats: 2 }), first);
    assert.notEqual(await join({ format: "pauper", seats: 2 }), first);
  });

  it("pairs up those who call joinOrCreate at the same moment", async () => {
    const clients = await Promise.all(["Ada", "Ben", "Cy", "Di"].map((name) => server.guest(name)));
    const rooms = await Promise.all(
      clients.map((client) => entering(client.joinOrCreate("mtg", { format: "legacy" }))),
    );
    assert.equal(new Set(rooms.map(({ roomId }) => roomId)).size, 2);
    assert.equal(await refusalOf(clients[0].join("mtg", { format: "legacy" })), 404);
  });

  it("frees the seat of one who leaves before the start, and forgets a table that all have left", async () => {
    const { clients, ada, ben, roomId } = await seatTwo(server);
    assert.deepEqual(await ada.next("event_join"), { seat: 1, name: "Ben" });
    assert.deepEqual(
      (await clients[1].http.get("/api/tables")).data.map((table) => table.roomId),
      [roomId],
    );
    await ada.leave();
    assert.deepEqual(await ben.next("event_leave"), { seat: 0, name: "Ada", reason: "left" });
    assert.equal(ben.state.hostId, clients[1].user.id);
    await ben.leave();
    await unloaded(server, roomId);
    assert.equal(await refusalOf(clients[0].joinById(roomId)), 404);
  });

  it("limits the unfinished tables of one account", async () => {
    const ada = await server.guest();
    await server.services.database.query(
      "INSERT INTO game_rooms SELECT $1 || n, 'casual', $1, 'playing', '{}' FROM generate_series(2, $2) AS n",
      [ada.user.id, MAX_OPEN_TABLES],
    );
    await entering(ada.create("mtg"));
    assert.equal(await refusalOf(ada.create("mtg")), 422);
  });

  it("lets a dropped player resume unnoticed, and later come back from another device", async () => {
    const { clients, rooms, roomId } = await startGame(server);
    const seat = rooms.indexOf(await deciding(rooms));
    const other = rooms[1 - seat];
    const before = readTable(rooms[seat]);
    rooms[seat].connection.transport.ws.terminate();
    const resumed = await entering(clients[seat].reconnect(rooms[seat].reconnectionToken));
    assert.deepEqual(readTable(resumed), before);
    assert.doesNotMatch(logOf(other).join(), /is away/);

    resumed.connection.transport.ws.terminate();
    await logged(other, /is away/);
    assert.equal(other.state.seats.get(String(seat)).absent, true);
    assert.deepEqual(readTable(await entering(clients[seat].joinById(roomId))), before);
    await logged(other, /is back/);
  });

  it("shows hands to spectators only when the table says so, never to a player, and then keeps their chat apart", async () => {
    const { clients, ada, roomId } = await startGame(server, { spectatorsSeeHands: true });
    const handSizes = (room) => readTable(room).board.players.map(({ hand }) => hand.length);
    const sam = await spectate(server, roomId);
    const benWatching = await entering(clients[1].joinById(roomId, { spectator: true }));
    assert.deepEqual([sam, benWatching].map(handSizes), [
      [7, 7],
      [0, 7],
    ]);
    assert.equal(await refusalOf(sam.request("cmd_concede", {})), "spectator");
    await sam.request("cmd_chat", { message: "Ben holds a Forest" });
    await ada.request("cmd_chat", { message: "<b>hello</b>" });
    await sam.next("event_chat", 1);
    assert.deepEqual(ada.all("event_chat"), [{ name: "Ada", seat: 0, message: "<b>hello</b>" }]);
    assert.doesNotMatch(JSON.stringify(await ada.request("cmd_history", {})), /Ben holds/);
  });

  it("limits chat", async () => {
    const { ada } = await seatTwo(server);
    await Promise.all(Array.from({ length: 20 }, () => ada.request("cmd_chat", { message: "spam" })));
    assert.equal(await refusalOf(ada.request("cmd_chat", { message: "spam" })), "rate_limited");
  });

  it("lists tables live in the lobby, and seats a quick match", async () => {
    const clients = [await server.guest("Ada"), await server.guest("Ben")];
    const lobbies = await Promise.all(clients.map(async (client) => entering(client.joinOrCreate("lobby"))));
    const hidden = await entering(clients[0].create("mtg", { listed: false }));
    const open = await entering(clients[0].create("mtg", { name: "Come in" }));
    const listing = JSON.parse(await until(() => lobbies[1].state.tables.get(open.roomId)));
    assert.deepEqual(
      [listing.name, listing.players, lobbies[1].state.tables.has(hidden.roomId)],
      ["Come in", ["Ada"], false],
    );

    const queue = (lobby, options = {}) => lobby.request("cmd_queue", { deckId: "starter-old-growth", ...options });
    assert.equal(await refusalOf(queue(lobbies[0], { format: "modern" })), "deck_not_legal");
    await queue(lobbies[0], { seats: 3 });
    await queue(lobbies[1]);
    assert.deepEqual(lobbies[1].state.queued.toJSON(), { "casual/3": 1, "casual/2": 1 });
    await queue(lobbies[0]);
    const join = async (lobby, index) => entering(clients[index].joinById((await lobby.next("event_match")).roomId));
    await deciding(await Promise.all(lobbies.map(join)));
    assert.equal(lobbies[0].state.queued.size, 0);
  });
});
